// Shows that keeping a pair for other partners would not have helped.
//
// Let two of a face's last four tiles be linked, with no other tile behind them. Taking them slides
// nothing and only opens paths, so a win that pairs them can start so. Any other win pairs one of
// them with a third tile. Play it with the two taken first: all its moves until then are still
// legal, and the third tile comes to be linked with the empty cell where its partner would stand,
// a "ghost". So if the position after the pair is lost even when a tile that is linked with a ghost
// may go alone, then the position before it is lost, whatever else is tried there.
#pragma once

#include "games/shisen/layout.hpp"

namespace myosu::shisen {

/// A bit for each of the first 64 faces.
using FaceSet = Word64;
inline constexpr FaceSet all_faces = ~FaceSet{0};
constexpr FaceSet only_face(int face) { return face < 64 ? FaceSet{1} << face : 0; }

class Ghosts {
 public:
  /// `settled` is the start, for the order of each lane, and must outlive this.
  Ghosts(const Layout& settled, bool wanted) : settled_(settled), wanted_(wanted) {}

  /// The face of `move` if it leaves ghosts. Only a face that began with four tiles does, so that a
  /// position alone tells which tiles they are.
  [[nodiscard]] FaceSet left_by(const Layout& now, Pair move) const;
  /// Those of `faces`, which all have ghosts, that have no tile linked with one.
  [[nodiscard]] FaceSet out_of_reach(const Layout& now, FaceSet faces) const;

 private:
  [[nodiscard]] bool reaches(const Layout& now, const Field<Word64>::View& view, int ghost) const;

  const Layout& settled_;
  bool wanted_;
};

}  // namespace myosu::shisen
