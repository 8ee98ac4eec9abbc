// Tells a problem that calls a function from one that gives standard input. Many stdin programs
// have a function named solution too, and many solutions an unguarded input(), so no one sign
// decides.
#pragma once

#include "check/languages/source.hpp"

namespace myosu::problems {

struct Outline {
  std::optional<check::Function> entry;
  bool reads = false;
  bool prints = false;
};

/// How many arguments `sample` holds, if the problem is one of calls. `lead` is the reference, or
/// the program where there is none. Throws Error if the lead can only be called and `sample` is no
/// argument list.
std::optional<std::size_t> arity_of(const std::string& sample, const Outline& lead,
                                    const Outline& program);

}  // namespace myosu::problems
