#include "check/report/wording.hpp"

#include <cmath>
#include <cstring>

#include "core/json.hpp"
#include "core/target.hpp"
#include "messages/browser.hpp"
#include "messages/check.hpp"
#include "messages/judges.hpp"
#include "messages/statement.hpp"
#include "messages/suspects.hpp"

namespace myosu::check {
namespace {

// Of Windows' shells, both take double quotes, and no file's name has one.
std::string shell_word(std::string word) {
  const auto safe = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           contains(on_windows ? "_-./+:\\" : "_-./+", {&c, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, safe)) return word;
  if (on_windows) return '"' + word + '"';
  replace_all(word, "'", R"('\'')");
  return "'" + word + "'";
}

// Windows has no signals, so its runner gives the one that a judge would see.
std::string signal_name(int number) {
#ifdef _WIN32
  return number == 4   ? "Illegal instruction"
         : number == 6 ? "Aborted"
         : number == 8 ? "Floating point exception"
                       : "Segmentation fault";
#else
  return strsignal(number);
#endif
}

std::string line_at(const SanitizerReport& report) {
  constexpr std::size_t most_bytes = 120;
  std::string_view line = report.source_line;
  take_white_space(line);
  return printable(line.substr(0, most_bytes));
}

Sentence describe(const SanitizerReport& report) {
  if (report.line == 0) return printable(report.what);
  return say(text::at_line, printable(report.file), report.line, printable(report.what),
             line_at(report));
}

Sentence describe_spacing(const Finding& finding, Comparison comparison) {
  constexpr std::size_t most_bytes = 40;
  const bool allowed = comparison.rule == SpacingRule::tokens;
  if (allowed) comparison.rule = SpacingRule::lines;
  const Difference at = comparison.difference(finding.test.expected, finding.trial.actual).value();
  Sentence sentence =
      say(text::spacing, at.token, at.line, json_string(at.expected.substr(0, most_bytes)),
          json_string(at.actual.substr(0, most_bytes)));
  if (allowed) sentence += text::spacing_may_count;
  return sentence;
}

Sentence missing_bounds(const Reach& reach) {
  constexpr std::size_t most_named = 12;
  return join({reach.bounds_missing.begin(), reach.bounds_missing.end()}, ", ", most_named);
}

// The flag under which a wrong answer would be right.
Sentence hint_for(const Finding& finding, const Comparison& comparison) {
  const std::string& expected = finding.test.expected;
  Comparison caseless = comparison;
  caseless.ignore_case = true;
  if (caseless.same(expected, finding.trial.actual)) return text::only_case;
  Comparison unordered = comparison;
  unordered.order =
      comparison.order == Ordering::fixed ? Ordering::free_in_rows_too : comparison.order;
  // Whoever writes a generator or a format file knows whether the order of lines counts.
  if ((finding.test.guessed() || finding.test.is_sample() || comparison.as_values) &&
      unordered.same(expected, finding.trial.actual))
    return text::only_order;
  if (const auto form = comparison.wrong_form(expected, finding.trial.actual))
    return say(text::number_form, printable(form->expected), printable(form->actual));
  const auto tolerance = comparison.tolerance_needed(expected, finding.trial.actual);
  return tolerance ? say(text::only_digits, json_number(*tolerance)) : Sentence();
}

}  // namespace

const char* name_of(Verdict verdict) {
  return std::array{"PASS", "WA", "TLE", "MLE", "RE", "OLE", "CE"}.at(
      static_cast<std::size_t>(verdict));
}

const char* verdict_of(const Finding& fault) {
  return fault.test.guessed() ? "DIFFERS" : name_of(fault.trial.verdict);
}

const char* name_of(Origin origin) {
  return std::array{"supplied",  "traps",   "tiny",  "random",    "worst",
                    "generated", "guessed", "grown", "remembered"}
      .at(static_cast<std::size_t>(origin));
}

std::optional<std::string_view> name_of(Cause cause) {
  switch (cause) {
    case Cause::known_mistake:
      return "known-mistake";
    case Cause::stale_state:
      return "stale-state";
    case Cause::stack_overflow:
      return "stack-overflow";
    case Cause::undefined_behaviour:
      return "undefined-behaviour";
    case Cause::exponential_time:
      return "exponential-time";
    case Cause::slow:
      return "slow";
    case Cause::never_ends:
      return "never-ends";
    case Cause::extra_output:
      return "extra-output";
    case Cause::spacing:
      return "spacing";
    case Cause::local_file:
      return "local-file";
    case Cause::judges_files:
      return "judges-files";
    case Cause::judge_rejects:
      return "judge-rejects";
    case Cause::weak_search:
      return "weak-search";
    case Cause::overflow:
      return "overflow";
    case Cause::inconclusive:
      return "inconclusive";
    case Cause::unknown:
    case Cause::flaky:
      break;
  }
  return {};
}

Sentence message_of(const Finding& finding, const Report& report) {
  switch (finding.cause) {
    case Cause::known_mistake:
      return say(text::known_mistake, finding.mistake->idea, finding.mistake->flaw);
    case Cause::stale_state:
      return finding.earlier.empty() ? text::stale_between_tests : text::stale_state;
    case Cause::stack_overflow:
      return finding.trial.symptom == Symptom::recursion_limit ? text::recursion_limit
                                                               : text::stack_overflow;
    case Cause::undefined_behaviour:
      return say(text::undefined, describe(*finding.sanitizer));
    case Cause::exponential_time:
      return text::exponential;
    case Cause::slow:
      return say(text::slow, decimal(finding.degree, 1));
    case Cause::never_ends:
      return say(text::never_ends, decimal(report.limits.seconds, 1));
    case Cause::extra_output:
      return text::extra_output;
    case Cause::spacing:
      return describe_spacing(finding, *report.comparison);
    case Cause::local_file:
      return say(text::local_file, printable(finding.file));
    case Cause::judges_files:
      return say(text::ignores_judges_files, printable(finding.file));
    case Cause::judge_rejects:
      return say(text::judge_rejects, report.judge->title,
                 join(report.objections, "\n", report.objections.size()));
    case Cause::weak_search:
      return say(text::weak_search,
                 say(text::weaknesses.at(static_cast<std::size_t>(finding.weakness)),
                     missing_bounds(report.result.coverage.reach)));
    case Cause::flaky:
      return text::flaky;
    case Cause::overflow:
      return say(text::overflow, printable(finding.sanitizer->file), finding.sanitizer->line,
                 line_at(*finding.sanitizer));
    case Cause::inconclusive:
      return finding.trial.usage.stack_full ? text::browser_stack : text::browser_limit;
    case Cause::unknown:
      break;
  }
  if (finding.trial.verdict == Verdict::compile) return finding.trial.error;
  return finding.trial.verdict == Verdict::wrong && report.comparison
             ? hint_for(finding, *report.comparison)
             : Sentence();
}

Sentence failure_of(const Finding& fault, const RunLimits& limits) {
  return say(text::verdicts.at(static_cast<std::size_t>(fault.trial.verdict)),
             decimal(limits.seconds, 1), limits.memory_mib);
}

Sentence headline_of(const Finding& fault, const Report& report) {
  if (!fault.test.guessed()) return failure_of(fault, report.limits);
  if (report.fault_is_on_page) return statement::text::unsure_sample;
  if (!report.fault_keeps_reading) return text::differs;
  return fault.test.answered ? statement::text::differs : statement::text::fails;
}

Sentence judge_line(const Report& report) {
  const Sentence title = report.judge->title;
  return say(text::judged_as, report.judge_assumed ? say(text::judge_assumed, title) : title,
             json_number(report.limits.seconds), report.limits.memory_mib);
}

Sentence searched_by(const Coverage& coverage) {
  std::vector<Sentence> counts;
  for (const auto& [origin, count] : coverage.distinct_cases) {
    if (count > 0) counts.push_back(say(text::origins.at(static_cast<std::size_t>(origin)), count));
  }
  return say(text::searched, join(counts, ", ", counts.size()), coverage.largest_size,
             decimal(coverage.slowest_seconds, 2), (coverage.most_memory_kib + 1023) >> 10);
}

Sentence ending_of(const Usage& usage) {
  switch (usage.ending) {
    case Ending::exited:
      return usage.code == 0 ? text::no_result : say(text::exit_code, usage.code);
    case Ending::signalled:
      return say(text::killed, signal_name(usage.code));
    case Ending::memory:
      return text::out_of_memory;
    case Ending::output:
      return text::too_much_output;
    case Ending::processes:
      return text::too_many_processes;
    case Ending::inconclusive:
      return text::met_browser_limit;
    default:
      return text::out_of_time;
  }
}

Sentence reason_of(const HotSpot& spot) {
  using enum HotSpot::Kind;
  const std::int64_t percent = std::lround(100 * spot.share);
  const auto what = [&]() -> Sentence {
    if (spot.kind == allocation)
      return spot.share > 0 ? say(text::allocates_here, percent, spot.mib)
                            : Sentence(text::out_of_memory_here);
    if (spot.kind == endless_loop) return text::endless_loop;
    if (spot.kind == stuck) return text::stuck_here;
    if (spot.kind == line && spot.count == 1) return say(text::hot_once, percent);
    return say(spot.kind == line   ? text::hot_line
               : spot.kind == loop ? text::hot_loop
                                   : text::hot_recursion,
               percent, spot.count);
  };
  std::vector<Sentence> parts{what()};
  // Timing is too rough for more than the nearest power of ten.
  if (const auto zeros = std::lround(spot.degree); zeros > 1)
    parts.push_back(say(text::ten_times, "1" + std::string(zeros, '0')));
  if (spot.trap) parts.emplace_back(text::traps.at(static_cast<std::size_t>(*spot.trap)));
  return join(parts, " ", parts.size());
}

Sentence reason_of(const Suspect& suspect) {
  const Phrase edited = text::edit_kinds.at(static_cast<std::size_t>(suspect.edit));
  switch (suspect.reason) {
    case Suspect::Reason::crash:
      return text::crashes_here;
    case Suspect::Reason::undefined:
      return text::undefined_here;
    case Suspect::Reason::overflow:
      return text::overflows_here;
    case Suspect::Reason::mends:
      return say(text::edit_mends, edited, suspect.failing_hit, suspect.failing,
                 suspect.passing_hit, suspect.passing);
    case Suspect::Reason::changes_output:
      return say(text::edit_sways, suspect.passing);
    case Suspect::Reason::costly:
      return reason_of(suspect.hot_spot);
    case Suspect::Reason::coverage:
      break;
  }
  return say(text::run_by_failures, suspect.failing_hit, suspect.failing, suspect.passing_hit,
             suspect.passing);
}

std::vector<Sentence> notes_of(const Report& report) {
  std::vector<Sentence> notes = report.notes;
  if (const std::size_t passed = report.result.remembered_passed; passed > 0)
    notes.push_back(say(passed == 1 ? text::one_now_passes : text::several_now_pass, passed));
  if (!report.result.fault && report.result.coverage.reach.every_input)
    notes.emplace_back(text::every_input);
  if (report.result.sanitizers_failed) notes.emplace_back(text::no_sanitizers);
  if (report.result.remembered_fails) notes.emplace_back(text::still_fails);
  if (report.result.cut_short) notes.push_back(say(text::cut_short, *report.result.cut_short));
  if (!report.result.fault && report.result.coverage.distinct_cases.contains(Origin::guessed))
    notes.emplace_back(text::only_guessed);
  return notes;
}

bool fits_screen(const std::string& input) {
  constexpr std::size_t most_bytes = 600;
  return input.size() < most_bytes && printable(input) == input &&
         excerpt(input, most_input_lines, "") == input;
}

std::string typed(const Strings& command) {
  std::string line;
  for (const std::string& word : command)
    line.append(line.empty() ? "" : " ").append(shell_word(word));
  return line;
}

std::string replay_command(const Report& report) {
  const std::string input = report.result.fault->all_inputs();
  const std::string command = typed(report.command) + " ";
  if (report.saved) return command + "--input " + shell_word(*report.saved);
  if (on_windows || !fits_screen(input)) return command + "--out counterexample";
  std::string feed = R"(printf '%s\n')";
  for (const std::string_view line : lines_of(input))
    feed.append(" ").append(shell_word(std::string(line)));
  return feed + " | " + command + "--input -";
}

}  // namespace myosu::check
