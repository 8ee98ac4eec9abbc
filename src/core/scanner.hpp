// Reads UTF-8 text a character at a time and knows its place, so that every reader forgives the
// same things (line endings, byte-order marks, odd spaces) and reports faults the same way.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace myosu {

/// Counted from 1, the column in characters.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;
};

[[noreturn]] void fail(Place place, const Sentence& cause);
/// A character in quotes, or its code if it has no shape.
Sentence describe(char32_t character);
std::string to_utf8(char32_t character);

class Scanner {
 public:
  /// Fills the buffer with what is at hand, and returns 0 at the end.
  using Source = std::function<std::size_t(char*, std::size_t)>;
  static constexpr char32_t end = 0xFFFFFFFF;

  explicit Scanner(std::string_view text, Place start = {}) : rest_(text), place_(start) {}
  explicit Scanner(Source source);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  /// The next character. Every kind of space comes as ' ', and every line ending as '\n'.
  char32_t peek() {
    if (rest_.empty() || static_cast<signed char>(rest_[0]) < ' ') return peek_unusual();
    width_ = 1;
    return static_cast<char32_t>(rest_[0]);
  }
  char32_t take() {
    const char32_t character = peek();
    rest_.remove_prefix(width_);
    place_ = character == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
    return character;
  }
  [[nodiscard]] Place place() const { return place_; }

  /// These skip spaces, the second also line endings, and return the next character.
  char32_t skip_spaces();
  char32_t skip_blank_lines();
  bool at_line_end() { return skip_spaces() == '\n' || peek() == end; }
  void expect_line_end();
  void expect_end();
  std::int64_t number(Phrase what, std::int64_t low, std::int64_t high);
  [[noreturn]] void fail_expecting(const Sentence& what);

  /// The bytes at hand, for a reader's fast path.
  [[nodiscard]] std::string_view window() const { return rest_; }
  /// The same, after waiting for `bytes` of them or for the end.
  std::string_view window(std::size_t bytes);
  /// Passes over ASCII that the fast path has read: part of a line, or `lines` whole ones.
  void skip(std::size_t bytes, std::int64_t lines = 0);

 private:
  char32_t peek_unusual();

  Source source_;
  std::string buffer_;
  std::string_view rest_;
  std::size_t width_ = 0;  // the bytes of the character last peeked at
  Place place_;
};

/// The line `rows cols`.
Size read_size(Scanner& in, SizeLimit limit);
/// Moves to the start of row `row`, counted from 0, of `rows`.
void begin_row(Scanner& in, int row, int rows);
void end_rows(Scanner& in, int rows);

}  // namespace myosu
