// All that a supervisor needs to start one program.
#pragma once

#include "check/engine/runner.hpp"
#include "check/exec/sandbox.hpp"

namespace myosu::check {

struct Launch {
  Strings words;  ///< the program's path, and its arguments
  Strings environment;
  Path folder;
  RunLimits limits;  ///< the output is for the caller to count
  std::int64_t stack_mib = 0;
  /// For a warm server. The orphans of its runs become its children, and it is looked at less
  /// often. It keeps to its worker's core, since waking another costs as much as a small run.
  struct Seat {
    int worker = 0;
    int workers = 0;  ///< 0 if it serves them all, and may use every core
  };
  std::optional<Seat> serves;
  std::vector<int> descriptors;  ///< become 0, 1, 2 and so on
  Access access;                 ///< as real paths
};

}  // namespace myosu::check
