// The ways to make an input smaller by its format. Each edits the input, and then has the builder
// follow the edit as far as the format allows.
#pragma once

#include "check/input/input_model.hpp"
#include "check/spec/model/format.hpp"

namespace myosu::format {

/// These refer to `format`.
std::vector<check::Pass> shrinking_passes(const Format& format);
/// `input` with its sizes, or else its other numbers, at a fraction of what they are.
check::Family scaled_family(const Format& format, const std::string& input, bool sizes);

}  // namespace myosu::format
