#include "check/engine/check.hpp"

#include "check/engine/locate/locate.hpp"
#include "check/engine/search/search.hpp"

namespace myosu::check {
namespace {

// With the default budget, all of these together keep a check within two minutes.
Effort effort_for(const Settings& settings) {
  constexpr double share_of_budget = 0.6;
  constexpr double least_shrink_seconds = 15;
  constexpr std::size_t most_guesses = 1000;
  const std::size_t guesses = std::min(most_guesses, settings.budget_cases.value_or(most_guesses));
  if (settings.budget_seconds == forever) return {.guesses = guesses};
  const double patience = share_of_budget * settings.budget_seconds;
  return {std::max(patience, least_shrink_seconds), patience, 1, guesses};
}

Finding local_file_finding(const LocalFileRunner::Evidence& evidence) {
  const Outcome& outcome = evidence.without_file;
  const Verdict verdict = outcome.clean()                        ? Verdict::wrong
                          : outcome.usage.ending == Ending::time ? Verdict::time
                                                                 : Verdict::crash;
  return {.test = {evidence.input},
          .trial = {verdict, 0, outcome.out, outcome.err, outcome.usage},
          .cause = Cause::local_file,
          .file = evidence.file};
}

}  // namespace

Result run_check(const Problem& problem, const Subject& subject, Scheduler& scheduler,
                 const Clock& clock, const Settings& settings) {
  constexpr double whole_in_budgets = 7;  // which the default budget makes less than two minutes
  constexpr double least_whole_seconds = 60;
  const double start = clock.now();
  const Deadline out_of_time(
      clock, std::max(whole_in_budgets * settings.budget_seconds, least_whole_seconds));
  LocalFileRunner program(subject.program, subject.local_files);
  Follower sanitized(program, subject.sanitized);
  Judge judge(problem, program, subject.sanitized != nullptr ? &sanitized : nullptr,
              settings.limits);
  const Context context{problem, judge, scheduler, clock, effort_for(settings), subject.overflows};
  Result result;
  const auto sum_up = [&](const Search& search) {
    result.coverage = search.tally().coverage();
    if (!result.fault) return;
    result.size = context.size_of(result.fault->test);
    result.fault->first_size = std::max(result.fault->first_size, result.size);
  };
  Settings own = settings;
  Search search(context, own, result);
  own.shrunk = [&](const Result&) {
    sum_up(search);
    settings.shrunk(result);
  };
  try {
    if (settings.input) {
      search.replay(*settings.input);
    } else {
      search.run();
    }
  } catch (const CheckFailure& failure) {
    if (!result.fault) throw;
    result.cut_short = failure.why();  // and keep the counterexample already found
  }

  if (program.evidence()) {
    Finding finding = local_file_finding(*program.evidence());
    if (subject.local_files.at_judge) finding.cause = Cause::judges_files;
    const auto& seen = judge.observations();
    if (!seen.empty() && seen[0].test.input == finding.test.input) finding.test = seen[0].test;
    search.confirmation().warn(std::move(finding));
  }
  if (result.fault && result.fault->test.guessed() && !result.remembered_fails && !settings.input)
    result.fault->assumed = context.model_of(result.fault->test).assumed();
  if (!result.fault && !settings.input) {
    for (const Weakness weakness : search.tally().weaknesses())
      search.confirmation().warn({.cause = Cause::weak_search, .weakness = weakness});
  }
  result.sanitizers_failed = judge.sanitizers_failed();
  sum_up(search);
  result.coverage.reach = problem.cases->reach();
  result.search_seconds = clock.now() - start;
  settings.searched(result);
  try {
    if (result.fault && subject.editor)
      locate_fault(context, subject, program, settings, out_of_time, result);
  } catch (const CheckFailure& failure) {
    result.unlocated = failure.why();
  } catch (const Error& error) {
    result.unlocated = to_sentence(error);
  }
  return result;
}

}  // namespace myosu::check
