#include "check/exec/windows/cold_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "check/exec/capture.hpp"
#include "core/budget.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// A pipe, and a thread that drains it until the program and `finish` have closed the other end.
class Output {
 public:
  Output(bool only_ends, std::int64_t most_mib) : kept_{only_ends} {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    win32::require(CreatePipe(&read_end, &write_end, nullptr, buffer_bytes) != 0);
    read_end_.reset(read_end);
    write_end_.reset(write_end);
    reader_ = std::thread([this, most_mib] { drain(most_mib << 20); });
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { finish(); }

  [[nodiscard]] HANDLE programs_end() const { return write_end_.get(); }
  [[nodiscard]] bool flooded() const { return flooded_; }
  Capture& finish() {
    write_end_.reset();
    if (reader_.joinable()) reader_.join();
    return kept_;
  }

 private:
  static constexpr DWORD buffer_bytes = 1 << 16;

  void drain(std::size_t most_bytes) {
    std::vector<char> buffer(buffer_bytes);
    for (DWORD size = 0; !flooded_; flooded_ = kept_.bytes > most_bytes) {
      if (ReadFile(read_end_.get(), buffer.data(), buffer_bytes, &size, nullptr) == 0) return;
      kept_.add({buffer.data(), size});
    }
  }

  Capture kept_;
  win32::Handle read_end_;
  win32::Handle write_end_;
  std::atomic<bool> flooded_ = false;
  std::thread reader_;
};

// As a judge would see that end.
void read_exit_code(DWORD code, Usage& usage) {
  constexpr DWORD severity = 0xF0000000;
  constexpr DWORD exception = 0xC0000000;
  constexpr DWORD fast_fail = 0xC0000409;  // how the newer C runtime aborts
  constexpr int illegal = 4;
  constexpr int aborted = 6;
  constexpr int arithmetic = 8;
  constexpr int segmentation = 11;
  usage.code = static_cast<int>(code & 0xFF);
  if ((code & severity) != exception) return;
  usage.ending = Ending::signalled;
  usage.stack_full = code == STATUS_STACK_OVERFLOW;
  usage.code = code == fast_fail                    ? aborted
               : code == STATUS_ILLEGAL_INSTRUCTION ? illegal
               : code == STATUS_INTEGER_DIVIDE_BY_ZERO || code == STATUS_INTEGER_OVERFLOW
                   ? arithmetic
                   : segmentation;
}

// A DLL is missing, of the wrong kind, or could not start.
bool never_started(DWORD code) {
  return std::ranges::count(std::array<DWORD, 4>{0xC0000135, 0xC0000139, 0xC000007B, 0xC0000142},
                            code) > 0;
}

// Waiting for a core must not count, and waiting for nothing must end. Where no CPU time is known,
// the clock stands for it.
Usage watch(const Process& process, const RunLimits& limits, const std::function<bool()>& stop) {
  constexpr DWORD interval_milliseconds = 10;
  constexpr double busiest_machine = 4;
  Usage usage;
  const Stopwatch clock;
  for (bool ended = false; !ended && usage.ending == Ending::exited && !stop();) {
    ended = process.ends_within(interval_milliseconds);
    const double wall = clock.seconds();
    const Process::Use use = process.use();
    usage.seconds = use.cpu_seconds > 0 ? std::min(wall, use.cpu_seconds) : wall;
    usage.memory_kib = std::max(usage.memory_kib, use.memory_kib);
    if (use.processes >= Process::most_in_job) {
      usage.ending = Ending::processes;
    } else if (usage.memory_kib > limits.memory_mib << 10) {
      usage.ending = Ending::memory;
    } else if (usage.seconds > limits.seconds || wall > busiest_machine * limits.seconds + 1) {
      usage.ending = Ending::time;
    }
  }
  return usage;
}

}  // namespace

Outcome ColdRunner::run(const Request& request, const Worker& worker) try {
  if (worker.cancelled()) throw Cancelled();
  Outcome outcome = run_process(request, worker);
  if (worker.cancelled()) throw Cancelled();
  if (outcome.usage.clean()) return outcome;
  const auto full = machine_.files().lacks(command_.tool ? Scratch::tool_mib : 1);
  return full ? machine_failure(say(text::machine_at_fault, *full)) : outcome;
} catch (const std::system_error& error) {
  return cannot_start(error.code().message());
} catch (const Error& error) {
  return machine_failure(machine_.explain(to_sentence(error)));
}

Outcome ColdRunner::cannot_start(const std::string& why) const {
  return machine_failure(
      machine_.explain(say(text::cannot_start, printable(command_.words[0]), printable(why))));
}

Outcome ColdRunner::run_process(const Request& request, const Worker& worker) {
  const Path input_file = machine_.files().folder(worker).parent_path() / "standard-input";
  machine_.files().lay_files(request, worker);
  write_file(input_file, request.input);
  const win32::Handle input =
      win32::own(CreateFileW(input_file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                             nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
  Output out(false, request.limits.output_mib);
  Output err(true, request.limits.output_mib);
  const LowIntegrityFolders opened = machine_.open_folders(command_, worker);
  Process::Start start = machine_.start_for(command_, request, worker);
  start.streams = {input.get(), out.programs_end(), err.programs_end()};
  Process process(start);
  const auto flooded = [&] { return out.flooded() || err.flooded(); };
  Outcome outcome{watch(process, request.limits, [&] { return flooded() || worker.cancelled(); })};
  const DWORD code = process.end();
  if (never_started(code)) return cannot_start(fmt::format("DLL, {:#X}", code));
  Usage& usage = outcome.usage;
  if (usage.ending == Ending::exited) read_exit_code(code, usage);
  Capture& printed = out.finish();
  Capture& complained = err.finish();
  if (flooded()) usage.ending = Ending::output;
  outcome.out = printed.take(usage.ending);
  outcome.err = complained.take(usage.ending);
  outcome.result_file = machine_.files().result_file(request, worker);
  make_newlines_plain(outcome);
  return outcome;
}

}  // namespace myosu::check
