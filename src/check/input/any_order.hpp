// Answers whose parts may come in any order.
#pragma once

#include "check/input/comparison.hpp"
#include "check/input/values.hpp"

namespace myosu::check {

/// Whether the two differ at most in the order that `how` leaves free.
bool same_but_for_order(const Comparison& how, std::string_view expected, std::string_view actual);
bool same_but_for_order(const Comparison& how, const Value& expected, const Value& actual);

}  // namespace myosu::check
