// Judges take C++23, and many learners' compilers do not yet.
#pragma once

#include "check/syntax/tree.hpp"

namespace myosu::check {

/// A lambda that calls itself through `this auto&& self` gets itself as a plain first argument.
std::string without_deducing_this(const syntax::Tree& tree);
/// Whether a compiler has `said` that it lacks a part of the standard library of C++20 or C++23.
bool lacks_newer_library(std::string_view said);

}  // namespace myosu::check
