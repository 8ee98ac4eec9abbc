// Starts a program that needs no limits and no supervisor.
#pragma once

#include <sys/types.h>

#include <optional>

#include "input/text.hpp"

namespace myosu::os {

/// As `execve` wants them. They point into `words`.
std::vector<char*> pointers_to(const check::Words& words);
/// `command` starts with a path. Its standard output is the descriptor `output`.
std::optional<pid_t> spawn(const check::Words& command, const check::Words& environment,
                           int output);

}  // namespace myosu::os
