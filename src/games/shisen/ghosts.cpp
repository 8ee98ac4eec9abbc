#include "games/shisen/ghosts.hpp"

namespace myosu::shisen {

FaceSet Ghosts::left_by(const Layout& now, Pair move) const {
  const int face = now.face(move.a);
  const bool four = now.left_of(face) == 4 && now.began_with_four(face);
  return wanted_ && four && now.uncovered(move) ? only_face(face) : 0;
}

// A ghost stands on the first free cell of its lane, or further back by one for each tile that has
// gone from between, since those may be ghosts too.
bool Ghosts::reaches(const Layout& now, const Field<Word64>::View& view, int ghost) const {
  int cells = 1;
  for (; settled_.ahead(ghost) != Layout::none && !now.present(settled_.ahead(ghost)); ++cells)
    ghost = settled_.ahead(ghost);
  const int last = settled_.ahead(ghost);
  Cell cell = last == Layout::none ? settled_.cell(ghost) : now.cell_behind(now.cell(last));
  for (; cells > 0; --cells, cell = now.cell_behind(cell)) {
    if (now.field().linked(view, now.field().view(cell))) return true;
  }
  return false;
}

FaceSet Ghosts::out_of_reach(const Layout& now, FaceSet faces) const {
  for (FaceSet rest = faces; rest != 0; rest &= rest - 1) {
    const int face = lowest_bit(rest);
    const int first = now.first_tile(face);
    for (int tile = first; tile < first + 4; ++tile) {
      if (!now.present(tile) || !now.exposed(tile)) continue;
      const auto view = now.field().view(now.cell(tile));
      for (int ghost = first; ghost < first + 4; ++ghost) {
        if (!now.present(ghost) && reaches(now, view, ghost)) faces &= ~only_face(face);
      }
    }
  }
  return faces;
}

}  // namespace myosu::shisen
