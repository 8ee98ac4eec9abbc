#include "games/shisen/trail.hpp"

namespace myosu::shisen {
namespace {

constexpr std::size_t most_tries = 20'000;

// A layer is in the order of its hashes, so it fills its filter from one end to the other.
std::size_t word_of(Word64 hash, std::size_t words) {
  return static_cast<std::size_t>((hash >> 32) * words >> 32);
}
Word64 bits_of(Word64 hash) {
  Word64 bits = 0;
  for (int shift = 8; shift < 32; shift += 6) bits |= Word64{1} << (hash >> shift & 63);
  return bits;
}

}  // namespace

// Late in a game more moves can be taken back, so false positives must be rarer there.
std::size_t Trail::bytes_for(const Layer& layer) const {
  constexpr std::size_t small_layer = 1 << 18;
  const bool early = filters_.size() < deal_.tiles.size() / 4;
  return layer.size() * (early && layer.size() > small_layer ? 1 : 4) + sizeof(Word64);
}

void Trail::add(const Layer& layer) {
  Filter& filter = filters_.emplace_back(bytes_for(layer) / sizeof(Word64));
  bytes_ += filter.size() * sizeof(Word64);
  for (std::size_t shard = 0; shard < layer.shards(); ++shard) {
    budget_.check_time();
    for (const Packed position : layer.positions(shard))
      filter[word_of(position.hash(), filter.size())] |= bits_of(position.hash());
  }
}

bool Trail::reaches(Packed position, std::size_t moves, Batch& batch) {
  if (moves == 1) {
    for (const PackedDeal::Match& opening : deal_.openings) {
      if ((deal_.full ^ opening.change) != position) continue;
      line_ = {opening.pair};
      return true;
    }
    return false;
  }
  if (tried_.size() == most_tries || !tried_.emplace(position.low, position.high).second)
    return false;
  budget_.spend();
  const Filter& filter = filters_[moves - 2];
  for (std::size_t match = 0; match < deal_.matches.size(); ++match) {
    const Packed before = position ^ deal_.matches[match].change;
    const Word64 bits = bits_of(before.hash());
    if ((filter[word_of(before.hash(), filter.size())] & bits) != bits) continue;
    batch.load({&before, 1});
    if (batch.linked(match)[0] == 0 || !reaches(before, moves - 1, batch)) continue;
    line_.push_back(deal_.matches[match].pair);
    return true;
  }
  return false;
}

std::optional<std::vector<Pair>> Trail::trace(Batch& batch) {
  return reaches({}, filters_.size() + 1, batch) ? std::optional(line_) : std::nullopt;
}

}  // namespace myosu::shisen
