// Tokens and lines of a program's input or output.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace myosu::check {

using Strings = std::vector<std::string>;

inline constexpr std::string_view white_space = " \t\n\v\f\r";

/// These two take what they return off the front of `text`.
std::string_view take_white_space(std::string_view& text);
std::string_view take_token(std::string_view& text);

std::vector<std::string_view> tokens_of(std::string_view text);
std::size_t count_tokens(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Only Latin letters change.
std::string lower_case(std::string_view text);
bool is_blank(std::string_view text);
bool contains(std::string_view text, std::string_view part);
/// An optional minus sign and digits, however many.
bool is_integer(std::string_view token);
/// Two or more Latin letters, and nothing else.
bool is_word(std::string_view token);
/// The largest run of digits, as a number. It stops growing at 10^18.
std::uint64_t largest_number(std::string_view input);

/// Text as an editor saved it, without a byte-order mark or carriage returns, and with a final
/// newline.
std::string plain_lines(std::string_view text);
/// With plain spaces for the no-break and thin ones of a web page, and without its invisible ones.
std::string plain_spaces(std::string text);
/// Without white space at the end of each line and of the whole.
std::string trimmed_lines(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);
void append(Strings& words, const Strings& more);
/// Text from a program, safe to print and cut to a few lines, each after `indent`.
std::string excerpt(std::string_view text, std::size_t most_lines, std::string_view indent = "  ");

/// The offset of the first byte that UTF-8 text cannot hold, or npos. UTF-16 shows by its zeros.
std::size_t find_foreign_byte(std::string_view text);
/// Throws Error with the place of that byte, and how to save the file.
[[noreturn]] void fail_on_encoding(std::string_view name, std::string_view text, std::size_t at);
/// `plain_lines` of a case that was saved as `name`. Throws Error unless it is UTF-8.
std::string case_text(std::string_view name, std::string_view bytes);

}  // namespace myosu::check
