// Where the engine's jobs run, and how it tells the time.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>

namespace myosu::check {

/// Where and how a job's programs run.
struct Worker {
  int index = 0;
  /// A runner may then reuse a runtime that is already started. Such runs only find candidates.
  bool warm = false;
  std::function<bool()> cancelled = [] { return false; };

  [[nodiscard]] Worker cold() const { return {index, false, cancelled}; }
};

class Scheduler {
 public:
  using Job = std::function<bool(std::size_t, const Worker&)>;

  virtual ~Scheduler() = default;
  /// Runs `job` on `begin` to `end` on warm workers, and returns the lowest index for which it is
  /// true, or throws what it threw there, whatever the number of workers. Later jobs are cancelled.
  /// No job starts once `stop`, which may be empty.
  virtual std::optional<std::size_t> first_hit(std::size_t begin, std::size_t end, const Job& job,
                                               const std::function<bool()>& stop) = 0;
  /// For a run as the judge would make it: cold, and with the machine to itself. Not inside a job.
  virtual Worker exclusive() = 0;
};

class Clock {
 public:
  virtual ~Clock() = default;
  /// Seconds since some fixed moment.
  [[nodiscard]] virtual double now() const = 0;
};

inline constexpr double forever = std::numeric_limits<double>::infinity();

/// True once its time is up. It serves as the `stop` of a scheduler.
class Deadline {
 public:
  Deadline(const Clock& clock, double seconds)
      : clock_(&clock), seconds_(seconds), at_(clock.now() + seconds) {}
  bool operator()() const { return clock_->now() >= at_; }
  [[nodiscard]] double left() const { return at_ - clock_->now(); }
  /// As long again, from now.
  [[nodiscard]] Deadline renewed() const { return {*clock_, seconds_}; }

 private:
  const Clock* clock_;
  double seconds_;
  double at_;
};

}  // namespace myosu::check
