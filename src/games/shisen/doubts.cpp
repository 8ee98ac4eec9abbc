// The weights were tuned together, for the fewest nodes on uniform 8x18 deals that slide down,
// left or inwards.
#include "games/shisen/doubts.hpp"

#include <ranges>

namespace myosu::shisen {

Doubts::Doubts(const Layout& settled)
    : settled_(settled),
      guide_(settled.tiles()),
      learned_(settled.tiles()),
      of_tile_(settled.tiles()) {}

// Of a face that was left half done, the tiles that went were perhaps the wrong ones.
void Doubts::learn_from_longest() {
  std::vector<bool> gone(settled_.tiles());
  for (const Pair pair : longest_) gone[pair.a] = gone[pair.b] = true;
  const auto is_left = [&](int tile) { return !gone[tile]; };
  for (int face = 0; face < settled_.faces(); ++face) {
    const auto tiles = std::views::iota(settled_.first_tile(face), settled_.first_tile(face + 1));
    const auto left = std::ranges::count_if(tiles, is_left);
    const int step = left == 0 ? 0 : left == std::ssize(tiles) ? 26 : 30;
    for (const int tile : tiles)
      learned_[tile] = learned_[tile] * 4 / 5 + (is_left(tile) ? -step : step);
  }
}

void Doubts::begin_attempt() {
  if (!longest_.empty()) learn_from_longest();
  guide_.begin_attempt(longest_);
  longest_.clear();
  salt_ = random_.next();
  for (int front = 0; front < settled_.tiles(); ++front) {
    if (settled_.ahead(front) != Layout::none) continue;
    const int of_lane = random_.below(400);
    for (int tile = front; tile != Layout::none; tile = settled_.behind(tile))
      of_tile_[tile] = learned_[tile] + of_lane + random_.below(30);
  }
}

void Doubts::note_win(std::span<const Pair> line) {
  const int moves = static_cast<int>(line.size());
  for (int i = 0; i < moves; ++i) learned_[line[i].a] = learned_[line[i].b] = 1800 * i / moves;
  longest_.clear();
  guide_ = Guide(settled_.tiles());
}

// A move spoils least if it slides nothing, ends its face, or is far back in its lanes. It is best
// put off if its face has other partners at hand. The two pairs that share out four tiles get the
// same chance.
int Doubts::about(const Layout& now, Pair pair) const {
  const auto is_last = [&](int tile) { return int{now.behind(tile) == Layout::none}; };
  const int face = now.face(pair.a);
  const int first = now.first_tile(face);
  const auto pairing = static_cast<Word64>(face << 16 | ((pair.a - first) ^ (pair.b - first)));
  int doubt =
      Random(salt_ + pairing).below(90) - guide_.favour(pair, (now.tiles() - now.left()) / 2);
  for (const int tile : {pair.a, pair.b})
    doubt += of_tile_[tile] + 7 * now.cover(tile) - 125 * is_last(tile);
  if (now.left_of(face) == 2) return doubt;
  doubt += 200;
  if (!now.began_with_four(face)) return doubt;
  for (int tile = first; tile < first + 4; ++tile) doubt += 60 * is_last(tile);
  return doubt - 60 * (is_last(pair.a) + is_last(pair.b));
}

}  // namespace myosu::shisen
