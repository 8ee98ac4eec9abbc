// Runs the user's program on a case and says what a judge would.
#pragma once

#include <atomic>
#include <mutex>

#include "check/engine/problem.hpp"

namespace myosu::check {

enum class Verdict : std::uint8_t { pass, wrong, time, memory, crash, output, compile };

struct Trial {
  Verdict verdict = Verdict::pass;
  std::size_t call = 0;  ///< the first of several calls that failed, or the last
  std::string actual;
  std::string error;  ///< standard error
  Usage usage;
  Symptom symptom = Symptom::none;
  bool warm = false;

  [[nodiscard]] bool failed() const { return verdict != Verdict::pass; }
  /// It has not failed, and shows nothing.
  [[nodiscard]] bool inconclusive() const { return usage.ending == Ending::inconclusive; }
  [[nodiscard]] bool overflowed() const {
    return failed() && (symptom == Symptom::stack_overflow || symptom == Symptom::recursion_limit);
  }
  [[nodiscard]] bool same_fault(const Trial& other) const {
    return verdict == other.verdict && overflowed() == other.overflowed();
  }
};

/// What the program printed for a small case.
struct Observation {
  Case test;
  std::string output;  ///< or Mistake::crash
  bool failed = false;
};

/// Throws MachineError in place of a verdict if the machinery fails.
class Judge {
 public:
  /// `sanitized` may be null.
  Judge(const Problem& problem, Runner& program, Runner* sanitized, const RunLimits& limits)
      : problem_(problem), program_(program), sanitized_(sanitized), limits_(limits) {}

  /// All the calls in one process. `seconds` replaces the time limit.
  [[nodiscard]] Trial run(std::span<const Case> calls, const Worker& worker,
                          std::optional<double> seconds = {}) const;
  /// Runs one case, and keeps what it printed as evidence.
  Trial observe(const Case& test, const Worker& worker, std::optional<double> seconds = {});
  /// Of the input and the output of a case that is kept.
  static constexpr std::size_t most_observed_bytes = 4000;
  /// Runs an input whose answer is not known, only to see what that takes.
  [[nodiscard]] Usage measure(const std::string& input, const Worker& worker, double seconds) const;
  [[nodiscard]] std::optional<SanitizerReport> sanitize(const Case& test,
                                                        const Worker& worker) const;

  /// False if it has none, or once a sanitized run has shown that they cannot start.
  [[nodiscard]] bool sanitizers_work() const {
    return sanitized_ != nullptr && !sanitizers_failed_;
  }
  [[nodiscard]] bool sanitizers_failed() const { return sanitizers_failed_; }

  [[nodiscard]] const RunLimits& limits() const { return limits_; }
  /// These three are not for use while jobs run.
  [[nodiscard]] const std::vector<Observation>& observations() const { return observations_; }
  /// The least that a cold run has taken.
  [[nodiscard]] double start_up_seconds() const { return start_up_seconds_.value_or(0); }
  /// A time limit far above what this program needs on a tiny input, and far below the real one.
  [[nodiscard]] double probe_seconds() const;

 private:
  const Problem& problem_;
  Runner& program_;
  Runner* sanitized_;
  RunLimits limits_;
  mutable std::atomic<bool> sanitizers_failed_ = false;
  std::mutex mutex_;
  std::vector<Observation> observations_;
  std::optional<double> start_up_seconds_;
};

}  // namespace myosu::check
