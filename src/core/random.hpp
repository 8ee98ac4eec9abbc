// Seeded draws that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace myosu {

/// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many unrelated streams from the same seed.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(Random(seed).next() ^ stream) {
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
  }
  /// From 0 to `count` - 1.
  int below(std::integral auto count) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }
  auto pick(const auto& items) { return items[below(std::size(items))]; }
  void shuffle(auto& items) {
    for (auto i = std::ssize(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace myosu
