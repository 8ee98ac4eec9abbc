#include "check/input/values.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>

#include "check/input/text.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

using Kind = Value::Kind;

constexpr int most_depth = 64;

// Integers keep their digits. A whole double is spelled as the integer that it is.
std::optional<std::string> spell_word(std::string_view word) {
  if (word == "true" || word == "True") return "true";
  if (word == "false" || word == "False") return "false";
  if (word == "null" || word == "None") return "null";
  if (is_integer(word)) {
    const std::size_t first = word.find_first_not_of("-0");
    if (first == word.npos) return "0";
    return (word[0] == '-' ? "-" : "") + std::string(word.substr(first));
  }
  const auto number = parse_number<double>(word);
  if (!number) return {};
  return *number == std::trunc(*number) ? decimal(*number + 0.0, 0) : json_number(*number);
}

class ValueReader {
 public:
  explicit ValueReader(std::string_view text) : text_(text), rest_(text) { skip("\xEF\xBB\xBF"); }

  Value arguments(std::optional<std::size_t> arity) {
    Value all{Kind::tuple};
    // The label of LeetCode's examples.
    if (skip_spaces() && !skip("Input:")) skip("Input\n");
    const bool call = skip_spaces() && skip("solution");
    const bool bracketed = rest_.starts_with('(');
    while (skip_spaces()) {
      skip_name();
      all.items.push_back(value(0));
      if (skip_spaces()) skip(",");
    }
    if (bracketed && all.items.size() == 1 && (call || arity != 1U))
      return {.kind = Kind::tuple, .items = std::move(all.items[0].items)};
    return all;
  }

  Value whole_value() {
    Value only = value(0);
    if (skip_spaces()) fail_expecting(msg::end_of_input);
    return only;
  }

 private:
  bool skip(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  // Text copied from a page has no-break spaces. False at the end of the text.
  bool skip_spaces() {
    while (!take_white_space(rest_).empty() || skip("\u00A0")) {
    }
    return !rest_.empty();
  }

  std::string_view take_word() {
    const auto stop = std::ranges::find_if_not(rest_, [](unsigned char c) {
      return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '+' || c == '-';
    });
    const std::string_view word(rest_.begin(), stop);
    rest_.remove_prefix(word.size());
    return word;
  }

  void skip_name() {
    const std::string_view start = rest_;
    if (take_word().empty() || !skip_spaces() || !skip("=")) rest_ = start;
  }

  Value value(int depth) {
    constexpr std::array<std::array<std::string_view, 2>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    skip_spaces();
    if (depth == most_depth) fail(place(), say(msg::json_too_deep, most_depth));
    if (skip("[")) return list("]", depth);
    if (skip("(")) return list(")", depth);
    for (const auto& [open, close] : quotes) {
      if (skip(open)) return string(close);
    }
    const std::string_view start = rest_;
    if (auto spelled = spell_word(take_word())) return {.text = std::move(*spelled)};
    rest_ = start;
    fail_expecting(text::an_argument);
  }

  Value list(std::string_view close, int depth) {
    Value all{Kind::list};
    for (skip_spaces(); !skip(close); skip_spaces()) {
      all.items.push_back(value(depth + 1));
      skip_spaces();
      if (!skip(",") && !rest_.starts_with(close)) fail_expecting(say(text::comma_or, close));
    }
    return all;
  }

  Value string(std::string_view close) {
    std::string letters;
    while (!skip(close)) {
      if (rest_.empty() || rest_[0] == '\n') fail_expecting(close);
      if (skip("\\")) {
        utf8::append(escape(), letters);
      } else {
        letters += rest_[0];
        rest_.remove_prefix(1);
      }
    }
    if (!utf8::is_valid(letters)) fail(place(), msg::not_utf8);
    return {.kind = Kind::string, .text = std::move(letters)};
  }

  char32_t escape() {
    constexpr std::string_view names = "\"'\\/bfnrt";
    constexpr std::string_view meanings = "\"'\\/\b\f\n\r\t";
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (skip(names.substr(i, 1))) return meanings[i];
    }
    char32_t code = hexadecimal(skip("x") ? 2 : skip("u") ? 4 : skip("U") ? 8 : 0);
    if (code >= 0xD800 && code < 0xDC00 && skip("\\u"))  // the two halves of a surrogate pair
      code = 0x10000 + ((code - 0xD800) << 10) + (hexadecimal(4) & 0x3FF);
    if ((code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) fail_expecting(text::an_escape);
    return code;
  }

  char32_t hexadecimal(std::size_t digits) {
    const std::string word(rest_.substr(0, digits));
    if (digits == 0 || word.size() < digits ||
        word.find_first_not_of("0123456789abcdefABCDEF") != word.npos)
      fail_expecting(text::an_escape);
    rest_.remove_prefix(digits);
    return std::stoul(word, nullptr, 16);
  }

  [[nodiscard]] Place place() const {
    const std::string_view before = text_.substr(0, text_.size() - rest_.size());
    const std::string line = utf8::replace_invalid(before.substr(before.rfind('\n') + 1));
    return {std::ranges::count(before, '\n') + 1, utf8::distance(line.begin(), line.end()) + 1};
  }

  [[noreturn]] void fail_expecting(const Sentence& what) {
    const Place at = place();
    const std::string_view found = take_token(rest_).substr(0, 24);
    fail(at,
         say(msg::expected, what, found.empty() ? Sentence(msg::end_of_input) : printable(found)));
  }

  std::string_view text_;
  std::string_view rest_;
};

void write_value(const Value& value, std::string& out) {
  if (value.leaf()) out += value.kind == Kind::string ? json_string(value.text) : value.text;
  if (value.kind == Kind::list) out += '[';
  for (const Value& item : value.items) {
    if (&item != value.items.data()) out += ", ";
    write_value(item, out);
  }
  if (value.kind == Kind::list) out += ']';
}

}  // namespace

Value parse_arguments(std::string_view text, std::optional<std::size_t> arity) {
  return ValueReader(text).arguments(arity);
}

std::optional<Value> parse_value(std::string_view text) {
  try {
    return ValueReader(text).whole_value();
  } catch (const Error&) {
    return {};
  }
}

std::string show_value(const Value& value) {
  std::string text;
  write_value(value, text);
  return text;
}

std::string show_arguments(const Value& arguments) { return show_value(arguments) + "\n"; }

}  // namespace myosu::check
