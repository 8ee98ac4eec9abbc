// JSON values that remember where they stood in the input, so that a fault can be placed.
// nlohmann-json does the parsing, in json.cpp alone.
#pragma once

#include <span>
#include <variant>

#include "core/scanner.hpp"

namespace myosu {

/// Each accessor throws an Error with the value's place if the value is of another kind.
struct Json {
  struct Member;
  using List = std::vector<Json>;
  using Object = std::vector<Member>;

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, List, Object> data;
  Place place;

  template <class Kind>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Kind>(data);
  }
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int number(Phrase what, int low, int high) const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const List& list() const;
  [[nodiscard]] const List& list(std::size_t size, Phrase what) const;
  [[nodiscard]] Cell cell() const;
  [[nodiscard]] const Json* find(std::string_view key) const;
  [[nodiscard]] const Json& at(std::string_view key) const;
  /// A scanner over a string's characters that reports their places in the input.
  [[nodiscard]] Scanner scan() const { return Scanner(text(), {place.line, place.column + 1}); }
  [[noreturn]] void fail_expecting(const Sentence& what) const;
};

struct Json::Member {
  std::string name;
  Json value;
};

/// What a reader wants of a document. The rest is checked and dropped, so it takes no memory.
struct JsonShape {
  /// Of the outermost object; empty for all.
  std::span<const std::string_view> keys;
  std::size_t most_values = SIZE_MAX;
  /// Each item of the list under this key goes to `on_item`, and the list stays empty.
  std::string_view streamed_key;
  std::function<void(const Json&)> on_item;
  bool any_quotes = false;  ///< strings may stand in single or curly quotes too
};

/// Reads one value that fills the rest of the input.
Json read_json(Scanner& in, const JsonShape& shape = {});
/// Reads values between commas or spaces, up to the end of the input, as an object with these keys.
/// They may be a row of a statement's table: in any quotes, and followed by the result.
Json read_arguments(Scanner& in, std::span<const std::string_view> names, std::size_t most_values);

std::string json_string(std::string_view text);
std::string json_number(double number);

}  // namespace myosu
