// Bit counting and scanning on words of 64 and 128 bits.
#pragma once

#include <bit>
#include <cstdint>

namespace myosu {

using Word64 = std::uint64_t;
__extension__ using Word128 = unsigned __int128;

inline int count_bits(Word64 word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // The binary must run on any x86-64, and the fallback is a slow library call.
  if (__builtin_cpu_supports("popcnt")) [[likely]] {
    asm volatile("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
  }
#endif
  return std::popcount(word);
}
constexpr Word64 low_half(Word128 word) { return static_cast<Word64>(word); }
constexpr Word64 high_half(Word128 word) { return static_cast<Word64>(word >> 64); }
inline int count_bits(Word128 word) {
  return count_bits(low_half(word)) + count_bits(high_half(word));
}

/// These need a word that is not zero.
constexpr bool is_single(auto word) { return (word & (word - 1)) == 0; }
constexpr int lowest_bit(Word64 word) { return __builtin_ctzll(word); }
constexpr int highest_bit(Word64 word) { return 63 - __builtin_clzll(word); }
constexpr int lowest_bit(Word128 word) {
  return low_half(word) != 0 ? lowest_bit(low_half(word)) : 64 + lowest_bit(high_half(word));
}
constexpr int highest_bit(Word128 word) {
  return high_half(word) != 0 ? 64 + highest_bit(high_half(word)) : highest_bit(low_half(word));
}

}  // namespace myosu
