#pragma once

#include <myosu/sets.hpp>

#include "render/scene.hpp"

namespace myosu::sets {

render::Story tell(const Script& script, const Limits& limits);

}  // namespace myosu::sets
