// Writes counterexamples as NAME.in and NAME.out. These return the path of the input.
#pragma once

#include "engine/finding.hpp"
#include "exec/files.hpp"

namespace myosu::cli {

/// Throws Error if it cannot.
std::string save_case(const check::Finding& fault, const Path& stem);
/// In the user's state folder, which holds the latest few. Nothing if that cannot be written.
std::optional<std::string> keep_case(const check::Finding& fault);

}  // namespace myosu::cli
