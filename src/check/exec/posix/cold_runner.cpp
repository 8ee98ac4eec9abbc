#include "check/exec/posix/cold_runner.hpp"

#include "check/exec/posix/streams.hpp"
#include "messages/machine.hpp"

namespace myosu::check {

Outcome ColdRunner::run_process(const Request& request, const Worker& worker) {
  const Supervisor& supervisor = machine_.supervisor(worker);
  machine_.files().lay_files(request, worker);
  Streams streams;
  streams.reset(request.input, request.limits.output_mib);
  Launch launch = machine_.launch_for(command_, request.limits, worker);
  append(launch.words, request.arguments);
  launch.descriptors = streams.descriptors();
  supervisor.start(launch);
  while (!streams.drain_until({supervisor.descriptor()})) {
    if (!streams.flooded() && !worker.cancelled()) continue;
    supervisor.stop();
    break;
  }
  Outcome outcome = supervisor.wait();
  streams.finish(outcome);
  outcome.result_file = machine_.files().result_file(request, worker);
  return outcome;
}

Outcome ColdRunner::run(const Request& request, const Worker& worker) try {
  if (worker.cancelled()) throw Cancelled();
  Outcome outcome = run_process(request, worker);
  if (worker.cancelled()) throw Cancelled();
  if (outcome.usage.ending == Ending::machine_failure) {
    outcome.failure = machine_.explain(say(text::cannot_start, printable(command_.words[0]),
                                           std::generic_category().message(outcome.usage.code)));
    return outcome;
  }
  if (auto ailment = machine_.ailment(command_, request, outcome.usage))
    return machine_failure(std::move(*ailment));
  return outcome;
} catch (const std::system_error& error) {
  return machine_failure(machine_.explain(say(text::cannot_run, error.code().message())));
} catch (const Error& error) {
  return machine_failure(machine_.explain(to_sentence(error)));
}

}  // namespace myosu::check
