// Counts what was searched, in memory that does not grow, and says when that shows little.
#pragma once

#include <set>

#include "check/engine/finding.hpp"

namespace myosu::check {

class Tally {
 public:
  explicit Tally(const Problem& problem);

  /// Called from several threads at once, as is `cases_run`.
  void add(const Stage& stage, const Case& test, const Trial& trial);
  [[nodiscard]] std::size_t cases_run() const;
  void add_cold_figures(const Usage& usage);
  /// For a case that was late, and in time when it was run again.
  void add_near_miss(const Case& test, double seconds) { slowest_.offer(test, seconds); }
  /// One that ran no case, for that reason.
  void add_empty_stage(Weakness why) { empty_stages_.insert(why); }

  /// The cases that took the most time and the most memory warm, to be measured cold.
  [[nodiscard]] std::vector<Case> warm_extremes() const;
  /// The first few small cases, to experiment with.
  [[nodiscard]] const std::vector<Case>& pool() const { return pool_; }
  [[nodiscard]] const Coverage& coverage() const { return coverage_; }
  [[nodiscard]] std::vector<Weakness> weaknesses() const;

 private:
  struct Extreme {
    std::optional<Case> test;
    double amount = -1;

    void offer(const Case& other, double others_amount);
  };
  bool is_new(const std::string& input);

  const Problem& problem_;
  mutable std::mutex mutex_;
  Coverage coverage_;
  std::vector<std::uint32_t> fingerprints_;
  std::size_t fingerprints_used_ = 0;
  std::vector<Case> pool_;
  Extreme slowest_;
  Extreme hungriest_;
  std::size_t generated_ = 0;
  std::set<std::size_t> first_generated_;  // the hashes of the first few distinct ones
  std::size_t smallest_size_ = SIZE_MAX;
  std::size_t most_bytes_ = 0;
  std::size_t longest_token_ = 0;
  std::uint64_t largest_number_ = 0;
  bool printed_ = false;
  bool unanswered_ = false;
  std::set<Weakness> empty_stages_;
};

}  // namespace myosu::check
