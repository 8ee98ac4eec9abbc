#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "check/engine/errors.hpp"
#include "check/exec/pool_scheduler.hpp"

namespace myosu::check {
namespace {

TEST(PoolScheduler, TheLowestHitWinsAndLaterJobsAreCancelled) {
  PoolScheduler scheduler(4, [] { return false; });
  std::atomic<bool> later_hit = false;
  std::atomic<bool> waiting = false;
  const auto job = [&](std::size_t i, const Worker& worker) {
    if (i == 12) {
      waiting = true;
      while (!worker.cancelled()) std::this_thread::yield();
      throw Cancelled();
    }
    while ((i == 10 && !later_hit) || (i == 11 && !waiting)) std::this_thread::yield();
    if (i == 11) later_hit = true;
    return i == 10 || i == 11;
  };
  EXPECT_EQ(scheduler.first_hit(3, 1000, job, {}), 10U);
}

TEST(PoolScheduler, AnErrorBeforeAnyHitIsThrownAndAnInterruptEndsAll) {
  std::atomic<bool> interrupted = false;
  PoolScheduler scheduler(3, [&] { return interrupted.load(); });
  const auto fails_at_5 = [](std::size_t i, const Worker&) {
    return i == 5 ? throw MachineError("full") : i > 5;
  };
  EXPECT_THROW(scheduler.first_hit(0, 99, fails_at_5, {}), MachineError);
  EXPECT_EQ(scheduler.first_hit(0, 5, fails_at_5, {}), std::nullopt);
  const auto interrupts = [&](std::size_t, const Worker&) {
    return interrupted.exchange(true) && false;
  };
  EXPECT_THROW(scheduler.first_hit(0, SIZE_MAX, interrupts, {}), Cancelled);
}

}  // namespace
}  // namespace myosu::check
