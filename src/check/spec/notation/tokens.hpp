// The tokens of one line of a format file, with the many spellings of a symbol made one.
#pragma once

#include "check/spec/model/constraints.hpp"

namespace myosu::format {

struct Token {
  enum class Kind : std::uint8_t { end, name, number, string, alphabet, symbol };
  Kind kind{};
  std::string text;
  bool after_space = false;
  Wide number = 0;
  int places = 0;  ///< `number` is the decimal times ten to this power
};

class Line {
 public:
  Line(const Format& format, int number);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens[std::min(at + ahead, tokens.size() - 1)];
  }
  [[nodiscard]] bool ended() const { return peek().kind == Token::Kind::end; }
  /// Whether that name or symbol comes next.
  [[nodiscard]] bool sees(std::string_view text, std::size_t ahead = 0) const;
  [[nodiscard]] bool has(std::string_view text) const;
  Token take();
  bool take(std::string_view text);
  void expect(std::string_view text);
  void expect_end() const;
  [[noreturn]] void fail(const Sentence& what) const { fail_at(*format_, number, what); }
  [[noreturn]] void fail_expecting(const Sentence& what) const;

  int number;
  int indent = 0;
  std::vector<Token> tokens;  ///< the last is the end
  std::size_t at = 0;

 private:
  const Format* format_;
};

/// The candidate that is fewest edits from `word`, if one is close.
std::optional<std::string> closest_word(std::string_view word, const Strings& candidates);

}  // namespace myosu::format
