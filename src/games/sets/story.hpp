#pragma once

#include <myosu/sets.hpp>

#include "render/scene.hpp"

namespace myosu::sets {

render::Story tell(const Script& script, const Limits& limits);
/// It refers to `script`.
render::Tour tour(const Script& script, const Limits& limits);

}  // namespace myosu::sets
