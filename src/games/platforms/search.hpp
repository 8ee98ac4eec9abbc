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

namespace myosu::platforms {

/// One thread's search. Threads meet only in the table and the claims.
template <class Word>
class Search {
 public:
  static constexpr int never = Walks<Word>::never;

  /// `report` gets the nodes since its last call, and returns false to abandon the question.
  Search(int stride, Table<Word>& table, std::size_t walk_bytes,
         std::function<bool(std::uint64_t)> report)
      : geometry_(stride), table_(table), walk_table_(walk_bytes), report_(std::move(report)) {}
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

  [[nodiscard]] const MoveOrder<Word>& order() const { return order_; }
  void share_work_through(Claims* claims) { claims_ = claims; }

 private:
  static constexpr int carry_on = INT32_MAX;
  static constexpr int least_shared_cells = 24;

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

  // Cells that neither player can reach do not matter, so they stay out of the key.
  static Key<Word> key_of(const State<Word>& state, const Split<Word>& split) {
    return {split.mover | split.waiter,
            static_cast<std::uint16_t>(state.mover << 8 | state.waiter)};
  }

  std::uint64_t unreported() { return nodes_ - std::exchange(reported_, nodes_); }

  // Also notices when another thread has answered a question on the current line.
  void take_stock() {
    if (!report_(unreported())) unwind_to_ = -1;
    if (walk_table_.crowded()) walk_table_.grow();
    for (int depth = 0; claims_ != nullptr && depth < std::ssize(line_) && unwind_to_ == carry_on;
         ++depth) {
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

  // `hopeful` is the guess that the mover will get its way. Only then is it worth looking hard for
  // one good move. Otherwise all moves will be needed, and threads can divide them.
  int hunt(State<Word> state, const Split<Word>& split, int limit, bool hopeful) {
    const std::uint64_t start = nodes_++;
    if (nodes_ - reported_ > 1024) take_stock();
    if (geometry_.exits(state.open, state.mover) == 0) return cornered(state, limit);
    if (limit == 0 || unwind_to_ != carry_on) return never;
    if (geometry_.separated(state, split)) return apart(state, split, limit);

    const bool hunting = limit % 2 == 1;
    const Key<Word> key = key_of(state, split);
    state.open = key.cells;
    Known known = table_.find(key);
    if (const auto settled = settled_by(known, limit)) return *settled;

    int result = hunting ? limit : never;
    if (!hopeful || !(hunting ? scripts_.hunts(state, split, limit / 2)
                              : scripts_.lasts(state, split, limit / 2))) {
      line_.push_back({key, limit});
      result = try_moves(state, limit, hopeful, known.best);
      line_.pop_back();
      if (unwind_to_ == std::ssize(line_)) {
        unwind_to_ = carry_on;
        return borrowed_result_;
      }
      if (unwind_to_ != carry_on) return never;
    }
    if (result == never) {
      hunting ? known.high = score_of(limit) - 1 : known.low = score_of(limit) + 1;
    } else {
      (hunting ? known.low : known.high) = score_of(result);
    }
    table_.store(key, known, nodes_ - start);
    return result;
  }

  int try_moves(const State<Word>& state, int limit, bool hopeful, int& best) {
    const bool hunting = limit % 2 == 1;
    const auto moves = hopeful && best == Known::no_move ? order_.on_reflection(state)
                                                         : order_.at_a_glance(state, best);
    for (const Move<Word>& move : moves) table_.prefetch(key_of(move.next, move.split));
    int result = hunting ? never : 0;
    const auto succeeds = [&](const Move<Word>& move) {
      const int rest = hunt(move.next, move.split, limit - 1, !std::exchange(hopeful, false));
      result = hunting || rest == never ? std::min(rest + 1, never) : std::max(result, rest + 1);
      if (hunting == (rest != never)) best = move.index;
      return hunting == (rest != never) || unwind_to_ != carry_on;
    };
    // A move that another thread is on waits until last, and then this thread joins in.
    std::array<const Move<Word>*, 4> postponed{};
    std::size_t waiting = 0;
    for (const Move<Word>& move : moves) {
      const bool divide =
          claims_ != nullptr && !hopeful && state.open.count() >= least_shared_cells;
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

  Geometry<Word> geometry_;
  Table<Word>& table_;
  Table<Word> walk_table_;  // small and private, so that it stays in this core's cache
  std::function<bool(std::uint64_t)> report_;
  Claims* claims_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  std::vector<Question> line_;
  int unwind_to_ = carry_on;  // a depth in `line_`, or -1 for all the way
  int borrowed_result_ = never;
  MoveOrder<Word> order_{geometry_};
  Walks<Word> walks_{geometry_, walk_table_, nodes_};
  Scripts<Word> scripts_{geometry_, walks_, nodes_};
};

}  // namespace myosu::platforms
