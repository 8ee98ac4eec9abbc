#include "check/exec/foreground.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check/exec/posix/pipe.hpp"
#include "check/exec/posix/pointers.hpp"

namespace myosu::check {

std::optional<std::string> run_in_foreground(const Strings& command, const Strings& environment) {
  Pipe output;
  // A daemon that it starts, such as git's cache of passwords, must not keep the pipe open.
  fcntl(output.write_end.get(), F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.write_end.get(), STDOUT_FILENO);
  pid_t pid = 0;
  const int error = posix_spawn(&pid, command.at(0).c_str(), &actions, nullptr,
                                pointers_to(command).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return {};
  output.write_end = {};
  std::string printed = read_to_end(output.read_end.get());
  int status = 1;
  if (waitpid(pid, &status, 0) != pid || status != 0) return {};
  return printed;
}

}  // namespace myosu::check
