#include "check/exec/windows/windows_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <atomic>

#include "check/exec/capture.hpp"
#include "check/exec/platform.hpp"
#include "core/budget.hpp"

namespace myosu::check {
namespace {

// The server shares the position in each file, as its handles are copies of these.
void fill_stream(const Descriptor& file, std::string_view content) {
  _lseek(file.get(), 0, SEEK_SET);
  checked(write_all(file.get(), content) ? 0 : -1);
  win32::require(SetEndOfFile(win32::handle_of(file.get())) != 0);
  _lseek(file.get(), 0, SEEK_SET);
}

std::string content_of(const Descriptor& file) {
  _lseek(file.get(), 0, SEEK_SET);
  return read_to_end(file.get());
}

}  // namespace

WindowsServer::WindowsServer(const WindowsMachine& machine, Command command, const Request& first,
                             const Worker& worker)
    : machine_(machine),
      command_(std::move(command)),
      transferred_(win32::own(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
  static std::atomic<int> servers = 0;
  const std::string name = fmt::format("{}-{}", machine.scratch().filename().string(), servers++);
  const std::string pipe_name = R"(\\.\pipe\)" + name;
  pipe_ = low_integrity_pipe(pipe_name);
  machine.files().lay_files({}, worker);
  Process::Start start = machine.start_for(command_, first, worker);
  start.environment.push_back("MYOSU_PIPE=" + pipe_name);
  for (std::size_t i = 0; i < streams_.size(); ++i) {
    streams_[i] = Descriptor(
        checked(os::open_file(machine.scratch() / fmt::format("{}.{}", name, i),
                              O_RDWR | O_CREAT | O_EXCL | _O_TEMPORARY | _O_SHORT_LIVED)));
    start.streams[i] = win32::handle_of(streams_[i].get());
  }
  process_.emplace(start);
}

bool WindowsServer::flooded(const RunLimits& limits) const {
  return std::max(_filelengthi64(streams_[1].get()), _filelengthi64(streams_[2].get())) >
         limits.output_mib << 20;
}

bool WindowsServer::runs_away(const RunLimits& limits) const {
  const Process::Use use = process_->use();
  return flooded(limits) || use.processes >= Process::most_in_job ||
         use.memory_kib > (limits.memory_mib + own_mib) << 10;
}

std::optional<DWORD> WindowsServer::transfer(const std::function<BOOL(OVERLAPPED*)>& start,
                                             const Wait& wait) {
  constexpr DWORD interval_milliseconds = 10;
  OVERLAPPED operation{.hEvent = transferred_.get()};
  if (start(&operation) == 0 && GetLastError() != ERROR_IO_PENDING)
    return GetLastError() == ERROR_PIPE_CONNECTED ? std::optional<DWORD>(0) : std::nullopt;
  bool cancelled = false;
  bool given_up = false;
  for (const Stopwatch clock;
       !given_up && WaitForSingleObject(operation.hEvent, interval_milliseconds) == WAIT_TIMEOUT;) {
    cancelled = clock.seconds() > grace_seconds(when_ready_.has_value()) && wait.worker.cancelled();
    given_up = cancelled || clock.seconds() > wait.seconds || process_->ends_within(0) ||
               runs_away(wait.limits);
  }
  if (given_up) CancelIoEx(pipe_.get(), &operation);
  DWORD bytes = 0;
  const bool done = GetOverlappedResult(pipe_.get(), &operation, &bytes, TRUE) != 0;
  if (cancelled) throw Cancelled();
  return done && !given_up ? std::optional(bytes) : std::nullopt;
}

// A reply is written at once, so it comes whole.
std::string WindowsServer::read_reply(const Wait& wait) {
  std::array<char, 64> line{};
  const auto read = [&](OVERLAPPED* operation) {
    return ReadFile(pipe_.get(), line.data(), line.size(), nullptr, operation);
  };
  return {line.data(), transfer(read, wait).value_or(0)};
}

std::optional<Outcome> WindowsServer::run(const Request& request, const Worker& worker,
                                          double seconds) {
  if (!when_ready_) {
    const Wait for_start{request.limits, worker, most_start_seconds};
    const auto connect = [&](OVERLAPPED* operation) {
      return ConnectNamedPipe(pipe_.get(), operation);
    };
    if (!transfer(connect, for_start) || read_reply(for_start) != greeting) return {};
    when_ready_ = process_->use();
  }
  machine_.files().lay_files(request, worker);
  const LowIntegrityFolders opened = machine_.open_folders(command_, worker);
  for (std::size_t i = 0; i < streams_.size(); ++i)
    fill_stream(streams_[i], i == 0 ? request.input : "");
  const std::string line = line_for(request);
  const auto write = [&](OVERLAPPED* operation) {
    return WriteFile(pipe_.get(), line.data(), line.size(), nullptr, operation);
  };
  const Wait wait{request.limits, worker, seconds};
  const Stopwatch clock;
  const std::string reply = transfer(write, wait) ? read_reply(wait) : "";
  std::optional<Usage> usage = usage_in(reply, clock.seconds());
  // A process that the run left behind could write into the next one.
  const Process::Use use = process_->use();
  if (!usage || use.processes > when_ready_->processes || flooded(request.limits)) return {};
  // Python cannot tell its memory here.
  if (usage->memory_kib == 0) usage->memory_kib = use.memory_kib - when_ready_->memory_kib;
  Capture errors{.only_ends = true};
  errors.add(content_of(streams_[2]));
  Outcome outcome{.usage = *usage,
                  .warm = true,
                  .out = content_of(streams_[1]),
                  .err = errors.take(usage->ending),
                  .result_file = machine_.files().result_file(request, worker)};
  make_newlines_plain(outcome);
  return outcome;
}

}  // namespace myosu::check
