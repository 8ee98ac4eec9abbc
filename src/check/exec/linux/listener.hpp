// The supervisor's answers to the system calls that the filter hands to it. See seccomp_unotify(2).
//
// A program can change its memory after the supervisor has read it. So a path or an address only
// ever decides what is reported. Whether a call goes on depends on its registers alone.
#pragma once

#include "check/engine/runner.hpp"
#include "check/exec/sandbox.hpp"

namespace myosu::check {

/// Answers the call that waits at `listener`.
std::optional<Refusal> answer_call(int listener, const Access& access);

}  // namespace myosu::check
