// How a supervisor confines the programs that it starts. This class itself confines nothing.
// check/exec/linux/ and seatbelt.cpp have the real ones.
#pragma once

#include <sys/types.h>

#include <memory>

#include "check/exec/descriptor.hpp"
#include "check/exec/posix/launch.hpp"

namespace myosu::check {

class Sandbox {
 public:
  virtual ~Sandbox() = default;

  [[nodiscard]] virtual Barred barred() const { return {}; }
  /// What to pass to `execve`.
  [[nodiscard]] virtual Strings command_for(const Launch& launch) const { return launch.words; }
  /// Confines this process for good, just before `execve`. It may return a listener, which is
  /// readable while the program waits for `answer`. Throws std::system_error.
  [[nodiscard]] virtual Descriptor enter(const Launch& /*launch*/) const { return {}; }
  /// Lets one waiting system call go on or fail.
  [[nodiscard]] virtual std::optional<Refusal> answer(int /*listener*/,
                                                      const Launch& /*launch*/) const {
    return {};
  }
};

/// These two use as much as the system gives. Call them before starting threads.
std::unique_ptr<Sandbox> linux_sandbox();
std::unique_ptr<Sandbox> seatbelt_sandbox(const Path& sandbox_exec);

/// What every runtime and compiler needs of the system, as real paths.
Access system_access();
/// Adds those of `more` that exist, as real paths.
void add_access(Access& access, const Access& more);

}  // namespace myosu::check
