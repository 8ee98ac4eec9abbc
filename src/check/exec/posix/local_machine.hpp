// The scratch folder and the launcher. Nothing of either outlives the LocalMachine.
#pragma once

#include "check/exec/machine.hpp"
#include "check/exec/posix/supervisor.hpp"
#include "check/exec/scratch.hpp"

namespace myosu::check {

class LocalMachine final : public Machine {
 public:
  /// Call before starting threads. Throws MachineError.
  LocalMachine(int workers, const SandboxOptions& options);

  [[nodiscard]] const Path& scratch() const override { return scratch_.path(); }
  [[nodiscard]] Barred barred() const override { return sandbox_->barred(); }
  [[nodiscard]] const Scratch& files() const { return scratch_; }
  std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) override;
  std::unique_ptr<WarmServer> start_server(const Command& command, const Request& first,
                                           const Worker& worker) override;
  [[nodiscard]] int workers() const { return static_cast<int>(supervisors_.size()); }
  [[nodiscard]] const Launcher& launcher() const { return *launcher_; }
  /// For cold runs.
  const Supervisor& supervisor(const Worker& worker);

  /// Without descriptors.
  [[nodiscard]] Launch launch_for(const Command& command, const RunLimits& limits,
                                  const Worker& worker) const;

  [[nodiscard]] std::optional<Sentence> lacks_address_space(const Command& command,
                                                            const RunLimits& limits) const override;
  /// The fault of this machine that explains how a run ended, if there is one.
  [[nodiscard]] std::optional<Sentence> ailment(const Command& command, const Request& request,
                                                const Usage& usage) const;
  [[nodiscard]] Sentence explain(const Sentence& what) const override;

 private:
  Scratch scratch_;
  Access access_;  // of every program
  std::unique_ptr<Sandbox> sandbox_;
  std::optional<Launcher> launcher_;
  std::vector<std::optional<Supervisor>> supervisors_;
};

}  // namespace myosu::check
