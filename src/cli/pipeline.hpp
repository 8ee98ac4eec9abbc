// Runs jobs on several threads and hands over their results in order.
#pragma once

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace myosu::cli {

/// `next()` gives the next job or nothing, `work(job)` its result, and `finish(result)` takes the
/// results in the order of the jobs. Only `work` runs on several threads at once. An exception
/// stops the rest, and is thrown here once all results before it are finished.
void run_in_order(int threads, const auto& next, const auto& work, const auto& finish) {
  using Result = decltype(work(*next()));
  constexpr std::size_t most_waiting = 4096;
  std::mutex reading;
  std::mutex writing;
  std::condition_variable room;
  std::map<std::size_t, Result> waiting;
  std::size_t taken = 0;
  std::size_t finished = 0;
  std::size_t failed_at = SIZE_MAX;
  std::exception_ptr failure;

  const auto serve = [&] {
    std::size_t index = 0;
    try {
      while (true) {
        std::unique_lock read_lock(reading);
        index = taken++;
        const auto job = next();
        read_lock.unlock();
        if (!job) return;
        Result result = work(*job);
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
      if (index < failed_at)
        std::tie(failed_at, failure) = std::pair(index, std::current_exception());
      room.notify_all();
    }
  };
  {
    std::vector<std::jthread> helpers;
    try {
      while (std::ssize(helpers) + 1 < threads) helpers.emplace_back(serve);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    serve();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace myosu::cli
