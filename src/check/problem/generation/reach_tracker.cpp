#include "check/problem/generation/reach_tracker.hpp"

#include "check/spec/model/input.hpp"

namespace myosu::problems {

void ReachTracker::expect_all(const check::Strings& inputs) {
  untried_.emplace(inputs.begin(), inputs.end());
}

void ReachTracker::settle(const std::string& input) {
  const std::lock_guard lock(mutex_);
  if (untried_) untried_->erase(input);
}

void ReachTracker::add(const std::string& input) {
  settle(input);
  // Reading a large input again is worth it only while some bound is missing.
  if (const std::lock_guard lock(mutex_); missing_.empty()) return;
  std::variant<format::Data, Sentence> read = format::read_input(format_, input);
  const std::lock_guard lock(mutex_);
  if (auto* data = std::get_if<format::Data>(&read))
    std::erase_if(missing_, [&](format::Pin bound) { return reaches(format_, *data, bound); });
}

std::vector<format::Pin> ReachTracker::missing_bounds() const {
  const std::lock_guard lock(mutex_);
  return missing_;
}

check::Reach ReachTracker::reach() const {
  const std::lock_guard lock(mutex_);
  check::Reach reach{untried_ && untried_->empty(), !largest_};
  for (const format::Pin bound : missing_)
    reach.bounds_missing.push_back(bound_notation(format_, bound));
  return reach;
}

}  // namespace myosu::problems
