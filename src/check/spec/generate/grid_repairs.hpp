// Keeps the promises about cells: walls round a grid, fixed cells, coordinates and paths.
#pragma once

#include "check/spec/model/promise.hpp"
#include "core/random.hpp"

namespace myosu::format {

void repair_grids(const Format& format, Data& input, Random& random);

}  // namespace myosu::format
