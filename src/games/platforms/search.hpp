// Every search is one question: can the "hunter" force a win within so many moves? The winner makes
// the last move, so the hunter is the mover when that number is odd and the waiter when it is even.
// The other player is the "prey".
//
// Stepping onto the opponent is tried only when there is no other move. It loses in two, the worst
// that any move can do, unless the opponent is stuck, and then every move wins at once.
#pragma once

#include "core/budget.hpp"
#include "games/platforms/order.hpp"
#include "games/platforms/scripts.hpp"

namespace myosu::platforms {

template <class Word>
class Search {
 public:
  static constexpr int never = Walks<Word>::never;

  struct Move {
    int score;
    int index;
    State<Word> next;
    Split<Word> split;
  };

  Search(int stride, Table<Word>& table, Budget& budget)
      : geometry_(stride), table_(table), budget_(budget) {}

  /// A number of moves, at most `limit`, within which the hunter wins. Else `never`.
  int ask(const State<Word>& state, int limit) {
    const int result = hunt(state, geometry_.split(state.open, state.mover, state.waiter), limit);
    report();
    return result;
  }

  /// The moves onto free platforms, most promising first.
  [[nodiscard]] MoveList<Move> ordered(const State<Word>& state,
                                       int favourite = Known::no_move) const {
    MoveList<Move> moves;
    int index = 0;
    for (Word exits = geometry_.exits(state.open, state.mover); exits != 0;
         exits &= exits - 1, ++index) {
      const State<Word> next = state.after(geometry_.first_exit(exits, state.mover));
      const Split<Word> split = geometry_.split(next.open, next.mover, next.waiter);
      table_.prefetch(key_of(next, split));
      moves.add(
          {rate(geometry_, next, split) + (index == favourite ? 10'000 : 0), index, next, split});
    }
    return moves;
  }

 private:
  // One scale for the table: quick losses, slow losses, slow wins, quick wins.
  static int score_of(int moves) { return moves % 2 == 1 ? 255 - moves / 2 : moves / 2; }

  // Cells that neither player can reach do not matter, so they stay out of the key.
  static Key<Word> key_of(const State<Word>& state, const Split<Word>& split) {
    return {split.mover | split.waiter,
            static_cast<std::uint16_t>(state.mover << 8 | state.waiter)};
  }

  void report() {
    budget_.spend(nodes_ - reported_);
    reported_ = nodes_;
    if (table_.crowded()) table_.grow();
  }

  // With no free platform beside it, the mover can at most step onto the waiter.
  [[nodiscard]] int cornered(const State<Word>& state, int limit) const {
    const bool adjacent = geometry_.exits(Cells<Word>::only(state.waiter), state.mover) != 0;
    const int moves = !adjacent ? 0 : geometry_.exits(state.open, state.waiter) != 0 ? 2 : 1;
    return moves <= limit && moves % 2 == limit % 2 ? moves : never;
  }

  int apart(const State<Word>& state, const Split<Word>& split, int limit) {
    const Walker<Word> mover{split.mover, state.mover};
    const Walker<Word> waiter{split.waiter, state.waiter};
    const int lead = limit % 2;
    const int cap =
        walks_.outlast(lead != 0 ? mover : waiter, lead != 0 ? waiter : mover, limit / 2, lead);
    return cap == never ? never : 2 * cap + lead;
  }

  int hunt(State<Word> state, const Split<Word>& split, int limit) {
    const std::uint64_t start = nodes_++;
    if (nodes_ - reported_ > 4096) report();
    if (geometry_.exits(state.open, state.mover) == 0) return cornered(state, limit);
    if (limit == 0) return never;
    if (!geometry_.touch(split.mover, split.waiter | Cells<Word>::only(state.waiter)))
      return apart(state, split, limit);

    const bool hunting = limit % 2 == 1;
    const Key<Word> key = key_of(state, split);
    state.open = key.cells;
    Known known = table_.find(key);
    const int goal = score_of(limit);
    if (hunting ? known.high < goal : known.low > goal) return never;
    if (hunting && known.low >= goal) return 2 * (255 - known.low) + 1;
    if (!hunting && known.high <= goal) return 2 * known.high;

    int result = hunting ? never : 0;
    if (hunting ? scripts_.hunts(state, split, limit / 2)
                : scripts_.lasts(state, split, limit / 2)) {
      result = hunting ? limit : never;
    } else {
      for (const Move& move : ordered(state, known.best)) {
        const int rest = hunt(move.next, move.split, limit - 1);
        const int moves = rest == never ? never : rest + 1;
        result = hunting ? moves : std::max(result, moves);
        if (hunting == (moves != never)) {
          known.best = move.index;
          break;
        }
      }
    }
    if (result == never) {
      hunting ? known.high = goal - 1 : known.low = goal + 1;
    } else {
      (hunting ? known.low : known.high) = score_of(result);
    }
    table_.store(key, known, nodes_ - start);
    return result;
  }

  Geometry<Word> geometry_;
  Table<Word>& table_;
  Budget& budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  Walks<Word> walks_{geometry_, table_, nodes_};
  Scripts<Word> scripts_{geometry_, walks_, nodes_};
};

}  // namespace myosu::platforms
