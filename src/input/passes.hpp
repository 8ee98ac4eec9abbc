// The passes that shrink an input that nobody described.
#pragma once

#include "input/layout.hpp"
#include "input/model.hpp"

namespace myosu::structure {

/// They refer to `layout`.
std::vector<check::Pass> shrinking_passes(const Layout& layout);

}  // namespace myosu::structure
