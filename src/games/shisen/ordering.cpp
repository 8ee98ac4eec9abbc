#include "games/shisen/ordering.hpp"

#include <algorithm>

namespace myosu::shisen {

// The last two tiles of a face have to go together some time. If nothing rests on them, taking them
// now moves no other tile, now or later, and only opens paths: any win can be reordered to start
// so. With a tile on top, the same move shifts a column, and can lose.
bool OrderSearch::harmless(Pair pair) const {
  const auto bare = [&](int tile, int partner) {
    const int above = now_.tile_at(step(now_.cell(tile), {-1, 0}));
    return above == Layout::none || above == partner;
  };
  return now_.left_of(now_.face(pair.a)) == 2 &&
         (!now_.gravity() || (bare(pair.a, pair.b) && bare(pair.b, pair.a)));
}

// Opens a frame with the moves worth trying here.
void OrderSearch::expand() {
  const std::size_t begin = moves_.size();
  frames_.push_back({begin, begin});
  if (now_.crossed()) return;
  now_.list_moves(moves_);
  auto moves = std::span(moves_).subspan(begin);
  if (const auto safe = std::ranges::find_if(moves, [&](Pair pair) { return harmless(pair); });
      safe != moves.end()) {
    moves[0] = *safe;
    moves_.resize(begin + 1);
  } else {
    random_.shuffle(moves);
  }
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
  return descend((start_.tiles() + 64) * (count & -count));
}

}  // namespace myosu::shisen
