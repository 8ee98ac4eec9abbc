// Remembers bounds on positions. Whole keys are compared, so a collision cannot change an answer,
// and losing an entry only costs the time to prove it again.
#pragma once

#include <algorithm>
#include <atomic>
#include <span>
#include <utility>

#include "core/zeroed.hpp"
#include "games/platforms/bitboard.hpp"

namespace myosu::platforms {

template <class Word>
struct Key {
  Cells<Word> cells;
  std::uint16_t tag = 0;  ///< never 0, which marks a free slot
};

/// low <= value <= high.
struct Known {
  static constexpr int no_move = 7;
  int low = 0;
  int high = 255;
  int best = no_move;  ///< the move that worked last time, counted in the order of the bits
};

template <class Word>
class Table {
 public:
  /// Reserves up to `most_bytes`, but starts small and touches more only as it fills.
  explicit Table(std::size_t most_bytes) {
    std::size_t buckets = std::bit_floor(std::max<std::size_t>(most_bytes / sizeof(Bucket), 1));
    while (buckets_.size() == 0) {
      try {
        mask_ = std::min<std::size_t>(buckets, 4096) - 1;
        buckets_ = Zeroed<Bucket>(buckets, Use::dense, mask_ + 1);
      } catch (const std::bad_alloc&) {
        if (buckets == 1) throw;
        buckets /= 2;
      }
    }
  }

  /// While shared, an access locks its bucket. Change this, and grow, only with one thread.
  void set_shared(bool shared) { shared_ = shared; }

  // g++ drops a call that does nothing but prefetch, unless it is inlined first.
  [[gnu::always_inline]] void prefetch(const Key<Word>& key) const {
    __builtin_prefetch(&bucket_of(key));
  }

  [[nodiscard]] Known find(const Key<Word>& key) const {
    Bucket& bucket = bucket_of(key);
    // Most finds miss, and the tags alone show that without the cost of a lock.
    if (shared_ && !bucket.has_tag(key.tag)) return {};
    const Lock lock(bucket, shared_);
    const int slot = bucket.slot_of(key);
    if (slot == ways) return {};
    return {bucket.low[slot], bucket.high[slot], bucket.note[slot] & 7};
  }

  /// Evicts the entry that took the least `work` to prove.
  void store(const Key<Word>& key, Known known, std::uint64_t work) {
    Bucket& bucket = bucket_of(key);
    const Lock lock(bucket, shared_);
    int weight = weight_of(work);
    int slot = bucket.slot_of(key);
    if (slot == ways) {
      slot = bucket.note[1] < bucket.note[0] ? 1 : 0;
      slot = bucket.note[2] < bucket.note[slot] ? 2 : slot;
      bucket.cells[slot] = key.cells;
      bucket.set_tag(slot, key.tag);
    } else {
      weight = std::max(weight, bucket.note[slot] >> 3);
      known.low = std::max<int>(known.low, bucket.low[slot]);
      known.high = std::min<int>(known.high, bucket.high[slot]);
    }
    bucket.low[slot] = static_cast<std::uint8_t>(known.low);
    bucket.high[slot] = static_cast<std::uint8_t>(known.high);
    bucket.note[slot] = static_cast<std::uint8_t>(weight << 3 | known.best);
  }

  /// Whether the table can grow, and most stores would evict an entry that took `work` or more.
  /// A small table is quicker to read, so to lose cheaper entries is worth it.
  [[nodiscard]] bool crowded(std::uint64_t work) const {
    if (mask_ + 1 == buckets_.size()) return false;
    constexpr std::size_t sample = 64;
    std::size_t full = 0;
    for (Bucket& bucket : std::span(buckets_.begin(), sample)) {
      const Lock lock(bucket, shared_);
      full += std::ranges::min(bucket.note) >> 3 >= weight_of(work) ? 1 : 0;
    }
    return 2 * full > sample;
  }

  /// Doubles in place: one more bit of the hash sends each entry to its old bucket or a new one.
  void grow() {
    const std::size_t old_size = mask_ + 1;
    mask_ += old_size;
    buckets_.clear(old_size, 2 * old_size);
    for (Bucket& old : std::span(buckets_.begin(), old_size)) {
      for (int slot = 0; slot < ways; ++slot) {
        Bucket& home = bucket_of({old.cells[slot], old.tag(slot)});
        if (old.tag(slot) == 0 || &home == &old) continue;
        home.cells[slot] = old.cells[slot];
        home.set_tag(slot, old.tag(slot));
        old.set_tag(slot, 0);
        home.low[slot] = old.low[slot];
        home.high[slot] = old.high[slot];
        home.note[slot] = std::exchange(old.note[slot], 0);
      }
    }
  }

  static Word64 hash_of(const Key<Word>& key) {
    const Word64 hash =
        fold(key.cells.side[0]) * 0x9E3779B97F4A7C15 ^
        std::rotl((fold(key.cells.side[1]) ^ Word64{key.tag} << 48) * 0xBF58476D1CE4E5B9, 31);
    return (hash ^ hash >> 32) * 0x94D049BB133111EB;
  }

 private:
  static constexpr int ways = 3;

  // One cache line, with words of 64 bits.
  struct alignas(64) Bucket {
    std::array<Cells<Word>, ways> cells;
    std::array<std::atomic<std::uint16_t>, ways> tags;
    std::array<std::uint8_t, ways> low, high;
    std::array<std::uint8_t, ways> note;  // the logarithm of the work, then the best move
    std::atomic<bool> locked;

    [[nodiscard]] std::uint16_t tag(int slot) const {
      return tags[slot].load(std::memory_order_relaxed);
    }
    void set_tag(int slot, std::uint16_t tag) { tags[slot].store(tag, std::memory_order_relaxed); }
    [[nodiscard]] bool has_tag(std::uint16_t wanted) const {
      int equal = 0;
      for (int i = 0; i < ways; ++i) equal += tag(i) == wanted ? 1 : 0;
      return equal > 0;
    }
    [[nodiscard]] int slot_of(const Key<Word>& key) const {
      int slot = ways;
      for (int i = 0; i < ways; ++i) {
        const Cells<Word> differ = cells[i] ^ key.cells;
        slot =
            (differ.side[0] | differ.side[1] | static_cast<Word>(tag(i) ^ key.tag)) == 0 ? i : slot;
      }
      return slot;
    }
  };

  class Lock {
   public:
    Lock(Bucket& bucket, bool needed) : flag_(needed ? &bucket.locked : nullptr) {
      while (needed && flag_->exchange(true, std::memory_order_acquire)) {
      }
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (flag_ != nullptr) flag_->store(false, std::memory_order_release);
    }

   private:
    std::atomic<bool>* flag_;
  };

  static int weight_of(std::uint64_t work) { return std::min(highest_bit(work | 1) + 1, 31); }
  static Word64 fold(Word64 word) { return word; }
  static Word64 fold(Word128 word) {
    return low_half(word) ^ std::rotl(high_half(word) * 0xD6E8FEB86659FD93, 29);
  }

  [[nodiscard]] Bucket& bucket_of(const Key<Word>& key) const {
    return buckets_[static_cast<std::size_t>(hash_of(key) >> 32) & mask_];
  }

  Zeroed<Bucket> buckets_;
  std::size_t mask_ = 0;
  bool shared_ = false;
};

}  // namespace myosu::platforms
