#include "games/shisen/census.hpp"

namespace myosu::shisen {
namespace {

constexpr std::uint64_t whole = 1 << 20;  // the share of what always happens

// All sums are of integers, so that every platform finds the same win.
Bytes rarity(std::uint64_t part, std::uint64_t total) {
  constexpr std::uint64_t rarest = 1 << 16;
  const std::uint64_t odds = std::min((total + 1) * 16 / (part + 1), 16 * rarest);
  return all(static_cast<int>(std::bit_width(odds * odds * odds)) - 13);
}

// How many of the first `size` bytes of a mask are set.
std::uint64_t count(Bytes set, std::size_t size) {
  constexpr Bytes indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const Bytes ones = set & below(indices, all(static_cast<int>(size))) & all(1);
  const auto [low, high] = std::bit_cast<std::array<Word64, 2>>(ones);
  return (low + high) * 0x0101010101010101 >> 56;
}

std::uint64_t fade(std::uint64_t sum) { return sum * 7 / 10; }

}  // namespace

Census::Census(const PackedDeal& deal)
    : deal_(deal),
      tile_shares_(deal.tiles.size()),
      match_shares_(deal.matches.size()),
      tile_rarities_(deal.tiles.size()),
      match_rarities_(deal.matches.size()) {}

void Census::add(const Layer& layer, Batch& batch) {
  // The sample is made of whole shards, because their positions do not depend on the threads.
  const std::size_t wanted = std::clamp<std::size_t>(layer.size() / 16, 4096, 1 << 17);
  std::size_t sample = 0;
  std::vector<std::uint64_t> gone(deal_.tiles.size());
  std::vector<MatchShares> matches(deal_.matches.size());
  for (std::size_t shard = 0; shard < layer.shards() && sample < wanted; ++shard) {
    batch.load_each(layer.positions(shard), [&] {
      const std::size_t size = batch.positions().size();
      sample += size;
      for (int i = 0; i < std::ssize(gone); ++i) gone[i] += count(~batch.tile(i).present, size);
      for (std::size_t i = 0; i < matches.size(); ++i) {
        const auto [a, b] = deal_.matches[i].pair;
        matches[i].linked += count(batch.linked(i), size);
        matches[i].present += count(batch.tile(a).present & batch.tile(b).present, size);
      }
    });
  }
  if (sample == 0) return;

  all_ += whole;
  all_faded_ = fade(all_faded_) + whole;
  for (std::size_t i = 0; i < gone.size(); ++i) {
    tile_shares_[i] = fade(tile_shares_[i]) + gone[i] * whole / sample;
    tile_rarities_[i] = rarity(tile_shares_[i], all_faded_);
  }
  for (std::size_t i = 0; i < matches.size(); ++i) {
    MatchShares& sums = match_shares_[i];
    sums.linked += matches[i].linked * whole / sample;
    sums.present += matches[i].present * whole / sample;
    match_rarities_[i] = {rarity(sums.linked, all_), rarity(sums.linked, sums.present)};
  }
}

}  // namespace myosu::shisen
