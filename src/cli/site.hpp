// All that a command needs to build and run other people's programs.
#pragma once

#include "cli/terminal.hpp"
#include "exec/interrupts.hpp"
#include "exec/pool_scheduler.hpp"
#include "languages/workshop.hpp"

namespace myosu::cli {

/// The launcher must fork before the first thread, and be gone before a signal has its effect.
/// Hence the order of the members.
class Site {
  std::optional<check::Interrupts> interrupts_;
  StatusLine status_;
  check::Machine machine_;

 public:
  explicit Site(int threads)
      : machine_(threads),
        scheduler(machine_.workers(), [this] { return interrupts_->came(); }),
        workshop(machine_) {
    interrupts_.emplace();
  }

  check::PoolScheduler scheduler;
  check::Workshop workshop;
};

}  // namespace myosu::cli
