// WebAssembly's `long` and `size_t` have 32 bits, and a judge's have 64. This rewrites a source so
// that it computes what it would there. Every line keeps its number.
#pragma once

#include <string>

#include "languages/lexer.hpp"

namespace myosu::check {

struct Widening {
  /// Of containers and strings too. That needs `myosu_wide` and `myosu_size_t` from the prelude.
  bool sizes = false;
  /// The start is elsewhere, and WebAssembly's linker cannot be told so.
  bool hides_main = false;
};

std::string widened(std::string_view text, const Syntax& syntax, Widening how);

}  // namespace myosu::check
