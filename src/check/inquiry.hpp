// The steps of a check, and what they share.
#pragma once

#include <mutex>

#include "check/report.hpp"
#include "core/budget.hpp"

namespace myosu::check {

struct Inquiry {
  Problem& problem;
  Crew& crew;
  const Judge& judge;
  std::function<void(const Sentence&)> show;
  /// The most time for shrinking steps, which usually run out well before it.
  double shrink_seconds = 10;
  /// The time for work that has no natural end: guesses, and shrinking a time-out.
  double patience_seconds = 10;

  /// Small legal cases to experiment with.
  std::vector<Case> pool;
  /// For each known mistake, small cases that it gets wrong, the smallest first.
  std::vector<std::vector<Case>> traps;

  /// Runs one case in a fresh process, and keeps what it printed as evidence.
  Trial observe(const Case& test, Worker& worker);
  /// A time limit far above what this program needs on a tiny input, and far below the real one.
  [[nodiscard]] double probe_seconds() const;

  struct Observation {
    Case test;
    std::string output;  ///< or Mistake::crash
    bool failed;
  };
  std::vector<Observation> seen;
  std::optional<double> start_up_seconds;
  std::mutex mutex;
};

/// Fills the pool and the traps. Only models run, not the program.
void lay_traps(Inquiry& inquiry, std::uint64_t seed);
/// Shrinks a confirmed fault other than a time-out.
void shrink_fault(Inquiry& inquiry, Finding& finding, const Family& family);
/// Names the cause of such a fault, if the evidence supports one.
void diagnose(Inquiry& inquiry, Finding& finding);

/// For a case that timed out among others: nothing if it finishes when run alone. Otherwise the
/// smallest time-out found, with how the time grows.
std::optional<Finding> study_time_out(Inquiry& inquiry, const Case& test, const Family& family);

/// Calls `solution()` on the pool in one process. A fault that needs no earlier call has none.
std::optional<Finding> find_stale_state(Inquiry& inquiry);
/// The same for these calls, as they are.
std::optional<Finding> replay_calls(Inquiry& inquiry, std::vector<Case> calls,
                                    std::optional<double> seconds = {});

}  // namespace myosu::check
