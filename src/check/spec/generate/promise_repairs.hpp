// Changes a finished input as little as it takes to keep the format's promises.
#pragma once

#include "check/spec/model/format.hpp"
#include "core/random.hpp"

namespace myosu::format {

/// What cannot be repaired, or breaks a condition, is left for the final check.
void repair_promises(const Format& format, Data& input, Random& random);

}  // namespace myosu::format
