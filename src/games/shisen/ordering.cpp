#include "games/shisen/ordering.hpp"

#include <algorithm>
#include <ranges>

namespace myosu::shisen {

bool OrderSearch::uncovered(Pair pair) const {
  const auto bare = [&](int tile, int partner) {
    const int above = now_.tile_at(step(now_.cell(tile), {-1, 0}));
    return above == Layout::none || above == partner;
  };
  return !now_.gravity() || (bare(pair.a, pair.b) && bare(pair.b, pair.a));
}

// All tiles of a face have to go some time. If its last two, or last four, can go now and nothing
// rests on them, that moves no other tile, now or later, and only opens paths: any win can be
// reordered to start so. With a tile on top, the same move shifts a column, and can lose.
std::optional<Pair> OrderSearch::harmless_move(std::span<const Pair> moves) const {
  for (const Pair pair : moves) {
    const int face = now_.face(pair.a);
    if (now_.left_of(face) > 4 || !uncovered(pair)) continue;
    const auto completes = [&](Pair other) {
      return now_.face(other.a) == face && other.a != pair.a && other.a != pair.b &&
             other.b != pair.a && other.b != pair.b && uncovered(other);
    };
    if (now_.left_of(face) == 2 || std::ranges::any_of(moves, completes)) return pair;
  }
  return {};
}

// Opens a frame with the moves worth trying here.
void OrderSearch::expand() {
  const std::size_t begin = moves_.size();
  frames_.push_back({begin, begin});
  if (now_.crossed()) return;
  now_.list_moves(moves_);
  if (const auto safe = harmless_move(std::span(moves_).subspan(begin))) {
    moves_.resize(begin);
    moves_.push_back(*safe);
    return;
  }
  // Last pairs and high tiles spoil the least. Chance keeps the attempts different.
  rated_.clear();
  for (const Pair pair : std::span(moves_).subspan(begin)) {
    dead_.prefetch_without(now_.key(), pair.a, pair.b);
    const int doubt = (now_.left_of(now_.face(pair.a)) == 2 ? 0 : 100) +
                      5 * (now_.cell(pair.a).row + now_.cell(pair.b).row);
    rated_.emplace_back(doubt + random_.below(100), pair);
  }
  std::ranges::sort(rated_, {}, [](const auto& move) {
    return std::tuple(move.first, move.second.a, move.second.b);
  });
  std::ranges::copy(std::views::values(rated_),
                    moves_.begin() + static_cast<std::ptrdiff_t>(begin));
}

std::optional<bool> OrderSearch::descend(std::uint64_t nodes) {
  if (now_.left() == 0) return true;
  moves_.clear();
  frames_.clear();
  expand();
  while (true) {
    if (Frame& frame = frames_.back(); frame.next < moves_.size()) {
      line_.push_back(moves_[frame.next++]);
      now_.remove(line_.back());
      if (now_.left() == 0) return true;
      if (!dead_.contains(now_.key())) {
        if (nodes-- == 0) return {};
        budget_.spend();
        expand();
        continue;
      }
    } else {
      dead_.insert(now_.key());
      moves_.resize(frame.begin);
      frames_.pop_back();
      if (frames_.empty()) return false;
    }
    now_.restore(line_.back());
    line_.pop_back();
  }
}

std::optional<bool> OrderSearch::attempt(int round, std::optional<Pair> first) {
  now_ = start_;
  line_.clear();
  if (first) {
    now_.remove(*first);
    line_.push_back(*first);
  } else if (!now_.settled()) {
    // The first removal drops every tile that hangs in the air, and cannot be undone in place.
    std::vector<Pair> openings;
    now_.list_moves(openings);
    std::optional<bool> verdict = false;
    for (const Pair opening : openings) {
      const std::optional<bool> won = attempt(round, opening);
      if (won == true) return true;
      if (!won) verdict.reset();
    }
    return verdict;
  }
  // Mostly short attempts, because an early mistake is cheaper to leave than to refute. The
  // ruler sequence still grows without end, which keeps the search complete.
  const auto count = static_cast<Word64>(round) + 1;
  return descend((start_.tiles() / 2 + 16) * (count & -count));
}

}  // namespace myosu::shisen
