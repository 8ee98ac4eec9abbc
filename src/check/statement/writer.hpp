// Puts the statement's conditions and the samples' guesses together as one format.
#pragma once

#include "check/statement/reading.hpp"
#include "check/statement/ties/conditions.hpp"

namespace myosu::statement {

/// Nothing if that format makes no case.
std::optional<Reading> write_reading(Layout& layout, const Conditions& conditions,
                                     const Facts& facts, const Strings& samples);

/// Short, and safe in a terminal and in a comment.
std::string one_line(std::u32string_view words);

}  // namespace myosu::statement
