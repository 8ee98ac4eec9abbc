#include "check/problem/generation/corpus.hpp"

#include <set>

#include "check/languages/probe.hpp"

namespace myosu::problems {
namespace {

// Words and the numbers that say "none" stand for themselves. Other numbers differ only in length.
std::size_t kind_of_answer(std::string_view answer) {
  constexpr std::size_t kinds = 64;
  check::take_white_space(answer);
  const std::string_view first = check::take_token(answer);
  if (check::is_integer(first) && first != "0" && first != "1" && first != "-1")
    return kinds + std::min(first.size(), kinds);
  return std::hash<std::string_view>()(first) % kinds;
}

}  // namespace

void Corpus::add_samples(const check::Strings& samples) { check::append(samples_, samples); }

void Corpus::start_round(const std::vector<ProbeMaker>& makers, check::Scheduler& scheduler) {
  if (!tracers_) {
    std::vector<std::shared_ptr<const Helper>> built(makers.size());
    const auto build = [&](std::size_t i, const check::Worker& worker) {
      built[i] = makers[i](worker);
      return false;
    };
    scheduler.first_hit(0, makers.size(), build, {});
    std::erase(built, nullptr);
    tracers_ = std::move(built);
  }
  std::set<std::string_view> distinct;
  for (const auto& [feature, input] : smallest_) distinct.insert(input);
  finds_.assign(distinct.begin(), distinct.end());
}

void Corpus::offer(const check::Case& test, bool calls, const check::Worker& worker) {
  constexpr std::size_t most_bytes = 2000;
  constexpr double most_seconds = 0.5;
  if (test.input.size() > most_bytes || !tracers_) return;
  std::vector<Feature> features{{0, kind_of_answer(test.expected)}};
  for (std::size_t i = 0; i < tracers_->size(); ++i) {
    const check::Outcome outcome =
        (*tracers_)[i]->run(check::request_for({&test, 1}, calls, {}), worker, most_seconds);
    for (const int mark : check::marks_in(outcome.err)) features.emplace_back(i + 1, mark);
  }
  const std::lock_guard lock(mutex_);
  for (const Feature& feature : features) {
    std::string& kept = smallest_[feature];
    if (kept.empty() || std::pair(test.input.size(), std::string_view(test.input)) <
                            std::pair(kept.size(), std::string_view(kept)))
      kept = test.input;
  }
}

std::string_view Corpus::pick(Random& random) const {
  const check::Strings& from =
      finds_.empty() || (!samples_.empty() && random.percent(20)) ? samples_ : finds_;
  return from.empty() ? std::string_view() : from[random.below(from.size())];
}

}  // namespace myosu::problems
