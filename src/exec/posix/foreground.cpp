#include "exec/foreground.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include "exec/platform.hpp"
#include "exec/posix/spawn.hpp"

namespace myosu::check {

bool run_in_foreground(const Words& command) {
  const std::optional<pid_t> pid = os::spawn(command, os::environment(), STDERR_FILENO);
  int status = 1;
  return pid && waitpid(*pid, &status, 0) == *pid && status == 0;
}

}  // namespace myosu::check
