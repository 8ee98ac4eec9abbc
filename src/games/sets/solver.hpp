#pragma once

#include <myosu/sets.hpp>

#include "core/scanner.hpp"

namespace myosu::sets {

std::string judge_output(const std::vector<bool>& answers);
/// Reads either form, and hands `write` the judge's output in pieces.
void stream(Scanner& in, const Limits& limits, const std::function<void(std::string_view)>& write);

}  // namespace myosu::sets
