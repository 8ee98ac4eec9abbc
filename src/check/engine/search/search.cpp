#include "check/engine/search/search.hpp"

#include <cmath>

#include "check/engine/diagnose/diagnose.hpp"

namespace myosu::check {

void Search::run() {
  constexpr std::size_t enough_calls = 50;
  std::vector<Stage> stages = context_.problem.cases->stages(settings_.seed);
  const std::vector<Case> traps = mistakes_.traps();
  stages.insert(stages.begin() + 1,
                {Origin::traps, traps.size(), Stage::whole,
                 [&](std::size_t i, const Worker&) { return Drawn{traps[i]}; }});
  for (const Stage& stage : stages) cases_planned_ += stage.count;
  started_ = context_.clock.now();  // the budget is for running the program
  bool calls_checked = !context_.problem.signature;
  try_remembered(false);
  for (Stage& stage : stages) {
    // A guess must not hide a true verdict on a supplied case.
    if (&stage == &stages[1]) try_remembered(true);
    if (result_.fault) return;
    prepare(stage);
    run_stage(stage);
    if (!result_.fault && !calls_checked &&
        (!mistakes_.sample().empty() || tally_.pool().size() >= enough_calls ||
         &stage == &stages.back())) {
      calls_checked = true;
      look_for_stale_state();
    }
    if (result_.fault) return;
  }
  note_empty_stages(stages);
  measure_extremes();
  look_for_overflow();
}

// A case at a limit may come in an earlier stage, and is then not made again.
void Search::keep_for_overflow(const Stage& stage, std::size_t index, const Case& test) {
  constexpr std::size_t first_probed = 3;
  const auto rank = [](const Case& one) {
    return std::tuple(largest_number(one.input), one.input.size(), std::string_view(one.input));
  };
  const std::lock_guard lock(mutex_);
  if (stage.origin == Origin::worst && index < first_probed) {
    unanswered_limits_.emplace(std::pair(stage.until, index), test);
  } else if (stage.origin != Origin::supplied && stage.small) {
    Case& largest = unanswered_limits_.try_emplace({forever, 0}, test).first->second;
    if (rank(largest) < rank(test)) largest = test;
  }
}

// With no answer to show its harm, an overflow is looked for directly.
void Search::look_for_overflow() {
  for (const auto& [order, test] : unanswered_limits_) {
    if (result_.fault || !context_.overflows ||
        confirmation_.warned_of(Cause::undefined_behaviour) ||
        confirmation_.warned_of(Cause::overflow))
      return;
    confirmation_.confirm_warning(test, Cause::overflow);
  }
}

void Search::prepare(Stage& stage) {
  constexpr double least_seconds = 3;
  if (!stage.prepare) return;
  const std::size_t planned = stage.count;
  // Only the end of the whole budget skips it, since later stages build on what it does.
  if (time_spent() >= 1 || cases_charged_ >= settings_.budget_cases.value_or(SIZE_MAX)) return;
  const double before = context_.clock.now();
  stage.count = stage.prepare(
      context_.scheduler,
      Deadline(context_.clock, std::max(settings_.budget_seconds / 2, least_seconds)));
  started_ += context_.clock.now() - before;
  cases_planned_ += stage.count - planned;
}

// Another stage of the same kind may have run in the place of one that did not.
void Search::note_empty_stages(const std::vector<Stage>& stages) {
  for (const Stage& stage : stages) {
    if (stage.count == 0 || tally_.coverage().distinct_cases.contains(stage.origin)) continue;
    if (!dropped_.contains(stage.origin)) {
      tally_.add_empty_stage(Weakness::skipped_stage);
    } else if (dropped_[stage.origin] == Drawn::Dropped::refused) {
      tally_.add_empty_stage(Weakness::refused_stage);
    }
  }
}

void Search::replay(const std::string& text) { run_calls(parse_calls(text), Origin::supplied); }

// One that the problem no longer allows is passed over.
void Search::try_remembered(bool guessed) {
  const double before = context_.clock.now();
  for (const Remembered& old : settings_.remembered) {
    if (old.guessed != guessed || result_.fault) continue;
    const std::size_t run = tally_.cases_run();
    const std::size_t warnings = result_.warnings.size();
    try {
      std::vector<Case> calls = parse_calls(old.input);
      for (Case& call : calls) {
        if (guessed != call.guessed() && !call.is_sample())
          call.provenance = guessed ? Provenance::guessed : Provenance::legal;
      }
      const auto is_legal = [&](const Case& call) {
        return context_.problem.cases->is_legal(call.input, context_.scheduler.exclusive());
      };
      if (!guessed || std::ranges::all_of(calls, is_legal)) run_calls(calls, Origin::remembered);
    } catch (const Error&) {
      continue;
    } catch (const HelperError&) {
      if (result_.fault) throw;
      continue;
    }
    if (result_.fault) {
      result_.fault->assumed = old.assumed;
      result_.remembered_fails = true;
    } else if (tally_.cases_run() > run && result_.warnings.size() == warnings) {
      ++result_.remembered_passed;
    }
  }
  started_ += context_.clock.now() - before;
}

void Search::run_calls(const std::vector<Case>& calls, Origin origin) {
  const Stage stage{origin, calls.size(), Stage::whole,
                    [&](std::size_t i, const Worker&) { return Drawn{calls[i]}; }};
  for (std::size_t i = 0; i < calls.size() && !result_.fault; ++i) {
    if (const auto candidate = try_case(stage, i, context_.scheduler.exclusive()))
      follow_up(*candidate);
  }
  if (calls.size() > 1 && !result_.fault) confirmation_.check_calls(calls);
}

// Several lines that are each a whole argument list are calls in one process.
std::vector<Case> Search::parse_calls(const std::string& text) const {
  const Worker alone = context_.scheduler.exclusive();
  try {
    return {context_.problem.cases->parse_case(text, alone)};
  } catch (const Error&) {
    if (!context_.problem.signature) throw;
    std::vector<Case> calls;
    try {
      for (const std::string_view line : lines_of(text)) {
        if (!is_blank(line))
          calls.push_back(context_.problem.cases->parse_case(std::string(line), alone));
      }
    } catch (const Error&) {
      calls.clear();
    }
    if (calls.empty()) throw;  // the error of the whole text says more
    return calls;
  }
}

std::size_t Search::cases_allowed(const Stage& stage) const {
  if (!settings_.budget_cases || stage.until == Stage::whole) return stage.count;
  const auto share = static_cast<std::size_t>(
      std::ceil(stage.until * static_cast<double>(*settings_.budget_cases)));
  return std::min(stage.count, share - std::min(share, cases_charged_));
}

double Search::time_spent() const {
  if (settings_.budget_seconds <= 0) return 1;
  return (context_.clock.now() - started_) / settings_.budget_seconds;
}

void Search::run_stage(const Stage& stage) {
  const std::size_t count = cases_allowed(stage);
  std::map<std::size_t, Candidate> candidates;
  const auto job = [&](std::size_t i, const Worker& worker) {
    std::optional<Candidate> candidate;
    try {
      candidate = try_case(stage, i, worker);
    } catch (const HelperError&) {
      candidate = try_case(stage, i, worker.cold());  // a helper too is blamed only for a cold run
    }
    show_progress();
    const std::lock_guard lock(mutex_);
    if (candidate) candidates[i] = std::move(*candidate);
    return candidate.has_value();
  };
  const auto stop = [&] {
    return (tally_.cases_run() > 0 || stage.origin != Origin::generated) &&
           time_spent() >= stage.until;
  };
  for (std::size_t from = 0; !result_.fault; candidates.clear()) {
    const auto hit = context_.scheduler.first_hit(from, count, job, stop);
    if (!hit) break;
    Candidate& candidate = candidates[*hit];
    if (const auto cold = redraw_cold(stage, *hit, candidate.drawn)) {
      // If a warm helper was at fault, the program's failure is no sign of anything.
      candidate.trial.warm = candidate.trial.warm ||
                             cold->test.input != candidate.drawn.test.input ||
                             cold->test.expected != candidate.drawn.test.expected;
      candidate.drawn = *cold;
      follow_up(candidate);
    }
    from = *hit + 1;
  }
  if (stage.until != Stage::whole) cases_charged_ += count;
}

std::optional<Search::Candidate> Search::try_case(const Stage& stage, std::size_t index,
                                                  const Worker& worker) {
  // A sanitized run costs as much as twenty others.
  constexpr std::size_t first_sanitized = 24;
  constexpr std::size_t then_every = 64;
  Candidate candidate{stage.draw(index, worker)};
  const Case& test = candidate.drawn.test;
  const auto drop = [&](Drawn::Dropped why) {
    const std::lock_guard lock(mutex_);
    dropped_[stage.origin] = std::max(dropped_[stage.origin], why);
    return std::nullopt;
  };
  const auto trusted = [&] {
    return settings_.input || context_.problem.cases->trusts(test, worker);
  };
  if (candidate.drawn.dropped != Drawn::Dropped::no) return drop(candidate.drawn.dropped);
  try {
    candidate.trial = context_.judge.observe(test, worker);
  } catch (const HelperError&) {
    if (!test.guessed() || settings_.input) throw;
    return drop(Drawn::Dropped::refused);  // an illegal input may break the checker
  }
  if (candidate.trial.inconclusive()) {
    if (confirmation_.warned_of(Cause::inconclusive) || !trusted()) return {};
    candidate.warning = Cause::inconclusive;
    return candidate;
  }
  if (candidate.trial.failed() && !trusted()) return drop(Drawn::Dropped::refused);
  tally_.add(stage, test, candidate.trial);
  if (candidate.trial.failed()) return candidate;
  if (context_.problem.answers == Answers::only_supplied) keep_for_overflow(stage, index, test);
  if (!confirmation_.warned_of(Cause::undefined_behaviour) &&
      (index < (stage.origin == Origin::guessed ? 2 : first_sanitized) ||
       index % then_every == 0) &&
      context_.judge.sanitize(test, worker)) {
    candidate.warning = Cause::undefined_behaviour;
  } else if (!confirmation_.warned_of(Cause::spacing) &&
             spacing_differs(context_.problem, test, candidate.trial)) {
    candidate.warning = Cause::spacing;
  } else {
    return {};
  }
  return trusted() ? std::optional(std::move(candidate)) : std::nullopt;
}

// Two cold draws that differ show a generator that ignores its seed. The case in hand then stands,
// with its answer made again.
std::optional<Drawn> Search::redraw_cold(const Stage& stage, std::size_t index,
                                         const Drawn& seen) const {
  const Worker alone = context_.scheduler.exclusive();
  Drawn cold = stage.draw(index, alone);
  if (cold.dropped != Drawn::Dropped::no) return {};
  if (cold.test.input == seen.test.input || cold.test.input == stage.draw(index, alone).test.input)
    return cold;
  try {
    return Drawn{context_.problem.cases->parse_case(seen.test.input, alone)};
  } catch (const Error&) {
    return {};
  }
}

void Search::follow_up(const Candidate& candidate) {
  if (candidate.trial.failed()) {
    confirmation_.confirm_and_shrink(candidate.drawn, candidate.trial);
    if (!result_.fault && candidate.trial.verdict == Verdict::time)
      tally_.add_near_miss(candidate.drawn.test, candidate.trial.usage.seconds);
    return;
  }
  const double before = context_.clock.now();
  confirmation_.confirm_warning(candidate.drawn.test, candidate.warning);
  started_ += context_.clock.now() - before;
}

void Search::look_for_stale_state() {
  std::vector<Case> calls = mistakes_.sample().empty() ? tally_.pool() : mistakes_.sample();
  if (calls.empty()) return;
  calls.push_back(calls[0]);
  const double before = context_.clock.now();
  confirmation_.check_calls(calls);
  started_ += context_.clock.now() - before;
}

void Search::measure_extremes() {
  const Worker alone = context_.scheduler.exclusive();
  for (const Case& test : tally_.warm_extremes()) {
    Trial trial = context_.judge.observe(test, alone);
    tally_.add_cold_figures(trial.usage);
    if (!trial.failed() || result_.fault) continue;
    const Case cold = context_.remake(test, test.input, alone).value_or(test);
    if (!context_.problem.cases->trusts(cold, alone)) continue;
    trial.warm = true;  // its answer was
    confirmation_.confirm_and_shrink({cold}, trial);
  }
}

void Search::show_progress() {
  constexpr double interval = 0.1;
  const std::lock_guard lock(mutex_);
  if (context_.clock.now() < next_show_) return;
  next_show_ = context_.clock.now() + interval;
  const std::size_t run = tally_.cases_run();
  const std::size_t planned = std::min(cases_planned_, settings_.budget_cases.value_or(SIZE_MAX));
  const double share = static_cast<double>(run) / static_cast<double>(planned + 1);
  settings_.show({Phase::searching, std::min(std::max(time_spent(), share), 1.0), run});
}

}  // namespace myosu::check
