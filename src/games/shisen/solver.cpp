// Chooses the method that fits the rules, and turns its results into moves and hints.
#include "games/shisen/solver.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <tuple>

#include "games/shisen/ordering.hpp"
#include "games/shisen/packed.hpp"
#include "games/shisen/pairing.hpp"
#include "games/shisen/playout.hpp"
#include "games/shisen/rules.hpp"
#include "games/shisen/turns.hpp"

namespace myosu::shisen {
namespace {

bool suits_pairing(const Layout& layout) {
  return !layout.shifts() && layout.pair_count() <= PairingSearch::most_pairs;
}

std::optional<std::vector<Pair>> find_win(const Layout& layout, Budget& budget) {
  if (suits_pairing(layout)) {
    PairingSearch search(layout, budget);
    return search.solve() ? std::optional(search.line()) : std::nullopt;
  }
  if (layout.pair_count() > PairingSearch::most_pairs) {
    // With so many equal tiles random play nearly always wins, and listing moves is slow.
    Playouts playouts(layout, budget);
    Random random(1);
    for (int game = 0; game < 16; ++game) {
      if (playouts.play(random)) return playouts.line();
    }
  }
  if (PackedDeal::fits(layout)) return find_win_by_turns(layout, budget);
  OrderSearch search(layout, budget);
  for (int round = 0;; ++round) {
    if (const auto won = search.attempt(round))
      return *won ? std::optional(search.line()) : std::nullopt;
  }
}

Pair pair_of(const Layout& layout, const Move& move) {
  return {layout.tile_at(move.path.front()), layout.tile_at(move.path.back())};
}

void judge_by_pairings(const Layout& layout, std::vector<Hint>& hints, Budget& budget) {
  PairingSearch search(layout, budget);
  std::vector<int> partner(layout.tiles());
  for (Hint& hint : hints) {
    if (hint.solvable) continue;
    hint.solvable = search.solve(pair_of(layout, hint.move));
    if (hint.solvable == false) continue;
    // A win can start with any of its pairs that is removable now.
    for (const Pair pair : search.line())
      std::tie(partner[pair.a], partner[pair.b]) = std::pair(pair.b, pair.a);
    for (Hint& other : hints) {
      if (const Pair pair = pair_of(layout, other.move); partner[pair.a] == pair.b)
        other.solvable = true;
    }
  }
}

// The moves take turns, so that a hard one does not use up the time of the easy ones.
void judge_by_orders(const Layout& layout, std::vector<Hint>& hints, Budget& budget) {
  OrderSearch search(layout, budget);
  const auto open = [](const Hint& hint) { return !hint.solvable; };
  for (int round = 0; std::ranges::any_of(hints, open); ++round) {
    for (Hint& hint : hints) {
      if (open(hint)) hint.solvable = search.attempt(round, pair_of(layout, hint.move));
    }
  }
}

}  // namespace

std::vector<Move> remove_greedily(const Board& board) {
  Field<Word128> field(board);
  auto left = tiles_by_face(board);
  std::vector<Move> line;
  // A removal never blocks another, so the smallest removable letter is always right.
  for (auto face = left.begin(); face != left.end();) {
    const std::vector<Cell>& cells = face->second;
    if (!field.linked(cells[0], cells[1])) {
      ++face;
      continue;
    }
    line.push_back({std::string(face->first), field.path(cells[0], cells[1])});
    for (const Cell cell : cells) field.toggle(cell);
    left.erase(face);
    face = left.begin();
  }
  return line;
}

Solution solve(const Board& board, Budget& budget) {
  validate(board);
  if (board.rules.classic) {
    const Layout layout(board, budget);
    if (const auto win = find_win(layout, budget)) {
      if (2 * std::ssize(*win) != layout.tiles()) throw std::logic_error("a win leaves tiles");
      return {true, "SOLVABLE", layout.replay(board, *win)};
    }
  } else if (Solution solution{true, "", remove_greedily(board)};
             2 * std::ssize(solution.moves) == std::ranges::count_if(board.cells, is_tile)) {
    for (const Move& move : solution.moves) solution.answer += move.face;
    return solution;
  }
  return {false, "IMPOSSIBLE"};
}

Solution solve(const Board& board, const Limits& limits) {
  Budget budget(limits);
  return solve(board, budget);
}

HintList list_hints(const Board& board, const Limits& limits) {
  // However short the limit, an ordinary board gets all its moves listed.
  constexpr double least_listing_seconds = 0.2;
  Budget budget(limits);
  Budget listing({.seconds = limits.seconds ? std::max(*limits.seconds, least_listing_seconds)
                                            : limits.seconds});
  HintList list;
  std::vector<Move> open;
  try {
    list_moves(board, listing, open);
  } catch (const GaveUp& reason) {
    list.cut_short = reason;
  }
  std::vector<Hint>& hints = list.hints;
  for (Move& move : open) hints.push_back({std::move(move)});
  if (list.cut_short) return list;
  if (!board.rules.classic) {
    const bool solvable = solve(board, budget).solvable;
    for (Hint& hint : hints) hint.solvable = solvable;
    return list;
  }
  const Layout layout(board, budget);
  try {
    suits_pairing(layout) ? judge_by_pairings(layout, hints, budget)
                          : judge_by_orders(layout, hints, budget);
  } catch (const GaveUp&) {  // NOLINT(bugprone-empty-catch): what is not proved stays empty
  }
  std::ranges::stable_sort(hints, {}, [](const Hint& hint) {
    return hint.solvable ? 2 - 2 * static_cast<int>(*hint.solvable) : 1;
  });
  return list;
}

std::vector<Hint> hint(const Board& board, const Limits& limits) {
  HintList list = list_hints(board, limits);
  if (list.cut_short) throw GaveUp(*list.cut_short);
  return std::move(list.hints);
}

}  // namespace myosu::shisen
