// Splits a source into tokens, well enough to tell code from comments and literals.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace myosu::check {

/// Where a language departs from `//`, `/* */` and quotes with backslashes.
struct Syntax {
  bool hash_comments = false;  ///< in place of those, and a docstring counts as one
  bool triple_quotes = false;
  bool raw_strings = false;  ///< C++'s R"x(...)x"
  bool backticks = false;
  bool regex_literals = false;
};

struct Token {
  enum class Kind : std::uint8_t { name, number, string, comment, symbol };
  Kind kind{};
  std::string_view text;  ///< a symbol is one character, and a string has its quotes

  bool operator==(std::string_view other) const { return text == other; }
  [[nodiscard]] bool is_name() const { return kind == Kind::name; }
};

/// Never fails. The tokens point into `text`.
std::vector<Token> tokenize(std::string_view text, const Syntax& syntax);
/// Without the comments.
std::vector<Token> code_tokens(std::string_view text, const Syntax& syntax);

}  // namespace myosu::check
