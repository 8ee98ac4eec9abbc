// Numbers as statements write them: 100,000 and 100 000, 1e9, 10만, and 109 for 10^9.
#pragma once

#include <optional>

#include "check/statement/words/tokens.hpp"

namespace myosu::statement {

struct NumberAtFront {
  Number number;
  std::size_t size = 0;
};

/// An `exponent` is taken as it stands.
std::optional<NumberAtFront> read_number(std::u32string_view text, bool exponent);

}  // namespace myosu::statement
