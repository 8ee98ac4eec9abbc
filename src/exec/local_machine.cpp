#include "exec/local_machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "exec/system.hpp"
#include "exec/warm_runner.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t tool_file_mib = 64;  // a static program and its temporary files fit in it

// The user's `ulimit` settings are no part of the judge's conditions.
void raise_soft_limits() {
  constexpr rlim_t enough_files = 1 << 16;
  for (const int resource :
       {RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU, RLIMIT_NPROC, RLIMIT_NOFILE}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur =
        resource == RLIMIT_NOFILE ? std::min(limit.rlim_max, enough_files) : limit.rlim_max;
    setrlimit(resource, &limit);
  }
}

// In the units of `ulimit`.
std::optional<Sentence> low_limit(int resource, char flag, std::int64_t needed, int unit) {
  rlimit limit{};
  getrlimit(resource, &limit);
  if (limit.rlim_max >= static_cast<rlim_t>(needed)) return {};
  return say(text::low_ulimit, flag, limit.rlim_max / unit, needed / unit);
}

std::optional<Sentence> few_files() { return low_limit(RLIMIT_NOFILE, 'n', 128, 1); }
std::optional<Sentence> small_files() {
  return low_limit(RLIMIT_FSIZE, 'f', tool_file_mib * mebibyte, 1024);
}

std::optional<Sentence> full(const Path& scratch, std::int64_t needed_mib) {
  std::error_code unknown;
  const auto free = fs::space(scratch, unknown).available;
  if (unknown || free >= static_cast<std::uintmax_t>(needed_mib * mebibyte)) return {};
  return say(text::scratch_full, printable(scratch.parent_path().string()));
}

}  // namespace

LocalMachine::Scratch::Scratch() {
  std::error_code error;
  const Path parent = fs::temp_directory_path(error);
  if (error) throw MachineError(say(text::no_scratch, "TMPDIR", error.message()));
  std::string pattern = fs::absolute(parent) / "myosu-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw MachineError(
        say(text::no_scratch, printable(parent.string()), std::generic_category().message(errno)));
  }
  path = pattern;
}

LocalMachine::LocalMachine(int workers) : supervisors_(workers) {
  raise_soft_limits();
  try {
    launcher_.emplace(scratch());
  } catch (const std::system_error& error) {
    throw MachineError(explain(say(text::cannot_run, error.code().message())));
  }
}

std::unique_ptr<Runner> LocalMachine::runner_for(Command cold, std::optional<Command> server) {
  if (server) return std::make_unique<WarmRunner>(*this, std::move(cold), std::move(*server));
  return std::make_unique<ColdRunner>(*this, std::move(cold));
}

const Supervisor& LocalMachine::supervisor(const Worker& worker) {
  std::optional<Supervisor>& own = supervisors_.at(worker.index);
  if (!own) own = launcher_->new_supervisor();
  return *own;
}

Path LocalMachine::folder(const Worker& worker) const {
  return scratch() / ("worker" + std::to_string(worker.index)) / "work";
}

Launch LocalMachine::launch_for(const Command& command, const RunLimits& limits,
                                const Worker& worker) const {
  constexpr std::int64_t least_stack_mib = 8;
  Launch launch{command.words, command.environment, folder(worker), limits,
                std::clamp(limits.memory_mib, least_stack_mib, command.most_stack_mib)};
  append(launch.environment, {"TMPDIR=" + launch.folder.string(), "LC_ALL=C.UTF-8"});
  if (command.tool) return launch;
  append(launch.environment, {"HOME=" + launch.folder.string(), "LANG=C.UTF-8", "TZ=UTC",
                              "PATH=/usr/local/bin:/usr/bin:/bin"});
  // A toolchain outside the system's folders may not find its own libraries without it.
  if (const char* libraries = std::getenv("LD_LIBRARY_PATH"))
    launch.environment.push_back(std::string("LD_LIBRARY_PATH=") + libraries);
  return launch;
}

// The folder itself stays if it can, since warm runtimes are already in it.
void LocalMachine::lay_files(const Request& request, const Worker& worker) const {
  const Path work = folder(worker);
  std::error_code error;
  for (fs::directory_iterator entry(work, error); !error && entry != end(entry);
       entry.increment(error))
    remove_tree(*entry);
  if (error) {
    remove_tree(work);
    make_folder(work);
  }
  for (const auto& [name, content] : request.files) {
    const Path path = work / name;
    if (contains(name, "/") && !name.starts_with("../")) make_folder(path.parent_path());
    // A new file, because some file systems flush a truncated one to disk when it is closed.
    unlink(path.c_str());
    write_file(path, content);
  }
}

std::string LocalMachine::result_file(const Request& request, const Worker& worker) const {
  const Path path = folder(worker) / request.result_file;
  std::error_code gone;
  return !request.result_file.empty() && is_regular_file(path, gone) ? read_file(path) : "";
}

std::optional<Sentence> LocalMachine::lacks_address_space(const Command& command,
                                                          const RunLimits& limits) const {
  const std::int64_t space = (limits.memory_mib + command.reserved_mib) * mebibyte;
  auto low = low_limit(RLIMIT_AS, 'v', space, 1024);
  if (!low) low = low_limit(RLIMIT_DATA, 'd', space, 1024);
  return low ? std::optional(say(text::machine_at_fault, *low)) : std::nullopt;
}

std::optional<Sentence> LocalMachine::ailment(const Command& command, const Request& request,
                                              const Usage& usage) const {
  const bool writes = command.tool || !request.result_file.empty();
  if (usage.clean()) return request.result_file.empty() ? std::nullopt : full(scratch(), 1);
  // A runtime that cannot start its threads may also hang.
  if (auto low = lacks_address_space(command, request.limits)) return low;
  if (usage.ending != Ending::exited && usage.ending != Ending::signalled) return {};
  const auto killed_by = [&](int signal) {
    return usage.ending == Ending::signalled && usage.code == signal;
  };
  const std::int64_t stack = std::min(request.limits.memory_mib, command.most_stack_mib) * mebibyte;
  for (const auto& found :
       {full(scratch(), command.tool ? tool_file_mib : 1), few_files(),
        writes || killed_by(SIGXFSZ) ? small_files() : std::nullopt,
        // The stack can have been too small only if the program held that much memory.
        killed_by(SIGSEGV) && low_limit(RLIMIT_STACK, 's', usage.memory_kib << 10, 1024)
            ? low_limit(RLIMIT_STACK, 's', stack, 1024)
            : std::nullopt,
        killed_by(SIGKILL) || killed_by(SIGXCPU)
            ? low_limit(RLIMIT_CPU, 't', static_cast<std::int64_t>(request.limits.seconds) + 1, 1)
            : std::nullopt}) {
    if (found) return say(text::machine_at_fault, *found);
  }
  return {};
}

Sentence LocalMachine::explain(const Sentence& what) const {
  Sentence all = say(text::machine_at_fault, what);
  if (os::forbids_exec(scratch().c_str()))
    (all += "\n") += say(text::scratch_noexec, printable(scratch().parent_path().string()));
  for (const auto& found : {full(scratch(), tool_file_mib), few_files(), small_files()}) {
    if (found) (all += "\n") += *found;
  }
  return all;
}

}  // namespace myosu::check
