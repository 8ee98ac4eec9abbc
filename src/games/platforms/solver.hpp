#pragma once

#include <myosu/platforms.hpp>

#include "core/budget.hpp"

namespace myosu::platforms {

struct Analysis {
  Solution solution;
  std::vector<Hint> hints;
};

/// `solve` and a complete `hint` on one table.
Analysis analyse(const Board& board, const Limits& limits);
/// These leave the nodes searched in the budget.
Solution solve(const Board& board, Budget& budget);
int answer(const Board& board, Budget& budget);

}  // namespace myosu::platforms
