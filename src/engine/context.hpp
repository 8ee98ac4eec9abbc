// What the steps of a check work with.
#pragma once

#include "engine/judge.hpp"

namespace myosu::check {

/// How much the steps after the search may do.
struct Effort {
  double shrink_seconds = forever;  ///< the passes usually run out well before it
  /// For work that has no natural end, such as shrinking a time-out.
  double patience_seconds = forever;
  double aside_seconds = forever;  ///< for each small experiment on the side
  std::size_t guesses = 0;         ///< in a row that do not help
};

struct Context {
  const Problem& problem;
  Judge& judge;
  Scheduler& scheduler;
  const Clock& clock;
  Effort effort;

  [[nodiscard]] std::size_t size_of(const Case& test) const {
    return problem.model->size(test.input);
  }
};

}  // namespace myosu::check
