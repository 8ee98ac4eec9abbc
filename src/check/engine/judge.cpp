#include "check/engine/judge.hpp"

#include <cassert>

#include "check/input/values.hpp"

namespace myosu::check {
namespace {

// For a run that did not give its answer.
Verdict verdict_of(const Outcome& outcome) {
  const Ending ending = outcome.usage.ending;
  if (ending == Ending::time) return Verdict::time;
  if (outcome.symptom == Symptom::stack_overflow || outcome.symptom == Symptom::recursion_limit)
    return Verdict::crash;
  if (ending == Ending::output) return Verdict::output;
  if (ending == Ending::memory || outcome.symptom == Symptom::out_of_memory) return Verdict::memory;
  return Verdict::crash;
}

std::optional<std::string> string_in(const std::string& result) {
  const auto value = parse_value(result);
  if (!value || value->kind != Value::Kind::string) return {};
  return value->text;
}

std::string without_quotes(const std::string& result) {
  const std::string word = string_in(result).value_or("");
  return !word.empty() && word.find_first_of(white_space) == word.npos ? word : result;
}

}  // namespace

bool OutputRules::accepts(const Case& test, const std::string& actual, const Worker& worker) const {
  // Nobody has said how much error a guessed case allows, and most statements allow this much.
  constexpr double usual_tolerance = 1e-4;
  if (!test.answered) return true;
  if (test.guessed() && !checker && !comparison.tolerance &&
      comparison.tolerance_needed(test.expected, actual).value_or(1) < 2 * usual_tolerance)
    return true;
  if (comparison.as_values && test.is_sample() && string_in(actual) == trimmed_lines(test.expected))
    return true;
  return checker ? checker(test, actual, worker) : comparison.same(test.expected, actual);
}

Trial Judge::run(std::span<const Case> calls, const Worker& worker,
                 std::optional<double> seconds) const {
  assert(calls.size() == 1 || (problem_.signature && !calls.empty()));
  Request request = request_for(calls, problem_.signature.has_value(), limits_);
  request.limits.seconds = seconds.value_or(limits_.seconds);
  Outcome outcome = run_or_throw(program_, request, worker);
  if (!problem_.signature) outcome.results.push_back(std::move(outcome.out));

  Trial trial{.error = outcome.err, .usage = outcome.usage, .warm = outcome.warm};
  if (trial.inconclusive()) return trial;
  for (std::size_t i = 0; i < calls.size() && !trial.failed(); ++i) {
    const bool returned = i < outcome.results.size();
    trial.call = i;
    trial.actual = returned ? std::move(outcome.results[i]) : "";
    if (problem_.output.bare_word) trial.actual = without_quotes(trial.actual);
    if (!returned || (i + 1 == calls.size() && !outcome.usage.clean())) {
      trial.verdict = verdict_of(outcome);
    } else if (!problem_.output.accepts(calls[i], trial.actual, worker)) {
      const bool lost_a_thread = outcome.usage.clean() && outcome.symptom != Symptom::none;
      trial.verdict = lost_a_thread ? verdict_of(outcome) : Verdict::wrong;
    }
  }
  if (trial.verdict == Verdict::crash) trial.symptom = outcome.symptom;
  return trial;
}

Trial Judge::observe(const Case& test, const Worker& worker, std::optional<double> seconds) {
  constexpr std::size_t most_kept = 3000;  // and as many failures again
  Trial trial = run({&test, 1}, worker, seconds);
  if (trial.inconclusive()) return trial;
  const std::lock_guard lock(mutex_);
  if (!trial.warm && trial.verdict != Verdict::time)
    start_up_seconds_ = std::min(start_up_seconds_.value_or(forever), trial.usage.seconds);
  const bool crashed = trial.verdict == Verdict::crash;
  const bool answered = crashed || !trial.failed() || trial.verdict == Verdict::wrong;
  if (answered && test.answered && test.input.size() + trial.actual.size() < most_observed_bytes &&
      observations_.size() < (trial.failed() ? 2 : 1) * most_kept) {
    observations_.push_back(
        {test, crashed ? std::string(Mistake::crash) : trial.actual, trial.failed()});
  }
  return trial;
}

Usage Judge::measure(const std::string& input, const Worker& worker, double seconds) const {
  const Case test{input};
  Request request = request_for({&test, 1}, problem_.signature.has_value(), limits_);
  request.limits.seconds = seconds;
  return run_or_throw(program_, request, worker).usage;
}

std::optional<SanitizerReport> Judge::sanitize(const Case& test, const Worker& worker) const {
  if (!sanitizers_work()) return {};
  // Running out of time, memory or stack here says nothing about the real build.
  constexpr double most_seconds = 3;
  constexpr std::int64_t shadow_mib = 512;
  const RunLimits roomy{std::min(2 * limits_.seconds, most_seconds),
                        4 * limits_.memory_mib + shadow_mib};
  const Outcome outcome =
      sanitized_->run(request_for({&test, 1}, problem_.signature.has_value(), roomy), worker);
  if (outcome.symptom == Symptom::no_sanitizers || outcome.usage.ending == Ending::machine_failure)
    sanitizers_failed_ = true;
  return outcome.sanitizer;
}

double Judge::probe_seconds() const {
  constexpr double slack = 0.1;  // also stands for a start-up that was never measured
  return std::min(4 * start_up_seconds_.value_or(slack) + slack, limits_.seconds);
}

}  // namespace myosu::check
