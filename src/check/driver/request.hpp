// All that a front end can ask of `check`. docs/check.md describes the options of the same names.
#pragma once

#include "check/engine/check.hpp"
#include "check/problem/load/problem_files.hpp"
#include "check/report/report.hpp"
#include "games/game.hpp"

namespace myosu::check {

struct CheckRequest {
  Path program;
  std::optional<std::string> run_as;
  /// A built-in problem, or else its files.
  const Game* game = nullptr;
  problems::ProblemFiles problem;

  /// These outrank what the problem says.
  const JudgeRules* judge = nullptr;
  std::optional<double> run_seconds;
  std::optional<std::int64_t> run_memory_mib;
  std::optional<SpacingRule> compare;
  bool unordered = false;
  std::optional<double> tolerance;
  bool ignore_case = false;

  std::optional<double> budget_seconds;
  std::optional<std::size_t> budget_cases;
  std::uint64_t seed = 1;
  std::optional<std::string> input;  ///< to replay, in place of searching
  bool strict = false;
  bool fix = false;
  bool no_suspects = false;
  bool fresh = false;
  /// From a front end that keeps earlier counterexamples itself, in place of the user's folder.
  std::optional<std::vector<Remembered>> remembered;

  /// For the report: the commands that run this check again, and that draft a format file.
  Strings command, draft_command;
  ShowStatus show = [](const Status&) {};
  /// Gets the report once, as soon as its counterexample is final. It may say where it has saved
  /// the input.
  std::function<void(Report&)> found = [](Report&) {};
  /// Gets it before the suspects are looked for.
  std::function<void(const Report&)> searched = [](const Report&) {};
  /// Gets it before a fix is looked for.
  std::function<void(const Report&)> located = [](const Report&) {};
};

}  // namespace myosu::check
