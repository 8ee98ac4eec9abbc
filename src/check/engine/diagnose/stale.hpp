// Finds state that one call of `solution()` leaves for the next, or one test case of an input.
#pragma once

#include "check/engine/context.hpp"
#include "check/engine/finding.hpp"

namespace myosu::check {

/// Makes the calls in one process. A fault that needs no earlier call has none, and no cause.
std::optional<Finding> replay_calls(const Context& context, std::vector<Case> calls,
                                    std::optional<double> seconds = {});
/// Such a fault with fewer and smaller calls. Nothing if it proves to be no evidence.
std::optional<Finding> shrink_calls(const Context& context, const Finding& finding);

/// Whether the input is test cases that have nothing to do with one another, and each is right
/// alone.
bool is_stale_between_tests(const Context& context, const Finding& finding);

}  // namespace myosu::check
