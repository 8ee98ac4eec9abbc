// The tiles of a deal in the making, whose faces the dealer may still swap.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

using Tiles = std::vector<int>;

class Stock {
 public:
  /// Shuffles fairly.
  Stock(const Layout& start, Random& random, Budget& budget);

  /// The tiles that are left and not reserved.
  [[nodiscard]] const Tiles& free() const { return free_; }
  [[nodiscard]] bool reserved(int tile) const { return reserved_[tile]; }
  void reserve(const Tiles& tiles);
  void release(const Tiles& tiles);
  void remove(Pair pair);

  /// Those of four tiles or more. The last have the fewest, and so leave the fewest keys.
  std::vector<int> faces_for_keys();
  /// Moves `face` onto `tiles` from other free tiles, of which enough must have it.
  void give(const Tiles& tiles, int face);
  /// Up to `count` free tiles that are all linked with each other, whatever their faces. They do
  /// not start side by side if `apart`, which keeps the board looking shuffled.
  Tiles linked_group(std::size_t count, bool apart);
  /// Apart, if any are.
  Tiles linked_pair();

  const Layout& start;
  Layout now;
  Random& random;
  Budget& budget;

 private:
  Tiles free_;
  std::vector<bool> reserved_;
};

}  // namespace myosu::shisen
