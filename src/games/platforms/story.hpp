#pragma once

#include <myosu/platforms.hpp>

#include "render/scene.hpp"

namespace myosu::platforms {

render::Story tell(const Board& board, const Limits& limits);
/// "A wins after 5 moves", or as much of that as is proved.
Sentence outcome_of(const Hint& hint);

}  // namespace myosu::platforms
