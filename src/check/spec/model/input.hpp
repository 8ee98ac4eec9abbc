// An input as text and as Data, and whether it is legal.
#pragma once

#include <variant>

#include "check/input/signature.hpp"
#include "check/spec/model/format.hpp"
#include "messages/sentence.hpp"

namespace myosu::format {

/// Reads by the layout, the alphabets and the lists of words alone. Lines count, and the amount of
/// white space within them does not. Gives the reason if the text has another shape.
std::variant<Data, Sentence> read_input(const Format& format, std::string_view text);
std::string print_input(const Format& format, const Data& input);
/// These two are for one row of a scope.
bool read_row(const Format& format, int scope, std::string_view text, Data* row);
std::string print_row(const Format& format, int scope, const Data* row);

/// The line of the format with the first condition or trait that `input` breaks.
std::optional<int> broken_line(const Format& format, Data& input);
/// Why `text` is illegal, if it is.
std::optional<Sentence> objection_to(const Format& format, std::string_view text);

/// Of a variable that is a number, a word or a text.
std::string spelling_of(const Variable& variable, const Data& slot);
/// The inverse, for a number. It may have fewer decimals than the variable has.
std::optional<std::int64_t> number_spelt(const Variable& variable, std::string_view text);

/// The two functions above for the arguments of `solution()`.
std::variant<Data, Sentence> read_call(const Format& format, std::string_view text);
std::string print_call(const Format& format, const Data& input);
/// Nothing for a format of standard input.
std::optional<check::Signature> signature_of(const Format& format);

}  // namespace myosu::format
