// New cases with no generator: from a format file or a statement, grown under a validator, or
// guessed from the samples.
#pragma once

#include "check/problem/generation/format_cases.hpp"
#include "check/problem/generation/validity_filter.hpp"

namespace myosu::problems {

class GenerationPlan {
 public:
  /// Gives small legal inputs, the smallest first.
  using Samples = std::function<check::Strings(check::Scheduler&, const check::Deadline&)>;

  GenerationPlan(Oracle& oracle, Instrumentation instrumentation, Samples samples,
                 std::uint64_t seed);

  /// For the budget from `from` to `to`. Unless `wanted` then holds, they turn out empty.
  std::vector<check::Stage> stages(double from, double to, const std::function<bool()>& wanted);
  [[nodiscard]] bool trusts(const check::Case& test, const check::Worker& worker) const;
  [[nodiscard]] check::Reach reach() const { return cases_.reach(); }
  /// The reading of the samples that the validator or the reference bears out best.
  std::optional<format::Draft> choose_draft(check::Scheduler& scheduler,
                                            const check::Deadline& late);
  /// The same for the readings of the statement. `chosen_reading` is then its index.
  void choose_reading(check::Scheduler& scheduler, const check::Deadline& late);
  [[nodiscard]] std::size_t chosen_reading() const { return reading_; }

 private:
  std::vector<check::Stage> guessed_stages();
  void add_filter(const check::Strings& samples, check::Scheduler& scheduler);
  void add_samples(const check::Strings& samples, check::Scheduler& scheduler);
  [[nodiscard]] bool seems_legal(const std::string& input, const check::Worker& worker) const;
  void use(const format::Draft& draft);
  void grow(check::Scheduler& scheduler, const check::Deadline& late);

  Oracle& oracle_;
  Instrumentation instrumentation_;
  Samples samples_;
  FormatCases cases_;
  std::optional<ValidityFilter> filter_;
  std::optional<format::Draft> draft_;
  std::size_t reading_ = 0;
  bool idle_ = false;
};

}  // namespace myosu::problems
