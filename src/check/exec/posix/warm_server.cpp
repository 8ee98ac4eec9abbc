#include "check/exec/posix/warm_server.hpp"

#include <unistd.h>

#include <array>
#include <cassert>

#include "core/budget.hpp"
#include "core/numbers.hpp"

namespace myosu::check {

WarmServer::WarmServer(LocalMachine& machine, const Command& command, const Request& first,
                       const Worker& worker)
    : machine_(machine), supervisor_(machine.launcher().new_supervisor()) {
  constexpr std::int64_t own_mib = 512;  // its limit only stops a runaway; replies tell the rest
  machine.files().lay_files({}, worker);
  streams_.reset("", first.limits.output_mib);
  Launch launch = machine.launch_for(command, first.limits, worker);
  append(launch.words, first.arguments);
  launch.limits.seconds = forever;
  launch.limits.memory_mib += own_mib;
  launch.serves = {worker.index, machine.workers()};
  launch.descriptors = streams_.descriptors();
  launch.descriptors.push_back(requests_.read_end.get());
  launch.descriptors.push_back(replies_.write_end.get());
  supervisor_.start(launch);
}

WarmServer::~WarmServer() {
  try {
    supervisor_.stop();
    std::ignore = supervisor_.wait();
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): it is gone already
  }
}

// A reply is shorter than a pipe's atomic write, so it comes whole.
std::string WarmServer::read_reply(const Worker& worker, double seconds) {
  // Finishing an unwanted run is cheaper than starting the runtime again.
  const double grace = ready_ ? 0.2 : 1;
  for (const Stopwatch clock; clock.seconds() < seconds && !streams_.flooded();) {
    if (const auto event =
            streams_.drain_until({replies_.read_end.get(), supervisor_.descriptor()})) {
      std::array<char, 64> line{};
      const ssize_t size =
          *event == 0 ? read(replies_.read_end.get(), line.data(), line.size()) : 0;
      return {line.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    }
    if (clock.seconds() > grace && worker.cancelled()) throw Cancelled();
  }
  return {};
}

std::optional<Outcome> WarmServer::run(const Request& request, const Worker& worker,
                                       double seconds) {
  constexpr double most_start_seconds = 20;
  Outcome outcome{.warm = true};
  if (!ready_) {
    if (read_reply(worker, most_start_seconds) != "ready\n") return {};
    Outcome start_up;
    streams_.finish(start_up);
    ready_ = true;
  }
  machine_.files().lay_files(request, worker);
  streams_.reset(request.input, request.limits.output_mib);
  std::string line;
  for (const std::string& argument : request.arguments) {
    assert(count_tokens(argument) == 1);
    line.append(line.empty() ? "" : " ").append(argument);
  }
  const Stopwatch clock;
  if (!write_all(requests_.write_end.get(), line + "\n")) return {};
  const std::string reply = read_reply(worker, seconds);
  std::string_view words = reply;
  const auto status = parse_number<int>(take_token(words));
  const auto kib = parse_number<std::int64_t>(take_token(words));
  if (!status || !kib) return {};
  outcome.usage = {*status < 0 ? Ending::signalled : Ending::exited, std::abs(*status),
                   clock.seconds(), *kib};
  streams_.finish(outcome);
  if (streams_.flooded()) return {};
  outcome.result_file = machine_.files().result_file(request, worker);
  return outcome;
}

}  // namespace myosu::check
