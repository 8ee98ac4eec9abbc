// Follows which of a format file's limits the cases have reached, so that a PASS can say the rest.
#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "check/engine/problem.hpp"
#include "check/spec/generate/limits.hpp"

namespace myosu::problems {

/// Called from several threads at once.
class ReachTracker {
 public:
  explicit ReachTracker(const format::Format& format)
      : format_(format), missing_(format::bounds_of(format)) {}

  /// These are all the inputs that the format allows.
  void expect_all(const check::Strings& inputs);
  /// For an input that is run, or that the validator has ruled out.
  void settle(const std::string& input);
  /// For an input that is run.
  void add(const std::string& input);
  /// One was built with its sizes at their limits.
  void add_largest() { largest_ = true; }

  [[nodiscard]] std::vector<format::Pin> missing_bounds() const;
  [[nodiscard]] check::Reach reach() const;

 private:
  const format::Format& format_;
  mutable std::mutex mutex_;
  std::vector<format::Pin> missing_;
  std::optional<std::set<std::string>> untried_;
  std::atomic<bool> largest_ = false;
};

}  // namespace myosu::problems
