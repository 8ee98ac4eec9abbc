// Runs programs on Windows. With no fork, every run is cold.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "check/exec/capture.hpp"
#include "check/exec/machine.hpp"
#include "check/exec/platform.hpp"
#include "check/exec/scratch.hpp"
#include "check/exec/windows/low_integrity.hpp"
#include "check/exec/windows/process.hpp"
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

// Text streams write CRLF here, and LF at a judge.
std::string with_plain_newlines(std::string text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i];
  }
  text.resize(kept);
  return text;
}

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
  constexpr std::size_t most_processes = 200;
  constexpr double busiest_machine = 4;
  Usage usage;
  const Stopwatch clock;
  for (bool ended = false; !ended && usage.ending == Ending::exited && !stop();) {
    ended = process.ends_within(interval_milliseconds);
    const double wall = clock.seconds();
    const Process::Use use = process.use(most_processes);
    usage.seconds = use.cpu_seconds > 0 ? std::min(wall, use.cpu_seconds) : wall;
    usage.memory_kib = std::max(usage.memory_kib, use.memory_kib);
    if (use.processes >= most_processes) {
      usage.ending = Ending::processes;
    } else if (usage.memory_kib > limits.memory_mib << 10) {
      usage.ending = Ending::memory;
    } else if (usage.seconds > limits.seconds || wall > busiest_machine * limits.seconds + 1) {
      usage.ending = Ending::time;
    }
  }
  return usage;
}

class WindowsMachine final : public Machine {
 public:
  explicit WindowsMachine(const SandboxOptions& options) {
    if (!options.enabled) return;
    try {
      token_ = low_integrity_token();
      barred_.write = stops_writes(token_.get(), scratch());
      const LowIntegrityFolders trial({scratch()});
    } catch (const std::system_error&) {
      token_.reset();  // programs then run unconfined, and the report says so
      barred_ = {};
    }
  }

  [[nodiscard]] const Path& scratch() const override { return scratch_.path(); }
  [[nodiscard]] Barred barred() const override { return barred_; }
  [[nodiscard]] HANDLE token() const { return token_.get(); }
  std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) override;
  [[nodiscard]] Sentence explain(const Sentence& what) const override {
    Sentence all = say(text::machine_at_fault, what);
    if (const auto full = scratch_.lacks(Scratch::tool_mib)) (all += "\n") += *full;
    return all;
  }

 private:
  Scratch scratch_;
  win32::Handle token_;
  Barred barred_;
};

class WindowsRunner final : public Runner {
 public:
  WindowsRunner(const WindowsMachine& machine, const Scratch& scratch, Command command)
      : machine_(machine), scratch_(scratch), command_(std::move(command)) {}

  Outcome run(const Request& request, const Worker& worker) override try {
    if (worker.cancelled()) throw Cancelled();
    Outcome outcome = run_process(request, worker);
    if (worker.cancelled()) throw Cancelled();
    if (outcome.usage.clean()) return outcome;
    const auto full = scratch_.lacks(command_.tool ? Scratch::tool_mib : 1);
    return full ? machine_failure(say(text::machine_at_fault, *full)) : outcome;
  } catch (const std::system_error& error) {
    return cannot_start(error.code().message());
  } catch (const Error& error) {
    return machine_failure(machine_.explain(to_sentence(error)));
  }

 private:
  [[nodiscard]] Outcome cannot_start(const std::string& why) const {
    return machine_failure(
        machine_.explain(say(text::cannot_start, printable(command_.words[0]), printable(why))));
  }

  // The PATH is also where DLLs are found, so it stays, after the program's own folder.
  [[nodiscard]] Strings environment_in(const Path& folder) const {
    const auto inherited = [](const char* name) {
      const char* value = std::getenv(name);
      return std::string(value != nullptr ? value : "");
    };
    Strings settings{"TEMP=" + folder.string(), "TMP=" + folder.string(), "LC_ALL=C.UTF-8"};
    const std::string path =
        "PATH=" + Path(command_.words[0]).parent_path().string() + ";" + inherited("PATH");
    if (command_.tool) settings.push_back(path);
    append(settings, command_.environment);
    append(settings, {path, "SystemRoot=" + inherited("SystemRoot"), "TZ=UTC",
                      "USERPROFILE=" + folder.string()});
    return settings;
  }

  Outcome run_process(const Request& request, const Worker& worker) {
    const Path folder = scratch_.folder(worker);
    const Path input_file = folder.parent_path() / "standard-input";
    scratch_.lay_files(request, worker);
    write_file(input_file, request.input);
    const win32::Handle input =
        win32::own(CreateFileW(input_file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                               nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
    Output out(false, request.limits.output_mib);
    Output err(true, request.limits.output_mib);
    std::vector<Path> writable = command_.access.writable;
    writable.push_back(folder);
    const LowIntegrityFolders opened(machine_.token() != nullptr ? writable : std::vector<Path>());
    Strings words = command_.words;
    append(words, request.arguments);
    Process process({words,
                     environment_in(folder),
                     folder,
                     {input.get(), out.programs_end(), err.programs_end()},
                     machine_.token()});
    const auto flooded = [&] { return out.flooded() || err.flooded(); };
    Outcome outcome{
        watch(process, request.limits, [&] { return flooded() || worker.cancelled(); })};
    const DWORD code = process.end();
    if (never_started(code)) return cannot_start(fmt::format("DLL, {:#X}", code));
    Usage& usage = outcome.usage;
    if (usage.ending == Ending::exited) read_exit_code(code, usage);
    Capture& printed = out.finish();
    Capture& complained = err.finish();
    if (flooded()) usage.ending = Ending::output;
    outcome.out = with_plain_newlines(printed.take(usage.ending));
    outcome.err = with_plain_newlines(complained.take(usage.ending));
    outcome.result_file = with_plain_newlines(scratch_.result_file(request, worker));
    return outcome;
  }

  const WindowsMachine& machine_;
  const Scratch& scratch_;
  Command command_;
};

std::unique_ptr<Runner> WindowsMachine::runner_for(Command cold,
                                                   std::optional<Command> /*server*/) {
  return std::make_unique<WindowsRunner>(*this, scratch_, std::move(cold));
}

}  // namespace

std::unique_ptr<Machine> local_machine(int /*workers*/, const SandboxOptions& sandbox) {
  return std::make_unique<WindowsMachine>(sandbox);
}

}  // namespace myosu::check
