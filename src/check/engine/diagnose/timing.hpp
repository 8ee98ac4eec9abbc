// Tells a hang from exponential time from a program that is merely slow.
#pragma once

#include "check/engine/context.hpp"
#include "check/engine/finding.hpp"

namespace myosu::check {

/// Takes a case that timed out among others, and leaves in `found` the smallest time-out seen so
/// far, with how the time grows. It stays empty if the case finishes when it runs alone.
void study_time_out(const Context& context, const Drawn& drawn, std::optional<Finding>& found);

}  // namespace myosu::check
