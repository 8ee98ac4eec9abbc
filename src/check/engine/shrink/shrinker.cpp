#include "check/engine/shrink/shrinker.hpp"

#include <cmath>
#include <map>

namespace myosu::check {

std::optional<Case> Shrinker::try_candidate(const std::string& input, const Worker& worker) {
  if (!model_.allows(input)) return {};
  std::optional<Case> test = best_.answered ? context_.remake(best_, input, worker)
                                            : context_.unanswered(best_, input, worker);
  try {
    if (test && fails_(*test, worker) && context_.problem.cases->trusts(*test, worker)) return test;
  } catch (const HelperError&) {
    // Only a validator's word clears the input of having broken the checker.
    if (context_.problem.cases->provenance_of_edits() == Provenance::legal) throw;
  }
  return {};
}

// Takes the first of the candidates that is smaller, legal and failing.
std::optional<std::size_t> Shrinker::improve(std::size_t begin, std::size_t end,
                                             const std::function<std::string(std::size_t)>& make,
                                             double seconds) {
  const auto rank = [&](const std::string& input) {
    return std::tuple(model_.size(input), model_.clutter(input), std::string_view(input));
  };
  const auto to_beat = rank(best_.input);
  std::map<std::size_t, Case> hits;
  const auto attempt = [&](std::size_t index, const Worker& worker) {
    const std::string input = make(index);
    const std::size_t hash = std::hash<std::string>()(input);
    if (const std::lock_guard lock(mutex_); input.empty() || refused_.contains(hash)) return false;
    std::optional<Case> hit = rank(input) < to_beat ? try_candidate(input, worker) : std::nullopt;
    const std::lock_guard lock(mutex_);
    if (hit) {
      hits.emplace(index, std::move(*hit));
    } else {
      refused_.insert(hash);
    }
    return hit.has_value();
  };
  const Deadline tired(context_.clock, seconds);
  const auto first =
      context_.scheduler.first_hit(begin, end, attempt, [&] { return late_() || tired(); });
  if (first) improved(best_ = std::move(hits[*first]));
  return first;
}

void Shrinker::scale(const Family& family) {
  constexpr std::size_t least_size = 300;  // below it the passes are as quick
  constexpr double precision = 1.02;
  const std::size_t size = context_.size_of(best_);
  if (size <= least_size) return;
  double passing = 1 / static_cast<double>(size + 1);
  for (double failing = 1; failing > precision * passing;) {
    const double middle = std::sqrt(passing * failing);
    if (improve(0, 1, [&](std::size_t) { return family(middle); })) {
      failing = middle;
    } else {
      passing = middle;
    }
  }
}

// After a success it goes on from the same place in the new list, since the bolder steps have just
// failed, unless a tenth of the input has gone. A step that only lowers a value a little is not
// repeated for long, since that could take millions of runs.
bool Shrinker::run_pass(const Pass& pass) {
  constexpr int most_repeats = 4;
  bool helped = false;
  int repeats = 0;
  for (std::size_t from = 0; !late_(); helped = true) {
    const Steps steps = pass.steps(best_.input);
    const std::size_t size = context_.size_of(best_);
    const auto step = improve(from, steps.size(), [&](std::size_t i) { return steps[i](); });
    if (!step) break;
    const std::size_t left = context_.size_of(best_);
    repeats = *step == from && left == size ? repeats + 1 : 0;
    from = 10 * left <= 9 * size ? 0 : *step + (repeats == most_repeats ? 1 : 0);
    repeats %= most_repeats;
  }
  return helped;
}

void Shrinker::run_passes() {
  const std::vector<Pass> passes = model_.passes();
  for (bool helped = true; helped;) {
    helped = false;
    for (const Pass& pass : passes) helped = run_pass(pass) || helped;
  }
}

void Shrinker::restart_at_random(const std::vector<Case>& leads, std::size_t guesses) {
  const auto if_smaller = [&](const std::string& input) {
    return !input.empty() && model_.size(input) < context_.size_of(best_) ? input : "";
  };
  while (improve(0, leads.size(), [&](std::size_t i) { return if_smaller(leads[i].input); }))
    run_passes();
  const auto guess = [&](std::size_t i) { return if_smaller(model_.guess(best_.input, i)); };
  for (std::size_t from = 0;; run_passes()) {
    const auto hit = improve(from, from + guesses, guess, context_.effort.aside_seconds);
    if (!hit) return;
    from = *hit + 1;
  }
}

}  // namespace myosu::check
