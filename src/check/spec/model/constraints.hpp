// Adds conditions and traits to a Format. A file's parser and the guesses from samples both do it
// through these functions, which throw Error for what cannot be said or cannot hold.
#pragma once

#include "check/spec/model/format.hpp"
#include "messages/format.hpp"

namespace myosu::format {

/// Quotes that line of the file, counted from 1. A guess has the line 0.
[[noreturn]] void fail_at(const Format& format, int line, const Sentence& what);

/// How many rows of `scope` there are for each time that `range` starts.
Expression size_of(const Format& format, int scope, int range);
/// The total of `term`, or with `counted` how often a variable has that value. For a string, its
/// letters are counted.
Expression add_total(Format& format, const Expression& term, std::optional<std::int64_t> counted,
                     int line);
/// Works out its scope and its last variable.
void add_condition(Format& format, Condition condition);
/// Names on one row have the trait together. Separate lists have it each.
void add_trait(Format& format, Trait::Kind kind, const std::vector<int>& names,
               const Expression& vertices, const Evidence& evidence);
void set_options(Variable& variable, std::vector<std::int64_t> options);

/// Call last. Adds what traits and counts imply, and works out the bounds and roles of all
/// variables.
void settle_bounds(Format& format);

}  // namespace myosu::format
