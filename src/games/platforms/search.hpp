// Every search is one question: can the "hunter" force a win within so many moves? The winner makes
// the last move, so the hunter is the mover when that number is odd and the waiter when it is even.
// The other player is the "prey".
//
// Stepping onto the opponent is tried only when there is no other move. It loses in two, the worst
// that any move can do, unless the opponent is stuck, and then every move wins at once.
#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "games/platforms/claims.hpp"
#include "games/platforms/order.hpp"
#include "games/platforms/scripts.hpp"
#include "games/platforms/solver.hpp"

namespace myosu::platforms {

/// One thread's search. Threads meet only in the table and the claims.
template <class Word, bool Masked>
class Search {
 public:
  static constexpr int never = Walks<Word, Masked>::never;
  static constexpr std::size_t most_own_bytes = std::size_t{2} << 20;

  /// `report` gets the nodes since its last call, and returns false to abandon the question.
  Search(int stride, Table<Word>& table, std::size_t own_bytes, const Tuning& tuning,
         std::function<bool(std::uint64_t)> report)
      : geometry_(stride),
        table_(table),
        own_table_(own_bytes / 4),
        least_cells_in_table_(own_bytes == most_own_bytes ? least_shared_cells : 0),
        least_divided_cells_(tuning.least_divided_cells),
        history_(own_bytes / 16),
        report_(std::move(report)),
        order_(geometry_, tuning.lanes && has_lanes()),
        scripts_(geometry_, walks_, own_bytes / 8, nodes_, tuning) {}
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// A number of moves, at most `limit`, within which the hunter wins. Else `never`. An abandoned
  /// question gives a meaningless result, and leaves only proved bounds in the table.
  int ask(const State<Word>& state, int limit) {
    line_.clear();
    unwind_to_ = carry_on;
    report_(0);
    const int result =
        hunt(state, geometry_.split(state.open, state.mover, state.waiter), limit, true);
    report_(unreported());
    return result;
  }

  [[nodiscard]] const MoveOrder<Word, Masked>& order() const { return order_; }
  void share_work_through(Claims* claims) { claims_ = claims; }

 private:
  static constexpr int carry_on = INT32_MAX;
  static constexpr int least_shared_cells = 36;

  using Moves = typename MoveOrder<Word, Masked>::Moves;

  struct Question {
    Key<Word> key;
    int limit;
  };

  // One scale for the table: quick losses, slow losses, slow wins, quick wins.
  static int score_of(int moves) { return moves % 2 == 1 ? 255 - moves / 2 : moves / 2; }

  static std::optional<int> settled_by(const Known& known, int limit) {
    const int goal = score_of(limit);
    if (limit % 2 == 1) {
      if (known.low >= goal) return 2 * (255 - known.low) + 1;
      return known.high < goal ? std::optional(never) : std::nullopt;
    }
    if (known.high <= goal) return 2 * known.high;
    return known.low > goal ? std::optional(never) : std::nullopt;
  }

  // Cells that neither player can reach do not matter, so they stay out of the key. The tags below
  // 256 are those of walks.
  static Key<Word> key_of(const State<Word>& state, const Split<Word>& split) {
    return {split.mover | split.waiter,
            static_cast<std::uint16_t>((state.mover + 1) << 8 | state.waiter)};
  }

  // A small position is proved again sooner than main memory is read.
  Table<Word>& table_for(const Key<Word>& key) {
    return key.cells.count() < least_cells_in_table_ ? own_table_ : table_;
  }

  std::uint64_t unreported() { return nodes_ - std::exchange(reported_, nodes_); }

