#include "check/exec/posix/posix_server.hpp"

#include <unistd.h>

#include <array>

#include "core/budget.hpp"

namespace myosu::check {

PosixServer::PosixServer(LocalMachine& machine, const Command& command, const Request& first,
                         const Worker& worker)
    : machine_(machine),
      supervisor_(machine.launcher().new_supervisor()),
      folder_(machine.files().folder(worker)) {
  machine.files().lay_files({}, worker);
  streams_.reset("", first.limits.output_mib);
  Launch launch = machine.launch_for(command, first.limits, worker);
  append(launch.words, first.arguments);
  launch.limits.seconds = forever;
  launch.limits.memory_mib += own_mib;
  launch.serves = {worker.index, command.tool ? 0 : machine.workers()};
  launch.descriptors = streams_.descriptors();
  launch.descriptors.push_back(requests_.read_end.get());
  launch.descriptors.push_back(replies_.write_end.get());
  supervisor_.start(launch);
}

PosixServer::~PosixServer() {
  try {
    supervisor_.stop();
    std::ignore = supervisor_.wait();
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): it is gone already
  }
}

// Listing the folder is a tenth of a small run. Its time tells of a change, once the file system's
// clock has moved on. Some count only whole seconds.
void PosixServer::lay_files(const Request& request, const Worker& worker) {
  using namespace std::chrono_literals;
  std::error_code gone;
  const auto written =
      request.files.empty() ? std::optional(last_write_time(folder_, gone)) : std::nullopt;
  if (written && written == emptied_) return;
  const bool settled = written && !gone &&
                       std::filesystem::file_time_type::clock::now() - *written >
                           (written->time_since_epoch() % 1s == 0s ? 3000ms : 50ms);
  emptied_ = settled ? written : std::nullopt;
  machine_.files().lay_files(request, worker);
}

// A reply is shorter than a pipe's atomic write, so it comes whole.
std::string PosixServer::read_reply(const Worker& worker, double seconds) {
  for (const Stopwatch clock; clock.seconds() < seconds && !streams_.flooded();) {
    if (const auto event =
            streams_.drain_until({replies_.read_end.get(), supervisor_.descriptor()})) {
      std::array<char, 64> line{};
      const ssize_t size =
          *event == 0 ? read(replies_.read_end.get(), line.data(), line.size()) : 0;
      return {line.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    }
    if (clock.seconds() > grace_seconds(ready_) && worker.cancelled()) throw Cancelled();
  }
  return {};
}

std::optional<Outcome> PosixServer::run(const Request& request, const Worker& worker,
                                        double seconds) {
  Outcome outcome{.warm = true};
  if (!ready_) {
    if (read_reply(worker, most_start_seconds) != greeting) return {};
    Outcome start_up;
    streams_.finish(start_up);
    ready_ = true;
  }
  lay_files(request, worker);
  streams_.reset(request.input, request.limits.output_mib);
  const Stopwatch clock;
  if (!write_all(requests_.write_end.get(), line_for(request))) return {};
  const std::string reply = read_reply(worker, seconds);
  const std::optional<Usage> usage = usage_in(reply, clock.seconds());
  if (!usage) return {};
  outcome.usage = *usage;
  streams_.finish(outcome);
  if (streams_.flooded()) return {};
  outcome.result_file = machine_.files().result_file(request, worker);
  return outcome;
}

}  // namespace myosu::check
