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
/// Starting a thread costs about as much as `alone_nodes`, so shorter questions get no helpers.
inline constexpr std::uint64_t usual_alone_nodes = 2000;
int answer(const Board& board, Budget& budget, std::uint64_t alone_nodes = usual_alone_nodes);

}  // namespace myosu::platforms
