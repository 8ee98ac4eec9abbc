#include "games/shisen/clauses.hpp"

#include <algorithm>
#include <utility>

namespace myosu::shisen {

Clauses::Clauses(int variables, std::vector<std::vector<int>> groups, std::size_t most_bytes)
    : groups_(std::move(groups)),
      groups_of_(variables),
      most_bytes_(most_bytes),
      watches_(is_true(variables)),
      holds_(is_true(variables)),
      was_true_(variables),
      seen_(variables),
      level_of_(variables),
      reason_(variables),
      activity_(variables) {
  std::vector<Literal> clause;
  for (int group = 0; group < std::ssize(groups_); ++group) {
    clause.clear();
    for (const int variable : groups_[group]) {
      groups_of_[variable].push_back(group);
      clause.push_back(is_true(variable));
    }
    clause.size() == 1 ? set(clause[0], no_reason) : static_cast<void>(add(clause));
  }
  given_ = clauses_.size();
  bytes_ = 0;
}

void Clauses::set(Literal literal, Reason reason) {
  holds_[literal] = 1;
  level_of_[variable_of(literal)] = level();
  reason_[variable_of(literal)] = reason;
  trail_.push_back(literal);
}

Clauses::Reason Clauses::add(std::vector<Literal> clause) {
  const auto index = static_cast<int>(clauses_.size());
  watches_[clause[0]].push_back(index);
  watches_[clause[1]].push_back(index);
  bytes_ += 80 + clause.size() * sizeof(Literal);
  clauses_.push_back(std::move(clause));
  return index;
}

void Clauses::decide(Literal literal) {
  level_starts_.push_back(trail_.size());
  set(literal, no_reason);
}

void Clauses::undo_to(int target) {
  if (target >= level()) return;
  for (; trail_.size() > level_starts_[target]; trail_.pop_back()) {
    const int variable = variable_of(trail_.back());
    was_true_[variable] = holds_[is_true(variable)];
    holds_[trail_.back()] = 0;
  }
  level_starts_.resize(target);
  propagated_ = trail_.size();
}

bool Clauses::exclude_rivals(int variable, std::vector<Literal>& conflict) {
  for (const int group : groups_of_[variable]) {
    for (const int rival : groups_[group]) {
      if (rival == variable || holds(is_false(rival))) continue;
      if (holds(is_true(rival))) {
        conflict = {is_false(variable), is_false(rival)};
        return false;
      }
      set(is_false(rival), ~variable);
    }
  }
  return true;
}

// A clause watches its first two literals, and needs a look only when one of them turns false.
bool Clauses::visit_watches(Literal falsified, std::vector<Literal>& conflict) {
  std::vector<int>& watching = watches_[falsified];
  for (std::size_t i = 0; i < watching.size();) {
    std::vector<Literal>& clause = clauses_[watching[i]];
    if (clause[0] == falsified) std::swap(clause[0], clause[1]);
    if (!holds(clause[0])) {
      const auto other =
          std::find_if(clause.begin() + 2, clause.end(), [&](Literal l) { return !holds(l ^ 1); });
      if (other != clause.end()) {
        std::swap(clause[1], *other);
        watches_[clause[1]].push_back(std::exchange(watching[i], watching.back()));
        watching.pop_back();
        continue;
      }
      if (holds(clause[0] ^ 1)) {
        conflict = clause;
        return false;
      }
      set(clause[0], watching[i]);
    }
    ++i;
  }
  return true;
}

bool Clauses::propagate(std::vector<Literal>& conflict) {
  while (propagated_ < trail_.size()) {
    const Literal literal = trail_[propagated_++];
    if (literal % 2 == 0 && !exclude_rivals(variable_of(literal), conflict)) return false;
    if (!visit_watches(literal ^ 1, conflict)) return false;
  }
  return true;
}

bool Clauses::learn(std::vector<Literal> conflict) {
  const auto level_of = [&](Literal literal) { return level_of_[variable_of(literal)]; };
  undo_to(conflict.empty() ? 0 : level_of(std::ranges::max(conflict, {}, level_of)));
  if (level() == 0) return false;

  // Replace literals of this level by their reasons, the latest first, until one is left.
  std::vector<Literal> learnt(1);
  int pending = 0;
  auto latest = trail_.end();
  while (true) {
    for (const Literal literal : conflict) {
      const int variable = variable_of(literal);
      if (holds(literal) || seen_[variable] != 0 || level_of(literal) == 0) continue;
      seen_[variable] = 1;
      activity_[variable] += bump_;
      level_of(literal) == level() ? static_cast<void>(++pending) : learnt.push_back(literal);
    }
    while (seen_[variable_of(*--latest)] == 0) {
    }
    seen_[variable_of(*latest)] = 0;
    if (--pending == 0) break;
    const Reason reason = reason_[variable_of(*latest)];
    conflict = reason < 0 ? std::vector{is_false(~reason)} : clauses_[reason];
  }
  learnt[0] = *latest ^ 1;
  for (const Literal literal : learnt) seen_[variable_of(literal)] = 0;
  bump_ *= 1.0625;
  if (bump_ > 1e100) {
    for (double& activity : activity_) activity /= bump_;
    bump_ = 1;
  }

  if (learnt.size() == 1) {
    undo_to(0);
    set(learnt[0], no_reason);
    return true;
  }
  std::iter_swap(learnt.begin() + 1,
                 std::ranges::max_element(learnt.begin() + 1, learnt.end(), {}, level_of));
  undo_to(level_of(learnt[1]));
  const Literal implied = learnt[0];
  set(implied, add(std::move(learnt)));
  return true;
}

void Clauses::forget() {
  undo_to(0);
  std::vector<std::vector<Literal>> all = std::exchange(clauses_, {});
  std::stable_sort(all.begin() + static_cast<std::ptrdiff_t>(given_), all.end(),
                   [](const auto& a, const auto& b) { return a.size() < b.size(); });
  all.resize((given_ + all.size()) / 2);
  for (auto& watching : watches_) watching.clear();
  for (auto& clause : all) add(std::move(clause));
  // The allowance grows a little each time, or a tiny one could keep the search from ending.
  most_bytes_ += 128;
  bytes_ = most_bytes_ / 2;
}

}  // namespace myosu::shisen
