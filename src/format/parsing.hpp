// The steps from a format file's lines to a Format. Each throws Error with the line of a mistake.
#pragma once

#include <set>
#include <span>

#include "format/tokens.hpp"

namespace myosu::format {

/// An expression, whose value is a decimal number times ten to the power `places`.
struct Amount {
  Expression expression;
  int places = 0;
};

/// `A_i` as `A`.
std::string without_subscript(const std::string& name);
/// The variable that the next token names.
int parse_name(Line& line, const Format& format);
Amount parse_amount(Line& line, Format& format);
/// Both as multiples of the same power of ten.
std::pair<Expression, Expression> aligned(const Amount& left, const Amount& right);
/// How many rows of `scope` there are for each time that `range` starts.
Expression size_of(const Format& format, int scope, int range);

/// `strings` are the names that have an alphabet.
void parse_layout(std::span<Line> lines, const std::set<std::string>& strings, Format& format);
/// A line with a colon.
void parse_traits(Line& line, Format& format);
void parse_conditions(Line& line, Format& format);
void add_condition(Format& format, Expression left, Condition::Relation relation, Expression right,
                   int line);
/// Adds what traits and counts imply, and works out the bounds and roles of all variables.
void settle_bounds(Format& format);

}  // namespace myosu::format
