#pragma once

#include <myosu/sets.hpp>

#include "core/budget.hpp"

namespace myosu::sets {

Script generate(int n, int operations, std::uint64_t seed, Budget& budget);

}  // namespace myosu::sets
