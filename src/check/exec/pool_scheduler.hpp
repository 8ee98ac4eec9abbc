// The engine's scheduler and clock on a real machine.
#pragma once

#include "check/engine/scheduler.hpp"
#include "core/budget.hpp"

namespace myosu::check {

class PoolScheduler final : public Scheduler {
 public:
  /// Once `interrupted`, every run and every `first_hit` throws Cancelled.
  PoolScheduler(int workers, std::function<bool()> interrupted)
      : workers_(workers), interrupted_(std::move(interrupted)) {}

  std::optional<std::size_t> first_hit(std::size_t begin, std::size_t end, const Job& job,
                                       const std::function<bool()>& stop) override;
  Worker exclusive() override { return {0, false, interrupted_}; }

 private:
  int workers_;
  std::function<bool()> interrupted_;
};

class SteadyClock final : public Clock {
 public:
  [[nodiscard]] double now() const override { return stopwatch_.seconds(); }

 private:
  Stopwatch stopwatch_;
};

}  // namespace myosu::check
