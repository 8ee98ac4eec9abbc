#include "check/engine/diagnose/mistakes.hpp"

#include "check/engine/shrink/shrinker.hpp"

namespace myosu::check {

void observe_some(const Context& context, std::span<const Case> cases) {
  constexpr std::size_t most_cases = 24;
  cases = cases.last(std::min(cases.size(), most_cases));
  const auto times_out = [&](std::size_t i, const Worker& worker) {
    return context.judge.observe(cases[i], worker).verdict == Verdict::time;
  };
  context.scheduler.first_hit(0, cases.size(), times_out,
                              Deadline(context.clock, 2 * context.effort.aside_seconds));
}

bool KnownMistakes::fooled(const Mistake& mistake, const Case& test) const {
  const auto output = mistake.output(test.input);
  return output && !context_.problem.output.comparison.same(test.expected, *output);
}

bool KnownMistakes::agrees(const Mistake& mistake, int least_failures) const {
  Comparison comparison = context_.problem.output.comparison;
  comparison.rule = SpacingRule::tokens;
  int failures = 0;
  for (const auto& [test, output, failed] : context_.judge.observations()) {
    const auto model = mistake.output(test.input);
    if (model && !comparison.same(*model, output)) return false;
    failures += model && failed ? 1 : 0;
  }
  return failures >= least_failures;
}

Case KnownMistakes::shrunk_for(const Mistake& mistake, const Case& start,
                               std::size_t guesses) const {
  const auto fails = [&](const Case& test, const Worker&) { return fooled(mistake, test); };
  Shrinker shrinker(context_, start, fails, 2 * context_.effort.aside_seconds);
  shrinker.run_passes();
  shrinker.restart_at_random({}, guesses);
  return shrinker.best();
}

void KnownMistakes::draw_cases() {
  constexpr std::size_t most_each_stage = 1500;
  constexpr std::size_t corners = 8;  // the first cases, which are all sampled
  constexpr std::size_t stride = 9;
  if (!cases_.empty() || context_.problem.mistakes.empty()) return;
  const Worker worker = context_.scheduler.exclusive();
  for (const Stage& stage : context_.problem.cases->stages(seed_)) {
    for (std::size_t i = 0; stage.small && i < std::min(stage.count, most_each_stage); ++i)
      cases_.push_back(stage.draw(i, worker).test);
  }
  for (std::size_t i = 0; i < cases_.size(); i += i < corners ? 1 : stride)
    sample_.push_back(cases_[i]);
  traps_.resize(context_.problem.mistakes.size());
}

const std::vector<Case>& KnownMistakes::sample() {
  draw_cases();
  return sample_;
}

const std::vector<Case>& KnownMistakes::traps_for(std::size_t mistake) {
  constexpr std::size_t traps_each = 12;
  constexpr std::size_t prime_stride = 7919;  // visits the stages evenly
  draw_cases();
  if (traps_[mistake]) return *traps_[mistake];
  const Mistake& model = context_.problem.mistakes[mistake];
  std::vector<Case>& traps = traps_[mistake].emplace();
  for (std::size_t i = 0; i < cases_.size() && traps.size() < traps_each; ++i) {
    const Case& test = cases_[i * prime_stride % cases_.size()];
    if (fooled(model, test)) traps.push_back(test);
  }
  std::ranges::stable_sort(traps, {}, [&](const Case& test) { return context_.size_of(test); });
  if (!traps.empty()) traps.insert(traps.begin(), shrunk_for(model, traps[0], 0));
  return traps;
}

std::vector<Case> KnownMistakes::traps() {
  std::vector<Case> smallest;
  for (std::size_t i = 0; i < context_.problem.mistakes.size(); ++i) {
    const std::vector<Case>& traps = traps_for(i);
    if (!traps.empty() && std::ranges::count(smallest, traps[0].input, &Case::input) == 0)
      smallest.push_back(traps[0]);
  }
  return smallest;
}

// A model runs many times in the time of one process, so it can afford more guesses.
std::vector<Case> KnownMistakes::leads(const Case& failing) {
  constexpr int most_models = 3;
  constexpr std::size_t guesses = 5000;
  std::vector<Case> leads = traps();
  int used = 0;
  for (const Mistake& mistake : context_.problem.mistakes) {
    if (fooled(mistake, failing) && agrees(mistake, 1) && ++used <= most_models)
      leads.insert(leads.begin(), shrunk_for(mistake, failing, guesses));
  }
  return leads;
}

const Mistake* KnownMistakes::match() {
  constexpr int least_failures = 4;  // fewer can agree by chance
  for (std::size_t i = 0; i < context_.problem.mistakes.size(); ++i) {
    const Mistake& mistake = context_.problem.mistakes[i];
    if (!agrees(mistake, 1)) continue;
    observe_some(context_, traps_for(i));
    observe_some(context_, sample());
    if (agrees(mistake, least_failures)) return &mistake;
  }
  return nullptr;
}

}  // namespace myosu::check
