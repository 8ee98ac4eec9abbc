// Guesses which move is best. This changes the time a search takes, never its result, and depends
// on the position alone.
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

  /// The moves onto free platforms: more territory first, and closer to the opponent.
  [[nodiscard]] Moves at_a_glance(const State<Word>& state, int favourite = -1) const {
    Moves moves;
    int index = 0;
    for (Word exits = geometry_.exits(state.open, state.mover); exits != 0;
         exits &= exits - 1, ++index) {
      const State<Word> next = state.after(geometry_.first_exit(exits, state.mover));
      const Split<Word> split = geometry_.split(next.open, next.mover, next.waiter);
      moves.add(
          {index == favourite ? sure : -territory(split) - 4 * gap(next), index, next, split});
    }
    return moves;
  }

  /// A wrong first move high in the tree costs a whole subtree, so there a short search on
  /// territory pays for itself many times.
  [[nodiscard]] Moves on_reflection(const State<Word>& state) const {
    constexpr int least_cells = 40;
    const Moves moves = at_a_glance(state);
    const int cells = state.open.count();
    if (cells < least_cells || moves.end() - moves.begin() < 2) return moves;
    const int depth = std::min(1 + (cells - least_cells) / 4, 8);
    Moves rated;
    int best = -sure;
    for (Move<Word> move : moves) {
      const int toll = 3 * gap(move.next);
      move.score =
          std::max(-look_ahead(move.next, move.split, depth, -sure, -best - toll) - toll, best - 1);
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

  // The mover's lead in cells and in links between them. Open ground is worth more than a maze.
  [[nodiscard]] int territory(const Split<Word>& split) const {
    const auto size = [&](Cells<Word> cells) {
      int total = cells.count();
      for (const Word way : geometry_.template shifts<0>(cells.side[0]))
        total += count_bits(way & cells.side[1]);
      return total;
    };
    return size(split.mover) - size(split.waiter);
  }

  // Alpha-beta on territory, for the mover.
  [[nodiscard]] int look_ahead(const State<Word>& state, const Split<Word>& split, int depth,
                               int alpha, int beta) const {
    if (geometry_.exits(state.open, state.mover) == 0) return -sure / 10;
    if (geometry_.separated(state, split)) {
      return 4 * (colour_bound(geometry_, split.mover, state.mover) -
                  colour_bound(geometry_, split.waiter, state.waiter)) -
             2;
    }
    if (depth == 0) return territory(split);
    int best = -sure;
    for (const Move<Word>& move : at_a_glance(state)) {
      best = std::max(best,
                      -look_ahead(move.next, move.split, depth - 1, -beta, -std::max(alpha, best)));
      if (best >= beta) break;
    }
    return best;
  }

  const Geometry<Word>& geometry_;
  std::array<std::uint8_t, 160> row_{};
  std::array<std::uint8_t, 160> col_{};
};

}  // namespace myosu::platforms
