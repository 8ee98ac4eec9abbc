// Counts what is usual among the positions of one beam, so that the beam can prefer what is not.
//
// A tile that few positions could remove is a bottleneck, and a position without it is promising.
// A last pair that few positions could link is a burden. Counts from an earlier beam do not help.
#pragma once

#include "games/shisen/batch.hpp"
#include "games/shisen/layer.hpp"

namespace myosu::shisen {

/// A rarity is 3 log2(1 / share), so it is 0 for what always happens, and at most 48.
class Census {
 public:
  struct MatchRarity {
    Bytes linked;             ///< of being a move, in all layers that were counted
    Bytes linked_if_present;  ///< among the positions that have both tiles
  };

  /// `deal` must outlive this.
  explicit Census(const PackedDeal& deal);

  /// Counts a sample of a sealed layer. It uses `batch` to list moves.
  void add(const Layer& layer, Batch& batch);

  /// The rarity of being gone. Later layers count for more.
  [[nodiscard]] Bytes tile(std::size_t index) const { return tile_rarities_[index]; }
  [[nodiscard]] const MatchRarity& match(std::size_t index) const { return match_rarities_[index]; }

 private:
  struct MatchShares {
    std::uint64_t linked = 0, present = 0;
  };

  const PackedDeal& deal_;
  // Sums of the shares of the layers.
  std::uint64_t all_ = 0, all_faded_ = 0;
  std::vector<std::uint64_t> tile_shares_;
  std::vector<MatchShares> match_shares_;
  std::vector<Bytes> tile_rarities_;
  std::vector<MatchRarity> match_rarities_;
};

}  // namespace myosu::shisen
