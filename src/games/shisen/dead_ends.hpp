// Positions proved lost. Whole keys are compared, so a collision cannot change an answer, and
// losing an entry only costs the time to prove it again. Each key is followed by a word of notes.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>

#include "core/random.hpp"
#include "core/zeroed.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class DeadEnds {
 public:
  using Key = std::span<const Word64>;

  // WebAssembly never gives memory back, and a game that embeds it may run on a phone.
  static constexpr std::size_t default_mib = sizeof(void*) < 8 ? 256 : 1024;

  /// It takes one of `memory_parts` equal parts of the memory.
  DeadEnds(std::size_t words, Budget& budget, int memory_parts = 1)
      : words_(words + 1),
        budget_(budget),
        most_buckets_(std::max<std::size_t>(
            budget.table_bytes(default_mib) / memory_parts / (ways * words_ * sizeof(Word64)), 1)) {
    for (Random random(1); weights_.size() < words;) weights_.push_back(random.next() | 1);
    resize(first_buckets);
  }

  /// The hash of a key. It is a sum, so that taking a tile away is a subtraction.
  [[nodiscard]] Word64 hash_of(Key key) const {
    return std::inner_product(key.begin(), key.end(), weights_.begin(), Word64{0});
  }
  [[nodiscard]] Word64 hash_without(Word64 hash, Pair pair) const {
    return hash - (weights_[pair.a / 64] << pair.a % 64) - (weights_[pair.b / 64] << pair.b % 64);
  }

  [[gnu::always_inline]] void prefetch(Word64 hash) const {
    const Word64* bucket = bucket_at(hash);
    __builtin_prefetch(bucket);
    __builtin_prefetch(bucket + (ways - 1) * words_);
  }

  /// The notes of the position after `pair`, whose hash is `hash`. Null if it is not known lost.
  [[nodiscard]] const Word64* find(Word64 hash, Key before, Pair pair) const {
    const auto word = [&](std::size_t i) {
      const auto bit = [&](unsigned tile) { return Word64{tile / 64 == i ? 1U : 0U} << tile % 64; };
      return before[i] ^ bit(pair.a) ^ bit(pair.b);
    };
    std::array<Word64, ways> differ{};
    const Word64* bucket = bucket_at(hash);
    for (std::size_t i = 0; i < before.size(); ++i) {
      for (std::size_t way = 0; way < ways; ++way)
        differ[way] |= bucket[way * words_ + i] ^ word(i);
    }
    const Word64* found = nullptr;
    for (std::size_t way = 0; way < ways; ++way)
      found = differ[way] == 0 ? bucket + way * words_ + before.size() : found;
    return found;
  }

  /// Evicts the position with the fewest tiles, which is the cheapest to search again.
  void insert(Key key, Word64 notes) {
    if (++inserted_ == buckets_ * ways / 2) grow();
    place(key, notes);
  }

 private:
  static constexpr std::size_t ways = 4;
  // With the keys of 8x18, the last two sizes then fill either default.
  static constexpr std::size_t first_buckets = 96;

  void place(Key key, Word64 notes) {
    Word64* victim = nullptr;
    int fewest = INT32_MAX;
    Word64* slot = bucket_at(hash_of(key));
    for (std::size_t way = 0; way < ways; ++way, slot += words_) {
      int tiles = 0;
      for (const Word64 word : Key(slot, key.size())) tiles += count_bits(word);
      victim = tiles < fewest ? slot : victim;
      fewest = std::min(fewest, tiles);
    }
    *std::ranges::copy(key, victim).out = notes;
  }

  void resize(std::size_t buckets) {
    if (buckets > most_buckets_) budget_.note_full_table();
    buckets_ = std::min(buckets, most_buckets_);
    slots_ = Zeroed<Word64>(buckets_ * ways * words_, Use::dense);
  }

  // Both tables must fit in the memory at once, for to start afresh would repeat the whole search.
  void grow() {
    constexpr std::size_t factor = 4;
    const std::size_t room = most_buckets_ - buckets_;
    if (room < buckets_ * factor) budget_.note_full_table();
    if (room <= buckets_) return;
    const Zeroed<Word64> old = std::move(slots_);
    resize(std::min(buckets_ * factor, room));
    for (const Word64* slot = old.begin(); slot != old.end(); slot += words_) {
      const Key key(slot, words_ - 1);
      if (std::ranges::any_of(key, std::identity())) place(key, slot[key.size()]);
    }
  }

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
