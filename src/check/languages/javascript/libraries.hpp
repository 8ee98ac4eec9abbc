// The packages that judges give to JavaScript, where this machine has them.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// Statements that define the names which LeetCode supplies and the source uses.
std::string leetcode_requires(const Source& source);
/// The folders that hold the judges' packages which `text` names. Those packages may then be read.
std::vector<Path> allow_packages(const Build& build, const Path& node, std::string_view text);

}  // namespace myosu::check
