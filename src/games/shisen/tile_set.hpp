// Which tiles a recipe asks for.
#pragma once

#include <myosu/shisen.hpp>

namespace myosu::shisen {

/// The recipe's cells with its tiles on them, not yet shuffled.
Board unshuffled(const Recipe& recipe);

}  // namespace myosu::shisen
