#include "games/shisen/new_moves.hpp"

#include <utility>

namespace myosu::shisen {

void NewMoves::touch(int tile) {
  if (tile != Layout::none && std::exchange(stamps_[tile], stamp_) != stamp_)
    touched_.push_back(tile);
}

// Returns the first free cell behind them.
Cell NewMoves::touch_slid(const Layout& now, int removed) {
  stamps_[removed] = stamp_;
  int last = Layout::none;
  for (int tile = now.tile_at(now.cell(removed)); tile != Layout::none; tile = now.behind(tile))
    touch(last = tile);
  return last == Layout::none ? now.cell(removed) : now.cell_behind(now.cell(last));
}

// A path over the cell has it on an outer leg, so that one of its tiles sees it, or inside the
// middle leg. Then on either side of the cell one tile sees that leg, and the shorter side will do.
void NewMoves::touch_viewers(const Layout& now, Cell freed) {
  const auto touch_seen = [&](const std::array<Cell, 4>& ends) {
    for (const Cell end : ends) touch(inside(now.size(), end) ? now.tile_at(end) : Layout::none);
  };
  const std::array<Cell, 4> ends = now.field().sight(freed);
  touch_seen(ends);
  for (std::size_t side = 0; side < ends.size(); side += 2) {
    const Cell end =
        distance(freed, ends[side]) < distance(freed, ends[side + 1]) ? ends[side] : ends[side + 1];
    const int length = distance(freed, end);
    for (int i = 1; i < length; ++i) {
      touch_seen(now.field().sight({freed.row + (end.row - freed.row) / length * i,
                                    freed.col + (end.col - freed.col) / length * i}));
    }
  }
}

// Of two touched tiles, the lower gives their pair. Those that do not touch need a free neighbour
// each, which is too hard to predict for a branch.
void NewMoves::append_links(const Layout& now, int tile, std::vector<Pair>& moves) {
  const auto wanted = [&](int other) { return int{other > tile} | int{!touched(other)}; };
  for (const int other : now.neighbours_alike(tile)) {
    if (other != Layout::none && wanted(other) != 0) moves.emplace_back(tile, other);
  }
  if (!now.exposed(tile)) return;
  std::size_t count = 0;
  const int face = now.face(tile);
  for (int other = now.first_tile(face), end = now.first_tile(face + 1); other < end; ++other) {
    partners_[count] = other;
    count += wanted(other) & int{now.present(other)} & int{now.exposed(other)};
  }
  const auto view = now.field().view(now.cell(tile));
  for (const int other : std::span(partners_).first(count)) {
    if (now.field().linked(view, now.field().view(now.cell(other))) && !now.touching(tile, other))
      moves.emplace_back(tile, other);
  }
}

void NewMoves::append(Layout& now, Pair last, std::size_t before, std::vector<Pair>& moves) {
  constexpr int few_tiles = 40;  // a removal touches so many of them that nothing is saved
  if (now.bends() > 2 || now.left() < few_tiles) return now.list_moves(moves);
  if (now.left() > Layout::many_tiles) now.field().check_time();
  ++stamp_;
  touched_.clear();
  const Cell first = touch_slid(now, last.a);
  const Cell second = touch_slid(now, last.b);
  touch_viewers(now, first);
  touch_viewers(now, second == first ? now.cell_behind(first) : second);
  for (const std::size_t end = moves.size(); before < end; ++before) {
    const Pair pair = moves[before];
    if (!touched(pair.a) && !touched(pair.b)) moves.push_back(pair);
  }
  for (const int tile : touched_) append_links(now, tile, moves);
}

}  // namespace myosu::shisen
