// Names the cause of a wrong answer or a crash, if the evidence supports one.
#pragma once

#include "check/engine/diagnose/mistakes.hpp"
#include "check/engine/finding.hpp"

namespace myosu::check {

/// `pool` holds small legal cases to experiment with.
void diagnose(const Context& context, KnownMistakes& mistakes, std::span<const Case> pool,
              Finding& finding);

/// Whether the output is accepted, and would not be by a judge that minds white space.
bool spacing_differs(const Problem& problem, const Case& test, const Trial& trial);

/// For a time-out whose growth has been studied.
void diagnose_time_out(const Context& context, Finding& finding);

}  // namespace myosu::check
