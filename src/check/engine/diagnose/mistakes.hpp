// Uses the models of known mistakes: to trap a program, to shrink its failure, and to name its
// idea.
#pragma once

#include "check/engine/context.hpp"

namespace myosu::check {

/// The models run when first needed. Only `match` runs the program.
class KnownMistakes {
 public:
  KnownMistakes(const Context& context, std::uint64_t seed) : context_(context), seed_(seed) {}

  /// A spread of the problem's small cases. Empty if it has no models.
  const std::vector<Case>& sample();
  /// The smallest known failure of each model.
  std::vector<Case> traps();
  /// Those, after the smallest failures of the models that fit the program so far.
  std::vector<Case> leads(const Case& failing);
  /// The model that fits all that was observed, and cases chosen to set it apart. May be null.
  const Mistake* match();

 private:
  void draw_cases();
  const std::vector<Case>& traps_for(std::size_t mistake);
  [[nodiscard]] bool fooled(const Mistake& mistake, const Case& test) const;
  [[nodiscard]] bool agrees(const Mistake& mistake, int least_failures) const;
  [[nodiscard]] Case shrunk_for(const Mistake& mistake, const Case& start,
                                std::size_t guesses) const;

  const Context& context_;
  std::uint64_t seed_;
  std::vector<Case> cases_;
  std::vector<Case> sample_;
  std::vector<std::optional<std::vector<Case>>> traps_;  // for each model, the smallest first
};

/// Runs the program on the last few of `cases`, for the observations. Stops at a time-out.
void observe_some(const Context& context, std::span<const Case> cases);

}  // namespace myosu::check
