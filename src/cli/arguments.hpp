// Flags in, a command out.
#pragma once

#include "cli/commands.hpp"

namespace myosu::cli {

/// Fills the options from `check.typed`, and runs the command. Throws Error if they make none.
int run_command_line(Options& options);

}  // namespace myosu::cli
