// Turns a shuffled classic board into one that can be won.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

struct Deal {
  Board board;
  std::vector<Move> moves;
};

/// Rearranges the tiles of `board`. `hardness` runs from -100, where most faces come free four at
/// a time, through 0, as near to a fair shuffle as a win allows, to 100, with a trap for the
/// careless. Returns nothing if play ran into cells that no faces could clear.
std::optional<Deal> make_winnable(const Board& board, int hardness, Random& random, Budget& budget);

}  // namespace myosu::shisen
