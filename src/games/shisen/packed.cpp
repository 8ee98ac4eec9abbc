#include "games/shisen/packed.hpp"

namespace myosu::shisen {
namespace {

bool slides_inwards(const Layout& layout) {
  return layout.shift() == Shift::in_rows || layout.shift() == Shift::in_cols;
}

Packed bit_of(const Layout& layout, int tile) {
  const int nth = tile - layout.first_tile(layout.face(tile));
  const Word128 bit = nth < 3 ? Word128{1} << (3 * layout.face(tile) + nth) : 0;
  return {low_half(bit), high_half(bit)};
}

}  // namespace

bool PackedDeal::fits(const Layout& layout) {
  const bool outwards = layout.shift() == Shift::out_rows || layout.shift() == Shift::out_cols;
  bool fit = layout.shifts() && !outwards && layout.bends() == 2 && layout.is_open() &&
             layout.lines() <= most_lines && layout.lines() < layout.line_length() &&
             layout.faces() <= most_faces;
  for (int face = 0; fit && face < layout.faces(); ++face) fit = layout.left_of(face) <= 4;
  return fit;
}

PackedDeal::PackedDeal(const Layout& start)
    : lines(start.lines()), halves(slides_inwards(start) ? 2 : 1), tiles(start.tiles()) {
  Layout settled = start;
  settled.settle();
  for (int front = 0; front < settled.tiles(); ++front) {
    full = full ^ bit_of(start, front);
    if (settled.ahead(front) != Layout::none) continue;
    const auto [row, col] = settled.cell(front);
    const int along = upright(start.shift()) ? row : col;
    const Tile place{halves == 2 && along >= start.line_length() / 2 ? 1 : 0,
                     upright(start.shift()) ? col : row};
    for (int tile = front; tile != Layout::none; tile = settled.behind(tile)) {
      tiles[tile] = place;
      lanes[place.half][place.line].push_back(tile);
    }
  }
  for (int face = 0; face <= start.faces(); ++face) first_tiles.push_back(start.first_tile(face));
  for (const Pair pair : start.all_pairs()) {
    const Tile a = tiles[pair.a];
    const Tile b = tiles[pair.b];
    matches.push_back({pair, static_cast<std::uint8_t>(start.face(pair.a)),
                       static_cast<std::uint8_t>(std::abs(a.line - b.line)), a.half != b.half,
                       bit_of(start, pair.a) ^ bit_of(start, pair.b)});
    if (start.linked(pair)) openings.push_back(matches.back());
  }
}

}  // namespace myosu::shisen
