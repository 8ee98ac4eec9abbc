#include "check/exec/pool_scheduler.hpp"

#include <algorithm>
#include <atomic>

#include "check/engine/errors.hpp"
#include "core/worker_pool.hpp"

namespace myosu::check {

std::optional<std::size_t> PoolScheduler::first_hit(std::size_t begin, std::size_t end,
                                                    const Job& job,
                                                    const std::function<bool()>& stop) {
  if (begin >= end) return {};
  std::atomic<std::size_t> lowest = end;
  std::mutex mutex;
  std::exception_ptr failure;  // of the job at `lowest`
  const auto next = [&] {
    const bool over = begin >= lowest || interrupted_() || (stop && stop());
    return over ? std::nullopt : std::optional(begin++);
  };
  const auto work = [&](std::size_t index, int worker) {
    std::exception_ptr thrown;
    try {
      if (!job(index, {worker, true, [&] { return index > lowest || interrupted_(); }}))
        return false;
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    if (index < lowest) {
      lowest = index;
      failure = thrown;
    }
    return true;
  };
  WorkerPool(static_cast<int>(std::min<std::size_t>(workers_, end - begin)))
      .run(next, work, [](bool) {});
  if (interrupted_()) throw Cancelled();
  if (failure) std::rethrow_exception(failure);
  return lowest < end ? std::optional(lowest.load()) : std::nullopt;
}

}  // namespace myosu::check
