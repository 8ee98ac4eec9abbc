#include "core/scanner.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstring>

namespace myosu {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{1} << 17;

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

// Tab; no-break, typographic, zero-width and ideographic spaces; the byte-order mark.
bool is_space(char32_t c) {
  return c == '\t' || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 ||
         c == 0xFEFF;
}

}  // namespace

void fail(Place place, const Sentence& cause) {
  fail(say(msg::at_place, place.line, place.column, cause));
}

std::string to_utf8(char32_t character) {
  std::string text;
  utf8::append(character, text);
  return text;
}

Sentence describe(char32_t character) {
  if (character == Scanner::end) return msg::end_of_input;
  if (character == '\n') return msg::end_of_line;
  return "'" + printable(to_utf8(character)) + "'";
}

Scanner::Scanner(Source source) : source_(std::move(source)), buffer_(buffer_bytes, '\0') {}

std::string_view Scanner::window(std::size_t bytes) {
  while (source_ && rest_.size() < bytes) {
    const std::size_t kept = rest_.size();
    if (kept > 0) std::memmove(buffer_.data(), rest_.data(), kept);
    const std::size_t added = source_(buffer_.data() + kept, buffer_.size() - kept);
    rest_ = {buffer_.data(), kept + added};
    if (added == 0) source_ = nullptr;
  }
  return rest_;
}

char32_t Scanner::peek_unusual() {
  width_ = std::min<std::size_t>(window(1).size(), 1);
  if (width_ == 0) return end;
  if (rest_[0] == '\r') {
    if (window(2).starts_with("\r\n")) width_ = 2;
    return '\n';
  }
  if (static_cast<signed char>(rest_[0]) < 0) window(4);
  const char* next = rest_.data();
  char32_t character = 0;
  try {
    character = utf8::next(next, next + rest_.size());
  } catch (const utf8::exception&) {
    fail(place_, msg::not_utf8);
  }
  if (character == 0) fail(place_, msg::not_utf8);
  width_ = static_cast<std::size_t>(next - rest_.data());
  return is_space(character) ? ' ' : character;
}

void Scanner::skip(std::size_t bytes, std::int64_t lines) {
  rest_.remove_prefix(bytes);
  place_ = lines > 0 ? Place{place_.line + lines, 1}
                     : Place{place_.line, place_.column + static_cast<std::int64_t>(bytes)};
}

char32_t Scanner::skip_spaces() {
  while (peek() == ' ') take();
  return peek();
}

char32_t Scanner::skip_blank_lines() {
  while (skip_spaces() == '\n') take();
  return peek();
}

void Scanner::expect_line_end() {
  if (!at_line_end()) fail_expecting(msg::end_of_line);
}

void Scanner::expect_end() {
  if (skip_blank_lines() != end) fail_expecting(msg::end_of_input);
}

void Scanner::fail_expecting(const Sentence& what) {
  fail(place_, say(msg::expected, what, describe(peek())));
}

std::int64_t Scanner::number(Phrase what, std::int64_t low, std::int64_t high) {
  constexpr std::size_t most_digits = 18;
  std::string digits = skip_spaces() == '-' ? "-" : "";
  const Place start = place_;
  if (!digits.empty()) take();
  if (!is_digit(peek())) fail_expecting(what);
  while (is_digit(peek())) {
    if (digits.size() == most_digits) {
      fail(start, say(msg::out_of_range, what, low, high, digits + "…"));
    }
    digits += static_cast<char>(take());
  }
  const std::int64_t value = std::stoll(digits);
  if (value < low || value > high) fail(start, say(msg::out_of_range, what, low, high, value));
  return value;
}

Size read_size(Scanner& in, SizeLimit limit) {
  in.skip_blank_lines();
  const Place start = in.place();
  const std::int64_t rows = in.number(msg::row_count, 1, limit.side);
  const std::int64_t cols = in.number(msg::col_count, 1, limit.side);
  if (const Sentence fault = size_fault(rows, cols, limit); !fault.empty()) fail(start, fault);
  in.expect_line_end();
  return {static_cast<int>(rows), static_cast<int>(cols)};
}

void begin_row(Scanner& in, int row, int rows) {
  if (in.skip_blank_lines() == Scanner::end) fail(in.place(), say(msg::too_few_rows, row, rows));
}

void end_rows(Scanner& in, int rows) {
  if (in.skip_blank_lines() != Scanner::end) fail(in.place(), say(msg::too_many_rows, rows));
}

}  // namespace myosu
