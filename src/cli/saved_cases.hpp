// Counterexamples on disk: as NAME.in and NAME.out for the user.
#pragma once

#include "check/engine/check.hpp"
#include "check/exec/user_files.hpp"

namespace myosu::cli {

/// Returns the path of the input. Throws Error if it cannot.
std::string save_case(const check::Finding& fault, const Path& stem, UserFiles& files);
/// The same in the user's state folder, which holds the latest few. Nothing if that cannot be
/// written.
std::optional<std::string> keep_case(const check::Finding& fault);

/// The same for a page that came through a pipe. Throws Error if no folder takes it.
std::string keep_page(const std::string& page);

}  // namespace myosu::cli
