#pragma once

#include "check/engine/problem.hpp"
#include "check/problem/helpers/helper.hpp"

namespace myosu::problems {

/// Judges outputs by a user's checker. Exits 1 and 2 and a failed assertion are a wrong answer. Any
/// other end is its own failure, as is rejecting the expected output.
check::Checker checker_from(std::shared_ptr<const Helper> helper);

}  // namespace myosu::problems
