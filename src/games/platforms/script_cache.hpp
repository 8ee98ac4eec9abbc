// The scripts that worked last. A script is checked again before it counts as a proof, so a wrong
// entry costs time and nothing else.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/bits.hpp"
#include "core/zeroed.hpp"

namespace myosu::platforms {

/// The cells of a walk. Each is beside the one before it, and the first is beside `from`.
struct Script {
  static constexpr int most_steps = 30;
  std::uint8_t from = 0;
  std::uint8_t steps = 0;
  std::array<std::uint8_t, most_steps> to{};
};

class ScriptCache {
 public:
  explicit ScriptCache(std::size_t most_bytes)
      : slots_(std::bit_floor(std::max<std::size_t>(most_bytes / sizeof(Script), 1)), Use::sparse) {
  }

  /// An unused slot has no steps.
  Script& slot(Word64 hash) {
    return slots_[static_cast<std::size_t>(hash >> 32) & (slots_.size() - 1)];
  }

 private:
  Zeroed<Script> slots_;
};

}  // namespace myosu::platforms
