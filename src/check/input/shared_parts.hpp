// What all right answers have in common, where several are right and no checker knows them.
#pragma once

#include "check/input/comparison.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

struct SharedParts {
  /// In small letters. Lines such as "no" and "-1", which say whether there is an answer.
  Strings verdicts;
  bool first_line = false;  ///< it is an optimum
  bool length = false;      ///< the answer is a shortest or a longest string

  /// An answer is never empty where another is not.
  [[nodiscard]] bool agree(const Comparison& how, std::string_view expected,
                           std::string_view actual) const;
  /// Drops each part in which these two right answers differ.
  void allow(const Comparison& how, std::string_view one, std::string_view other);
};

}  // namespace myosu::check
