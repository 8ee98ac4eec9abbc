// Decides deals where nothing slides. There a removal never blocks a path, so once every tile has a
// partner, the order does not matter: take what is removable. The search is over pairings.
#pragma once

#include "core/budget.hpp"
#include "games/shisen/clauses.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class PairingSearch {
 public:
  /// Past this many possible pairs, the variables would take too much memory.
  static constexpr std::int64_t most_pairs = 100'000;

  PairingSearch(const Layout& start, Budget& budget);

  /// Whether there is a win, if need be one that holds the pair `wanted`. What one call learns
  /// serves the next.
  bool solve(std::optional<Pair> wanted = {});
  /// The win that `solve` found last.
  [[nodiscard]] const std::vector<Pair>& line() const { return line_; }

 private:
  Clauses number_pairs();
  [[nodiscard]] int variable(Pair pair) const;
  void rewind();
  void take_partners();
  [[nodiscard]] Literal choose() const;
  std::vector<Literal> explain_dead_end();
  bool dissolve(int variable);
  void lift(Pair pair);

  Layout now_;
  Budget& budget_;
  std::vector<int> first_tile_;  // of each face, and one past the last
  std::vector<int> first_pair_;  // likewise, into `pairs_`
  std::vector<Pair> pairs_;
  std::vector<int> variable_of_pair_;
  std::vector<std::vector<Pair>> pairs_of_;  // each variable
  Clauses clauses_;
  bool impossible_ = false;

  std::vector<Pair> line_;
  std::vector<int> level_of_move_;
  std::vector<Pair> options_;  // removable, and neither chosen nor ruled out
  std::vector<std::uint8_t> allowed_;
  std::vector<int> lifted_;
};

}  // namespace myosu::shisen
