// A probe is code that is added to a copy of a source. It reports numbers, called marks, on
// standard error, as lines "@myosu NUMBER".
#pragma once

#include <string>

#include "check/syntax/tree.hpp"

namespace myosu::check {

enum class Probe : std::uint8_t {
  branches,      ///< a mark for each way that an `if` goes, and for a few counts of how often
  overflows,     ///< the lines on which an integer loses its value
  unread_input,  ///< any mark, if input is left at the end
};

/// In the order of the run.
std::vector<int> marks_in(std::string_view standard_error);

/// The source with each `if (condition)` as `if (function(number, (condition) ? 1 : 0))`.
std::string with_marked_branches(const syntax::Tree& tree,
                                 std::string_view function = "myosu_branch");

}  // namespace myosu::check
