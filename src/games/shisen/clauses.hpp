// Clause learning over "these two tiles are partners": the propagation and conflict analysis of a
// SAT solver. The pairing search makes the decisions and supplies the conflicts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace myosu::shisen {

/// Twice a variable for "true", plus one for "false".
using Literal = int;
constexpr Literal is_true(int variable) { return 2 * variable; }
constexpr Literal is_false(int variable) { return 2 * variable + 1; }
constexpr int variable_of(Literal literal) { return literal / 2; }

class Clauses {
 public:
  /// Exactly one variable of each group is true. Learnt clauses are dropped past `most_bytes`.
  Clauses(int variables, std::vector<std::vector<int>> groups, std::size_t most_bytes);

  [[nodiscard]] bool holds(Literal literal) const { return holds_[literal] != 0; }
  [[nodiscard]] bool is_open(int variable) const {
    return !holds(is_true(variable)) && !holds(is_false(variable));
  }
  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  /// What has been set since the first decision, in order.
  [[nodiscard]] std::span<const Literal> decided() const {
    return std::span(trail_).subspan(level_starts_.empty() ? trail_.size() : level_starts_[0]);
  }
  [[nodiscard]] double activity(int variable) const { return activity_[variable]; }
  [[nodiscard]] bool was_true(int variable) const { return was_true_[variable] != 0; }
  [[nodiscard]] bool full() const { return bytes_ > most_bytes_; }

  void decide(Literal literal);
  /// Returns false with a clause whose literals are all false, if there is one.
  bool propagate(std::vector<Literal>& conflict);
  /// Learns from a false clause and jumps back. Returns false if it needs no decision to be false.
  bool learn(std::vector<Literal> conflict);
  void undo_to(int target);
  /// Goes to level 0 and drops the longer half of the learnt clauses.
  void forget();

 private:
  // A clause's index, or the complement of the one true variable that excludes this one.
  using Reason = int;
  static constexpr Reason no_reason = INT32_MAX;

  void set(Literal literal, Reason reason);
  Reason add(std::vector<Literal> clause);
  bool exclude_rivals(int variable, std::vector<Literal>& conflict);
  bool visit_watches(Literal falsified, std::vector<Literal>& conflict);

  std::vector<std::vector<int>> groups_;
  std::vector<std::vector<int>> groups_of_;
  std::vector<std::vector<Literal>> clauses_;
  std::size_t given_ = 0;
  std::size_t bytes_ = 0;
  std::size_t most_bytes_;
  std::vector<std::vector<int>> watches_;
  std::vector<std::uint8_t> holds_, was_true_, seen_;
  std::vector<int> level_of_;
  std::vector<Reason> reason_;
  std::vector<double> activity_;
  double bump_ = 1;
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
};

}  // namespace myosu::shisen
