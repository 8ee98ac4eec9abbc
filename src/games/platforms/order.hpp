// Guesses which move is best. This changes the time a search takes, never its result. Without a
// history table, the order depends on the position and the question alone. search.hpp says what
// `limit` and the hunter are.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "games/platforms/bounds.hpp"
#include "games/platforms/history.hpp"
#include "games/platforms/move_list.hpp"
#include "games/platforms/table.hpp"

namespace myosu::platforms {

template <class Word>
struct Move {
  int score;
  int index;  ///< among the mover's exits, in the order of their bits
  State<Word> next;
  Split<Word> split;
};

template <class Word, bool Masked>
class MoveOrder {
 public:
  using Moves = MoveList<Move<Word>>;

  MoveOrder(const Geometry<Word, Masked>& geometry, bool use_lanes)
      : geometry_(geometry), use_lanes_(use_lanes) {
    for (Spot spot = 0; spot < std::ssize(row_); ++spot) {
      row_[spot] = static_cast<std::uint8_t>(spot / geometry.stride());
      col_[spot] = static_cast<std::uint8_t>(spot % geometry.stride());
    }
  }

  /// The mover's only move is where its flood began, so the split stays as it is.
  [[nodiscard]] Move<Word> only_move(const State<Word>& state, const Split<Word>& split) const {
    const Spot to = geometry_.first_exit(geometry_.exits(state.open, state.mover), state.mover);
    return {0, 0, state.after(to), {split.waiter, split.mover ^ Cells<Word>::only(to)}};
  }

  /// The move with this index, or the last one if there are too few. It has no score.
  [[nodiscard]] Move<Word> nth_move(const State<Word>& state, int index) const {
    Word exits = geometry_.exits(state.open, state.mover);
    int found = 0;
    for (int i = 0; i < 3; ++i) {
      const bool skip = (i < index) & !is_single(exits);
      exits &= exits - skip;
      found += skip;
    }
    const State<Word> next = state.after(geometry_.first_exit(exits, state.mover));
    return {0, found, next, geometry_.split(next.open, next.mover, next.waiter)};
  }

  /// The moves onto free platforms: more territory first, closer to the opponent, along the walls.
  /// The move with the index `except` is left out.
  [[nodiscard]] Moves at_a_glance(const State<Word>& state, int limit, int except = -1) const {
    Moves moves;
    int index = 0;
    const int colour = 1 ^ colour_of(state.mover);
    const auto rate = [&]<class Lane>(Lane to, int count) {
      const Geometry<Lane, Masked> geometry(geometry_);
      const auto open = Cells<Lane>::from(state.open) ^ Cells<Lane>::on(colour, to);
      const Lane onward = geometry.spread(colour, to);
      const Split<Lane> split = geometry.split(open, 1 ^ colour_of(state.waiter),
                                               geometry_.beside(state.waiter), 1 ^ colour, onward);
      const auto scores =
          -territory(geometry, split, limit - 1) - count_bits(onward & open.of(1 ^ colour));
      for (int i = 0; i < count; ++i, ++index) {
        if (index == except) continue;
        const State<Word> next = state.after(geometry_.first_exit(lane(to, i), state.mover));
        moves.add({lane(scores, i) - 6 * gap(next),
                   index,
                   next,
                   {split.mover.in_lane(i), split.waiter.in_lane(i)}});
      }
    };
    for_each_bit(geometry_.exits(state.open, state.mover), use_lanes_, rate);
    return moves;
  }

  /// How many moves `on_reflection` looks beyond the first. An odd number orders better than an
  /// even one.
  static int look_ahead_depth(const State<Word>& state, int limit) {
    constexpr int least_cells = 54;
    const int cells = std::min(state.open.count(), limit + 24);  // a short question is quick anyway
    return cells < least_cells ? 0 : std::min((cells - least_cells) * 2 / 9 + 1, 15) | 1;
  }

