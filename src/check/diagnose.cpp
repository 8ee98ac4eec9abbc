// Shrinks a wrong answer or a crash, and looks for its cause.
#include <algorithm>
#include <utility>

#include "check/inquiry.hpp"
#include "check/shrink.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t traps_each = 12;

bool fooled(const Problem& problem, const Mistake& mistake, const Case& test) {
  const auto output = mistake.output(test.input);
  return output && !problem.comparison.same(test.expected, *output);
}

void observe_all(Inquiry& inquiry, std::span<const Case> cases) {
  const Stopwatch clock;
  const auto job = [&](std::size_t i, Worker& worker) {
    try {
      return inquiry.observe(cases[i], worker).verdict == Verdict::time;
    } catch (const Error&) {
      return false;  // a checker that breaks here must not cost the fault in hand
    }
  };
  inquiry.crew.first_hit(0, cases.size(), job, [&] { return clock.seconds() > 2; });
}

std::span<const Case> some_of(const std::vector<Case>& cases) {
  return std::span(cases).last(std::min<std::size_t>(cases.size(), 24));
}

bool agrees(const Inquiry& inquiry, const Mistake& mistake, int least_failures) {
  int failures = 0;
  for (const auto& [test, output, failed] : inquiry.seen) {
    const auto model = mistake.output(test.input);
    if (model && !inquiry.problem.comparison.same(*model, output)) return false;
    failures += model && failed ? 1 : 0;
  }
  return failures >= least_failures;
}

// A model must match everything seen so far, and then survive cases chosen to set it apart.
const Mistake* matching_mistake(Inquiry& inquiry) {
  bool sampled = false;
  for (std::size_t i = 0; i < inquiry.traps.size(); ++i) {
    const Mistake& mistake = inquiry.problem.mistakes[i];
    if (!agrees(inquiry, mistake, 1)) continue;
    observe_all(inquiry, inquiry.traps[i]);
    if (!std::exchange(sampled, true)) observe_all(inquiry, some_of(inquiry.pool));
    if (agrees(inquiry, mistake, 4)) return &mistake;
  }
  return nullptr;
}

// A model runs thousands of times in the time of one process. Where one fits the program so far,
// its smallest failure is the best lead there is.
void add_model_leads(Inquiry& inquiry, const Case& best, std::vector<Case>& leads) {
  int used = 0;
  for (const Mistake& mistake : inquiry.problem.mistakes) {
    if (!fooled(inquiry.problem, mistake, best) || !agrees(inquiry, mistake, 1) || ++used > 3)
      continue;
    const auto fails = [&](const Case& test, Worker& /*worker*/) {
      return fooled(inquiry.problem, mistake, test);
    };
    Shrinker shrinker(inquiry.problem, inquiry.crew, best, fails, 1);
    shrinker.leap({}, 0.3);
    leads.insert(leads.begin(), shrinker.best());
  }
}

bool only_pads(Inquiry& inquiry, const Finding& finding) {
  const Comparison& comparison = inquiry.problem.comparison;
  if (inquiry.problem.arity || !comparison.padded(finding.test.expected, finding.trial.actual))
    return false;
  observe_all(inquiry, some_of(inquiry.pool));
  return std::ranges::all_of(inquiry.seen, [&](const auto& seen) {
    return !seen.failed || comparison.padded(seen.test.expected, seen.output);
  });
}

}  // namespace

Trial Inquiry::observe(const Case& test, Worker& worker) {
  constexpr std::size_t most_kept = 3000;
  constexpr std::size_t most_bytes = 4000;
  Trial trial = judge.run({test}, worker);
  const std::lock_guard lock(mutex);
  if (trial.verdict != Verdict::time)
    start_up_seconds = std::min(start_up_seconds.value_or(1e9), trial.usage.seconds);
  const bool answered = trial.verdict == Verdict::pass || trial.verdict == Verdict::wrong ||
                        trial.verdict == Verdict::crash;
  if (answered && test.input.size() + trial.actual.size() < most_bytes &&
      seen.size() < (trial.failed() ? 2 : 1) * most_kept) {
    seen.push_back({test,
                    trial.verdict == Verdict::crash ? std::string(Mistake::crash) : trial.actual,
                    trial.failed()});
  }
  return trial;
}

