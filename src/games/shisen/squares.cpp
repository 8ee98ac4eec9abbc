#include "games/shisen/squares.hpp"

#include <algorithm>

namespace myosu::shisen {

bool Squares::add(const Layout& now, Cell corner) {
  Tiles four;
  for (const Cell offset : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}, Cell{1, 0}}) {
    const Cell cell = step(corner, offset);
    if (!inside(now.size(), cell) || now.tile_at(cell) == Layout::none || holds(now.tile_at(cell)))
      return false;
    four.push_back(now.tile_at(cell));
  }
  tiles_.insert(tiles_.end(), four.begin(), four.end());
  return true;
}

void Squares::lay(Stock& stock, int strength) {
  const Layout& now = stock.now;
  Random& random = stock.random;
  const Size size = now.size();
  std::vector<int> faces = stock.faces_for_keys();
  const int count =
      std::min(strength > 70 ? random.between(1, 3) : 1, static_cast<int>(faces.size()) / 2);
  Cell corner{now.shifts() ? size.rows - 2 : (size.rows - 1) / 2,
              size.cols / 2 - count + random.between(-size.cols / 8, size.cols / 8)};
  for (int square = 0; square < count; ++square, corner.col += 2) {
    // A layout may have nothing there.
    if (!add(now, corner)) add(now, now.cell(random.pick(stock.free())));
  }

  std::vector<std::pair<int, int>> by_depth;
  for (const int tile : stock.free()) {
    const auto [row, col] = now.cell(tile);
    const int depth = now.shifts() ? now.cover(tile)
                                   : std::min({row, col, size.rows - 1 - row, size.cols - 1 - col});
    const int noise = random.below(100 + 2 * size.rows * (100 - strength));
    if (!holds(tile)) by_depth.emplace_back(depth * strength + noise, tile);
  }
  std::ranges::sort(by_depth);
  auto shallowest = by_depth.begin();
  for (std::size_t i = 0; i < tiles_.size(); i += 2, faces.pop_back()) {
    Tiles own{tiles_[i], tiles_[i + 1]};
    while (std::ssize(own) < now.left_of(faces.back())) own.push_back(shallowest++->second);
    stock.give(own, faces.back());
  }
}

bool Squares::seals_one(const Layout& now, Pair pair) const {
  if (now.left_of(now.face(pair.a)) != 4 || holds(pair.a) || holds(pair.b)) return false;
  for (std::size_t first = 0; first < tiles_.size(); first += 4) {
    const auto square = std::span(tiles_).subspan(first, 4);
    if (now.face(square[0]) == now.face(pair.a) &&
        std::ranges::all_of(square, [&](int tile) { return now.present(tile); }))
      return true;
  }
  return false;
}

}  // namespace myosu::shisen
