// Which positions the beam search keeps. No answer depends on it.
//
// A score is a weighted sum of features, such as the number of moves. Chance is added to it, so
// that a beam does not repeat the mistakes of the one before it.
#pragma once

#include "games/shisen/features.hpp"

namespace myosu::shisen {

using Weights = std::array<std::int16_t, feature_count>;

/// The weights that `shisen_weights` fitted for such a deal.
const Weights& fitted_weights(const PackedDeal& deal);
/// The same, tuned for a beam of that width.
Weights weights_for(const PackedDeal& deal, std::size_t width);

class Evaluation {
 public:
  using Scores = std::array<int, Batch::size>;
  /// A position whose score is higher by this much is e times as likely to lead to a win.
  static constexpr int unit = 512;

  /// `deal` must outlive this.
  Evaluation(const PackedDeal& deal, const Weights& weights, std::uint64_t seed);

  /// Call this with each layer, before its positions are scored.
  void observe(const Layer& layer, Batch& batch) { census_.add(layer, batch); }
  [[nodiscard]] Features features(const Batch& batch) const {
    return count_features(deal_, batch, census_);
  }
  /// For the positions of `batch`. The highest is the best.
  [[nodiscard]] Scores of(const Batch& batch) const;

 private:
  const PackedDeal& deal_;
  Weights weights_;
  Word64 salt_;
  Census census_;
};

}  // namespace myosu::shisen
