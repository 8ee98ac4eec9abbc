// The problem that a `check` command line names.
#pragma once

#include "cli/commands.hpp"
#include "problems/parts.hpp"

namespace myosu::cli {

struct ChosenProblem {
  const Game* game = nullptr;
  problems::Parts parts;  ///< unless it is a game
};

/// Throws Error if the options name none.
ChosenProblem chosen_problem(const Options& options, const check::Languages& languages);
void set_comparison(const CheckOptions& wanted, check::Comparison& comparison);

}  // namespace myosu::cli
