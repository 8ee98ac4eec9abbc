// Promises that statements make in more ways than rules can read, and that the samples hint at.
// Each is a line of the notation. It becomes a guess if every sample keeps it.
#pragma once

#include "check/statement/guesses/fallback.hpp"

namespace myosu::statement {

struct Proposing {
  Layout& layout;
  const Facts& facts;
  const Conditions& conditions;
  const Fallback& fallback;
};

/// Borders, corners and the counts of rare cells.
Strings grid_proposals(const Proposing& from, const Field& field);
/// Balanced brackets, a shape that all strings share, and words from an earlier list.
Strings string_proposals(const Proposing& from, const Field& field);
/// Primes, powers, the kinds of a query, vertices, and edges with no cycle.
Strings number_proposals(const Proposing& from, const Field& field);

}  // namespace myosu::statement
