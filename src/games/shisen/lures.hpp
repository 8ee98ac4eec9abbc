// Makes a deal hard: it sets knots aside, and lays their keys where a player wants to spend them.
#pragma once

#include "games/shisen/knots.hpp"
#include "games/shisen/stock.hpp"

namespace myosu::shisen {

/// Their tiles and keys are reserved. Which face lies where in a knot is still open.
std::vector<Knot> lay_knots(Stock& stock, int hardness);

}  // namespace myosu::shisen
