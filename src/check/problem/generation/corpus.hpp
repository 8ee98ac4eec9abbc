// The inputs that are worth varying: the samples, and the smallest that reached each branch of
// either program or each kind of answer.
#pragma once

#include <map>
#include <mutex>

#include "check/problem/generation/instrumentation.hpp"
#include "core/random.hpp"

namespace myosu::problems {

/// It changes only between stages, so that a stage draws the same cases on any number of threads.
class Corpus {
 public:
  void add_samples(const check::Strings& samples);
  /// Builds the tracers the first time, and takes in what was offered.
  void start_round(const std::vector<ProbeMaker>& makers, check::Scheduler& scheduler);
  /// Runs the tracers on a case. Called from several threads at once, as is `pick`.
  void offer(const check::Case& test, bool calls, const check::Worker& worker);
  /// Empty if there is none.
  [[nodiscard]] std::string_view pick(Random& random) const;

 private:
  using Feature = std::pair<std::size_t, std::size_t>;  // where it was seen, and its number

  check::Strings samples_;
  check::Strings finds_;
  std::optional<std::vector<std::shared_ptr<const Helper>>> tracers_;
  std::mutex mutex_;
  std::map<Feature, std::string> smallest_;
};

}  // namespace myosu::problems
