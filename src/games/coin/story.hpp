#pragma once

#include <myosu/coin.hpp>

#include "render/scene.hpp"

namespace myosu::coin {

render::Story tell(const Board& board, const Limits& limits);
/// It refers to `board`.
render::Tour tour(const Board& board, const Limits& limits);

}  // namespace myosu::coin
