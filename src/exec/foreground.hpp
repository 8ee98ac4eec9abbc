// Runs a tool of the user's with their terminal, so that it can show progress and ask questions.
#pragma once

#include "input/text.hpp"

namespace myosu::check {

/// True if it succeeds. What it prints goes to standard error.
bool run_in_foreground(const Words& command);

}  // namespace myosu::check
