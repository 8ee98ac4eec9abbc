// Positions proved lost. Whole keys are compared, so a collision cannot change an answer, and
// losing an entry only costs the time to prove it again.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>

#include "core/bits.hpp"
#include "core/budget.hpp"
#include "core/random.hpp"
#include "core/zeroed.hpp"

namespace myosu::shisen {

class DeadEnds {
 public:
  using Key = std::span<const Word64>;

  DeadEnds(std::size_t words, Budget& budget)
      : words_(words),
        budget_(budget),
        most_buckets_(
            std::max<std::size_t>(budget.table_bytes(256) / (ways * words * sizeof(Word64)), 1)) {
    for (Random random(1); weights_.size() < words;) weights_.push_back(random.next() | 1);
    resize(256);
  }

  /// Starts to load the entry of the position without two more tiles.
  [[gnu::always_inline]] void prefetch_without(Key key, std::size_t a, std::size_t b) const {
    const Word64* bucket = bucket_at(sum_of(key) - (Word64{1} << a % 64) * weights_[a / 64] -
                                     (Word64{1} << b % 64) * weights_[b / 64]);
    __builtin_prefetch(bucket);
    __builtin_prefetch(bucket + (ways - 1) * words_);
  }

  [[nodiscard]] bool contains(Key key) const {
    const Word64* slot = bucket_of(key);
    for (std::size_t way = 0; way < ways; ++way, slot += words_) {
      if (slot[0] == key[0] && std::equal(key.begin(), key.end(), slot)) return true;
    }
    return false;
  }

  /// Evicts the position with the fewest tiles, which is the cheapest to search again.
  void insert(Key key) {
    if (++inserted_ == buckets_ * ways) resize(buckets_ * 8);
    Word64* victim = nullptr;
    int fewest = INT32_MAX;
    Word64* slot = bucket_of(key);
    for (std::size_t way = 0; way < ways && fewest > 0; ++way, slot += words_) {
      int tiles = 0;
      for (const Word64 word : Key(slot, words_)) tiles += count_bits(word);
      if (tiles < fewest) std::tie(victim, fewest) = std::pair(slot, tiles);
    }
    std::ranges::copy(key, victim);
  }

 private:
  static constexpr std::size_t ways = 4;

  // The old entries are dropped first, so that two tables never exist at once.
  void resize(std::size_t buckets) {
    if (buckets > most_buckets_) budget_.note_full_table();
    if (buckets_ == most_buckets_) return;
    buckets_ = std::min(buckets, most_buckets_);
    inserted_ = 0;
    slots_ = {};
    slots_ = Zeroed<Word64>(buckets_ * ways * words_, Use::dense);
  }

  // A sum, so that taking a tile away is a subtraction.
  [[nodiscard]] Word64 sum_of(Key key) const {
    return std::inner_product(key.begin(), key.end(), weights_.begin(), Word64{0});
  }
  [[nodiscard]] Word64* bucket_of(Key key) const { return bucket_at(sum_of(key)); }
  [[nodiscard]] Word64* bucket_at(Word64 sum) const {
    const Word64 hash = (sum ^ sum >> 32) * 0xBF58476D1CE4E5B9;
    return &slots_[static_cast<std::size_t>((hash >> 32) * buckets_ >> 32) * ways * words_];
  }

  std::size_t words_;
  std::vector<Word64> weights_;
  Budget& budget_;
  std::size_t most_buckets_;
  std::size_t buckets_ = 0;
  std::size_t inserted_ = 0;
  Zeroed<Word64> slots_;
};

}  // namespace myosu::shisen
