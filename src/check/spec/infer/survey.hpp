// The samples as one layout reads them, and the means for a rule to try a claim on all of them.
#pragma once

#include "check/spec/infer/draft.hpp"

namespace myosu::format {

class Survey {
 public:
  /// `loose` is the draft's format before any bounds. This measures the draft's quantities.
  Survey(Draft& draft, Format loose, std::vector<Data> inputs);

  [[nodiscard]] std::vector<std::int64_t> values_of(int variable);
  [[nodiscard]] int scope_of(const Draft::Quantity& quantity) const {
    return format.variables[quantity.variable].scope;
  }
  /// Not if they stand on different lines of one `either`, where any claim on both would hold.
  [[nodiscard]] bool can_meet(const Draft::Quantity& a, const Draft::Quantity& b) const {
    const Variable& first = format.variables[a.variable];
    const Variable& second = format.variables[b.variable];
    return first.choice == none || first.choice != second.choice ||
           (first.alternatives & second.alternatives) != 0;
  }
  [[nodiscard]] std::size_t samples() const { return inputs_.size(); }

  /// Whether these hold together in every sample.
  bool holds(const std::vector<Claim>& claims);
  /// Adds the claim to the draft if it holds. `bits` say how unlikely that would be by chance.
  bool guess(const Claim& claim, double bits, std::optional<Claim> weaker = {});
  /// The same for a claim that is known to hold.
  Draft::Guess& add(const Claim& claim, double bits);

  Draft& draft;
  const Format format;
  std::string_view rule;  ///< that is being applied

 private:
  Format unsettled_;
  std::vector<Data> inputs_;
};

/// The rule for graphs, which comes last since it replaces earlier guesses.
void guess_edges(Survey& survey);

inline Expression value_of(const Draft::Quantity& quantity) {
  return Expression::of(quantity.variable);
}

}  // namespace myosu::format
