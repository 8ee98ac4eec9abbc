// The problem that a `check` command line names.
#pragma once

#include "check/problem/load/problem_files.hpp"
#include "cli/commands.hpp"

namespace myosu::cli {

struct ChosenProblem {
  const Game* game = nullptr;
  problems::ProblemFiles parts;  ///< unless it is a game
};

/// From `--statement` and `--samples`.
void add_page_and_samples(const CheckOptions& wanted, bool has_other_cases,
                          const check::Languages& languages, problems::ProblemFiles& parts);
/// Throws Error if the options name none.
ChosenProblem chosen_problem(const Options& options, const check::Languages& languages);

}  // namespace myosu::cli
