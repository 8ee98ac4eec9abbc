// Decides deals by trying orders of moves. It works under any rules, and a shift needs it, because
// there a removal can ruin a path that was open.
#pragma once

#include "games/shisen/dead_ends.hpp"
#include "games/shisen/dead_parts.hpp"
#include "games/shisen/doubts.hpp"
#include "games/shisen/new_moves.hpp"
#include "games/shisen/skyline.hpp"

namespace myosu::shisen {

class OrderSearch {
 public:
  /// With no effort, ghosts and the skyline are switched off too. The table of lost positions takes
  /// one of `memory_parts` equal parts of the memory.
  OrderSearch(const Layout& start, Budget& budget,
              DeadParts::Effort effort = DeadParts::Effort::sparing, int memory_parts = 1);
  OrderSearch(const OrderSearch&) = delete;
  OrderSearch& operator=(const OrderSearch&) = delete;

  /// Whether there is a win, if need be one that starts with `first`. Attempts of growing `round`
  /// search more, in new orders, and one that is cut short returns nothing. Lost positions are
  /// remembered from each call to the next.
  std::optional<bool> attempt(int round, std::optional<Pair> first = {});
  /// The win that `attempt` found last.
  [[nodiscard]] const std::vector<Pair>& line() const { return line_; }

 private:
  struct Frame {
    // Into `moves_` and `untried_`. Those past `end` are not worth trying.
    std::size_t begin, next, end;
    Word64 hash = 0;
    FaceSet ghosts = 0;
    FaceSet hopeless = all_faces;  // whose ghosts save none of the moves tried so far
    bool final = false;            // whether they cannot save this position either

    void close(FaceSet despite) {
      next = end;
      hopeless = despite;
      final = true;
    }
  };

  std::optional<bool> descend(std::uint64_t nodes);
  void rate(const Frame& frame);
  Pair take_best(Frame& frame);
  void expand(Word64 hash, FaceSet ghosts);
  void note_loss(Pair move, FaceSet hopeless);

  Layout start_;
  Layout settled_;
  Layout now_;
  Budget& budget_;
  DeadEnds dead_;
  DeadParts parts_;
  Ghosts ghosts_;
  NewMoves new_moves_;
  std::optional<Skyline> skyline_;
  Doubts doubts_;
  std::vector<Pair> moves_;
  std::vector<std::int64_t> untried_;  // a doubt above each pair of `moves_`, in another order
  std::vector<Frame> frames_;
  std::vector<Pair> line_;
};

}  // namespace myosu::shisen
