// Intervals of integers, wide enough for the product of two 64-bit values.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace myosu::format {

__extension__ using Wide = __int128;

/// Arithmetic stops here, and it stands for "no bound".
inline constexpr Wide infinite = Wide{1} << 124;

inline Wide magnitude(Wide value) { return value < 0 ? -value : value; }
inline bool fits_64_bits(Wide value) { return value >= INT64_MIN && value <= INT64_MAX; }

inline Wide plus(Wide a, Wide b) {
  if (magnitude(a) == infinite) return a;
  return magnitude(b) == infinite ? b : std::clamp(a + b, -infinite, infinite);
}

inline Wide times(Wide a, Wide b) {
  if (!fits_64_bits(a) || !fits_64_bits(b)) {
    const double size = std::abs(static_cast<double>(a) * static_cast<double>(b));
    if (size >= static_cast<double>(infinite)) return (a < 0) == (b < 0) ? infinite : -infinite;
  }
  return std::clamp(a * b, -infinite, infinite);
}

inline Wide raised(Wide base, Wide exponent) {
  constexpr Wide past_any_bound = 126;
  Wide result = 1;
  for (Wide i = std::min(exponent, past_any_bound + exponent % 2); i > 0; --i)
    result = times(result, base);
  return result;
}

/// For a positive divisor, as is `divided_up`.
inline Wide divided_down(Wide a, Wide b) {
  return magnitude(a) == infinite ? a : a / b - (a % b < 0 ? 1 : 0);
}
inline Wide divided_up(Wide a, Wide b) { return -divided_down(-a, b); }

struct Interval {
  Wide low = -infinite;
  Wide high = infinite;

  static Interval of(Wide value) { return {value, value}; }
  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool single() const { return low == high; }
  [[nodiscard]] bool holds(Wide value) const { return low <= value && value <= high; }
  [[nodiscard]] Wide nearest(Wide value) const { return std::max(low, std::min(value, high)); }
  bool operator==(const Interval&) const = default;

  Interval operator&(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  Interval operator-() const { return {-high, -low}; }
  Interval operator+(Interval other) const {
    return {plus(low, other.low), plus(high, other.high)};
  }
  Interval operator-(Interval other) const { return *this + -other; }
  Interval operator*(Interval other) const {
    const auto [least, most] = std::minmax({times(low, other.low), times(low, other.high),
                                            times(high, other.low), times(high, other.high)});
    return {least, most};
  }
};

}  // namespace myosu::format
