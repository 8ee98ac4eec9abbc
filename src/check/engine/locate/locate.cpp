#include "check/engine/locate/locate.hpp"

#include "check/engine/locate/suspects.hpp"
#include "messages/suspects.hpp"

namespace myosu::check {
namespace {

// Edits cannot be tried on a program that is only slow, since each run of it takes the whole limit.
// With no answer to compare, any edit that ends the run early would seem to mend it.
bool may_be_mended(const Finding& fault) {
  const Verdict verdict = fault.trial.verdict;
  if (!fault.test.answered && !fault.sanitizer) return false;
  return verdict == Verdict::wrong || verdict == Verdict::crash || verdict == Verdict::output ||
         fault.cause == Cause::never_ends || fault.cause == Cause::undefined_behaviour;
}

std::optional<Resource> exhausted_by(const Finding& fault) {
  if (fault.cause == Cause::stack_overflow || fault.cause == Cause::undefined_behaviour) return {};
  if (fault.trial.verdict == Verdict::memory) return Resource::memory;
  if (fault.trial.verdict != Verdict::time) return {};
  return fault.cause == Cause::never_ends ? Resource::endless_time : Resource::time;
}

// The marks slow it down, and one large allocation should still succeed.
std::optional<Suspect> find_hot_spot(const Context& context, SourceEditor& editor,
                                     LocalFileRunner& program, Resource resource, Result& result) {
  constexpr double most_seconds = 4;
  constexpr std::int64_t spare_mib = 512;
  const Finding& fault = *result.fault;
  const RunLimits& limits = context.judge.limits();
  const Worker alone = context.scheduler.exclusive();
  const std::unique_ptr<Runner> profiler = editor.build_profiler(resource, limits, alone);
  if (!profiler) {
    result.unlocated = text::copy_not_built;
    return {};
  }
  RunLimits roomy = limits;
  roomy.seconds = resource == Resource::memory ? 2 * most_seconds
                                               : std::min(2 * limits.seconds + 1, most_seconds);
  roomy.memory_mib += spare_mib;
  Follower follower(program, profiler.get());
  const Outcome outcome = run_or_throw(
      follower, request_for({&fault.test, 1}, context.problem.signature.has_value(), roomy), alone);
  std::optional<HotSpot> spot = editor.hot_spot(resource, outcome);
  if (!spot) {
    result.unlocated = text::nothing_stands_out;
    return {};
  }
  if (fault.cause == Cause::slow) spot->degree = fault.degree;
  return Suspect{.line = spot->line, .reason = Suspect::Reason::costly, .hot_spot = *spot};
}

class FixFinder {
 public:
  FixFinder(const Context& context, const Subject& subject, SourceEditor& editor,
            const Settings& settings, const Evidence& evidence, const Finding& fault)
      : context_(context),
        subject_(subject),
        editor_(editor),
        settings_(settings),
        evidence_(evidence),
        fault_(fault) {}

  std::optional<Fix> first_that_holds(std::vector<Effect> effects, double seconds) {
    constexpr std::size_t most_searches = 8;
    constexpr double searches_in_time = 3;
    const Deadline late(context_.clock, seconds);
    std::erase_if(effects, [](const Effect& effect) { return merit_of(effect) < 1; });
    std::ranges::stable_sort(effects, {}, [](const Effect& effect) { return effect.edit.kind; });
    for (std::size_t i = 0; i < std::min(effects.size(), most_searches) && !late(); ++i) {
      if (holds(effects[i].edit, seconds / searches_in_time))
        return editor_.as_fix(effects[i].edit);
    }
    return {};
  }

