// A probe is code that is added to a copy of a source. It reports numbers, called marks, on
// standard error, as lines "@myosu NUMBER".
#pragma once

#include <string>

#include "check/languages/lexer.hpp"

namespace myosu::check {

enum class Probe : std::uint8_t {
  branches,      ///< a mark for each way that an `if` goes, and for a few counts of how often
  overflows,     ///< the lines on which an integer loses its value
  unread_input,  ///< any mark, if input is left at the end
};

/// In the order of the run.
std::vector<int> marks_in(std::string_view standard_error);

/// `text` with each `if (condition)` as `if (function(number, (condition) ? 1 : 0))`.
std::string with_marked_branches(std::string_view text, const std::vector<Token>& tokens,
                                 std::string_view function = "myosu_branch");
/// The same for Python's `if condition:`.
std::string with_marked_suites(std::string_view text, const std::vector<Token>& tokens);

}  // namespace myosu::check
