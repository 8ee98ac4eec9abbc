// Guesses which move is best. This changes the time a search takes, never its result.
#pragma once

#include <cstdlib>

#include "games/platforms/bitboard.hpp"

namespace myosu::platforms {

/// How good `next` looks to the player who just moved: more territory, and closer to the opponent.
template <class Word>
int rate(const Geometry<Word>& geometry, const State<Word>& next, const Split<Word>& split) {
  const auto size = [&](Cells<Word> cells) {
    int total = cells.count();
    for (const Word way : geometry.template shifts<0>(cells.side[0]))
      total += count_bits(way & cells.side[1]);
    return total;
  };
  const int stride = geometry.stride();
  const int apart = std::abs(next.mover / stride - next.waiter / stride) +
                    std::abs(next.mover % stride - next.waiter % stride);
  return 2 * (size(split.waiter) - size(split.mover)) - 3 * apart;
}

}  // namespace myosu::platforms
