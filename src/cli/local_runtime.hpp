// All that a command needs to build and run other people's programs on this computer.
#pragma once

#include "check/driver/driver.hpp"
#include "check/exec/interrupts.hpp"
#include "check/exec/pool_scheduler.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {

class LocalRuntime {
 public:
  /// Once `outdated`, which any thread may ask, the work in hand throws Cancelled.
  LocalRuntime(
      const CheckOptions& wanted, int threads,
      std::function<bool()> outdated = [] { return false; });

  [[nodiscard]] check::Runtime get();
  [[nodiscard]] const Path& scratch() const { return machine_->scratch(); }
  [[nodiscard]] bool interrupted() const { return interrupts_->came(); }

 private:
  // The launcher must fork before the first thread, and be gone before a signal has its effect.
  // Hence the order of the members.
  check::Languages languages_;
  std::optional<check::Interrupts> interrupts_;
  StatusLine status_;
  bool sandboxed_;
  std::unique_ptr<check::Machine> machine_;
  check::PoolScheduler scheduler_;
  check::ProgramBuilder programs_;
  check::SteadyClock clock_;
};

/// The table of languages, as `--judge FILE` changes it.
check::Languages languages_for(const CheckOptions& wanted);
/// That of `--judge NAME`, or null.
const check::JudgeRules* judge_for(const CheckOptions& wanted);

}  // namespace myosu::cli
