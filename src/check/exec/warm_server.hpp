// One started runtime, which runs a program again and again.
//
// It has the program's own standard streams. It reads requests from descriptor 3, and writes
// replies to descriptor 4, each a line. On Windows, both go through the pipe that MYOSU_PIPE names.
// It says "ready" once. A request is words between spaces, which replace as many of the last
// arguments that it was started with. The reply is "STATUS KIB": the exit code or minus the signal,
// and the memory that the run took. Any other reply, or its end, means that this run must be made
// cold.
#pragma once

#include "check/engine/runner.hpp"

namespace myosu::check {

class WarmServer {
 public:
  /// Kills it and all its descendants.
  virtual ~WarmServer() = default;

  /// Nothing if the run must be made cold, or takes longer than `seconds`. After that, and after
  /// Cancelled, the server is of no more use. Throws std::system_error or Error if the system
  /// refuses.
  virtual std::optional<Outcome> run(const Request& request, const Worker& worker,
                                     double seconds) = 0;

 protected:
  static constexpr std::string_view greeting = "ready\n";
  static constexpr double most_start_seconds = 20;
  /// On top of a run's memory limit. That only stops a runaway, and replies tell the rest.
  static constexpr std::int64_t own_mib = 512;

  /// Finishing an unwanted run is cheaper than starting the runtime again.
  static double grace_seconds(bool ready) { return ready ? 0.2 : 1; }
  static std::string line_for(const Request& request);
  static std::optional<Usage> usage_in(std::string_view reply, double seconds);
};

}  // namespace myosu::check
