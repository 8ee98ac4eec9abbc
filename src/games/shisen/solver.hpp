#pragma once

#include <myosu/shisen.hpp>

#include "core/budget.hpp"

namespace myosu::shisen {

/// Under the judge's rules: the pairs that go, smallest letter first, until none can.
std::vector<Move> remove_greedily(const Board& board);
Solution solve(const Board& board, Budget& budget);

struct HintList {
  std::vector<Hint> hints;
  /// Set if the moves are so many that the time limit came before all were listed.
  std::optional<GaveUp> cut_short;
};
HintList list_hints(const Board& board, const Limits& limits);

}  // namespace myosu::shisen
