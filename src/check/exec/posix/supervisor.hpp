// A supervisor is a small process that starts one program at a time, watches its limits, and kills
// whatever it leaves behind, even if `check` itself is killed. It is small because a child's peak
// memory includes what its parent held when it forked.
#pragma once

#include <sys/types.h>

#include "check/exec/posix/sandbox.hpp"

namespace myosu::check {

/// The caller's end. Every function throws std::system_error if the supervisor is lost.
class Supervisor {
 public:
  explicit Supervisor(Descriptor socket) : socket_(std::move(socket)) {}

  void start(const Launch& launch) const;
  /// Becomes readable when the program has ended.
  [[nodiscard]] int descriptor() const { return socket_.get(); }
  /// Kills the program, if it still runs.
  void stop() const;
  /// Returns once the program and all its descendants are gone. If it could not be started, that
  /// is a machine failure with the errno as its code. Only the usage and the refusals are set.
  [[nodiscard]] Outcome wait() const;

 private:
  Descriptor socket_;
};

/// Forks supervisors from a process that was itself forked early.
class Launcher {
 public:
  /// Call before starting threads. If `check` is killed outright, `scratch` is removed.
  Launcher(const Path& scratch, const Sandbox& sandbox);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  /// Waits for all supervisors, so those must be destroyed first.
  ~Launcher();

  [[nodiscard]] Supervisor new_supervisor() const;

 private:
  Descriptor socket_;
  pid_t pid_ = -1;
};

}  // namespace myosu::check