 private:
  // The cases at hand chose the edit, so only new ones can show that it is no accident.
  bool holds(const Edit& edit, double seconds) {
    const Worker alone = context_.scheduler.exclusive();
    using enum SourceEditor::Checks;
    // An edit may pass by luck, while it reads past an array.
    const bool sanitizes = context_.judge.sanitizers_work();
    const auto edited = editor_.build_edited(edit, sanitizes ? none : bounds, alone);
    const auto sanitized = sanitizes ? editor_.build_edited(edit, sanitizers, alone) : nullptr;
    if (!edited || (sanitizes && !sanitized)) return false;
    LocalFileRunner with_files(*edited, subject_.local_files);
    Follower checked(with_files, sanitized.get());
    const Judge judge(context_.problem, with_files, sanitizes ? &checked : nullptr,
                      settings_.limits);
    // The first passing cases differ most from one another.
    constexpr std::size_t most_sanitized = 40;
    const std::size_t failing = evidence_.failing.size();
    const auto fails = [&](std::size_t i, const Worker& worker) {
      const std::vector<Case>& calls =
          (i < failing ? evidence_.failing[i] : evidence_.passing[i - failing]).calls;
      return judge.run(calls, i == 0 ? worker.cold() : worker).failed() ||
             (i < most_sanitized && judge.sanitize(calls.back(), worker));
    };
    if (context_.scheduler.first_hit(0, failing + evidence_.passing.size(), fails, {}))
      return false;
    const Result fresh =
        run_check(context_.problem, {*edited, sanitized.get(), subject_.local_files},
                  context_.scheduler, context_.clock,
                  {.limits = settings_.limits,
                   .budget_seconds = seconds,
                   .budget_cases = settings_.budget_cases,
                   .seed = settings_.seed + 2,
                   .explains = false,
                   .remembered = settings_.remembered});
    return !fresh.fault && std::ranges::none_of(fresh.warnings, [&](const Finding& warning) {
      return warning.cause == Cause::undefined_behaviour || warning.cause == Cause::flaky ||
             (warning.cause == Cause::stale_state && fault_.cause == Cause::stale_state);
    });
  }

  const Context& context_;
  const Subject& subject_;
  SourceEditor& editor_;
  const Settings& settings_;
  const Evidence& evidence_;
  const Finding& fault_;
};

}  // namespace

void locate_fault(const Context& context, const Subject& subject, LocalFileRunner& program,
                  const Settings& settings, const Deadline& out_of_time, Result& result) {
  constexpr double least_seconds = 15;
  constexpr double gathering_share = 0.2;
  constexpr double tracing_share = 0.4;
  const Finding& fault = result.fault.value();
  const std::optional<Resource> resource = exhausted_by(fault);
  if (fault.cause == Cause::local_file || fault.trial.verdict == Verdict::compile) return;
  const std::unique_ptr<SourceEditor> made = subject.editor();
  SourceEditor& editor = *made;
  std::optional<Suspect> costly;
  const auto name_suspects = [&](const Evidence& evidence, const std::vector<Effect>& effects) {
    const bool has_trace =
        fault.trial.verdict == Verdict::crash || fault.trial.verdict == Verdict::memory;
    result.suspects = rank_suspects(
        fault, {has_trace && !costly ? editor.crash_line(fault.trial.error) : 0, costly}, evidence,
        effects);
    for (Suspect& suspect : result.suspects) suspect.text = editor.line_at(suspect.line);
  };
  name_suspects({.failing = {{}}}, {});  // these stand if a later step breaks

  result.edits_withheld = !settings.runs_edits;
  if (result.edits_withheld) return;
  settings.show({Phase::locating});
  if (resource) {
    costly = find_hot_spot(context, editor, program, *resource, result);
    name_suspects({.failing = {{}}}, {});
  }
  if (!result.suspects.empty()) result.unlocated.reset();
  if (!may_be_mended(fault)) return;

  // Each of the two steps takes up to about as long as the search may.
  const auto seconds_for_step = [&] {
    return std::min(std::max(settings.budget_seconds, least_seconds), out_of_time.left() / 2);
  };
  const double seconds = seconds_for_step();
  if (seconds <= 0) {
    result.unlocated = text::edits_out_of_time;
    return;
  }
  LocateProgress progress(settings.show);
  Evidence evidence = gather_evidence(context, fault, settings.seed + 1,
                                      Deadline(context.clock, gathering_share * seconds), progress);
  EditTrials trials(context, editor, program, fault, progress);
  // It may have to precompile headers, which must not take time from the trials.
  trials.build_tracer(Deadline(context.clock, std::min(2 * seconds, out_of_time.left() / 3)));
  const Deadline late(context.clock, (1 - gathering_share) * seconds);
  trials.trace(evidence, Deadline(context.clock, tracing_share * seconds));
  order_by_variety(evidence.passing);
  const std::vector<Effect> effects = trials.try_edits(evidence, late);
  name_suspects(evidence, effects);
  if (settings.fixes) {
    settings.located(result);
    settings.show({Phase::fixing});
    result.fix = FixFinder(context, subject, editor, settings, evidence, fault)
                     .first_that_holds(effects, seconds_for_step());
  }
  if (settings.fixes ? !result.fix : result.suspects.empty()) result.unlocated = trials.shortfall();
}

}  // namespace myosu::check
