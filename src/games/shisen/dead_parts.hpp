// Proves a position lost from a part of it, so that one proof serves every position with that part.
//
// A part holds, with each tile, all that are ahead of it. No move outside it can then slide one of
// its tiles. Take the other tiles away, but let a tile of the part go alone whenever it has a free
// neighbour and its face has a tile outside. Every real win is a win of that looser game too.
#pragma once

#include <unordered_set>

#include "games/shisen/ghosts.hpp"

namespace myosu::shisen {

class DeadParts {
 public:
  enum class Effort : std::uint8_t { none, sparing, full };

  /// `settled` is the start, for the order of each lane, and must outlive this.
  DeadParts(const Layout& settled, Effort effort, Budget& budget);

  /// Whether taking `last` has completed a part that is known to be dead.
  bool completed(const Layout& now, Pair last);
  /// For a position with no move worth trying.
  void learn_from(const Layout& now);
  /// For the position before one that was lost: whether the same part was dead here already.
  bool was_dead(const Layout& now);
  /// The faces with no tile in the part that was found last. Their ghosts cannot touch it.
  [[nodiscard]] FaceSet bystanders() const { return patterns_[blamed_.value_or(0)].bystanders; }
  /// The next position has nothing to do with the part that was found last.
  void drop_blame() { blamed_.reset(); }

 private:
  // It holds wherever the tiles of `mask` that are present are just those of `present`.
  struct Pattern {
    std::vector<Word64> mask, present;
    FaceSet bystanders = all_faces;

    [[nodiscard]] bool holds_in(const Layout& now) const;
  };
  struct Hash {
    std::size_t operator()(const std::vector<Word64>& key) const;
  };

  [[nodiscard]] bool affordable() const;
  void spend(int nodes);
  void peel(Layout& layout, int face);
  void cut_out(const Layout& now, const Pattern& core);
  bool loses_loosely(int& nodes_left);
  void remember(const Layout& now);

  Effort effort_;
  Budget& budget_;
  const Layout& settled_;
  Layout part_, trial_;
  std::int64_t credit_ = -1000;  // a short search is over before this could pay
  std::vector<Pattern> patterns_;
  std::vector<std::vector<std::size_t>> needing_gone_;  // for each tile, into `patterns_`
  std::optional<std::size_t> blamed_;
  bool fresh_ = false;
  std::vector<int> outside_;  // each face's tiles that are not in `part_`
  std::unordered_set<std::vector<Word64>, Hash> seen_;
};

}  // namespace myosu::shisen
