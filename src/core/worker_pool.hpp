// Runs jobs on several threads and hands over their results in order.
#pragma once

#include <cassert>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace myosu {

class WorkerPool {
 public:
  explicit WorkerPool(int workers) : workers_(workers) { assert(workers > 0); }

  /// `next()` gives the next job or nothing, `work(job, worker)` its result, and `finish(result)`
  /// takes the results in the order of the jobs. Only `work` runs on several threads at once, and
  /// worker 0 is the caller. An exception stops the rest, and is thrown here once all results
  /// before it are finished.
  void run(const auto& next, const auto& work, const auto& finish) const {
    using Result = decltype(work(*next(), 0));
    constexpr std::size_t most_waiting = 4096;
    std::mutex reading;
    std::mutex writing;
    std::condition_variable room;
    std::map<std::size_t, Result> waiting;
    std::size_t taken = 0;
    std::size_t finished = 0;
    std::size_t failed_at = SIZE_MAX;
    std::exception_ptr failure;

    on_every_worker([&](int worker) {
      std::size_t index = 0;
      try {
        while (true) {
          std::unique_lock read_lock(reading);
          index = taken++;
          const auto job = next();
          read_lock.unlock();
          if (!job) return;
          Result result = work(*job, worker);
          std::unique_lock write_lock(writing);
          waiting.emplace(index, std::move(result));
          for (; !waiting.empty() && waiting.begin()->first == finished; ++finished) {
            index = finished;
            finish(waiting.extract(waiting.begin()).mapped());
          }
          room.notify_all();
          room.wait(write_lock, [&] { return waiting.size() < most_waiting || failure; });
          if (failure) return;
        }
      } catch (...) {
        const std::lock_guard lock(writing);
        if (index < failed_at) {
          failed_at = index;
          failure = std::current_exception();
        }
        room.notify_all();
      }
    });
    if (failure) std::rethrow_exception(failure);
  }

 private:
  // `serve` does not throw.
  void on_every_worker(const auto& serve) const {
    std::vector<std::thread> threads;
    threads.reserve(workers_);
    try {
      for (int worker = 1; worker < workers_; ++worker) threads.emplace_back(serve, worker);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    serve(0);
    for (std::thread& thread : threads) thread.join();
  }

  int workers_;
};

}  // namespace myosu
