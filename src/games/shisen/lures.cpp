#include "games/shisen/lures.hpp"

#include <algorithm>
#include <tuple>

namespace myosu::shisen {
namespace {

// A large knot has room for whole faces, and so has few keys, each of which it needs.
Size knot_size(const Stock& stock, int hardness) {
  constexpr int longest = 6;
  Random& random = stock.random;
  int across = random.between(2 + hardness / 40, 3 + hardness / 50);
  int along = random.between(std::max(across, 3), longest);
  while (across * along > std::max(stock.now.tiles() / 2, longest))
    --(along > across ? along : across);
  return random.percent(50) ? Size{across, along} : Size{along, across};
}

// A face lies in the knot with four tiles, or with two. Returns the latter, which get keys.
std::vector<int> fill(Stock& stock, const Knot& knot, int fours, std::vector<int>& faces) {
  std::vector<int> keyed;
  for (auto next = knot.tiles().begin(); next != knot.tiles().end(); faces.pop_back()) {
    const int count = fours-- > 0 ? 4 : 2;
    const Tiles own(next, next + count);
    stock.give(own, faces.back());
    stock.reserve(own);
    if (stock.now.left_of(faces.back()) > count) keyed.push_back(faces.back());
    next += count;
  }
  return keyed;
}

// Far from the knot, so that the two meet each other long before they meet it.
Tiles far_pair(Stock& stock, const Knot& knot) {
  constexpr int tries = 6;
  const Layout& now = stock.now;
  Tiles best;
  int farthest = -1;
  for (int i = 0; i < tries; ++i) {
    Tiles pair = stock.linked_pair();
    if (pair.size() < 2) break;
    int gap = INT32_MAX;
    for (const int key : pair) {
      for (const int tile : knot.tiles())
        gap = std::min(gap, now.linked({key, tile}) ? 0 : distance(now.cell(key), now.cell(tile)));
    }
    if (gap > farthest) std::tie(best, farthest) = std::pair(std::move(pair), gap);
  }
  return best;
}

// The harder the deal, the more of them can go at once.
void lay_keys(Stock& stock, Knot& knot, int face, int hardness) {
  while (true) {
    Tiles pair;
    for (const int tile : stock.free()) {
      if (stock.now.face(tile) == face && pair.size() < 2) pair.push_back(tile);
    }
    if (pair.empty()) return;
    if (stock.random.percent(30 + hardness)) {
      if (Tiles linked = far_pair(stock, knot); !linked.empty()) pair = std::move(linked);
    }
    stock.give(pair, face);
    stock.reserve(pair);
    knot.add_keys({pair[0], pair[1]});
  }
}

// Gives equal faces to tiles that spending the keys would link, so that doing so looks like
// progress.
void lay_bait(Stock& stock, Pair keys, std::vector<bool>& baited) {
  Layout& now = stock.now;
  Layout after = now;
  after.remove(keys);
  Tiles open = stock.free();
  std::erase_if(open, [&](int tile) { return !after.exposed(tile); });
  stock.random.shuffle(open);
  const auto pair_up = [&](int hidden, int other) {
    if (other == hidden || baited[hidden] || baited[other] || !after.linked({hidden, other}) ||
        now.linked({hidden, other}))
      return false;
    const auto donor = std::ranges::find_if(stock.free(), [&](int tile) {
      return tile != other && !baited[tile] && now.face(tile) == now.face(other);
    });
    if (donor == stock.free().end()) return false;
    now.swap_faces(hidden, *donor);
    baited[hidden] = baited[other] = true;
    return true;
  };
  int wanted = 2;
  for (const int hidden : open) {
    if (now.exposed(hidden) || wanted == 0) continue;
    stock.budget.spend(open.size());
    if (std::ranges::any_of(open, [&](int other) { return pair_up(hidden, other); })) --wanted;
  }
}

}  // namespace

std::vector<Knot> lay_knots(Stock& stock, int hardness) {
  constexpr int tiles_a_knot = 60;
  constexpr int most_knots = 3;
  Random& random = stock.random;
  Layout settled = stock.start;
  settled.settle();
  Field<Word64> walls = settled.field();
  for (const int tile : stock.free()) walls.toggle(settled.cell(tile));
  std::vector<int> faces = stock.faces_for_keys();

  std::vector<Knot> knots;
  const int room = std::clamp(stock.now.tiles() / tiles_a_knot, 1, most_knots);
  for (int count = 1 + (hardness * (room - 1) + random.below(100)) / 100;
       count > 0 && !stock.free().empty(); --count) {
    std::optional<Knot> knot =
        Knot::place(settled, walls, stock.free(), knot_size(stock, hardness), random);
    if (!knot) continue;
    const int pairs = static_cast<int>(knot->tiles().size()) / 2;
    const int spare = random.percent(hardness) ? 0 : 1;
    const int fours = std::max(std::min((pairs - 1) / 2, pairs - knot->least_faces()) - spare, 0);
    if (std::ssize(faces) < pairs - fours) continue;
    for (const int face : fill(stock, *knot, fours, faces)) lay_keys(stock, *knot, face, hardness);
    knots.push_back(std::move(*knot));
  }
  std::vector<bool> baited(stock.now.tiles());
  for (const Knot& knot : knots) {
    for (const Pair keys : knot.keys()) {
      if (stock.now.linked(keys)) lay_bait(stock, keys, baited);
    }
  }
  return knots;
}

}  // namespace myosu::shisen
