#include "check/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace myosu::check {

// Adopts the first of the candidates that is smaller, legal and failing. Size, then clutter, then
// the alphabet give an order with no endless descent.
std::optional<std::size_t> Shrinker::improve(std::size_t begin, std::size_t end,
                                             const std::function<std::string(std::size_t)>& make,
                                             double until) {
  const auto rank = [&](const std::string& input) {
    return std::tuple(problem_.size(input), problem_.clutter(input), std::string_view(input));
  };
  const auto to_beat = rank(best_.input);
  std::map<std::size_t, Case> hits;
  const auto attempt = [&](std::size_t index, Worker& worker) {
    const std::string input = make(index);
    const std::size_t hash = std::hash<std::string>()(input);
    if (const std::lock_guard lock(mutex_); input.empty() || refused_.contains(hash)) return false;
    std::optional<Case> test = rank(input) < to_beat ? problem_.admit(input, worker) : std::nullopt;
    bool hit = false;
    try {
      hit = test && fails_(*test, worker);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a checker that breaks here must not
                              // cost the fault in hand
    }
    const std::lock_guard lock(mutex_);
    hit ? static_cast<void>(hits.emplace(index, std::move(*test)))
        : static_cast<void>(refused_.insert(hash));
    return hit;
  };
  const auto first = crew_.first_hit(begin, end, attempt,
                                     [&] { return clock_.seconds() > std::min(until, seconds_); });
  if (first) best_ = std::move(hits[*first]);
  return first;
}

void Shrinker::scale(const Family& family) {
  double passing = 1 / static_cast<double>(problem_.size(best_.input) + 1);
  for (double failing = 1; failing > 1.02 * passing;) {
    const double middle = std::sqrt(passing * failing);
    (improve(
         0, 1, [&](std::size_t) { return family(middle); }, seconds_)
         ? failing
         : passing) = middle;
  }
}

void Shrinker::descend() {
  // After a success, go on from the same place in the new list: the bolder steps have just failed.
  for (std::size_t from = 0; clock_.seconds() < seconds_;) {
    const Steps steps = problem_.simpler(best_.input);
    const std::size_t size = problem_.size(best_.input);
    const auto step =
        improve(from, steps.size(), [&](std::size_t i) { return steps[i](); }, seconds_);
    if (!step && from == 0) return;
    from = step && 10 * problem_.size(best_.input) > 9 * size ? *step : 0;
  }
}

void Shrinker::leap(const std::vector<Case>& leads, double seconds) {
  constexpr std::size_t most_guesses = 20'000;
  const auto smaller = [&](const std::string& input) {
    return problem_.size(input) < problem_.size(best_.input) ? input : "";
  };
  while (improve(0, leads.size(), [&](std::size_t i) { return smaller(leads[i].input); }, seconds_))
    descend();
  const auto guess = [&](std::size_t i) {
    const std::string input = problem_.guess(best_.input, i);
    return input.empty() ? input : smaller(input);
  };
  for (std::size_t from = 0;; descend()) {
    const auto hit = improve(from, most_guesses, guess, clock_.seconds() + seconds);
    if (!hit) return;
    from = *hit + 1;
  }
}

}  // namespace myosu::check
