#pragma once

#include <myosu/shisen.hpp>

#include "core/budget.hpp"

namespace myosu::shisen {

/// Under the judge's rules: the pairs that go, smallest letter first, until none can.
std::vector<Move> remove_greedily(const Board& board);
Solution solve(const Board& board, Budget& budget);

}  // namespace myosu::shisen