double Inquiry::probe_seconds() const {
  return std::min(4 * start_up_seconds.value_or(0.1) + 0.1, judge.limits().seconds);
}

void lay_traps(Inquiry& inquiry, std::uint64_t seed) {
  constexpr std::size_t most_scanned = 1500;
  Problem& problem = inquiry.problem;
  if (problem.mistakes.empty()) return;
  std::vector<Case> cases;
  for (const Stage& stage : problem.stages(seed)) {
    for (std::size_t i = 0; stage.small && i < std::min(stage.count, most_scanned); ++i)
      cases.push_back(stage.draw(i, inquiry.crew.alone()).test);
  }
  for (std::size_t i = 0; i < cases.size(); i += i < 8 ? 1 : 9) inquiry.pool.push_back(cases[i]);
  for (const Mistake& mistake : problem.mistakes) {
    const auto fails = [&](const Case& test, Worker& /*worker*/) {
      return fooled(problem, mistake, test);
    };
    std::vector<Case>& traps = inquiry.traps.emplace_back();
    for (std::size_t i = 0; i < cases.size() && traps.size() < traps_each; ++i) {
      const Case& test = cases[i * 7919 % cases.size()];
      if (fooled(problem, mistake, test)) traps.push_back(test);
    }
    std::ranges::stable_sort(traps, {}, [&](const Case& test) { return problem.size(test.input); });
    if (traps.empty()) continue;
    Shrinker shrinker(problem, inquiry.crew, traps[0], fails, 2);
    shrinker.descend();
    traps.insert(traps.begin(), shrinker.best());
  }
}

void shrink_fault(Inquiry& inquiry, Finding& finding, const Family& family) {
  Problem& problem = inquiry.problem;
  const auto fails = [&](const Case& test, Worker& worker) {
    return inquiry.observe(test, worker).same_fault(finding.trial);
  };
  Shrinker shrinker(problem, inquiry.crew, finding.test, fails, inquiry.shrink_seconds);
  std::vector<Case> leads;
  for (const std::vector<Case>& traps : inquiry.traps) {
    if (!traps.empty()) leads.push_back(traps[0]);
  }
  if (problem.size(finding.test.input) > 300) shrinker.scale(family);
  shrinker.descend();
  add_model_leads(inquiry, shrinker.best(), leads);
  shrinker.leap(leads, inquiry.patience_seconds / 5);
  // A fault that comes and goes may not show on the smaller case a second time.
  if (Trial again = inquiry.observe(shrinker.best(), inquiry.crew.alone());
      again.same_fault(finding.trial)) {
    finding.test = shrinker.best();
    finding.trial = std::move(again);
  }
}

void diagnose(Inquiry& inquiry, Finding& finding) {
  const Verdict verdict = finding.trial.verdict;
  const auto conclude = [&](Cause cause, Sentence why) {
    finding.cause = cause;
    finding.why = std::move(why);
  };
  if (finding.trial.stack_overflow) {
    const bool python = finding.trial.error.find("RecursionError") != std::string::npos;
    conclude(Cause::stack_overflow, python ? text::recursion_limit : text::stack_overflow);
    return;
  }
  if (verdict != Verdict::wrong && verdict != Verdict::crash) return;
  const auto undefined = inquiry.judge.sanitize(finding.test, inquiry.crew.alone());
  if (undefined) {
    conclude(Cause::undefined_behaviour, say(text::undefined, *undefined));
  } else if (const Mistake* mistake = matching_mistake(inquiry)) {
    conclude(Cause::known_mistake, say(text::known_mistake, mistake->idea, mistake->flaw));
  } else if (verdict == Verdict::wrong && only_pads(inquiry, finding)) {
    conclude(Cause::extra_output, text::extra_output);
  }
}

}  // namespace myosu::check
