// Decides deals by trying orders of moves. It works under any rules, and a shift needs it, because
// there a removal can ruin a path that was open.
#pragma once

#include "core/random.hpp"
#include "games/shisen/dead_ends.hpp"
#include "games/shisen/dead_parts.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class OrderSearch {
 public:
  OrderSearch(const Layout& start, Budget& budget,
              DeadParts::Effort effort = DeadParts::Effort::sparing)
      : start_(start),
        now_(start),
        budget_(budget),
        dead_(start.key().size(), budget),
        parts_(start, effort, budget) {}

  /// Whether there is a win, if need be one that starts with `first`. Attempts of growing `round`
  /// search more, in new orders, and one that is cut short returns nothing. Lost positions are
  /// remembered from each call to the next.
  std::optional<bool> attempt(int round, std::optional<Pair> first = {});
  /// The win that `attempt` found last.
  [[nodiscard]] const std::vector<Pair>& line() const { return line_; }

 private:
  struct Frame {
    std::size_t begin, next;  // into `moves_`
  };

  std::optional<bool> descend(std::uint64_t nodes);
  void expand();

  Layout start_;
  Layout now_;
  Budget& budget_;
  DeadEnds dead_;
  DeadParts parts_;
  Random random_{1};
  std::vector<Pair> moves_;
  std::vector<std::pair<int, Pair>> rated_;
  std::vector<Frame> frames_;
  std::vector<Pair> line_;
};

}  // namespace myosu::shisen
