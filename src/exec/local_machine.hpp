// The scratch folder and the launcher. Nothing of either outlives the LocalMachine.
#pragma once

#include "exec/machine.hpp"
#include "exec/supervisor.hpp"

namespace myosu::check {

class LocalMachine final : public Machine {
 public:
  /// Call before starting threads. Throws MachineError.
  explicit LocalMachine(int workers);

  [[nodiscard]] const Path& scratch() const override { return scratch_.path; }
  std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) override;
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

  [[nodiscard]] std::optional<Sentence> lacks_address_space(const Command& command,
                                                            const RunLimits& limits) const override;
  /// The fault of this machine that explains how a run ended, if there is one.
  [[nodiscard]] std::optional<Sentence> ailment(const Command& command, const Request& request,
                                                const Usage& usage) const;
  [[nodiscard]] Sentence explain(const Sentence& what) const override;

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
