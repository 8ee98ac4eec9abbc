// Which positions the beam search keeps. No answer depends on it.
//
// A score is a weighted sum of counts, such as the number of moves. Chance is added to it, so that
// each beam prefers other pairings. Without that, a wider beam repeats a narrow one's mistakes.
#pragma once

#include "games/shisen/batch.hpp"

namespace myosu::shisen {

class Evaluation {
 public:
  using Scores = std::array<int, Batch::size>;

  /// `deal` must outlive this.
  Evaluation(const PackedDeal& deal, std::uint64_t seed);

  /// For the positions of `batch`, which come after that many moves. The highest is the best.
  [[nodiscard]] Scores of(const Batch& batch, int moves) const;

 private:
  const PackedDeal& deal_;
  Word64 salt_;
  std::vector<Bytes> luck_;  // of each match, as a last pair
};

}  // namespace myosu::shisen
