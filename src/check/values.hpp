// Comparing outputs: token by token, or as the JSON values that `solution()` takes and returns.
#pragma once

#include "core/json.hpp"

namespace myosu::check {

std::vector<std::string_view> tokens_of(std::string_view text);

struct Comparison {
  std::optional<double> tolerance;
  bool ignore_case = false;
  bool as_values = false;

  [[nodiscard]] bool same(std::string_view expected, std::string_view actual) const;
  /// Whether `actual` is `expected` with more tokens among its own.
  [[nodiscard]] bool padded(std::string_view expected, std::string_view actual) const;
};

/// Throws Error unless the text is JSON numbers, strings, booleans and lists between commas.
Json parse_arguments(std::string_view text);
std::optional<Json> parse_value(std::string_view text);
/// One spelling for each value, whichever language printed it.
std::string show_value(const Json& value);
std::string show_arguments(const Json& arguments);

}  // namespace myosu::check
