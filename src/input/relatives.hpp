// Smaller relatives of an input that nobody described: scaled down, or drawn at random.
#pragma once

#include "input/layout.hpp"
#include "input/model.hpp"

namespace myosu::structure {

/// With about `fraction` of the tokens.
std::string with_fewer_tokens(const Layout& layout, const std::string& input, double fraction);
/// The longest string and the largest number, where they are big enough to explain a time-out.
std::vector<check::Axis> value_axes(const Layout& layout, const std::string& input);
/// A random relative of `best` or of an example, with fewer tokens than `best`.
std::string random_relative(const Layout& layout, const std::string& best, std::size_t index);

}  // namespace myosu::structure
