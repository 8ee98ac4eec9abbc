// The moves after a removal, from those before it. The free cells only grow, so a pair stays linked
// unless one of its tiles slides, and a new link has a tile that slid or a path over a freed cell.
#pragma once

#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class NewMoves {
 public:
  explicit NewMoves(const Layout& start) : stamps_(start.tiles()), partners_(start.tiles()) {}

  /// `moves` ends with all the moves before `last`, from index `before` on. Appends those of `now`.
  void append(Layout& now, Pair last, std::size_t before, std::vector<Pair>& moves);

 private:
  [[nodiscard]] bool touched(int tile) const { return stamps_[tile] == stamp_; }
  void touch(int tile);
  Cell touch_slid(const Layout& now, int removed);
  void touch_viewers(const Layout& now, Cell freed);
  void append_links(const Layout& now, int tile, std::vector<Pair>& moves);

  std::vector<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
  std::vector<int> touched_;   // the tiles whose links are found afresh
  std::vector<int> partners_;  // scratch space of append_links
};

}  // namespace myosu::shisen
