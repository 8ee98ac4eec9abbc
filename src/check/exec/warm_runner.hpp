// Saves a runtime's start-up on small cases, for as long as that gives what a cold run gives.
//
// A run is cold if its input is large, or if warm it comes anywhere near a limit. Some runs are
// made both ways. A program that differs between the two, or often has to fall back, stays cold for
// good.
#pragma once

#include <atomic>
#include <mutex>

#include "check/exec/machine.hpp"

namespace myosu::check {

class WarmRunner final : public Runner {
 public:
  WarmRunner(Machine& machine, int workers, std::unique_ptr<Runner> cold, Command server)
      : machine_(machine), cold_(std::move(cold)), command_(std::move(server)), servers_(workers) {
    if (!command_.audited) baseline_.emplace();
  }

  Outcome run(const Request& request, const Worker& worker) override;

 private:
  /// Hashes of a request and of its warm outcome.
  struct Memo {
    std::size_t request = 0;
    std::size_t outcome = 0;
  };

  std::optional<Outcome> run_warm(const Request& request, const Worker& worker,
                                  const Usage& baseline);
  Outcome run_cold(const Request& request, const Worker& worker);

  Machine& machine_;
  std::unique_ptr<Runner> cold_;
  Command command_;
  std::vector<std::unique_ptr<WarmServer>> servers_;  // one for each worker
  std::atomic<bool> trusted_ = true;
  std::atomic<std::size_t> attempts_ = 0;
  std::atomic<std::size_t> fallbacks_ = 0;
  std::mutex mutex_;
  std::optional<Usage> baseline_;  // the least time and memory of a cold run
  std::vector<Memo> recent_ = std::vector<Memo>(4096);
};

}  // namespace myosu::check
