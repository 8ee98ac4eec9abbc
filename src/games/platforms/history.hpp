// What happened last time in a position like this one. An entry may be wrong, so it only steers
// the order of moves and where effort goes.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "core/bits.hpp"
#include "core/zeroed.hpp"

namespace myosu::platforms {

class HistoryTable {
 public:
  explicit HistoryTable(std::size_t most_bytes)
      : slots_(std::bit_floor(std::max<std::size_t>(most_bytes / sizeof(Slot), 1)), Use::sparse) {}

  [[nodiscard]] std::optional<int> find(Word64 hash) const {
    const int value = slot(hash) ^ check(hash);
    return value < values ? std::optional(value) : std::nullopt;
  }
  /// `value` is from 0 to 3.
  void store(Word64 hash, int value) { slot(hash) = static_cast<Slot>(check(hash) | value); }

 private:
  using Slot = std::uint16_t;
  static constexpr int values = 4;

  static int check(Word64 hash) { return static_cast<Slot>(hash >> 16 | values) & -values; }
  [[nodiscard]] Slot& slot(Word64 hash) const {
    return slots_[static_cast<std::size_t>(hash >> 32) & (slots_.size() - 1)];
  }

  Zeroed<Slot> slots_;
};

}  // namespace myosu::platforms
