// All that a command needs to build and run other people's programs.
#pragma once

#include "cli/terminal.hpp"
#include "exec/interrupts.hpp"
#include "exec/machine.hpp"
#include "exec/pool_scheduler.hpp"
#include "languages/workshop.hpp"

namespace myosu::cli {

/// The launcher must fork before the first thread, and be gone before a signal has its effect.
/// Hence the order of the members.
class Site {
  std::optional<check::Interrupts> interrupts_;
  StatusLine status_;
  std::unique_ptr<check::Machine> machine_;

 public:
  /// Once `outdated`, which any thread may ask, the work in hand throws Cancelled.
  explicit Site(
      int threads, std::function<bool()> outdated = [] { return false; })
      : machine_(check::local_machine(threads)),
        scheduler(threads,
                  [this, outdated = std::move(outdated)] { return interrupted() || outdated(); }),
        workshop(*machine_) {
    interrupts_.emplace();
  }

  [[nodiscard]] const Path& scratch() const { return machine_->scratch(); }
  [[nodiscard]] bool interrupted() const { return interrupts_->came(); }

  check::PoolScheduler scheduler;
  check::Workshop workshop;
};

}  // namespace myosu::cli
