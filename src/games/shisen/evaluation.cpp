#include "games/shisen/evaluation.hpp"

#include "core/random.hpp"

namespace myosu::shisen {
namespace {

// In the order of Feature.
constexpr Weights one_way{73,  17,  99, -31, 242, 42,  -83, 14, -138, 208, 72, 78,  235,
                          -18, 110, 29, 0,   25,  -84, 88,  -6, -12,  -13, 8,  -80, -31};
constexpr Weights inward{-2,  -28, 68, -30, -45, -61, -65, 14,  -53, 208, 75, 25,  117,
                         -15, 60,  53, -22, 22,  -82, 75,  -10, -23, -11, 7,  -74, -36};

constexpr int stuck_penalty = 16 * Evaluation::unit;

}  // namespace

const Weights& fitted_weights(const PackedDeal& deal) {
  return deal.halves == 1 ? one_way : inward;
}

// A wide beam has room to explore, so rare removals count for more: from 1 to 3.5 times as much.
Weights weights_for(const PackedDeal& deal, std::size_t width) {
  const int quarters = std::clamp(static_cast<int>(std::bit_width(width)) - 5, 4, 14);
  Weights weights = fitted_weights(deal);
  weights[tile_rarities] = static_cast<std::int16_t>(weights[tile_rarities] * quarters / 4);
  return weights;
}

Evaluation::Evaluation(const PackedDeal& deal, const Weights& weights, std::uint64_t seed)
    : deal_(deal), weights_(weights), salt_(Random(seed).next()), census_(deal) {}

Evaluation::Scores Evaluation::of(const Batch& batch) const {
  const Features counts = features(batch);
  Scores scores{};
  for (int feature = 0; feature < feature_count; ++feature) {
    for (std::size_t i = 0; i < Batch::size; ++i)
      scores[i] += weights_[feature] * counts[feature][i];
  }
  for (std::size_t i = 0; i < batch.positions().size(); ++i) {
    scores[i] += Random(salt_ ^ batch.positions()[i].hash()).below(unit);
    scores[i] -= counts[first_moves][i] == 0 ? stuck_penalty : 0;
  }
  return scores;
}

}  // namespace myosu::shisen
