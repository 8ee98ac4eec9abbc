// Which move the search over orders tries first. No answer depends on it.
//
// Chance is drawn once for a whole attempt, for each lane and each way to pair a face, so that the
// attempt follows one plan. Between attempts, the tiles that the last one was left with move up.
#pragma once

#include "core/random.hpp"
#include "games/shisen/guide.hpp"

namespace myosu::shisen {

class Doubts {
 public:
  /// `settled` is the start, for its lanes, and must outlive this.
  explicit Doubts(const Layout& settled);

  void begin_attempt();
  void note_loss(std::span<const Pair> line) {
    if (line.size() > longest_.size()) longest_.assign(line.begin(), line.end());
  }
  /// The next attempts keep to its order at first, which mostly wins after another opening too.
  void note_win(std::span<const Pair> line);
  /// The move with the least is tried first.
  [[nodiscard]] int about(const Layout& now, Pair pair) const;

 private:
  void learn_from_longest();

  const Layout& settled_;
  Random random_{1};
  Word64 salt_ = 0;
  Guide guide_;
  std::vector<Pair> longest_;  // of the lines that this attempt has lost
  std::vector<int> learned_;   // for each tile
  std::vector<int> of_tile_;   // that, and the chance of its lane
};

}  // namespace myosu::shisen
