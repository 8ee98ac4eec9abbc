// Upper bounds on the longest walk of one player.
#pragma once

#include <algorithm>

#include "games/platforms/bitboard.hpp"

namespace myosu::platforms {

/// A walk alternates colours, and only its last cell can be a dead end. It starts on the one cell
/// in `from`, whose colour is `home`.
template <class Word, bool Masked>
auto colour_bound(const Geometry<Word, Masked>& geometry, Cells<Word> open, int home, Word from) {
  const Cells<Word> all = open | Cells<Word>::on(home, from);
  const Cells<Word> through =
      open & Cells<Word>{{geometry.template neighbours<1>(all.side[1]).two,
                          geometry.template neighbours<0>(all.side[0]).two}};
  // Each colour allows two steps for a cell that a walk can pass through, and one for a dead end.
  const Cells<Word> ends = open ^ through;
  const auto even = 2 * count_bits(through.side[0]) + lane_min(count_bits(ends.side[0]), 1);
  const auto odd = 2 * count_bits(through.side[1]) + lane_min(count_bits(ends.side[1]), 1);
  // The first step is onto the other colour, so the home colour allows one more.
  return lane_min(even + (1 ^ home), odd + home);
}
template <class Word, bool Masked>
int colour_bound(const Geometry<Word, Masked>& geometry, Cells<Word> open, Spot from) {
  return colour_bound(geometry, open, colour_of(from), Cells<Word>::bit(from));
}

/// A walk that passes a cut cell never comes back, so it follows one branch of the tree of blocks.
/// This is the best branch, with colours counted in each block.
template <class Word, bool Masked>
class BlockBound {
 public:
  BlockBound(const Geometry<Word, Masked>& geometry, Cells<Word> open)
      : geometry_(geometry), unseen_(open) {}

  int from(Spot start) {
    return colour_of(start) == 0 ? visit<0>(Cells<Word>::bit(start), {}).tail[0]
                                 : visit<1>(Cells<Word>::bit(start), {}).tail[1];
  }

 private:
  // The part of a depth-first subtree that lies in the same block as its root's parent.
  struct Part {
    Cells<Word> cells;
    Cells<Word> touched;
    std::array<int, 2> tail{};  // the longest way on through a cut cell of each colour
  };

  template <int Colour>
  Part visit(Word cell, Cells<Word> above) {
    const Word next = geometry_.template spread<Colour>(cell);
    Part part{Cells<Word>::on(Colour, cell), Cells<Word>::on(1 - Colour, next)};
    while (const Word todo = next & unseen_.side[1 - Colour]) {
      const Word child = todo & -todo;
      unseen_.side[1 - Colour] ^= child;
      const Part below = visit<1 - Colour>(child, above | Cells<Word>::on(Colour, cell));
      if ((below.touched & above).any()) {
        part.cells = part.cells | below.cells;
        part.touched = part.touched | below.touched;
        part.tail = {std::max(part.tail[0], below.tail[0]), std::max(part.tail[1], below.tail[1])};
      } else {
        const int same = count_bits(below.cells.side[Colour]);
        const int other = count_bits(below.cells.side[1 - Colour]);
        part.tail[Colour] =
            std::max({part.tail[Colour], 2 * std::min(other, same) + below.tail[Colour],
                      std::min(2 * other - 1, 2 * same + 1) + below.tail[1 - Colour]});
      }
    }
    return part;
  }

  const Geometry<Word, Masked>& geometry_;
  Cells<Word> unseen_;
};

}  // namespace myosu::platforms
