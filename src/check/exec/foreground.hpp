// Runs a tool of the user's with their terminal, so that it can show progress and ask questions.
#pragma once

#include <optional>

#include "check/input/text.hpp"

namespace myosu::check {

/// Returns its standard output, or nothing if it fails. `environment` is all of it, as NAME=value.
std::optional<std::string> run_in_foreground(const Strings& command, const Strings& environment);

}  // namespace myosu::check
