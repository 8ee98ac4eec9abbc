// `long` has 32 bits on Windows and in WebAssembly, as has the latter's `size_t`. A judge's
// have 64. This rewrites a source so that it computes what it would there. Every line keeps its
// number.
#pragma once

#include <string>

#include "check/syntax/tree.hpp"

namespace myosu::check {

struct Widening {
  /// Of containers and strings too. That needs `myosu_wide` and `myosu_size_t` from the prelude.
  bool sizes = false;
  /// The start is elsewhere, and WebAssembly's linker cannot be told so.
  bool hides_main = false;
};

std::string widened(std::string_view text, syntax::Dialect dialect, Widening how);
/// Whether it names `long`, or a limit, literal, conversion or function of that type.
bool depends_on_long(const syntax::Tree& tree);

}  // namespace myosu::check
