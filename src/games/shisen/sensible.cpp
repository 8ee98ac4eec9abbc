#include "games/shisen/sensible.hpp"

#include <algorithm>
#include <tuple>

namespace myosu::shisen {
namespace {

constexpr int trap = -1;
constexpr int finishing = 1000;
constexpr std::size_t plenty = 40;  // with so many moves on offer, it does not stop to think

}  // namespace

void SensiblePlayer::list(std::vector<Pair>& moves) {
  moves.clear();
  now_.list_moves(moves);
  budget_.spend(now_.left() / 2 + 2 * moves.size());
}

// Whether it sees that the game is lost: a crosswise square, or no way to make two more moves.
bool SensiblePlayer::is_dead_end() {
  constexpr std::size_t few = 3;
  if (now_.crossed()) return true;
  list(next_);
  return now_.left() > 0 && next_.size() <= few && std::ranges::all_of(next_, [&](Pair pair) {
           now_.remove(pair);
           list(after_next_);
           const bool lost = now_.crossed() || (after_next_.empty() && now_.left() > 0);
           now_.restore(pair);
           return lost;
         });
}

// A move that finishes its face, or lets the next one do so, spoils no other pairing.
int SensiblePlayer::appeal(Pair pair, Temper temper) {
  const int face = now_.face(pair.a);
  now_.remove(pair);
  int score = trap;
  if (!is_dead_end()) {
    const bool finishes = now_.left_of(face) == 0 ||
                          (now_.left_of(face) == 2 && std::ranges::any_of(next_, [&](Pair other) {
                             return now_.face(other.a) == face;
                           }));
    score = (finishes ? finishing : 0) +
            (temper == Temper::greedy ? static_cast<int>(next_.size()) : 0);
  }
  now_.restore(pair);
  return score;
}

Pair SensiblePlayer::choose(Temper temper, Random& random) {
  constexpr int most_weighed = 6;
  std::ranges::sort(moves_);
  random.shuffle(moves_);
  if (!now_.settled() || moves_.size() == 1) return moves_[0];
  const auto last_pair = [&](Pair pair) { return now_.left_of(now_.face(pair.a)) == 2; };
  std::ranges::stable_partition(moves_, last_pair);
  Pair best = moves_[0];
  int highest = trap;
  int weighed = 0;
  for (const Pair pair : moves_) {
    if (weighed == most_weighed || highest >= finishing) break;
    const int score = appeal(pair, temper);
    if (score > highest) std::tie(best, highest) = std::pair(pair, score);
    weighed += score > trap ? 1 : 0;
  }
  return best;
}

// Takes the listed moves that are still open and that leave their face either none or many tiles.
void SensiblePlayer::play_plenty(Random& random) {
  std::ranges::sort(moves_);
  random.shuffle(moves_);
  for (const Pair pair : std::span(moves_).first(moves_.size() - plenty)) {
    if (now_.present(pair.a) && now_.present(pair.b) && now_.left_of(now_.face(pair.a)) != 4 &&
        now_.linked(pair))
      now_.remove(pair);
  }
}

// These move no tile, so the rest of the list stays open.
void SensiblePlayer::play_harmless() {
  while (const std::optional<Pair> safe = now_.harmless_move(moves_)) {
    now_.remove(*safe);
    std::erase_if(moves_,
                  [&](Pair pair) { return !now_.present(pair.a) || !now_.present(pair.b); });
  }
}

bool SensiblePlayer::play(Temper temper, Random& random) {
  now_ = start_;
  for (list(moves_); !moves_.empty(); list(moves_)) {
    const int before = now_.left();
    if (now_.settled()) play_harmless();
    if (now_.left() == before && moves_.size() > plenty) play_plenty(random);
    if (now_.left() == before) now_.remove(choose(temper, random));
  }
  return now_.left() == 0;
}

}  // namespace myosu::shisen
