// Turns a classic board into a shuffled one that can be won.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

struct Lean {
  /// From -100, where most faces come free four at a time, through 0, as near to a fair shuffle as
  /// a win allows, to 100, with several knots whose keys tempt from the start.
  int hardness = 0;
  bool squares = false;  ///< in place of knots
  bool careful = false;  ///< for a shape that most orders of play do not clear. It is slow
};

struct Deal {
  Layout layout;  ///< with new faces for the tiles of the layout that it was made from
  std::vector<Pair> line;
};

/// Returns nothing if its own game got stuck.
std::optional<Deal> make_winnable(const Layout& start, Lean lean, Random& random, Budget& budget);

}  // namespace myosu::shisen
