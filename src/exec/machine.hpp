// The scratch folder and the launcher. Nothing of either outlives the Machine.
#pragma once

#include "exec/supervisor.hpp"

namespace myosu::check {

/// How to start a program.
struct Command {
  Words words;        ///< its path, and the arguments that it always gets
  Words environment;  ///< on top of the fixed one, or all of it for a tool
  /// A compiler or the like: it writes large files, and reads the user's own settings.
  bool tool = false;
  /// The stack is as large as the memory limit, up to this. Threads get as much by default.
  std::int64_t most_stack_mib = 1024;
  /// The address space that its runtime reserves besides the memory limit.
  std::int64_t reserved_mib = 512;
};

class Machine {
 public:
  /// Call before starting threads. Throws MachineError.
  explicit Machine(int workers);

  [[nodiscard]] const Path& scratch() const { return scratch_.path; }
  [[nodiscard]] int workers() const { return static_cast<int>(supervisors_.size()); }
  [[nodiscard]] const Launcher& launcher() const { return *launcher_; }
  /// For cold runs.
  const Supervisor& supervisor(const Worker& worker);

  /// Without descriptors.
  [[nodiscard]] Launch launch_for(const Command& command, const RunLimits& limits,
                                  const Worker& worker) const;
  /// Leaves the worker's folder with the request's files and nothing else. Throws Error.
  void lay_files(const Request& request, const Worker& worker) const;
  [[nodiscard]] std::string result_file(const Request& request, const Worker& worker) const;

  [[nodiscard]] static std::optional<Sentence> lacks_address_space(const Command& command,
                                                                   const RunLimits& limits);
  /// The fault of this machine that explains how a run ended, if there is one.
  [[nodiscard]] std::optional<Sentence> ailment(const Command& command, const Request& request,
                                                const Usage& usage) const;
  /// `what`, and all that is known to be wrong with this machine.
  [[nodiscard]] Sentence explain(const Sentence& what) const;

 private:
  struct Scratch {
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { remove_tree(path); }
    Path path;
  };
  [[nodiscard]] Path folder(const Worker& worker) const;

  Scratch scratch_;
  std::optional<Launcher> launcher_;
  std::vector<std::optional<Supervisor>> supervisors_;
};

}  // namespace myosu::check
