// The longest route from every cell that the coin can reach.
#pragma once

#include <myosu/coin.hpp>

#include "core/budget.hpp"
#include "core/zeroed.hpp"

namespace myosu::coin {

/// Depth-first search in one 32-bit word a cell. There is no stack: a cell on the current path
/// holds the way back to its parent until it is finished, and its length from then on.
class Routes {
 public:
  /// `board` is valid and outlives this.
  Routes(const Board& board, Budget& budget);

  /// The most moves from `cell`: 0 if it cannot hold the coin, or `endless`.
  int search(Cell cell);
  /// The same for a cell that a search has met, and 0 for any other.
  [[nodiscard]] int known(Cell cell) const;
  /// The witness for a cell that has been searched.
  [[nodiscard]] std::vector<Cell> path(Cell from) const;

 private:
  const Board& board_;
  Budget& budget_;
  Zeroed<std::int32_t> state_;
};

}  // namespace myosu::coin
