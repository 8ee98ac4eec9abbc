// Once the players cannot meet, each just takes the longest walk that it has.
#pragma once

#include <algorithm>

#include "games/platforms/bounds.hpp"
#include "games/platforms/move_list.hpp"
#include "games/platforms/table.hpp"

namespace myosu::platforms {

/// A player, and the cells that it has to itself.
template <class Word>
struct Walker {
  Cells<Word> cells;
  Spot spot = 0;
};

template <class Word, bool Masked>
class Walks {
 public:
  static constexpr int never = 255;

  Walks(const Geometry<Word, Masked>& geometry, Table<Word>& table, std::uint64_t& nodes)
      : geometry_(geometry), table_(table), nodes_(nodes) {}

  [[nodiscard]] int bound(const Walker<Word>& walker) const {
    return colour_bound(geometry_, walker.cells, walker.spot);
  }

  /// Cells that the walker cannot reach change no result, but they weaken the bound.
  bool can_walk(const Walker<Word>& walker, int steps) {
    if (steps <= 0) return true;
    const std::uint64_t start = nodes_++;
    const Cells<Word> open = walker.cells;
    const Spot spot = walker.spot;
    const Key<Word> key{open, static_cast<std::uint16_t>(spot + 1)};
    table_.prefetch(key);
    if (bound(walker) < steps) return false;
    const Word exits = geometry_.exits(open, spot);
    if (exits == 0) return false;
    if (steps <= 2)
      return steps == 1 ||
             (geometry_.spread(1 ^ colour_of(spot), exits) & open.of(colour_of(spot))) != 0;
    if (is_single(exits)) {
      const Spot to = geometry_.first_exit(exits, spot);
      return can_walk({open ^ Cells<Word>::only(to), to}, steps - 1);
    }
    Known known = table_.find(key);
    if (steps <= known.low || steps > known.high) return steps <= known.low;
    // A walk that exists is a proof, and the greedy one is mostly long enough.
    known.low = std::max(known.low, greedy_walk(walker));
    if (known.low >= steps) {
      table_.store(key, known, 2);
      return true;
    }
    MoveList<Move> moves;
    for (Word rest = exits; rest != 0; rest &= rest - 1) {
      const Spot to = geometry_.first_exit(rest, spot);
      moves.add({-count_bits(geometry_.exits(open, to)), to});  // hug the walls
    }
    const auto works = [&](const Move& move) { return can_go_on(open, move.to, steps); };
    // The first move mostly works, and then the costly bound is not needed.
    bool found = works(*moves.begin());
    if (!found && known.high == never) known.high = BlockBound(geometry_, open).from(spot);
    found = found || (steps <= known.high && std::any_of(moves.begin() + 1, moves.end(), works));
    found ? known.low = steps : known.high = std::min(known.high, steps - 1);
    table_.store(key, known, nodes_ - start);
    return found;
  }

  /// If the prey must stop within `cap` moves while the hunter can make `lead` more than the prey,
  /// returns a number of moves, from `least` to `cap`, that the prey cannot pass. Else `never`.
  int outlast(const Walker<Word>& hunter, const Walker<Word>& prey, int cap, int lead,
              int least = 0) {
    cap = std::min(cap, bound(hunter) - lead);
    if (cap < least || can_walk(prey, cap + 1)) return never;
    cap = std::max(least, std::min(cap, bound(prey)));
    for (; !can_walk(hunter, cap + lead); --cap) {
      if (cap == least || can_walk(prey, cap)) return never;
    }
    return cap;
  }

 private:
  struct Move {
    int score;
    Spot to;
  };

  bool can_go_on(Cells<Word> open, Spot to, int steps) {
    return can_walk({geometry_.region(open ^ Cells<Word>::only(to), to), to}, steps - 1);
  }

  // The length of one walk, found without trying a second move anywhere.
  [[nodiscard]] int greedy_walk(const Walker<Word>& walker) const {
    auto [even, odd] = walker.cells.side;
    Word at = Cells<Word>::bit(walker.spot);
    int steps = 0;
    if (colour_of(walker.spot) == 1) {
      at = greedy_step<1>(at, even, odd);
      steps += at != 0;
    }
    while (at != 0) {
      at = greedy_step<0>(at, odd, even);
      steps += at != 0;
      at = greedy_step<1>(at, even, odd);
      steps += at != 0;
    }
    return steps;
  }

  // Warnsdorff's rule: takes the exit with the fewest ways on out of `ahead`, but a dead end last.
  template <int From>
  Word greedy_step(Word at, Word& ahead, Word beyond) const {
    const Neighbours<Word> ways = geometry_.template neighbours<From>(beyond);
    Word exits = geometry_.template spread<From>(at) & ahead;
    for (const Word better : {ways.one, ~ways.three, ~ways.two})
      exits = (exits & better) != 0 ? exits & better : exits;
    const Word to = exits & -exits;
    ahead ^= to;
    return to;
  }

  const Geometry<Word, Masked>& geometry_;
  Table<Word>& table_;
  std::uint64_t& nodes_;
};

}  // namespace myosu::platforms
