// What the steps of a check work with.
#pragma once

#include "check/engine/judge.hpp"

namespace myosu::check {

/// How much the steps after the search may do.
struct Effort {
  double shrink_seconds = forever;  ///< the passes usually run out well before it
  /// For work that has no natural end, such as shrinking a time-out.
  double patience_seconds = forever;
  double aside_seconds = forever;  ///< for each small experiment on the side
  std::size_t guesses = 0;         ///< in a row that do not help
};

/// The places where integers lose their value on a case, in the order of the run.
using OverflowProbe = std::function<std::vector<SanitizerReport>(const Case&, const Worker&)>;

struct Context {
  const Problem& problem;
  Judge& judge;
  Scheduler& scheduler;
  const Clock& clock;
  Effort effort;
  OverflowProbe overflows;  ///< may be empty

  /// A case that may stand in for `like`. So it is guessed, or lacks its answer, only if that does.
  [[nodiscard]] std::optional<Case> remake(const Case& like, const std::string& input,
                                           const Worker& worker) const {
    const bool same = input == like.input;
    if (!same && !like.guessed() && problem.cases->provenance_of_edits() == Provenance::guessed)
      return {};
    std::optional<Case> test = problem.cases->try_make_case(input, worker);
    if (!test) return like.answered ? std::nullopt : unanswered(like, input, worker);
    // The answer is now the reference's.
    if (same) test->provenance = like.is_sample() ? Provenance::legal : like.provenance;
    test->model = like.model;
    return test;
  }
  [[nodiscard]] std::optional<Case> unanswered(const Case& like, const std::string& input,
                                               const Worker& worker) const {
    if (!problem.cases->is_legal(input, worker)) return {};
    return Case{input, "", like.provenance, false, like.model};
  }
  [[nodiscard]] const InputModel& model_of(const Case& test) const {
    return test.model ? *test.model : *problem.model;
  }
  [[nodiscard]] std::size_t size_of(const Case& test) const {
    return problem.model->size(test.input);
  }
};

}  // namespace myosu::check
