// Turns what the search comes upon into findings. Whatever is reported has been seen in a cold run.
#pragma once

#include "check/engine/check.hpp"
#include "check/engine/diagnose/mistakes.hpp"

namespace myosu::check {

class Confirmation {
 public:
  /// Findings go to `result`. `pool` holds small legal cases, and may still be growing.
  Confirmation(const Context& context, const Settings& settings, KnownMistakes& mistakes,
               const std::vector<Case>& pool, Result& result)
      : context_(context), settings_(settings), mistakes_(mistakes), pool_(pool), result_(result) {}

  /// `drawn` was made by cold helpers, and `first` is how the program failed on it.
  void confirm_and_shrink(Drawn drawn, const Trial& first);
  /// For a case that is answered rightly, but trips a sanitizer or has other white space.
  void confirm_warning(const Case& test, Cause cause);
  /// Makes the calls in one process.
  void check_calls(const std::vector<Case>& calls);
  [[nodiscard]] bool warned_of(Cause cause) const;
  void warn(Finding finding);

 private:
  [[nodiscard]] Case with_model(Case failing) const;
  [[nodiscard]] std::optional<Trial> fails_again(const Case& test, const Trial& first);
  void shrink(Finding& finding, const Family& family);
  bool confirm_smaller(const Case& smaller, Finding& finding);
  [[nodiscard]] std::optional<Finding> warning_on(const Case& test, Cause cause,
                                                  const Worker& worker);

  const Context& context_;
  const Settings& settings_;
  KnownMistakes& mistakes_;
  const std::vector<Case>& pool_;
  Result& result_;
};

}  // namespace myosu::check
