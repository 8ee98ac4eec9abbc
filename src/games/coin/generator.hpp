// The kinds of board that uniform draws almost never give.
#pragma once

#include <myosu/coin.hpp>

#include "core/budget.hpp"
#include "core/random.hpp"

namespace myosu::coin {

/// No cycle, and exponentially many routes.
Board lattice(Size size);
/// No cycle, and a route through about two fifths of the cells.
Board serpentine(Size size, Random& random);
/// The same with no short cut, so that a search goes to the full depth in whichever order it tries
/// the directions. It works towards a route of `moves`, for a bounded time.
Board single_route(Size size, int moves, Random& random);
Board generate(Size size, std::uint64_t seed, Budget& budget);

}  // namespace myosu::coin
