#pragma once

#include <myosu/shisen.hpp>

#include "render/scene.hpp"

namespace myosu::shisen {

render::Story tell(const Board& board, const Limits& limits);
/// It refers to `board`.
render::Tour tour(const Board& board, const Limits& limits);

}  // namespace myosu::shisen
