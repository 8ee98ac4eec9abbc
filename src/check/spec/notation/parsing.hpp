// The steps from a format file's lines to a Format. Each throws Error with the line of a mistake.
#pragma once

#include <set>
#include <span>

#include "check/spec/notation/tokens.hpp"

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
/// A constant that the variable, or one of its letters, can have.
std::int64_t parse_value(Line& line, Format& format, int id);
Amount parse_amount(Line& line, Format& format);
/// Both as multiples of the same power of ten.
std::pair<Expression, Expression> aligned(const Amount& left, const Amount& right);

/// `strings` are the names that have an alphabet.
void parse_layout(std::span<Line> lines, const std::set<std::string>& strings, Format& format);
/// A line with a colon.
void parse_traits(Line& line, Format& format);
/// Of an alphabet, without its brackets.
std::vector<std::int64_t> letters_in(const Line& line, std::u32string_view typed);
/// These two take nothing, and return false, if no promise comes next.
bool parse_promise_trait(Line& line, Format& format, const std::vector<int>& names);
bool parse_promise(Line& line, Format& format);
/// Whether it starts as `if t = 1:` does.
bool is_guarded(const Line& line, const Format& format);
void parse_conditions(Line& line, Format& format);

}  // namespace myosu::format
