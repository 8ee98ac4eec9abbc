// Counterexamples that are remembered for the next check.
#pragma once

#include "check/engine/check.hpp"
#include "check/problem/load/problem_files.hpp"

namespace myosu::check {

/// One problem's latest counterexamples. docs/check.md describes the files. A folder that cannot be
/// read or written only means that nothing is remembered.
class FailureDatabase {
 public:
  /// `game` is empty unless the problem is one.
  FailureDatabase(std::string_view game, const problems::ProblemFiles& parts);

  /// The latest first.
  [[nodiscard]] std::vector<Remembered> recall() const;
  void remember(const Finding& fault) const;

 private:
  Path folder_;
  std::string
      sources_;  // a fingerprint of the generators, the samples, the validator and the format
  bool validates_;
  bool guesses_;
};

}  // namespace myosu::check
