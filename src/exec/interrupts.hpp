// Turns Ctrl-C and its like into a flag, so that a check can clear up before it ends.
#pragma once

#include <atomic>
#include <csignal>
#include <thread>

namespace myosu::check {

/// A signal that was ignored at the start, as under `nohup`, stays ignored.
class Interrupts {
 public:
  /// Call before starting other threads.
  Interrupts();
  Interrupts(const Interrupts&) = delete;
  Interrupts& operator=(const Interrupts&) = delete;
  /// If a signal came, it now has its usual effect.
  ~Interrupts();

  [[nodiscard]] bool came() const { return caught_ != 0; }

 private:
  sigset_t awaited_{};
  sigset_t old_mask_{};
  std::atomic<int> caught_ = 0;
  std::thread listener_;
};

}  // namespace myosu::check
