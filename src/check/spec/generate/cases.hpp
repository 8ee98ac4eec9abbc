// The cases that a format gives: the tiny ones in order, random ones, and variations of others.
#pragma once

#include "check/spec/generate/builder.hpp"

namespace myosu::format {

/// Throws Error, with the line that stands in the way, if no input can be made.
void require_cases(const Format& format);
[[noreturn]] void fail_for_no_case(const Format& format, int line);

/// Up to `most` distinct cases, in the order of how many steps they are from the simplest.
/// It sets `complete` if those are all the legal inputs.
Strings tiny_cases(const Format& format, std::size_t most, bool* complete = nullptr);

/// Sizes and values grow with `reach`, from 0 to 1.
Style random_style(Random& random, double reach);

/// `input` with a few values changed, and rows added, dropped or swapped.
std::optional<std::string> mutant_of(const Format& format, const std::string& input, Style style,
                                     Random& random);

}  // namespace myosu::format
