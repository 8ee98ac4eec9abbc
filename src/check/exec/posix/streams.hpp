// A program's standard streams: a file to read, and two pipes that are drained while it runs.
#pragma once

#include "check/exec/capture.hpp"
#include "check/exec/posix/pipe.hpp"

namespace myosu::check {

/// Every function throws std::system_error if the system refuses.
class Streams {
 public:
  Streams();

  /// The program's ends.
  [[nodiscard]] std::vector<int> descriptors() const;
  /// Makes ready for a run.
  void reset(std::string_view input, std::int64_t output_mib);
  /// Drains the pipes until one of `others` is readable, and returns its index. Returns nothing
  /// after a few milliseconds, or when the output is past its limit.
  std::optional<std::size_t> drain_until(std::initializer_list<int> others);
  [[nodiscard]] bool flooded() const { return flooded_; }
  /// Takes the rest, once the program has ended. Of standard error, and of a flood, only parts.
  void finish(Outcome& outcome);

 private:
  struct Output {
    Pipe pipe;
    Capture kept;
  };
  void drain(Output& output);

  Descriptor input_;
  Output out_;
  Output err_{.kept = {.only_ends = true}};
  std::size_t most_bytes_ = 0;
  bool flooded_ = false;
};

}  // namespace myosu::check
