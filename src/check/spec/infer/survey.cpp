#include "check/spec/infer/survey.hpp"

#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::format {

Survey::Survey(Draft& draft, Format loose, std::vector<Data> inputs)
    : draft(draft),
      format(std::move(loose)),
      unsettled_(draft.unsettled()),
      inputs_(std::move(inputs)) {
  for (Draft::Quantity& quantity : draft.quantities) {
    const std::vector<std::int64_t> values = values_of(quantity.variable);
    quantity.seen = values.size();
    quantity.sizes = format.variables[quantity.variable].sizes;
    quantity.bounds = values.empty() ? Interval::of(1)
                                     : Interval{std::ranges::min(values), std::ranges::max(values)};
    quantity.seen_lowest = std::ranges::count(values, quantity.bounds.low);
  }
}

std::vector<std::int64_t> Survey::values_of(int variable) {
  std::vector<std::int64_t> values;
  for (Data& input : inputs_) {
    for (const Data* slot : slots_of(format, input, variable)) values.push_back(slot->number);
  }
  return values;
}

bool Survey::holds(const std::vector<Claim>& claims) try {
  Format trial = unsettled_;
  for (const Claim& claim : claims) add_claim(trial, claim, {});
  settle_bounds(trial);
  return std::ranges::none_of(inputs_,
                              [&](Data& input) { return broken_line(trial, input).has_value(); });
} catch (const Error&) {
  return false;  // it cannot be said of these names
}

bool Survey::guess(const Claim& claim, double bits, std::optional<Claim> weaker) {
  if (!holds({claim})) return false;
  add(claim, bits).weaker = std::move(weaker);
  return true;
}

Draft::Guess& Survey::add(const Claim& claim, double bits) {
  draft.guesses.push_back({claim, {.rule = rule, .bits = bits}});
  return draft.guesses.back();
}

}  // namespace myosu::format
