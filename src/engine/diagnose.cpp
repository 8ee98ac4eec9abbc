#include "engine/diagnose.hpp"

#include <cassert>

namespace myosu::check {
namespace {

bool only_spacing(const Problem& problem, const Finding& finding) {
  const auto difference =
      problem.output.comparison.difference(finding.test.expected, finding.trial.actual);
  return difference && difference->spacing;
}

bool only_pads(const Context& context, std::span<const Case> pool, const Finding& finding) {
  const Comparison& comparison = context.problem.output.comparison;
  if (!comparison.padded(finding.test.expected, finding.trial.actual)) return false;
  observe_some(context, pool);
  return std::ranges::all_of(context.judge.observations(), [&](const Observation& seen) {
    return !seen.failed || comparison.padded(seen.test.expected, seen.output);
  });
}

}  // namespace

void diagnose(const Context& context, KnownMistakes& mistakes, std::span<const Case> pool,
              Finding& finding) {
  assert(finding.trial.failed() && !finding.trial.warm);
  const bool wrong = finding.trial.verdict == Verdict::wrong;
  const bool wrong_text = wrong && !context.problem.arity;
  if (finding.trial.overflowed()) {
    finding.cause = Cause::stack_overflow;
    return;
  }
  if (wrong_text && !context.problem.output.checker && only_spacing(context.problem, finding)) {
    finding.cause = Cause::spacing;
    return;
  }
  if (!wrong && finding.trial.verdict != Verdict::crash) return;
  finding.sanitizer = context.judge.sanitize(finding.test, context.scheduler.exclusive());
  if (finding.sanitizer) {
    finding.cause = Cause::undefined_behaviour;
  } else if (const Mistake* mistake = mistakes.match()) {
    finding.cause = Cause::known_mistake;
    finding.mistake = *mistake;
  } else if (wrong_text && only_pads(context, pool, finding)) {
    finding.cause = Cause::extra_output;
  }
}

bool spacing_differs(const Problem& problem, const Case& test, const Trial& trial) {
  Comparison strict = problem.output.comparison;
  if (trial.failed() || problem.arity || problem.output.checker ||
      strict.rule != SpacingRule::tokens)
    return false;
  strict.rule = SpacingRule::lines;
  return !strict.same(test.expected, trial.actual);
}

}  // namespace myosu::check
