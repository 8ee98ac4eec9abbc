// One started runtime, which runs a program again and again.
//
// It has the program's own standard streams, reads requests from descriptor 3, and writes replies
// to descriptor 4, each a line. It says "ready" once. A request is words between spaces, which
// replace as many of the last arguments that it was started with. The reply is "STATUS KIB": the
// exit code or minus the signal, and the memory that the run took. Any other reply, or its end,
// means that this run must be made cold.
#pragma once

#include "check/exec/posix/local_machine.hpp"
#include "check/exec/posix/streams.hpp"

namespace myosu::check {

class WarmServer {
 public:
  /// Throws std::system_error or Error if the system refuses, as `run` does.
  WarmServer(LocalMachine& machine, const Command& command, const Request& first,
             const Worker& worker);
  WarmServer(const WarmServer&) = delete;
  WarmServer& operator=(const WarmServer&) = delete;
  /// Kills it and all its descendants.
  ~WarmServer();

  /// Nothing if the run must be made cold, or takes longer than `seconds`. After that, and after
  /// Cancelled, the server is of no more use.
  std::optional<Outcome> run(const Request& request, const Worker& worker, double seconds);

 private:
  std::string read_reply(const Worker& worker, double seconds);

  LocalMachine& machine_;
  Supervisor supervisor_;
  Streams streams_;
  Pipe requests_;  // both ends stay open, so a write raises no SIGPIPE
  Pipe replies_;
  bool ready_ = false;
};

}  // namespace myosu::check
