// Makes legal inputs. Generating, mutating and shrinking all go through it.
#pragma once

#include "check/spec/generate/style.hpp"
#include "core/random.hpp"

namespace myosu::format {

/// A case that has been held against the format, or nothing after that many tries. `stuck`, if
/// given, gets the line of the format that stopped the last try.
std::optional<std::string> build_case(const Format& format, const Style& style, Random& random,
                                      int tries, int* stuck = nullptr);

}  // namespace myosu::format
