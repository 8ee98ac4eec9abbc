// Compares two outputs by a judge's rule: token by token, or as the values of `solution()`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

enum class Ordering : std::uint8_t {
  fixed,
  free,              ///< of the lines, of the values of one line, or of a returned list
  free_in_rows_too,  ///< a statement that says "in any order" may mean either
};

/// Which error the tolerance bounds.
enum class ErrorKind : std::uint8_t { either, absolute, relative };

struct Comparison {
  SpacingRule rule = SpacingRule::tokens;
  std::optional<double> tolerance;
  bool ignore_case = false;
  bool as_values = false;
  Ordering order{};
  /// The value is a list of answers, such as one for each call. Those keep their order.
  bool has_parts = false;
  ErrorKind error{};

  [[nodiscard]] bool same_token(std::string_view expected, std::string_view actual) const;
  [[nodiscard]] std::optional<Difference> difference(std::string_view expected,
                                                     std::string_view actual) const;
  [[nodiscard]] bool same(std::string_view expected, std::string_view actual) const {
    return !difference(expected, actual);
  }
  /// The tokens of `actual` that remain when those of `expected` are struck out in their order.
  /// Empty if it does not hold them all.
  [[nodiscard]] std::vector<std::string_view> padding(std::string_view expected,
                                                      std::string_view actual) const;
  /// The first number that is written in another form, such as 2.0 for 2 or 1.5 for 1.50, if all
  /// values are about right.
  [[nodiscard]] std::optional<Difference> wrong_form(std::string_view expected,
                                                     std::string_view actual) const;
  /// The least power of ten, up to a hundredth, that would do as the tolerance, if only the last
  /// digits of decimals differ. Nothing if that would hide a wrong form.
  [[nodiscard]] std::optional<double> tolerance_needed(std::string_view expected,
                                                       std::string_view actual) const;
};

}  // namespace myosu::check
