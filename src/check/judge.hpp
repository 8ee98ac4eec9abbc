// Runs the user's program on a case and says what a judge would.
#pragma once

#include "check/build.hpp"
#include "check/problem.hpp"

namespace myosu::check {

enum class Verdict : std::uint8_t { pass, wrong, time, memory, crash, output, compile };

struct Trial {
  Verdict verdict = Verdict::pass;
  std::size_t call = 0;  ///< the first of several calls that failed, or the last
  std::string actual;
  std::string error;  ///< standard error
  Usage usage;
  bool stack_overflow = false;

  [[nodiscard]] bool failed() const { return verdict != Verdict::pass; }
  [[nodiscard]] bool same_fault(const Trial& other) const {
    return verdict == other.verdict && stack_overflow == other.stack_overflow;
  }
};

/// The run, and an output for each call that returned, or the one output of a stdin program.
std::pair<Run, Words> execute(const Program& program, const std::vector<Case>& calls,
                              const RunLimits& limits, Worker& worker);
/// How a run that was not clean ended.
Sentence ending_of(const Usage& usage);

class Judge {
 public:
  Judge(Problem& problem, Program program, std::optional<Program> sanitized,
        const RunLimits& limits)
      : problem_(problem),
        program_(std::move(program)),
        sanitized_(std::move(sanitized)),
        limits_(limits) {}

  [[nodiscard]] const RunLimits& limits() const { return limits_; }
  /// All the calls in one process. `seconds` replaces the time limit.
  Trial run(const std::vector<Case>& calls, Worker& worker,
            std::optional<double> seconds = {}) const;
  /// What the sanitizers find, with the line of the source.
  std::optional<Sentence> sanitize(const Case& test, Worker& worker) const;

 private:
  Problem& problem_;
  Program program_;
  std::optional<Program> sanitized_;
  RunLimits limits_;
};

}  // namespace myosu::check
