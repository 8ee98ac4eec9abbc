// The positions after some number of moves, as a hash set that several threads fill at once.
// Whole positions are compared, so a collision cannot change an answer.
#pragma once

#include <atomic>
#include <mutex>

#include "core/zeroed.hpp"
#include "games/shisen/packed.hpp"

namespace myosu::shisen {

class Layer {
 public:
  static constexpr std::size_t most_shards = 64;

  /// One thread's way in. It collects positions for each shard, so that it seldom takes a lock.
  class Writer {
   public:
    /// None of them may be a cleared board.
    void add(Layer& layer, std::span<const Packed> positions);
    void flush(Layer& layer);

   private:
    std::vector<Packed> waiting_;
    std::array<std::size_t, most_shards> counts_{};
  };

  /// It can hold about 7 positions for every 8 slots.
  explicit Layer(std::size_t slots);

  [[nodiscard]] std::size_t slots() const { return slots_.size(); }
  [[nodiscard]] std::size_t shards() const { return shards_.size(); }
  [[nodiscard]] std::size_t size() const;
  /// Whether a position was lost for lack of room.
  [[nodiscard]] bool overflowed() const { return overflowed_.load(std::memory_order_relaxed); }

  /// Moves a shard's positions together. After this, no more can be added to it.
  void seal(std::size_t shard);
  /// Of a sealed shard. Their order depends on the threads, so no result may depend on it.
  [[nodiscard]] std::span<Packed> positions(std::size_t shard) const {
    return {&slots_[shard * shard_slots_], shards_[shard].size};
  }
  /// Keeps the first `size` positions of a sealed shard.
  void truncate(std::size_t shard, std::size_t size) { shards_[shard].size = size; }

 private:
  struct Shard {
    std::mutex mutex;
    std::size_t size = 0;
  };

  void insert(std::size_t shard, std::span<const Packed> positions);

  std::vector<Shard> shards_;
  std::size_t shard_slots_;
  Zeroed<Packed> slots_;
  std::atomic<bool> overflowed_ = false;
};

}  // namespace myosu::shisen
