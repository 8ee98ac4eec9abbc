// A knot is a block of tiles in which no two equal ones are linked, even with all else gone. Only a
// tile from outside can open it. Those are its keys, and they can be spent on each other long
// before.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class Knot {
 public:
  /// A block of up to this size among the `free` tiles, where play arrives late, and where no other
  /// tile's removal moves it. `settled` is the deal's start, and `walls` its field without tiles.
  static std::optional<Knot> place(const Layout& settled, const Field<Word64>& walls,
                                   const std::vector<int>& free, Size size, Random& random);

  [[nodiscard]] const std::vector<int>& tiles() const { return tiles_; }
  /// The tiles along one side are all linked, so they must all differ.
  [[nodiscard]] int least_faces() const { return longest_side_; }
  [[nodiscard]] const std::vector<Pair>& keys() const { return keys_; }
  void add_keys(Pair keys) { keys_.push_back(keys); }
  /// Arranges the faces of its tiles as a knot that can be opened, if possible one that needs
  /// `wanted` of the pairs of keys. Returns the moves that clear tiles and keys, or none.
  std::vector<Pair> arrange(Layout& layout, int wanted, Random& random, Budget& budget) const;

 private:
  bool tie(Layout& layout, Random& random, Budget& budget) const;
  [[nodiscard]] std::vector<Pair> pairs_to_try(const Layout& layout, Random& random) const;
  [[nodiscard]] bool shows_a_square(const Layout& layout) const;

  std::vector<int> tiles_;
  int longest_side_ = 0;
  std::vector<Pair> keys_;
  std::vector<std::vector<int>> linked_;  // for each of `tiles_`, the others that a path reaches
};

}  // namespace myosu::shisen
