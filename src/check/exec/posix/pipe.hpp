// The two ends of a pipe.
#pragma once

#include <unistd.h>

#include <array>

#include "check/exec/descriptor.hpp"

namespace myosu {

struct Pipe {
  /// Throws std::system_error.
  Pipe() {
    std::array<int, 2> ends{};
    checked(pipe(ends.data()));
    read_end = Descriptor(ends[0]);
    write_end = Descriptor(ends[1]);
  }
  Descriptor read_end;
  Descriptor write_end;
};

}  // namespace myosu
