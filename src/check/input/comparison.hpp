// Compares two outputs by a judge's rule: token by token, or as the values of `solution()`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace myosu::check {

/// How much the white space between tokens counts.
enum class SpacingRule : std::uint8_t {
  tokens,  ///< not at all
  lines,   ///< all but trailing spaces and trailing blank lines
  boj,     ///< likewise, but a newline may stand for a space
};

/// The first place that the rule rejects. Tokens that differ come before white space that does.
struct Difference {
  bool spacing = false;   ///< then the texts are the white space before the token
  std::size_t token = 0;  ///< counted from 1, as is the line of the actual output
  std::size_t line = 0;
  std::string expected;  ///< empty where that output has ended
  std::string actual;
};

struct Comparison {
  SpacingRule rule = SpacingRule::tokens;
  std::optional<double> tolerance;
  bool ignore_case = false;
  bool as_values = false;

  [[nodiscard]] std::optional<Difference> difference(std::string_view expected,
                                                     std::string_view actual) const;
  [[nodiscard]] bool same(std::string_view expected, std::string_view actual) const {
    return !difference(expected, actual);
  }
  /// Whether `actual` is `expected` with more tokens among its own.
  [[nodiscard]] bool padded(std::string_view expected, std::string_view actual) const;
  /// The least power of ten, up to a hundredth, that would do as the tolerance, if only the last
  /// digits of decimals differ.
  [[nodiscard]] std::optional<double> tolerance_needed(std::string_view expected,
                                                       std::string_view actual) const;
};

}  // namespace myosu::check
