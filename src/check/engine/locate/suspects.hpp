// Weighs the evidence against each line.
#pragma once

#include "check/engine/locate/edit_trials.hpp"

namespace myosu::check {

/// How well an edit does: 1 if it mends every failing case and breaks none, and 0 if it mends none.
double merit_of(const Effect& effect);

/// At most three, the likeliest first, without their text. `crash_line` may be 0.
std::vector<Suspect> rank_suspects(const Finding& fault, int crash_line, const Evidence& evidence,
                                   const std::vector<Effect>& effects);

}  // namespace myosu::check
