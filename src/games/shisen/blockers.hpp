// Why a board cannot be cleared.
#pragma once

#include <myosu/shisen.hpp>

#include "core/budget.hpp"

namespace myosu::shisen {

struct BlockedPath {
  std::vector<Cell> path;
  std::vector<Cell> blockers;
};

/// The paths of up to two bends that the rules would allow between two tiles on an empty board,
/// the least blocked first.
std::vector<BlockedPath> blocked_paths(const Board& board, Cell a, Cell b);

/// An impossible board without gravity, less all the faces that it does not need to stay so.
Board smallest_lock(const Board& board, Budget& budget);

}  // namespace myosu::shisen
