// The line that the next attempt of the search over orders varies. No answer depends on it.
//
// Where few tiles come free, a fresh plan seldom gets far. So most attempts play the start of a
// long line again, and then prefer its other pairs. A line is the guide until one nearly as long
// turns up, and "nearly" grows with time, so that a doomed line is given up.
#pragma once

#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class Guide {
 public:
  explicit Guide(int tiles) : steps_(tiles) {}

  /// `last` is the longest line that the attempt before has lost, or empty.
  void begin_attempt(std::span<const Pair> last);
  /// What to take off the doubt about a pair, after that many moves.
  [[nodiscard]] int favour(Pair pair, int moves) const {
    constexpr int certain = 1 << 20;
    const Step step = steps_[pair.a];
    if (step.partner != pair.b) return 0;
    return step.move < replayed_ ? certain - step.move
                                 : std::max(700 - 15 * (step.move - moves), 0);
  }

 private:
  struct Step {
    int partner = Layout::none;
    int move = 0;
  };

  Random random_{2};
  std::int64_t attempts_ = 0;
  std::vector<Pair> line_;
  int age_ = 0;              // of `line_`, in attempts
  int replayed_ = 0;         // how many of its moves this attempt starts with
  std::vector<Step> steps_;  // for the lower tile of each pair that this attempt prefers
};

}  // namespace myosu::shisen
