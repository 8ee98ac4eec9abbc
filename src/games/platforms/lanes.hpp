// Rates all the moves of a position at once, with one move in each lane of an AVX2 register.
//
// The code that rates a move is a template. It works on a plain word, which is one lane, and on
// `Lanes`, which is four. Both give the same numbers, so the processor changes only the time.
#pragma once

#include <type_traits>

#include "core/bits.hpp"

// g++ for Windows does not align the stack for AVX2.
#if defined(__x86_64__) && !defined(_WIN32)
#define MYOSU_PLATFORMS_AVX2
#include <immintrin.h>
#endif

namespace myosu::platforms {

/// As std::min and std::max, but also for a number in each lane.
constexpr auto lane_min(auto a, auto b) { return a < b ? a : b; }
constexpr auto lane_max(auto a, auto b) { return a > b ? a : b; }

/// A plain word or number is its own only lane.
template <class Plain>
constexpr Plain lane(Plain value, int /*index*/) {
  return value;
}
constexpr bool any_bit(Word64 word) { return word != 0; }
constexpr bool any_bit(Word128 word) { return word != 0; }
using myosu::count_bits;

#ifdef MYOSU_PLATFORMS_AVX2

inline bool has_lanes() { return __builtin_cpu_supports("avx2"); }

struct Lanes {
  using Vector [[gnu::vector_size(32), gnu::aligned(16)]] = Word64;
  Vector words{};

  Lanes() = default;
  // Code with and without AVX2 passes a plain vector in different ways. With its own copy
  // constructor this always goes through memory, so no answer depends on what is inlined.
  Lanes(const Lanes& other) : words(other.words) {}  // NOLINT(modernize-use-equals-default)
  Lanes& operator=(const Lanes&) = default;
  Lanes(Word64 word) : words{word, word, word, word} {}
  Lanes(const Vector& vector) : words(vector) {}

  Lanes operator~() const { return ~words; }
  Lanes operator&(const Lanes& other) const { return words & other.words; }
  Lanes operator|(const Lanes& other) const { return words | other.words; }
  Lanes operator^(const Lanes& other) const { return words ^ other.words; }
  Lanes operator<<(int bits) const { return words << bits; }
  Lanes operator>>(int bits) const { return words >> bits; }
};
using LaneCounts [[gnu::vector_size(16)]] = int;

inline Word64 lane(const Lanes& lanes, int index) { return lanes.words[index]; }
inline int lane(LaneCounts counts, int index) { return counts[index]; }

[[gnu::target("avx2")]] inline bool any_bit(const Lanes& lanes) {
  const auto words = reinterpret_cast<__m256i>(lanes.words);
  return _mm256_testz_si256(words, words) == 0;
}
/// Looks up the count for each half of a byte, and adds those up in each lane.
[[gnu::target("avx2")]] inline LaneCounts count_bits(const Lanes& lanes) {
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i halves = _mm256_set1_epi8(15);
  const auto words = reinterpret_cast<__m256i>(lanes.words);
  const __m256i bytes = _mm256_add_epi8(_mm256_shuffle_epi8(table, words & halves),
                                        _mm256_shuffle_epi8(table, (words >> 4) & halves));
  const __m256 sums = _mm256_castsi256_ps(_mm256_sad_epu8(bytes, _mm256_setzero_si256()));
  return reinterpret_cast<LaneCounts>(_mm_shuffle_ps(
      _mm256_castps256_ps128(sums), _mm256_extractf128_ps(sums, 1), _MM_SHUFFLE(2, 0, 2, 0)));
}

// `flatten` compiles the job, and all that it calls, for AVX2. With clang it inlines only the job
// itself, so the big functions that a job calls are `always_inline`.
[[gnu::target("avx2"), gnu::flatten]] void run_in_lanes(Word64 bits, const auto& job) {
  const Word64 first = bits & -bits;
  // A spare lane repeats the first, so that it does not make a flood last longer.
  const auto next = [&] {
    bits &= bits - 1;
    return bits != 0 ? bits & -bits : first;
  };
  const int count = __builtin_popcountll(bits);
  job(Lanes(Lanes::Vector{first, next(), next(), next()}), count);
}

#else

inline bool has_lanes() { return false; }

#endif

/// Gives each of up to four `bits` a lane of its own, lowest first, and calls `job(lanes, count)`.
/// Without `use_lanes` there is one call for each bit.
template <class Word>
void for_each_bit(Word bits, [[maybe_unused]] bool use_lanes, const auto& job) {
#ifdef MYOSU_PLATFORMS_AVX2
  if constexpr (std::is_same_v<Word, Word64>) {
    if (use_lanes && !is_single(bits)) return run_in_lanes(bits, job);
  }
#endif
  for (; bits != 0; bits &= bits - 1) job(bits & -bits, 1);
}

}  // namespace myosu::platforms
