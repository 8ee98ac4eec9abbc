// Enforces a caller's Limits during one search.
#pragma once

#include <chrono>
#include <myosu/common.hpp>

namespace myosu {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// See Budget::note_full_table.
struct NeedsAllMemory : std::exception {};

class Budget {
 public:
  /// `sharers` searches run at once and split the memory.
  explicit Budget(Limits limits, int sharers = 1) : limits_(std::move(limits)), sharers_(sharers) {}

  /// Counts work, and now and then reports progress or throws GaveUp.
  void spend(std::uint64_t nodes = 1) {
    progress_.nodes += nodes;
    if (progress_.nodes < next_look_) return;
    next_look_ = progress_.nodes + nodes_per_look;
    check_time();
  }
  /// The same without counting, for a step that may take as long as very many nodes.
  void check_time();
  /// What is proved so far. Solvers write here, and GaveUp carries it.
  Progress& progress() { return progress_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] std::size_t table_bytes(std::size_t default_mib) const;

  /// For a search whose witness can depend on the size of a full table. It must not depend on the
  /// number of threads, so with only a share of the memory this throws NeedsAllMemory.
  void note_full_table() const {
    if (sharers_ > 1) throw NeedsAllMemory();
  }

 private:
  static constexpr std::uint64_t nodes_per_look = 256;

  Limits limits_;
  int sharers_;
  Stopwatch clock_;
  Progress progress_;
  std::uint64_t next_look_ = nodes_per_look;
  double next_report_ = 0.1;
};

}  // namespace myosu
