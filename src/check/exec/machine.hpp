// Where programs run: this computer, or a browser.
#pragma once

#include <memory>

#include "check/exec/sandbox.hpp"
#include "check/exec/warm_server.hpp"

namespace myosu::check {

/// How to start a program.
struct Command {
  Strings words;        ///< its path, and the arguments that it always gets
  Strings environment;  ///< on top of the fixed one, or all of it for a tool
  /// A compiler or the like: it writes large files, and reads the user's own settings.
  bool tool = false;
  /// The stack is as large as the memory limit, up to this. Threads get as much by default.
  std::int64_t most_stack_mib = 1024;
  /// The address space that its runtime reserves besides the memory limit.
  std::int64_t reserved_mib = 512;
  Access access;  ///< besides the system's files and the folder that it runs in
  /// For a server: some of its runs are made again cold. Without this, the caller must test them.
  bool audited = true;
};

class Machine {
 public:
  virtual ~Machine() = default;

  [[nodiscard]] virtual const Path& scratch() const = 0;
  [[nodiscard]] virtual Barred barred() const = 0;
  /// `server` may make the warm runs.
  virtual std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) = 0;
  /// Null where there are no processes. Throws std::system_error or Error if the system refuses.
  virtual std::unique_ptr<WarmServer> start_server(const Command& /*command*/,
                                                   const Request& /*first*/,
                                                   const Worker& /*worker*/) {
    return nullptr;
  }
  [[nodiscard]] virtual std::optional<Sentence> lacks_address_space(
      const Command& /*command*/, const RunLimits& /*limits*/) const {
    return {};
  }
  /// `what`, and all that is known to be wrong with this machine.
  [[nodiscard]] virtual Sentence explain(const Sentence& what) const = 0;
};

/// This computer. Call before starting threads. Throws MachineError.
std::unique_ptr<Machine> local_machine(int workers, const SandboxOptions& sandbox = {});

inline Outcome machine_failure(Sentence why) {
  return {.usage = {Ending::machine_failure}, .failure = std::move(why)};
}

}  // namespace myosu::check
