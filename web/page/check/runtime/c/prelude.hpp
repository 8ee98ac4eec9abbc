// The part of C++'s prelude that is precompiled. prelude.h follows it.
inline void myosu_assertion(const char* what);

#include <bits/stdc++.h>
#include <unistd.h>

#include <bit>
#include <ranges>

// See src/check/languages/c/widening.hpp.
using myosu_size_t = unsigned long long;

template <class Value>
constexpr Value myosu_wide(Value value) {
  return value;
}
constexpr myosu_size_t myosu_wide(unsigned long size) { return size == ~0UL ? ~0ULL : size; }

template <class Value>
auto myosu_slot(Value value) {
  if constexpr (std::is_floating_point_v<Value>) {
    return value;
  } else if constexpr (std::is_pointer_v<Value>) {
    return static_cast<long long>(reinterpret_cast<std::uintptr_t>(value));
  } else {
    return static_cast<long long>(value);
  }
}

// These two are gcc's own.
#define __gcd myosu_gcd
namespace std {
using ::myosu_size_t;

template <class Integer>
constexpr Integer myosu_gcd(Integer a, Integer b) {
  return b == 0 ? a : myosu_gcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer __lg(Integer value) {
  return 63 - __builtin_clzll(value);
}
}  // namespace std
