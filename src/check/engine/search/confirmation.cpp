#include "check/engine/search/confirmation.hpp"

#include "check/engine/diagnose/diagnose.hpp"
#include "check/engine/diagnose/stale.hpp"
#include "check/engine/diagnose/timing.hpp"
#include "check/engine/shrink/shrinker.hpp"
#include "messages/check.hpp"

namespace myosu::check {

Case Confirmation::with_model(Case failing) const {
  if (!failing.model)
    failing.model = context_.problem.cases->model_for(
        failing.input, context_.scheduler,
        Deadline(context_.clock, 2 * context_.effort.aside_seconds));
  return failing;
}

bool Confirmation::warned_of(Cause cause) const {
  return std::ranges::count(result_.warnings, cause, &Finding::cause) > 0;
}

void Confirmation::warn(Finding finding) {
  if (settings_.strict && finding.cause != Cause::weak_search && !finding.test.guessed() &&
      !result_.fault) {
    result_.fault = std::move(finding);
  } else {
    result_.warnings.push_back(std::move(finding));
  }
}

// A failure counts only if it comes again, cold and alone.
std::optional<Trial> Confirmation::fails_again(const Case& test, const Trial& first) {
  constexpr int tries_by_chance = 5;
  const bool late = first.verdict == Verdict::time;
  for (int tries = late || first.warm ? 1 : tries_by_chance; tries > 0; --tries) {
    Trial trial = context_.judge.observe(test, context_.scheduler.exclusive());
    if (trial.failed()) return trial;
  }
  if (!late && !first.warm && !warned_of(Cause::flaky)) warn({test, first, Cause::flaky});
  return {};
}

void Confirmation::confirm_and_shrink(Drawn drawn, const Trial& first) {
  const bool shrinking = !settings_.input && settings_.explains;
  const bool timed = shrinking && first.verdict == Verdict::time;
  settings_.show({Phase::confirming});
  if (!timed) {
    const auto trial = fails_again(drawn.test, first);
    if (!trial) return;
    result_.fault = {
        .test = drawn.test, .trial = *trial, .first_size = context_.size_of(drawn.test)};
  }
  if (!settings_.explains) return;
  drawn.test = with_model(std::move(drawn.test));
  if (result_.fault) result_.fault->test = drawn.test;
  if (timed || (shrinking && result_.fault->trial.verdict == Verdict::time)) {
    study_time_out(context_, drawn, result_.fault);
    if (!result_.fault) return;
    result_.fault->first_size = context_.size_of(drawn.test);
    diagnose_time_out(context_, *result_.fault);
    return;
  }
  settings_.show({Phase::shrinking});
  if (shrinking) {
    shrink(*result_.fault, drawn.family
                               ? drawn.family
                               : context_.model_of(drawn.test).axes(drawn.test.input)[0].family);
  }
  settings_.shrunk(result_);
  settings_.show({Phase::explaining});
  diagnose(context_, mistakes_, mistakes_.sample().empty() ? pool_ : mistakes_.sample(),
           *result_.fault);
}

bool Confirmation::confirm_smaller(const Case& smaller, Finding& finding) {
  if (smaller.input == finding.test.input) return true;
  const Worker alone = context_.scheduler.exclusive();
  const auto test = context_.remake(smaller, smaller.input, alone);
  if (!test) return false;
  Trial trial = context_.judge.observe(*test, alone);
  if (!trial.same_fault(finding.trial)) return false;
  finding.test = *test;
  finding.trial = std::move(trial);
  return true;
}

// If warm runs have misled it, the runners have now seen so, and a second round is cold. A fault
// that comes and goes may not show on the smaller case either time.
void Confirmation::shrink(Finding& finding, const Family& family) {
  const auto fails = [&](const Case& test, const Worker& worker) {
    return context_.judge.observe(test, worker).same_fault(finding.trial);
  };
  for (const bool first_round : {true, false}) {
    const auto fails_now = [&](const Case& test, const Worker& worker) {
      return fails(test, first_round ? worker : worker.cold());
    };
    // An input that fills the memory stays large, and each run of it is slow.
    const bool stays_large = finding.trial.verdict == Verdict::memory &&
                             finding.test.input.size() > Judge::most_observed_bytes;
    Shrinker shrinker(
        context_, finding.test, fails_now,
        stays_large ? context_.effort.patience_seconds / 2 : context_.effort.shrink_seconds);
    shrinker.improved = [&](const Case& test) {
      settings_.show({.phase = Phase::shrinking, .size = context_.size_of(test)});
    };
    shrinker.scale(family);
    shrinker.run_passes();
    result_.cut_short =
        shrinker.out_of_time() ? std::optional<Sentence>(text::shrinking_late) : std::nullopt;
    if (!confirm_smaller(shrinker.best(), finding)) continue;
    shrinker.restart_at_random(mistakes_.leads(shrinker.best()), context_.effort.guesses);
    if (confirm_smaller(shrinker.best(), finding)) return;
  }
}

// The finding carries the verdict that `--strict` would give.
std::optional<Finding> Confirmation::warning_on(const Case& test, Cause cause,
                                                const Worker& worker) {
  Finding finding{test, context_.judge.observe(test, worker), cause};
  if (finding.trial.failed() || finding.trial.inconclusive() != (cause == Cause::inconclusive))
    return {};
  if (cause == Cause::inconclusive) return finding;
  if (cause == Cause::spacing) {
    if (!spacing_differs(context_.problem, test, finding.trial)) return {};
    finding.trial.verdict = Verdict::wrong;
  } else {
    if (cause != Cause::overflow) {
      finding.sanitizer = context_.judge.sanitize(test, worker);
    } else if (const auto places = context_.overflows(test, worker); !places.empty()) {
      finding.sanitizer = places[0];
    }
    if (!finding.sanitizer) return {};
    finding.trial.verdict = Verdict::crash;
  }
  return finding;
}

// Shrinking keeps to cases that are answered rightly, so a warning never turns into a verdict.
void Confirmation::confirm_warning(const Case& test, Cause cause) {
  const Worker alone = context_.scheduler.exclusive();
  std::optional<Finding> finding = warning_on(test, cause, alone);
  if (!finding) return;
  if (!settings_.input && settings_.explains) {
    const Case start = with_model(test);
    const auto warns = [&](const Case& smaller, const Worker& worker) {
      return warning_on(smaller, cause, worker).has_value();
    };
    Shrinker shrinker(context_, start, warns, 2 * context_.effort.aside_seconds);
    shrinker.run_passes();
    const auto smaller = context_.remake(start, shrinker.best().input, alone);
    if (auto again = smaller ? warning_on(*smaller, cause, alone) : std::nullopt)
      finding = std::move(again);
  }
  warn(std::move(*finding));
}

void Confirmation::check_calls(const std::vector<Case>& calls) {
  constexpr double most_seconds = 2;  // for a search's many small calls
  const bool searching = !settings_.input;
  const double limit = context_.judge.limits().seconds;
  auto found = replay_calls(context_, calls, searching ? std::min(limit, most_seconds) : limit);
  if (found && searching && !found->earlier.empty()) {
    settings_.show({Phase::shrinking});
    found->test = with_model(found->test);
    for (Case& call : found->earlier) call.model = call.model ? call.model : found->test.model;
    found = shrink_calls(context_, *found);
  }
  if (!found) return;
  if (found->earlier.empty()) {
    confirm_and_shrink({found->test}, found->trial);
  } else if (context_.problem.output.stale_state_fails) {
    result_.fault = std::move(found);
  } else {
    warn(std::move(*found));
  }
}

}  // namespace myosu::check
