#include "check/engine/diagnose/diagnose.hpp"

#include <cassert>
#include <set>

#include "check/engine/diagnose/stale.hpp"

namespace myosu::check {
namespace {

bool only_spacing(const Problem& problem, const Finding& finding) {
  const auto difference =
      problem.output.comparison.difference(finding.test.expected, finding.trial.actual);
  return difference && difference->spacing;
}

// A program that gives part of one answer and then another, such as "+ + NO", prints no prompt.
bool only_pads(const Context& context, std::span<const Case> pool, const Finding& finding) {
  const Comparison& comparison = context.problem.output.comparison;
  const auto extra = comparison.padding(finding.test.expected, finding.trial.actual);
  if (extra.empty()) return false;
  observe_some(context, pool);
  const auto kind_of = [](std::string_view token) { return is_integer(token) ? "0" : token; };
  std::set<std::string_view> in_right_answers;
  for (const Observation& seen : context.judge.observations()) {
    if (seen.failed && comparison.padding(seen.test.expected, seen.output).empty()) return false;
    if (seen.failed) continue;
    for (const std::string_view token : tokens_of(seen.output))
      in_right_answers.insert(kind_of(token));
  }
  return !std::ranges::all_of(
      extra, [&](std::string_view token) { return in_right_answers.contains(kind_of(token)); });
}

// A place that overflows where the answer is right too, as a hash does, is meant to.
std::optional<SanitizerReport> harmful_overflow(const Context& context, const Case& failing) {
  constexpr std::size_t most_controls = 8;
  if (!context.overflows) return {};
  const Worker alone = context.scheduler.exclusive();
  std::vector<SanitizerReport> places = context.overflows(failing, alone);
  std::size_t controls = 0;
  for (const Observation& seen : context.judge.observations()) {
    if (places.empty() || controls == most_controls) break;
    if (seen.failed) continue;
    ++controls;
    for (const SanitizerReport& harmless : context.overflows(seen.test, alone))
      std::erase_if(places,
                    [&](const SanitizerReport& place) { return place.line == harmless.line; });
  }
  return places.empty() ? std::nullopt : std::optional(places[0]);
}

}  // namespace

void diagnose(const Context& context, KnownMistakes& mistakes, std::span<const Case> pool,
              Finding& finding) {
  assert(finding.trial.failed() && !finding.trial.warm);
  const bool wrong = finding.trial.verdict == Verdict::wrong;
  const bool wrong_text = wrong && !context.problem.signature;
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
  } else if (!context.problem.signature && is_stale_between_tests(context, finding)) {
    finding.cause = Cause::stale_state;
  } else {
    finding.sanitizer = harmful_overflow(context, finding.test);
    if (finding.sanitizer) finding.cause = Cause::overflow;
  }
}

// A write past an array may change a loop's counter or its limit.
void diagnose_time_out(const Context& context, Finding& finding) {
  if (finding.cause != Cause::unknown && finding.cause != Cause::never_ends) return;
  const auto report = context.judge.sanitize(finding.test, context.scheduler.exclusive());
  if (!report || contains(report->what, "integer overflow")) return;
  finding.sanitizer = report;
  finding.cause = Cause::undefined_behaviour;
}

bool spacing_differs(const Problem& problem, const Case& test, const Trial& trial) {
  Comparison strict = problem.output.comparison;
  if (trial.failed() || !test.answered || problem.signature || problem.output.checker ||
      !problem.output.spacing_may_count || strict.rule != SpacingRule::tokens)
    return false;
  strict.rule = SpacingRule::lines;
  const auto difference = strict.difference(test.expected, trial.actual);
  return difference && difference->spacing;
}

}  // namespace myosu::check
