#include "games/shisen/layer.hpp"

#include <utility>

namespace myosu::shisen {
namespace {

constexpr std::size_t inserts_a_lock = 256;
constexpr std::size_t least_slots_to_share = 8192;

}  // namespace

Layer::Layer(std::size_t slots)
    : shards_(slots < least_slots_to_share ? 1 : most_shards),
      shard_slots_(slots / shards()),
      slots_(shard_slots_ * shards(), Use::dense) {}

std::size_t Layer::size() const {
  std::size_t size = 0;
  for (const Shard& shard : shards_) size += shard.size;
  return size;
}

// The top bits of a hash choose the shard, and those below them the slot.
void Layer::Writer::add(Layer& layer, std::span<const Packed> positions) {
  const std::size_t shards = layer.shards();
  if (waiting_.size() < shards * inserts_a_lock) waiting_.resize(shards * inserts_a_lock);
  for (const Packed position : positions) {
    const auto shard = static_cast<std::size_t>((position.hash() >> 32) * shards >> 32);
    Packed* const waiting = &waiting_[shard * inserts_a_lock];
    waiting[counts_[shard]++] = position;
    if (counts_[shard] == inserts_a_lock)
      layer.insert(shard, {waiting, std::exchange(counts_[shard], 0)});
  }
}

void Layer::Writer::flush(Layer& layer) {
  for (std::size_t shard = 0; shard < layer.shards(); ++shard) {
    if (counts_[shard] > 0)
      layer.insert(shard, {&waiting_[shard * inserts_a_lock], std::exchange(counts_[shard], 0)});
  }
}

void Layer::insert(std::size_t shard, std::span<const Packed> positions) {
  constexpr std::size_t prefetched = 64;
  Packed* const begin = &slots_[shard * shard_slots_];
  Packed* const end = begin + shard_slots_;
  std::array<Packed*, inserts_a_lock> homes;
  const auto find_home = [&](std::size_t i) {
    homes[i] = begin + ((positions[i].hash() >> 26 & UINT32_MAX) * shard_slots_ >> 32);
    __builtin_prefetch(homes[i], 0, 2);
    __builtin_prefetch(homes[i] + 2 < end ? homes[i] + 2 : begin, 0, 2);
  };
  for (std::size_t i = 0; i < std::min(prefetched, positions.size()); ++i) find_home(i);

  const std::lock_guard lock(shards_[shard].mutex);
  const std::size_t most = shard_slots_ * 7 / 8;
  std::size_t size = shards_[shard].size;
  for (std::size_t i = 0; i < positions.size() && size <= most; ++i) {
    if (i + prefetched < positions.size()) find_home(i + prefetched);
    const Packed position = positions[i];
    Packed* slot = homes[i];
    // One branch tests for "empty" and for "equal", since it is hard to predict which comes.
    while (std::min(slot->low | slot->high,
                    (slot->low ^ position.low) | (slot->high ^ position.high)) != 0) {
      if (++slot == end) slot = begin;
    }
    size += slot->empty() ? 1 : 0;
    *slot = position;
  }
  shards_[shard].size = size;
  if (size > most) overflowed_.store(true, std::memory_order_relaxed);
}

void Layer::seal(std::size_t shard) {
  const std::span<Packed> slots(&slots_[shard * shard_slots_], shard_slots_);
  std::size_t size = 0;
  for (const Packed position : slots) {
    slots[size] = position;
    size += position.empty() ? 0 : 1;
  }
}

}  // namespace myosu::shisen
