// A source as tokens with whole operators and numbers, and without the preprocessor's lines.
#pragma once

#include <algorithm>

#include "check/languages/source.hpp"

namespace myosu::edits {

using check::Dialect;
using check::Token;

/// Tokens from `first` up to `last`, which is not among them.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;

  [[nodiscard]] bool holds(std::size_t index) const { return first <= index && index < last; }
  [[nodiscard]] std::size_t size() const { return last - first; }
};

/// Whether `word` is one of those between the spaces of `list`.
bool among(std::string_view word, std::string_view list);

/// It points into the source. An index past either end gives an empty token.
class Code {
 public:
  explicit Code(const check::Source& source);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] const Token& operator[](std::size_t index) const;
  [[nodiscard]] bool is(std::size_t index, std::string_view list) const {
    return among((*this)[index].text, list);
  }
  /// A name that is no keyword.
  [[nodiscard]] bool is_name(std::size_t index) const;
  [[nodiscard]] bool typed() const { return dialect <= Dialect::java; }

  [[nodiscard]] std::size_t offset_of(const Token& token) const {
    return token.text.data() - text.data();
  }
  [[nodiscard]] std::size_t start(std::size_t index) const { return offset_of(tokens_[index]); }
  [[nodiscard]] std::size_t end(std::size_t index) const {
    return start(index) + tokens_[index].text.size();
  }
  [[nodiscard]] std::string text_of(Span span) const;
  [[nodiscard]] int line_at(std::size_t offset) const;
  [[nodiscard]] int line(std::size_t index) const { return line_at(start(index)); }
  [[nodiscard]] std::size_t line_start(int line) const { return line_starts_.at(line - 1); }
  [[nodiscard]] bool starts_line(std::size_t index) const;

  /// The other bracket of a pair. Any other token, and a bracket with no partner, gives itself.
  [[nodiscard]] std::size_t partner(std::size_t index) const {
    return index < size() ? partners_[index] : index;
  }
  /// The next token, after the whole group if this opens one.
  [[nodiscard]] std::size_t after(std::size_t index) const {
    return std::max(index, partner(index)) + 1;
  }
  /// The parts between these tokens, outside all brackets.
  [[nodiscard]] std::vector<Span> split(Span span, std::string_view separators) const;

  const std::string_view text;
  const Dialect dialect;
  std::vector<Token> defined_numbers;  ///< of `#define NAME 100`

 private:
  void add(const Token& token);

  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> line_starts_{0};
};

}  // namespace myosu::edits
