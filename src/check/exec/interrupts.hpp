// Turns Ctrl-C and its like into a flag, so that a check can clear up before it ends.
#pragma once

#include <memory>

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

  [[nodiscard]] bool came() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myosu::check
