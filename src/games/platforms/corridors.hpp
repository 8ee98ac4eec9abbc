// Every move changes colour, so whenever the players stand side by side it is the same one's turn.
// Call that one "bold". If they meet head on in a corridor one cell wide, the other has no exit,
// and the bold one wins by stepping onto it. So the bold player may walk the whole of a corridor
// that the other could have entered first, as long as it cannot have come out at this end.
#pragma once

#include "games/platforms/bitboard.hpp"

namespace myosu::platforms {

/// Whether the player about to move is the bold one.
constexpr bool is_bold(Spot mover, Spot waiter) { return colour_of(mover) != colour_of(waiter); }

/// The cells with at most two neighbours among `all`.
template <class Word, bool Masked>
Cells<Word> narrow_cells(const Geometry<Word, Masked>& geometry, Cells<Word> all) {
  return {{all.side[0] & ~geometry.template neighbours<1>(all.side[1]).three,
           all.side[1] & ~geometry.template neighbours<0>(all.side[0]).three}};
}

/// The cells of `narrow` that are joined to `entrances` within it.
template <class Word, bool Masked>
Cells<Word> corridors_from(const Geometry<Word, Masked>& geometry, Cells<Word> entrances,
                           Cells<Word> narrow) {
  Cells<Word> rest = narrow;
  for (Cells<Word> next = entrances & rest; next.any(); next = geometry.around(next) & rest)
    rest = rest ^ next;
  return narrow ^ rest;
}

}  // namespace myosu::platforms
