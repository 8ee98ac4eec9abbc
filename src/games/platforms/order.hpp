// Guesses which move is best. This changes the time a search takes, never its result, and depends
// on the position and the question alone. search.hpp says what `limit` and the hunter are.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "games/platforms/bounds.hpp"
#include "games/platforms/move_list.hpp"

namespace myosu::platforms {

template <class Word>
struct Move {
  int score;
  int index;  ///< among the mover's exits, in the order of their bits
  State<Word> next;
  Split<Word> split;
};

template <class Word>
class MoveOrder {
 public:
  using Moves = MoveList<Move<Word>>;

  explicit MoveOrder(const Geometry<Word>& geometry) : geometry_(geometry) {
    for (Spot spot = 0; spot < std::ssize(row_); ++spot) {
      row_[spot] = static_cast<std::uint8_t>(spot / geometry.stride());
      col_[spot] = static_cast<std::uint8_t>(spot % geometry.stride());
    }
  }

  /// The moves onto free platforms: more territory first, closer to the opponent, along the walls.
  [[nodiscard]] Moves at_a_glance(const State<Word>& state, int limit, int favourite = -1) const {
    Moves moves;
    int index = 0;
    for (Word exits = geometry_.exits(state.open, state.mover); exits != 0;
         exits &= exits - 1, ++index) {
      const State<Word> next = state.after(geometry_.first_exit(exits, state.mover));
      const Split<Word> split = geometry_.split(next.open, next.mover, next.waiter);
      const int score = -territory(split, limit - 1) - 6 * gap(next) -
                        count_bits(geometry_.exits(next.open, next.waiter));
      moves.add({index == favourite ? sure : score, index, next, split});
    }
    return moves;
  }

  /// A wrong first move high in the tree costs a whole subtree, so there a short search on
  /// territory pays for itself many times.
  [[nodiscard]] Moves on_reflection(const State<Word>& state, int limit) const {
    constexpr int least_cells = 54;
    const Moves moves = at_a_glance(state, limit);
    const int cells = std::min(state.open.count(), limit + 24);  // a short question is quick anyway
    if (cells < least_cells || moves.end() - moves.begin() < 2) return moves;
    const int depth = std::min(1 + (cells - least_cells) / 3, 14);
    Moves rated;
    int best = -sure;
    for (Move<Word> move : moves) {
      const int toll = 3 * gap(move.next);
      const int value = -look_ahead(move.next, move.split, limit - 1, depth, -sure, -best - toll);
      move.score = std::max(value - toll, best - 1);
      best = std::max(best, move.score);
      rated.add(move);
    }
    return rated;
  }

 private:
  static constexpr int sure = 10'000;

  [[nodiscard]] int gap(const State<Word>& state) const {
    return std::abs(row_[state.mover] - row_[state.waiter]) +
           std::abs(col_[state.mover] - col_[state.waiter]);
  }

  // The mover's lead in cells and in links between them. Open ground is worth more than a maze,
  // and what the hunter has beyond its needs is worth little.
  [[nodiscard]] int territory(const Split<Word>& split, int limit) const {
    const auto size = [&](Cells<Word> cells, bool hunter) {
      int total = cells.count();
      for (const Word way : geometry_.template shifts<0>(cells.side[0]))
        total += count_bits(way & cells.side[1]);
      const int spare = hunter ? std::max(total - limit / 2 * 11 / 4, 0) : 0;
      return total - spare + spare / 4;
    };
    return size(split.mover, limit % 2 != 0) - size(split.waiter, limit % 2 == 0);
  }

  [[nodiscard]] int lead_when_apart(const State<Word>& state, const Split<Word>& split,
                                    int limit) const {
    const auto walk = [&](Cells<Word> cells, Spot spot, bool hunter) {
      return std::min(colour_bound(geometry_, cells, spot), hunter ? (limit + 1) / 2 : sure);
    };
    return 4 * (walk(split.mover, state.mover, limit % 2 != 0) -
                walk(split.waiter, state.waiter, limit % 2 == 0)) -
           2;
  }

  // Alpha-beta on territory, for the mover. A move that looks worse must first pass a shorter
  // search.
  [[nodiscard]] int look_ahead(const State<Word>& state, const Split<Word>& split, int limit,
                               int depth, int alpha, int beta) const {
    if (geometry_.exits(state.open, state.mover) == 0) return -sure / 10;
    if (geometry_.separated(state, split)) return lead_when_apart(state, split, limit);
    if (depth == 0) return territory(split, limit);
    const Moves moves = at_a_glance(state, limit);
    int best = -sure;
    for (const Move<Word>& move : moves) {
      const auto search = [&](int plies, int ceiling) {
        return -look_ahead(move.next, move.split, limit - 1, plies, -ceiling, -alpha);
      };
      const bool doubtful = move.score < moves.begin()->score && depth > 2;
      int value = doubtful ? search(depth - 3, alpha + 1) : sure;
      if (value > alpha) value = search(depth - 1, beta);
      best = std::max(best, value);
      alpha = std::max(alpha, best);
      if (best >= beta) break;
    }
    return best;
  }

  const Geometry<Word>& geometry_;
  std::array<std::uint8_t, 160> row_{};
  std::array<std::uint8_t, 160> col_{};
};

}  // namespace myosu::platforms
