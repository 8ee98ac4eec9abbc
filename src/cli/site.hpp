// All that a command needs to build and run other people's programs.
#pragma once

#include "cli/terminal.hpp"
#include "exec/interrupts.hpp"
#include "exec/local_machine.hpp"
#include "exec/pool_scheduler.hpp"
#include "languages/workshop.hpp"

namespace myosu::cli {

/// The launcher must fork before the first thread, and be gone before a signal has its effect.
/// Hence the order of the members.
class Site {
  std::optional<check::Interrupts> interrupts_;
  StatusLine status_;
  check::LocalMachine machine_;

 public:
  /// Once `outdated`, which any thread may ask, the work in hand throws Cancelled.
  explicit Site(
      int threads, std::function<bool()> outdated = [] { return false; })
      : machine_(threads),
        scheduler(machine_.workers(),
                  [this, outdated = std::move(outdated)] { return interrupted() || outdated(); }),
        workshop(machine_) {
    interrupts_.emplace();
  }

  [[nodiscard]] bool interrupted() const { return interrupts_->came(); }

  check::PoolScheduler scheduler;
  check::Workshop workshop;
};

}  // namespace myosu::cli
