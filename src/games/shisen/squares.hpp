// For a board with no room for knots. Two faces stand crosswise where play arrives last, and their
// other tiles tend to lie where it starts. Random play spends those, but a sensible player sees it.
#pragma once

#include "games/shisen/stock.hpp"

namespace myosu::shisen {

class Squares {
 public:
  /// `strength` is up to 100.
  void lay(Stock& stock, int strength);
  /// Whether this move would leave a square with no way to open it.
  [[nodiscard]] bool seals_one(const Layout& now, Pair pair) const;

 private:
  bool add(const Layout& now, Cell corner);
  [[nodiscard]] bool holds(int tile) const { return std::ranges::count(tiles_, tile) > 0; }

  Tiles tiles_;  // four a square: one diagonal, then the other
};

}  // namespace myosu::shisen
