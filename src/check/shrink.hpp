// Makes a failing case smaller while it stays legal and keeps failing.
#pragma once

#include <mutex>
#include <unordered_set>

#include "check/problem.hpp"
#include "core/budget.hpp"

namespace myosu::check {

class Shrinker {
 public:
  using Test = std::function<bool(const Case&, Worker&)>;

  /// No trial starts after `seconds`.
  Shrinker(Problem& problem, Crew& crew, Case start, Test fails, double seconds)
      : problem_(problem),
        crew_(crew),
        best_(std::move(start)),
        fails_(std::move(fails)),
        seconds_(seconds) {}

  [[nodiscard]] const Case& best() const { return best_; }
  /// Bisects for the smallest failing member.
  void scale(const Family& family);
  /// Takes the problem's steps until none helps.
  void descend();
  /// Tries `leads`, and then the problem's guesses for up to `seconds` after the last that helped.
  void leap(const std::vector<Case>& leads, double seconds);

 private:
  std::optional<std::size_t> improve(std::size_t begin, std::size_t end,
                                     const std::function<std::string(std::size_t)>& make,
                                     double until);

  Problem& problem_;
  Crew& crew_;
  Case best_;
  Test fails_;
  double seconds_;
  Stopwatch clock_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> refused_;
};

}  // namespace myosu::check
