// What the samples' grids have in common. Statements say such things in more ways than rules read.
#pragma once

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {

/// As lines of the notation. `doubted`: a sentence that was not understood may be about this field.
Strings grid_guesses(const Layout& layout, const Field& field, bool doubted);

}  // namespace myosu::statement
