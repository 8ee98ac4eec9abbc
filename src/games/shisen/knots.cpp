#include "games/shisen/knots.hpp"

#include <algorithm>
#include <tuple>

namespace myosu::shisen {
namespace {

// How many tiles lie between this one and the open, by the shortest straight way.
int depth_of(const Layout& layout, int tile) {
  int least = INT32_MAX;
  for (const Cell direction : directions) {
    int depth = 0;
    while (layout.tile_at(step(layout.cell(tile), direction, depth + 1)) != Layout::none) ++depth;
    least = std::min(least, depth);
  }
  return least;
}

std::vector<int> block_at(const Layout& layout, const std::vector<int>& free, Cell corner,
                          Size size) {
  std::vector<int> tiles;
  for (const int tile : free) {
    const Cell cell = layout.cell(tile);
    if (inside(size, {cell.row - corner.row, cell.col - corner.col})) tiles.push_back(tile);
  }
  const auto held = [&](int tile) {
    return layout.ahead(tile) == Layout::none || std::ranges::count(tiles, layout.ahead(tile)) > 0;
  };
  if (tiles.size() % 2 != 0 || !std::ranges::all_of(tiles, held)) tiles.clear();
  return tiles;
}

// Takes the first of `pairs` that can go, for as long as any can.
std::vector<Pair> play_out(Layout& layout, const std::vector<Pair>& pairs, Budget& budget) {
  const auto open = [&](Pair pair) {
    return layout.present(pair.a) && layout.present(pair.b) && layout.linked(pair);
  };
  std::vector<Pair> line;
  for (auto pair = pairs.begin(); (pair = std::ranges::find_if(pairs, open)) != pairs.end();) {
    budget.spend(pairs.size() / 8 + 1);
    layout.remove(*pair);
    line.push_back(*pair);
  }
  return line;
}

}  // namespace

std::optional<Knot> Knot::place(const Layout& settled, const Field<Word64>& walls,
                                const std::vector<int>& free, Size size, Random& random) {
  constexpr int tries = 24;
  Knot knot;
  int deepest = 0;
  for (int i = 0; i < tries; ++i) {
    int anchor = random.pick(free);
    while (settled.ahead(anchor) != Layout::none) anchor = settled.ahead(anchor);
    const int up = random.below(size.rows);
    const int left = random.below(size.cols);
    std::vector<int> tiles =
        block_at(settled, free, step(settled.cell(anchor), {-up, -left}), size);
    int depth = 0;
    for (const int tile : tiles) depth += 4 + depth_of(settled, tile);
    if (depth > deepest) std::tie(knot.tiles_, deepest) = std::pair(std::move(tiles), depth);
  }
  if (knot.tiles_.size() < 6) return {};
  Field<Word64> alone = walls;
  for (const int tile : knot.tiles_) alone.toggle(settled.cell(tile));
  for (const int tile : knot.tiles_) {
    for (const auto line : {&Cell::row, &Cell::col}) {
      const auto length = std::ranges::count(knot.tiles_, settled.cell(tile).*line,
                                             [&](int other) { return settled.cell(other).*line; });
      knot.longest_side_ = std::max(knot.longest_side_, static_cast<int>(length));
    }
    std::vector<int>& reached = knot.linked_.emplace_back();
    for (const int other : knot.tiles_) {
      if (other != tile && alone.linked(settled.cell(tile), settled.cell(other)))
        reached.push_back(other);
    }
  }
  return knot;
}

// Two faces crosswise are a knot too, but one that a player sees.
bool Knot::shows_a_square(const Layout& layout) const {
  return std::ranges::any_of(tiles_, [&](int tile) {
    const auto face = [&](Cell offset) {
      const int other = layout.tile_at(step(layout.cell(tile), offset));
      return other == Layout::none ? Layout::none : layout.face(other);
    };
    return face({0, 0}) == face({1, 1}) && face({0, 1}) == face({1, 0}) &&
           face({0, 1}) != Layout::none;
  });
}

bool Knot::tie(Layout& layout, Random& random, Budget& budget) const {
  constexpr int most_sweeps = 20;
  const auto clashes = [&](std::size_t at) {
    return std::ranges::count(linked_[at], layout.face(tiles_[at]),
                              [&](int tile) { return layout.face(tile); });
  };
  for (std::size_t i = 1; i < tiles_.size(); ++i)
    layout.swap_faces(tiles_[i], tiles_[random.below(i + 1)]);
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    budget.spend(tiles_.size());
    bool tied = true;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      if (clashes(i) == 0) continue;
      tied = false;
      const std::size_t other = random.below(tiles_.size());
      const auto before = clashes(i) + clashes(other);
      layout.swap_faces(tiles_[i], tiles_[other]);
      if (clashes(i) + clashes(other) > before) layout.swap_faces(tiles_[i], tiles_[other]);
    }
    if (tied) return !shows_a_square(layout);
  }
  return false;
}

// Keys go with each other only when nothing else can go.
std::vector<Pair> Knot::pairs_to_try(const Layout& layout, Random& random) const {
  std::vector<int> all = tiles_;
  for (const Pair keys : keys_) all.insert(all.end(), {keys.a, keys.b});
  std::vector<Pair> pairs;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    for (std::size_t j = i + 1; j < all.size(); ++j) {
      if (layout.face(all[i]) == layout.face(all[j])) pairs.emplace_back(all[i], all[j]);
    }
  }
  random.shuffle(pairs);
  pairs.insert(pairs.end(), keys_.begin(), keys_.end());
  return pairs;
}

std::vector<Pair> Knot::arrange(Layout& layout, int wanted, Random& random, Budget& budget) const {
  constexpr int tries = 60;
  const std::size_t moves = tiles_.size() / 2 + keys_.size();
  std::vector<Pair> best;
  int most_needed = -1;
  Layout tied = layout;
  Layout played = layout;
  for (int i = 0; i < tries && most_needed < std::min<int>(wanted, std::ssize(keys_)); ++i) {
    if (!tie(tied, random, budget)) continue;
    const std::vector<Pair> pairs = pairs_to_try(tied, random);
    std::vector<Pair> line = play_out(played = tied, pairs, budget);
    if (line.size() < moves) continue;
    int needed = 0;
    for (const Pair spent : keys_) {
      (played = tied).remove(spent);
      needed += play_out(played, pairs, budget).size() + 1 < moves ? 1 : 0;
    }
    if (needed <= most_needed) continue;
    std::tie(best, most_needed) = std::pair(std::move(line), needed);
    layout = tied;
  }
  return best;
}

}  // namespace myosu::shisen
