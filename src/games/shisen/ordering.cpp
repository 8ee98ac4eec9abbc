#include "games/shisen/ordering.hpp"

#include <algorithm>
#include <ranges>

namespace myosu::shisen {

// Opens a frame with the moves worth trying here.
void OrderSearch::expand() {
  const std::size_t begin = moves_.size();
  frames_.push_back({begin, begin});
  if (now_.crossed()) return;
  now_.list_moves(moves_);
  if (const auto safe = now_.harmless_move(std::span(moves_).subspan(begin))) {
    moves_.resize(begin);
    moves_.push_back(*safe);
    return;
  }
  // Last pairs and the backs of lanes spoil the least. Chance keeps the attempts different. It does
  // not depend on the order of the list, so a board and its mirror image get the same search.
  const Word64 salt = random_.next();
  rated_.clear();
  for (const Pair pair : std::span(moves_).subspan(begin)) {
    dead_.prefetch_without(now_.key(), pair.a, pair.b);
    const int doubt = (now_.left_of(now_.face(pair.a)) == 2 ? 0 : 100) +
                      5 * (now_.cover(pair.a) + now_.cover(pair.b));
    rated_.emplace_back(doubt + Random(salt + (Word64{pair.a} << 16) + pair.b).below(100), pair);
  }
  std::ranges::sort(rated_);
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
      parts_.drop_blame();
      if (!dead_.contains(now_.key()) && !parts_.completed(now_, line_.back())) {
        if (nodes-- == 0) return {};
        budget_.spend();
        expand();
        continue;
      }
    } else {
      if (frame.next == frame.begin) parts_.learn_from(now_);
      dead_.insert(now_.key());
      moves_.resize(frame.begin);
      frames_.pop_back();
      if (frames_.empty()) return false;
    }
    now_.restore(line_.back());
    line_.pop_back();
    if (parts_.was_dead(now_)) frames_.back().next = moves_.size();
  }
}

std::optional<bool> OrderSearch::attempt(int round, std::optional<Pair> first) {
  now_ = start_;
  line_.clear();
  if (first) {
    now_.remove(*first);
    line_.push_back(*first);
  } else if (!now_.settled()) {
    // The first removal settles every lane, and cannot be undone in place.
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
