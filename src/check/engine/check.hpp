// Searches for a case on which a program fails, shrinks it, and says why. All of this folder is
// logic over a Runner, a Scheduler and a Clock.
#pragma once

#include "check/engine/context.hpp"
#include "check/engine/finding.hpp"
#include "check/engine/local_file.hpp"
#include "check/engine/status.hpp"

namespace myosu::check {

/// A counterexample of an earlier check.
struct Remembered {
  std::string input;  ///< as `--input` reads it
  bool guessed = false;
  std::string assumed;
};

struct Settings {
  RunLimits limits;
  /// If it is `forever`, no step goes by the clock, and only the time limit of a run does.
  double budget_seconds = 15;
  std::optional<std::size_t> budget_cases;  ///< besides those that always run
  std::uint64_t seed = 1;
  bool strict = false;
  std::optional<std::string> input;  ///< replay this in place of searching
  bool explains = true;              ///< or else a fault is neither shrunk nor given a cause
  bool fixes = false;
  bool runs_edits = true;              ///< or else only a crash or a sanitizer can name a suspect
  std::vector<Remembered> remembered;  ///< to try first, in this order

  ShowStatus show = [](const Status&) {};
  /// Gets the result once the counterexample is final, if its cause has still to be looked for.
  std::function<void(const Result&)> shrunk = [](const Result&) {};
  /// Gets the result before the suspects are looked for.
  std::function<void(const Result&)> searched = [](const Result&) {};
  /// And before a fix is.
  std::function<void(const Result&)> located = [](const Result&) {};
};

/// The user's program.
struct Subject {
  Runner& program;
  Runner* sanitized = nullptr;
  LocalFiles local_files;
  OverflowProbe overflows;
  EditorMaker editor;  ///< without it, there are no suspects
};

/// Throws Error for an illegal `input`, and HelperError or MachineError unless a fault is in hand.
Result run_check(const Problem& problem, const Subject& subject, Scheduler& scheduler,
                 const Clock& clock, const Settings& settings);

}  // namespace myosu::check