  /// A wrong first move high in the tree costs a whole subtree, so there a short search on
  /// territory pays for itself many times. `history` may be null.
  [[nodiscard]] Moves on_reflection(const State<Word>& state, int limit,
                                    HistoryTable* history) const {
    const Moves moves = at_a_glance(state, limit);
    const int depth = look_ahead_depth(state, limit);
    if (depth == 0 || moves.end() - moves.begin() < 2) return moves;
    Moves rated;
    int best = -sure;
    for (Move<Word> move : moves) {
      const int toll = 3 * gap(move.next);
      const int value =
          -look_ahead(move.next, move.split, limit - 1, depth, -sure, -best - toll, history);
      move.score = std::max(value - toll, best - 1);
      best = std::max(best, move.score);
      rated.add(move);
    }
    return rated;
  }

  /// A key for the history table. With the same exits and the same border to defend, the same move
  /// is mostly best, whatever lies behind the players.
  [[nodiscard]] Word64 border_hash(const State<Word>& state, const Split<Word>& split,
                                   int limit) const {
    const auto exits =
        Cells<Word>::on(1 ^ colour_of(state.mover), geometry_.exits(state.open, state.mover));
    return Table<Word>::hash_of({geometry_.border(split) | exits,
                                 static_cast<std::uint16_t>(512 + 2 * state.mover + limit % 2)});
  }

 private:
  static constexpr int sure = 10'000;

  [[nodiscard]] int gap(const State<Word>& state) const {
    return std::abs(row_[state.mover] - row_[state.waiter]) +
           std::abs(col_[state.mover] - col_[state.waiter]);
  }

  // The mover's lead in cells and in links between them. Open ground is worth more than a maze,
  // and what the hunter has beyond its needs is worth little.
  template <class Lane>
  [[gnu::always_inline]] static auto territory(const Geometry<Lane, Masked>& geometry,
                                               const Split<Lane>& split, int limit) {
    const auto size = [&](Cells<Lane> cells, bool hunter) {
      auto total = cells.count();
      for (const Lane& way : geometry.template shifts<0>(cells.side[0]))
        total += count_bits(way & cells.side[1]);
      const auto spare = lane_max(total - (hunter ? limit / 2 * 11 / 4 : sure), 0);
      return total - spare + (spare >> 2);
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

  // Alpha-beta on territory, for the mover. The move from `history` goes first. A move that looks
  // worse must first pass a shorter search.
  [[nodiscard]] int look_ahead(const State<Word>& state, const Split<Word>& split, int limit,
                               int depth, int alpha, int beta, HistoryTable* history) const {
    const Word exits = geometry_.exits(state.open, state.mover);
    if (exits == 0) return -sure / 10;
    if (geometry_.separated(state, split)) return lead_when_apart(state, split, limit);
    if (depth == 0) return territory(geometry_, split, limit);
    const auto search = [&](const Move<Word>& move, int plies, int ceiling) {
      return -look_ahead(move.next, move.split, limit - 1, plies, -ceiling, -alpha, history);
    };
    if (is_single(exits)) return search(only_move(state, split), depth - 1, beta);

    const Word64 likeness = border_hash(state, split, limit);
    const int favourite = history != nullptr ? history->find(likeness).value_or(-1) : -1;
    int best = favourite >= 0 ? search(nth_move(state, favourite), depth - 1, beta) : -sure;
    if (best >= beta) return best;
    const Moves moves = at_a_glance(state, limit, favourite);
    for (const Move<Word>& move : moves) {
      alpha = std::max(alpha, best);
      const bool doubtful = move.score < moves.begin()->score && depth > 2;
      int value = doubtful ? search(move, depth - 3, alpha + 1) : sure;
      if (value > alpha) value = search(move, depth - 1, beta);
      if (value > alpha && history != nullptr) history->store(likeness, move.index);
      best = std::max(best, value);
      if (best >= beta) break;
    }
    return best;
  }

  const Geometry<Word, Masked>& geometry_;
  bool use_lanes_;
  std::array<std::uint8_t, 160> row_{};
  std::array<std::uint8_t, 160> col_{};
};

}  // namespace myosu::platforms
