#pragma once

#include <myosu/platforms.hpp>

#include "core/budget.hpp"

namespace myosu::platforms {

/// None of this changes an answer.
struct Tuning {
  /// Starting a thread costs about as many nodes, so shorter questions get no helpers.
  std::uint64_t alone_nodes = 2000;
  /// Threads divide the moves of a position with so many open cells. Below that, claims cost more
  /// than they save.
  int least_divided_cells = 58;
  bool head_on = true;  ///< the cut-off of corridors.hpp
  bool replay = true;   ///< try the scripts of script_cache.hpp
  bool lanes = true;    ///< use lanes.hpp if the processor can
};

struct Analysis {
  Solution solution;
  std::vector<Hint> hints;
};

/// `solve` and a complete `hint` on one table.
Analysis analyse(const Board& board, const Limits& limits);
/// These leave the nodes searched in the budget.
Solution solve(const Board& board, Budget& budget);
int answer(const Board& board, Budget& budget, const Tuning& tuning = {});

}  // namespace myosu::platforms
