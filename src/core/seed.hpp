// Seeds as users give them. Stored requests depend on both functions, so neither may change.
#pragma once

#include "core/numbers.hpp"
#include "core/random.hpp"
#include "messages/input.hpp"

namespace myosu {

/// A decimal number stands for itself. Any other text is hashed, byte by byte.
inline std::uint64_t seed_of_text(std::string_view text) {
  if (const auto number = parse_number<std::uint64_t>(text)) return *number;
  // An empty seed or a number out of range is more likely a slip than a text.
  if (text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0) == text.npos)
    fail(say(msg::out_of_range, "seed", 0, UINT64_MAX, "'" + std::string(text) + "'"));
  std::uint64_t hash = 0;
  for (const unsigned char byte : text) hash = Random(hash, byte).next();
  return hash;
}

/// Of one in a series. Given as the seed, it makes that one the first.
inline std::uint64_t nth_seed(std::uint64_t seed, std::uint64_t index) {
  return index == 0 ? seed : Random(seed, index).next();
}

}  // namespace myosu
