// One bar for the steps that look for the faulty line. It never goes back.
#pragma once

#include <algorithm>
#include <mutex>

#include "check/engine/status.hpp"

namespace myosu::check {

class LocateProgress {
 public:
  explicit LocateProgress(const ShowStatus& show) : show_(show) {}

  /// The next `units` of work take this share of what is left.
  void begin_step(double share, std::size_t units) {
    const std::lock_guard lock(mutex_);
    done_ = end_;
    end_ += share * (1 - end_);
    unit_ = (end_ - done_) / static_cast<double>(std::max<std::size_t>(units, 1));
  }
  /// Called from several threads at once.
  void advance() {
    constexpr double least_shown = 0.04;
    const std::lock_guard lock(mutex_);
    done_ = std::min(done_ + unit_, end_);
    if (done_ < shown_ + least_shown) return;
    shown_ = done_;
    show_({Phase::locating, done_});
  }

 private:
  const ShowStatus& show_;
  std::mutex mutex_;
  double done_ = 0;
  double end_ = 0;
  double unit_ = 0;
  double shown_ = 0;
};

}  // namespace myosu::check
