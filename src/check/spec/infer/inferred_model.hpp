// The model of an input that nobody has described, inferred from examples such as a generator's.
#pragma once

#include <memory>

#include "check/input/signature.hpp"
#include "check/spec/shrink/text_model.hpp"

namespace myosu::format {

/// `examples` are legal, and the last is the one to shrink. Unless a validator judges each step,
/// the model keeps to the ranges and the traits of the examples.
std::shared_ptr<const check::InputModel> inferred_model(const Strings& examples,
                                                        const check::Signature* signature,
                                                        bool validated);

}  // namespace myosu::format
