// Finds state that one call of `solution()` leaves for the next.
#pragma once

#include "engine/context.hpp"
#include "engine/finding.hpp"

namespace myosu::check {

/// Makes the calls in one process. A fault that needs no earlier call has none, and no cause.
std::optional<Finding> replay_calls(const Context& context, std::vector<Case> calls,
                                    std::optional<double> seconds = {});
/// Such a fault with fewer and smaller calls. Nothing if it proves to be no evidence.
std::optional<Finding> shrink_calls(const Context& context, const Finding& finding);

}  // namespace myosu::check
