// Weighs the evidence against each line.
#pragma once

#include "check/engine/locate/edit_trials.hpp"

namespace myosu::check {

/// How well an edit does: 1 if it mends every failing case and breaks none, and 0 if it mends none.
double merit_of(const Effect& effect);

/// The places that a run itself has shown.
struct Witnessed {
  int crash_line = 0;
  std::optional<Suspect> costly;
};

/// At most three, the likeliest first, without their text.
std::vector<Suspect> rank_suspects(const Finding& fault, const Witnessed& witnessed,
                                   const Evidence& evidence, const std::vector<Effect>& effects);

}  // namespace myosu::check
