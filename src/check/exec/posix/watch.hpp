// The supervisor's own side: one program from its start to its end.
#pragma once

#include "check/exec/posix/sandbox.hpp"

namespace myosu::check {

/// Makes this process fit to supervise. Ctrl-C is for `check` to act on.
void prepare_to_supervise();
/// Kills the program as soon as `stop_descriptor` is readable.
Outcome run_and_watch(const Launch& launch, const Sandbox& sandbox, int stop_descriptor);

}  // namespace myosu::check
