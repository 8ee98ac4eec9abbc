// Finds a problem's true limits by asking its validator.
#pragma once

#include <functional>

#include "check/spec/infer/draft.hpp"

namespace myosu::format {

using Validator = std::function<bool(const std::string&)>;

/// How many of a few small cases it accepts, from 0 to 1.
double share_accepted(const Draft& draft, const Validator& accepts);
/// `draft` without the guesses that the validator does not insist on, and with the bounds and the
/// letters that it takes. A bound that it does not seem to have stays as it was, and so does all
/// that is left once `late`.
Draft grown(Draft draft, const Validator& accepts, const std::function<bool()>& late);

}  // namespace myosu::format
