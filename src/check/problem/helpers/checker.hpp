#pragma once

#include "check/engine/problem.hpp"
#include "check/problem/helpers/helper.hpp"
#include "check/problem/load/problem_files.hpp"

namespace myosu::problems {

/// Judges outputs by a user's checker. With no `protocol`, it is the first under which the checker
/// accepts a right answer. An end that is neither yes nor no is its own failure, as is rejecting
/// the expected output.
check::Checker checker_from(std::shared_ptr<const Helper> helper,
                            std::optional<CheckerProtocol> protocol);

}  // namespace myosu::problems
