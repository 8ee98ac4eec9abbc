// The cases at a format's limits: each bound alone, and the largest inputs in the shapes that hurt.
#pragma once

#include "check/spec/generate/builder.hpp"

namespace myosu::format {

/// Both ends of each number and each length that can vary.
std::vector<Pin> bounds_of(const Format& format);
bool reaches(const Format& format, Data& input, Pin bound);
/// Such as `N = 1`.
std::string bound_notation(const Format& format, Pin bound);

/// A legal case that reaches the bound, and is small if it can be.
std::optional<std::string> case_at(const Format& format, Pin bound, Random& random);
/// The largest cases, the likeliest to hurt first.
std::vector<Style> limit_styles(const Format& format);

/// For each variable, the values that still let the pinned one have its value. It is advice: the
/// conditions may allow less.
std::vector<Interval> room_for(const Format& format, Pin pin);

}  // namespace myosu::format
