#include "check/exec/posix/local_machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "check/exec/posix/cold_runner.hpp"
#include "check/exec/posix/posix_server.hpp"
#include "check/exec/posix/system.hpp"
#include "check/exec/warm_runner.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;

// The user's `ulimit` settings are no part of the judge's conditions.
void raise_soft_limits() {
  constexpr rlim_t enough_files = 10240;  // macOS refuses more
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
  return low_limit(RLIMIT_FSIZE, 'f', Scratch::tool_mib * mebibyte, 1024);
}

std::unique_ptr<Sandbox> system_sandbox() {
#ifdef __linux__
  return linux_sandbox();
#else
  return seatbelt_sandbox("/usr/bin/sandbox-exec");
#endif
}

}  // namespace

std::unique_ptr<Machine> local_machine(int workers, const SandboxOptions& sandbox) {
  return std::make_unique<LocalMachine>(workers, sandbox);
}

LocalMachine::LocalMachine(int workers, const SandboxOptions& options)
    : access_(system_access()), supervisors_(workers) {
  raise_soft_limits();
  add_access(access_, {options.readable});
  try {
    sandbox_ = options.enabled ? system_sandbox() : std::make_unique<Sandbox>();
    launcher_.emplace(scratch(), *sandbox_);
  } catch (const std::system_error& error) {
    throw MachineError(explain(say(text::cannot_run, error.code().message())));
  }
}

std::unique_ptr<Runner> LocalMachine::runner_for(Command cold, std::optional<Command> server) {
  auto runner = std::make_unique<ColdRunner>(*this, std::move(cold));
  if (!server) return runner;
  return std::make_unique<WarmRunner>(*this, workers(), std::move(runner), std::move(*server));
}

std::unique_ptr<WarmServer> LocalMachine::start_server(const Command& command, const Request& first,
                                                       const Worker& worker) {
  return std::make_unique<PosixServer>(*this, command, first, worker);
}

const Supervisor& LocalMachine::supervisor(const Worker& worker) {
  std::optional<Supervisor>& own = supervisors_.at(worker.index);
  if (!own) own = launcher_->new_supervisor();
  return *own;
}

Launch LocalMachine::launch_for(const Command& command, const RunLimits& limits,
                                const Worker& worker) const {
  constexpr std::int64_t least_stack_mib = 8;
  Launch launch{command.words, command.environment, scratch_.folder(worker), limits,
                std::clamp(limits.memory_mib, least_stack_mib, command.most_stack_mib)};
  // A checker's files lie one up. No program may write there, or it could swap its own folder for a
  // link.
  launch.access = access_;
  add_access(launch.access, command.access);
  add_access(launch.access, {{launch.folder.parent_path()}, {}, {launch.folder}});
  append(launch.environment, {"TMPDIR=" + launch.folder.string(), "LC_ALL=C.UTF-8"});
  if (command.tool) return launch;
  append(launch.environment, {"HOME=" + launch.folder.string(), "LANG=C.UTF-8", "TZ=UTC",
                              "PATH=/usr/local/bin:/usr/bin:/bin"});
  // A toolchain outside the system's folders may not find its own libraries without it.
  if (const char* libraries = std::getenv("LD_LIBRARY_PATH"))
    launch.environment.push_back(std::string("LD_LIBRARY_PATH=") + libraries);
  return launch;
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
  if (usage.clean()) return request.result_file.empty() ? std::nullopt : scratch_.lacks(1);
  // A runtime that cannot start its threads may also hang.
  if (auto low = lacks_address_space(command, request.limits)) return low;
  if (usage.ending != Ending::exited && usage.ending != Ending::signalled) return {};
  const auto killed_by = [&](int signal) {
    return usage.ending == Ending::signalled && usage.code == signal;
  };
  const std::int64_t stack = std::min(request.limits.memory_mib, command.most_stack_mib) * mebibyte;
  for (const auto& found :
       {scratch_.lacks(command.tool ? Scratch::tool_mib : 1), few_files(),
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
  for (const auto& found : {scratch_.lacks(Scratch::tool_mib), few_files(), small_files()}) {
    if (found) (all += "\n") += *found;
  }
  return all;
}

}  // namespace myosu::check