  // Also notices when another thread has answered a question on the current line.
  void take_stock() {
    if (!report_(unreported())) unwind_to_ = -1;
    if (own_table_.crowded(1)) own_table_.grow();
    // Both threads read these entries, and each read moves one between their caches.
    if (claims_ == nullptr || ++stocktakings_ % 8 != 0) return;
    for (int depth = 0; depth < std::ssize(line_) && unwind_to_ == carry_on; ++depth) {
      if (const auto result = settled_by(table_.find(line_[depth].key), line_[depth].limit)) {
        unwind_to_ = depth;
        borrowed_result_ = *result;
      }
    }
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

  std::optional<int> by_script(const State<Word>& state, const Split<Word>& split, int limit) {
    if (limit % 2 == 0)
      return scripts_.lasts(state, split, limit / 2) ? std::optional(never) : std::nullopt;
    const int moves = scripts_.hunts(state, split, limit / 2);
    return moves != never ? std::optional(2 * moves + 1) : std::nullopt;
  }

  // `hopeful` is the guess that the mover will get its way. Only then is it worth looking for a
  // script. Otherwise all moves will be needed, and threads can divide them.
  int hunt(State<Word> state, const Split<Word>& split, int limit, bool hopeful) {
    const std::uint64_t start = nodes_++;
    if (nodes_ - reported_ > 1024) take_stock();
    const Word exits = geometry_.exits(state.open, state.mover);
    if (exits == 0) return cornered(state, limit);
    if (limit == 0 || unwind_to_ != carry_on) return never;
    if (geometry_.separated(state, split)) return apart(state, split, limit);

    const bool hunting = limit % 2 == 1;
    const Key<Word> key = key_of(state, split);
    state.open = key.cells;
    if (!is_single(exits)) table_for(key).prefetch(key);
    // A script that worked is checked again sooner than the table is read, so it is not stored.
    if (const auto scripted = hopeful ? by_script(state, split, limit) : std::nullopt)
      return *scripted;
    if (is_single(exits)) {
      const Move<Word> move = order_.only_move(state, split);
      return std::min(hunt(move.next, move.split, limit - 1, !hopeful) + 1, never);
    }
    // If not hopeful, all moves will be needed. Listing them now hides the wait for the table.
    Moves moves = hopeful ? Moves{} : order_.at_a_glance(state, limit);
    for (const Move<Word>& move : moves) {
      const Key<Word> next = key_of(move.next, move.split);
      table_for(next).prefetch(next);
    }
    Known known = table_for(key).find(key);
    if (const auto settled = settled_by(known, limit)) return *settled;

    // With the same territory the mover has the same exits, and mostly the same best one. The same
    // border is a weaker sign, so it does not replace a deep look ahead.
    const Word64 same_territory = Table<Word>::hash_of(
        {split.mover, static_cast<std::uint16_t>(2 * state.mover + limit % 2)});
    const Word64 same_border = order_.border_hash(state, split, limit);
    if (known.best == Known::no_move)
      known.best = history_.find(same_territory).value_or(known.best);
    if (known.best == Known::no_move && order_.look_ahead_depth(state, limit) <= 3)
      known.best = history_.find(same_border).value_or(known.best);
    line_.push_back({key, limit});
    const int result = try_moves(state, limit, hopeful, moves, known.best);
    line_.pop_back();
    if (unwind_to_ == std::ssize(line_)) {
      unwind_to_ = carry_on;
      return borrowed_result_;
    }
    if (unwind_to_ != carry_on) return never;
    if (hunting == (result != never)) {
      history_.store(same_territory, known.best);
      history_.store(same_border, known.best);
    }
    if (result == never) {
      hunting ? known.high = score_of(limit) - 1 : known.low = score_of(limit) + 1;
    } else {
      (hunting ? known.low : known.high) = score_of(result);
    }
    table_for(key).store(key, known, nodes_ - start);
    return result;
  }

  // If `hopeful`, `moves` is still empty.
  int try_moves(const State<Word>& state, int limit, bool hopeful, Moves& moves, int& best) {
    const bool hunting = limit % 2 == 1;
    int result = hunting ? never : 0;
    const auto succeeds = [&](const Move<Word>& move) {
      const int rest = hunt(move.next, move.split, limit - 1, !std::exchange(hopeful, false));
      result = hunting || rest == never ? std::min(rest + 1, never) : std::max(result, rest + 1);
      if (hunting == (rest != never)) best = move.index;
      return hunting == (rest != never) || unwind_to_ != carry_on;
    };
    if (!hopeful) {
      moves.put_first([&](const Move<Word>& move) { return move.index == best; });
    } else if (best == Known::no_move) {
      moves = order_.on_reflection(state, limit, &history_);
    } else {
      // The move that worked before mostly works again, and then the others need no floods.
      const Move<Word> favourite = order_.nth_move(state, best);
      if (succeeds(favourite)) return result;
      moves = order_.at_a_glance(state, limit, favourite.index);
    }
    // A move that another thread is on waits until last, and then this thread joins in.
    std::array<const Move<Word>*, 4> postponed{};
    std::size_t waiting = 0;
    for (const Move<Word>& move : moves) {
      const bool divide =
          claims_ != nullptr && !hopeful && state.open.count() >= least_divided_cells_;
      const Claims::Claim claim(divide ? claims_ : nullptr,
                                divide ? Table<Word>::hash_of(key_of(move.next, move.split)) : 0);
      if (claim.contested()) {
        postponed[waiting++] = &move;
      } else if (succeeds(move)) {
        return result;
      }
    }
    for (std::size_t i = 0; i < waiting && !succeeds(*postponed[i]);) ++i;
    return result;
  }

  Geometry<Word, Masked> geometry_;
  Table<Word>& table_;
  Table<Word> own_table_;  // small and private, so that it stays in this core's cache
  int least_cells_in_table_;
  int least_divided_cells_;
  HistoryTable history_;
  std::function<bool(std::uint64_t)> report_;
  Claims* claims_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  unsigned stocktakings_ = 0;
  std::vector<Question> line_;
  int unwind_to_ = carry_on;  // a depth in `line_`, or -1 for all the way
  int borrowed_result_ = never;
  MoveOrder<Word, Masked> order_;
  Walks<Word, Masked> walks_{geometry_, own_table_, nodes_};
  Scripts<Word, Masked> scripts_;
};

}  // namespace myosu::platforms
