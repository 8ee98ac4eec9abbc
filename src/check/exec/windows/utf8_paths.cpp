// The paths of libstdc++ 12.2 give their strings in UTF-8, but read them through mbrtowc, which
// takes them as Latin-1. The linker sends that call here.
#include <algorithm>
#include <bit>
#include <utility>

#include "check/exec/windows/win32.hpp"

// Of a letter that takes a pair of surrogates, each takes two bytes, and `state` holds the second.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t size,
                                      int* state) {
  constexpr std::size_t half = 2;
  if (*state != 0) {
    *letter = static_cast<wchar_t>(std::exchange(*state, 0));
    return half;
  }
  const std::size_t length =
      std::clamp<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)), 1, size);
  const std::wstring wide = myosu::win32::wide({bytes, length});
  *letter = wide[0];
  if (!IS_HIGH_SURROGATE(wide[0])) return length;
  *state = wide[1];
  return half;
}
