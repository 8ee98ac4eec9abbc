// Finds the links of the commonest shifting game without looking for paths.
//
// Say that tiles fall, with no wall, a margin and two bends. All that is above a free cell is then
// free, so a middle leg between two free cells is never blocked. Two tiles are linked just if they
// touch, are both tops or both bottoms of their lanes, or see a lane in common. A tile sees the
// lanes that are free beside it, and a top its own lane too.
#pragma once

#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class Skyline {
 public:
  /// Whether the rules are those above, in any of four directions, with at most four tiles to a
  /// face and on a board of about 8x20 or less.
  static bool fits(const Layout& layout);
  explicit Skyline(const Layout& settled);

  /// Follows `line`. All but its last move must have been followed before.
  void follow(std::span<const Pair> line);
  /// Appends every removable pair at the end of the last line.
  void list_moves(std::vector<Pair>& moves) const;

 private:
  static constexpr int most_faces = 48;
  static constexpr int places = 256;
  using Byte = std::uint8_t;
  // A face's tiles sit `most_faces` apart, so that many faces are compared at once.
  static constexpr Byte no_seat = 4 * most_faces;
  using BySeat = std::array<Byte, no_seat + 16>;
  static constexpr Byte top = 1, bottom = 2, blind = 255;

  // The lanes that a tile sees run from `low` to `high`. Its own is among them if it sees to both
  // sides, which does no harm: whatever sees that lane sees one of the two beside it.
  struct State {
    BySeat low, high, ends, place;
    std::array<Byte, places> seat_at;  // lane by lane, with two empty ones on either side
  };
  void remove(State& state, Byte seat) const;

  int stride_;  // of a lane, with one empty place below it
  int faces_;
  std::vector<Byte> seat_of_;
  BySeat tile_of_{};
  std::array<Byte, places> lane_of_{};
  std::vector<State> states_;  // after each number of moves
  std::size_t depth_ = 0;
};

}  // namespace myosu::shisen
