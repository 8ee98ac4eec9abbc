// A supervisor is a small process that starts one program at a time, watches its limits, and kills
// whatever it leaves behind, even if `check` itself is killed. It is small because a child's peak
// memory includes what its parent held when it forked.
#pragma once

#include <sys/types.h>

#include "engine/runner.hpp"
#include "exec/descriptor.hpp"
#include "exec/files.hpp"

namespace myosu::check {

struct Launch {
  Words words;  ///< the program's path, and its arguments
  Words environment;
  Path folder;
  RunLimits limits;  ///< the output is for the caller to count
  std::int64_t stack_mib = 0;
  /// For a warm server. The orphans of its runs become its children, and it is looked at less
  /// often. It keeps to its worker's core, since waking another costs as much as a small run.
  struct Seat {
    int worker = 0;
    int workers = 0;
  };
  std::optional<Seat> serves;
  std::vector<int> descriptors;  ///< become 0, 1, 2 and so on
};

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
  /// is a machine failure with the errno as its code.
  [[nodiscard]] Usage wait() const;

 private:
  Descriptor socket_;
};

/// Forks supervisors from a process that was itself forked early.
class Launcher {
 public:
  /// Call before starting threads. If `check` is killed outright, `scratch` is removed.
  explicit Launcher(const Path& scratch);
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
