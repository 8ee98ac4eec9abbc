#include "check/exec/windows/windows_machine.hpp"

#include "check/exec/warm_runner.hpp"
#include "check/exec/windows/cold_runner.hpp"
#include "check/exec/windows/windows_server.hpp"
#include "messages/machine.hpp"

namespace myosu::check {

std::unique_ptr<Machine> local_machine(int workers, const SandboxOptions& sandbox) {
  return std::make_unique<WindowsMachine>(workers, sandbox);
}

WindowsMachine::WindowsMachine(int workers, const SandboxOptions& options) : workers_(workers) {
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

std::unique_ptr<Runner> WindowsMachine::runner_for(Command cold, std::optional<Command> server) {
  auto runner = std::make_unique<ColdRunner>(*this, std::move(cold));
  if (!server) return runner;
  return std::make_unique<WarmRunner>(*this, workers_, std::move(runner), std::move(*server));
}

std::unique_ptr<WarmServer> WindowsMachine::start_server(const Command& command,
                                                         const Request& first,
                                                         const Worker& worker) {
  return std::make_unique<WindowsServer>(*this, command, first, worker);
}

Sentence WindowsMachine::explain(const Sentence& what) const {
  Sentence all = say(text::machine_at_fault, what);
  if (const auto full = scratch_.lacks(Scratch::tool_mib)) (all += "\n") += *full;
  return all;
}

// The PATH is also where DLLs are found, so it stays, after the program's own folder.
Process::Start WindowsMachine::start_for(const Command& command, const Request& request,
                                         const Worker& worker) const {
  const auto inherited = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  const Path folder = scratch_.folder(worker);
  Strings settings{"TEMP=" + folder.string(), "TMP=" + folder.string(), "LC_ALL=C.UTF-8"};
  const std::string path =
      "PATH=" + Path(command.words[0]).parent_path().string() + ";" + inherited("PATH");
  if (command.tool) settings.push_back(path);
  append(settings, command.environment);
  append(settings, {path, "SystemRoot=" + inherited("SystemRoot"), "TZ=UTC",
                    "USERPROFILE=" + folder.string()});
  Strings words = command.words;
  append(words, request.arguments);
  return {.words = words, .environment = settings, .folder = folder, .token = token_.get()};
}

LowIntegrityFolders WindowsMachine::open_folders(const Command& command,
                                                 const Worker& worker) const {
  std::vector<Path> writable = command.access.writable;
  writable.push_back(scratch_.folder(worker));
  return LowIntegrityFolders(token_ ? writable : std::vector<Path>());
}

void make_newlines_plain(Outcome& outcome) {
  for (std::string* const written : {&outcome.out, &outcome.err, &outcome.result_file}) {
    std::string& text = *written;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i];
    }
    text.resize(kept);
  }
}

}  // namespace myosu::check
