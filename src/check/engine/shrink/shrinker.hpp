// Makes a failing case smaller while it stays legal and keeps failing.
#pragma once

#include <unordered_set>

#include "check/engine/context.hpp"

namespace myosu::check {

/// The best case only ever moves down an order with no endless descent: by size, then clutter, then
/// the alphabet. It may have failed only warm, so the caller confirms it.
class Shrinker {
 public:
  using Test = std::function<bool(const Case&, const Worker&)>;

  /// No trial starts after `seconds`.
  Shrinker(const Context& context, Case start, Test fails, double seconds)
      : context_(context),
        model_(context.model_of(start)),
        best_(std::move(start)),
        fails_(std::move(fails)),
        late_(context.clock, seconds) {}

  [[nodiscard]] bool out_of_time() const { return late_(); }
  [[nodiscard]] const Case& best() const { return best_; }
  /// Bisects a large case for the smallest failing member of its family.
  void scale(const Family& family);
  /// Runs the model's passes until none helps.
  void run_passes();
  /// Tries `leads` and then the model's guesses, and runs the passes on any that is smaller.
  void restart_at_random(const std::vector<Case>& leads, std::size_t guesses);

  /// Gets each smaller case.
  std::function<void(const Case&)> improved = [](const Case&) {};

 private:
  bool run_pass(const Pass& pass);
  std::optional<std::size_t> improve(std::size_t begin, std::size_t end,
                                     const std::function<std::string(std::size_t)>& make,
                                     double seconds = forever);
  std::optional<Case> try_candidate(const std::string& input, const Worker& worker);

  const Context& context_;
  const InputModel& model_;
  Case best_;
  Test fails_;
  Deadline late_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> refused_;
};

}  // namespace myosu::check
