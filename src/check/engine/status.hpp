// How far a check has come, for a front end to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace myosu::check {

enum class Phase : std::uint8_t {
  compiling,
  searching,
  confirming,
  shrinking,
  locating,
  fixing,
  explaining,
};

struct Status {
  Phase phase{};
  double done = 0;  ///< the share of the phase, while compiling, searching or locating
  std::size_t cases_run = 0;
  std::size_t size = 0;  ///< of the counterexample, while shrinking
};

/// Any worker may call it, but only one at a time.
using ShowStatus = std::function<void(const Status&)>;

}  // namespace myosu::check
