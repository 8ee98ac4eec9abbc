#include "games/shisen/pairing.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace myosu::shisen {

PairingSearch::PairingSearch(const Layout& start, Budget& budget)
    : now_(start), budget_(budget), clauses_(number_pairs()) {}

// A variable for each pair of equal tiles. Of four tiles, a pair and the other two share one.
Clauses PairingSearch::number_pairs() {
  pairs_ = now_.all_pairs();
  first_tile_ = first_pair_ = {0};
  std::vector<std::vector<int>> groups;
  for (int face = 0; face < now_.faces(); ++face) {
    const int tiles = now_.left_of(face);
    const int pairs = tiles * (tiles - 1) / 2;
    const auto first_variable = static_cast<int>(pairs_of_.size());
    const std::size_t first_group = groups.size();
    pairs_of_.resize(first_variable + (tiles == 4 ? 3 : pairs));
    groups.resize(first_group + (tiles <= 4 ? 1 : tiles));
    for (std::vector<int>& group : groups | std::views::drop(first_group)) group.reserve(tiles - 1);
    for (int i = 0; i < pairs; ++i) {
      const Pair pair = pairs_[first_pair_.back() + i];
      const int variable = first_variable + (tiles == 4 ? std::min(i, 5 - i) : i);
      variable_of_pair_.push_back(variable);
      pairs_of_[variable].reserve(2);
      pairs_of_[variable].push_back(pair);
      for (const int tile : {pair.a, pair.b}) {
        const std::size_t group = first_group + tile - first_tile_.back();
        if (group < groups.size()) groups[group].push_back(variable);
      }
    }
    first_tile_.push_back(first_tile_.back() + tiles);
    first_pair_.push_back(first_pair_.back() + pairs);
  }
  return {static_cast<int>(pairs_of_.size()), std::move(groups), budget_.table_bytes(256)};
}

int PairingSearch::variable(Pair pair) const {
  const int face = now_.face(pair.a);
  const int low = std::min(pair.a, pair.b) - first_tile_[face];
  const int high = std::max(pair.a, pair.b) - first_tile_[face];
  return variable_of_pair_[first_pair_[face] + high * (high - 1) / 2 + low];
}

// Puts back the tiles whose removal rested on decisions that have been undone.
void PairingSearch::rewind() {
  for (; !line_.empty() && level_of_move_.back() > clauses_.level(); line_.pop_back()) {
    now_.restore(line_.back());
    level_of_move_.pop_back();
  }
}

// Removes partners for as long as any are linked, and leaves the undecided moves in `options_`.
void PairingSearch::take_partners() {
  for (int before = -1; before != now_.left(); budget_.spend()) {
    before = now_.left();
    options_.clear();
    now_.list_moves(options_);
    std::erase_if(options_, [&](Pair pair) {
      if (clauses_.holds(is_true(variable(pair)))) {
        now_.remove(pair);
        line_.push_back(pair);
        level_of_move_.push_back(clauses_.level());
      }
      return !clauses_.is_open(variable(pair));
    });
  }
}

Literal PairingSearch::choose() const {
  const auto appeal = [&](Pair pair) {
    const int chosen = variable(pair);
    const std::vector<Pair>& both = pairs_of_[chosen];
    // Removing a whole face cannot hurt. Next, return to the pairing that was last tried.
    const bool whole_face = both.size() == 2 && now_.linked(both[0]) && now_.linked(both[1]);
    return std::tuple(whole_face, clauses_.was_true(chosen), clauses_.activity(chosen));
  };
  return is_true(variable(std::ranges::max(options_, {}, appeal)));
}

void PairingSearch::lift(Pair pair) {
  for (const int tile : {pair.a, pair.b}) {
    if (!now_.present(tile)) continue;
    now_.remove(tile);
    lifted_.push_back(tile);
  }
}

// Allows one more variable in a looser game, where a tile may also pair with the empty cell of a
// tile that has gone. Returns whether that game now clears the board.
bool PairingSearch::dissolve(int variable) {
  const auto take = [&](Pair pair) {
    if ((now_.present(pair.a) || now_.present(pair.b)) && now_.linked(pair)) lift(pair);
  };
  int before = now_.left();
  allowed_[variable] = 1;
  std::ranges::for_each(pairs_of_[variable], take);
  while (before != now_.left() && now_.left() > 0) {
    before = now_.left();
    budget_.spend();
    for (int face = 0; face < now_.faces(); ++face) {
      for (int i = first_pair_[face]; now_.left_of(face) > 0 && i < first_pair_[face + 1]; ++i) {
        if (allowed_[variable_of_pair_[i]] != 0) take(pairs_[i]);
      }
    }
  }
  return now_.left() == 0;
}

// Take any set of tiles. In a win, the first of them to go does so by a path that avoids the rest.
// So one of the pairs that touch the set and are linked around it must be partners: a clause. Here
// the set is what remains, and every such pair is ruled out. A smaller set gives a stronger clause,
// so each ruled-out pair is allowed again, the latest first, unless that dissolves the whole set.
std::vector<Literal> PairingSearch::explain_dead_end() {
  const auto put_back = [&](std::size_t kept) {
    for (; lifted_.size() > kept; lifted_.pop_back()) now_.restore(lifted_.back());
  };
  allowed_.resize(pairs_of_.size());
  for (int v = 0; v < std::ssize(allowed_); ++v) allowed_[v] = clauses_.holds(is_false(v)) ? 0 : 1;
  std::vector<Literal> clause;
  for (const Literal literal : clauses_.decided() | std::views::reverse) {
    const int variable = variable_of(literal);
    const std::size_t kept = lifted_.size();
    if (literal == is_true(variable) || !dissolve(variable)) continue;
    put_back(kept);
    allowed_[variable] = 0;
    clause.push_back(is_true(variable));
  }
  put_back(0);
  return clause;
}

bool PairingSearch::solve(std::optional<Pair> wanted) {
  clauses_.undo_to(0);
  std::vector<Literal> conflict;
  while (!impossible_) {
    rewind();
    if (clauses_.propagate(conflict)) {
      if (clauses_.full()) {
        budget_.note_full_table();
        clauses_.forget();
        continue;
      }
      if (wanted && !clauses_.holds(is_true(variable(*wanted)))) {
        if (!clauses_.is_open(variable(*wanted))) return false;
        clauses_.decide(is_true(variable(*wanted)));
        continue;
      }
      take_partners();
      if (now_.left() == 0) return true;
      if (!options_.empty()) {
        clauses_.decide(choose());
        continue;
      }
      conflict = explain_dead_end();
    }
    impossible_ = !clauses_.learn(conflict);
  }
  return false;
}

}  // namespace myosu::shisen
