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

template <class Word>
class Walks {
 public:
  static constexpr int never = 255;

  Walks(const Geometry<Word>& geometry, Table<Word>& table, std::uint64_t& nodes)
      : geometry_(geometry), table_(table), nodes_(nodes) {}

  [[nodiscard]] int bound(const Walker<Word>& walker) const {
    return colour_bound(geometry_, walker.cells, walker.spot);
  }

  bool can_walk(Walker<Word> walker, int steps) {
    if (steps <= 0) return true;
    const std::uint64_t start = nodes_++;
    const Spot spot = walker.spot;
    const Cells<Word> open = walker.cells = geometry_.region(walker.cells, spot);
    if (bound(walker) < steps) return false;
    if (steps <= 2) return steps == 1 || open.of(colour_of(spot)) != 0;
    const Word exits = geometry_.exits(open, spot);
    if (is_single(exits)) return can_go_on(open, geometry_.first_exit(exits, spot), steps);
    const Key<Word> key{open, static_cast<std::uint16_t>(spot + 1)};
    Known known = table_.find(key);
    if (steps <= known.low || steps > known.high) return steps <= known.low;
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
    return can_walk({open ^ Cells<Word>::only(to), to}, steps - 1);
  }

  const Geometry<Word>& geometry_;
  Table<Word>& table_;
  std::uint64_t& nodes_;
};

}  // namespace myosu::platforms
