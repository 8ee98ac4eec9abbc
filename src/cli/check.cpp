#include "messages/check.hpp"

#include "cli/commands.hpp"
#include "cli/saved_cases.hpp"
#include "cli/site.hpp"
#include "problems/assembly.hpp"
#include "problems/games/game_problem.hpp"
#include "report/wording.hpp"

namespace myosu::cli {
namespace {

const Game* chosen_game(const Options& options) {
  const CheckOptions& wanted = options.check;
  const Game* game = wanted.words.size() == 2 ? api::find_game(wanted.words[0]) : nullptr;
  if (game != nullptr && (!wanted.references.empty() || !wanted.samples.empty() || options.format ||
                          wanted.generator || wanted.validator || wanted.checker))
    fail(check::text::usage);
  return game;
}

void set_comparison(const CheckOptions& wanted, check::Comparison& comparison) {
  using enum check::SpacingRule;
  comparison.tolerance = wanted.tolerance;
  comparison.ignore_case = comparison.ignore_case || wanted.ignore_case;
  if (wanted.compare)
    comparison.rule = wanted.compare == "boj" ? boj : wanted.compare == "lines" ? lines : tokens;
}

problems::Parts chosen_parts(const Options& options, const check::Languages& languages) {
  const CheckOptions& wanted = options.check;
  problems::Parts parts{.references = {wanted.references.begin(), wanted.references.end()},
                        .own_reference = !wanted.references.empty(),
                        .format = options.format};
  for (const std::string& path : wanted.samples) problems::add_samples(path, languages, parts);
  if (wanted.words.size() == 2) {
    const std::string& name = wanted.words[0];
    if (!std::filesystem::is_directory(name))
      fail(say(check::text::no_such_problem, printable(name)));
    if (wanted.generator) fail(check::text::usage);
    problems::add_folder(name, languages, parts);
  } else {
    const bool makes_cases = wanted.generator || options.format;
    if (makes_cases ? wanted.references.empty() : wanted.samples.empty()) fail(check::text::usage);
    if (wanted.generator) parts.generators = {*wanted.generator};
    for (const problems::Parts::Fixed& fixed : parts.fixed) {
      if (!fixed.has_answer() && wanted.references.empty())
        fail(say(check::text::sample_lacks_answer, printable(fixed.input.string())));
    }
  }
  if (wanted.validator) parts.validator = *wanted.validator;
  if (wanted.checker) parts.checker = *wanted.checker;
  if (const Path place = wanted.testlib.value_or(""); wanted.testlib)
    parts.testlib = is_directory(place) ? place : absolute(place).parent_path();
  parts.limits.seconds = wanted.run_seconds.value_or(parts.limits.seconds);
  set_comparison(wanted, parts.comparison);
  return parts;
}

// The command line, less the options that say where a case comes from or goes.
check::Words replay_words(const check::Words& typed) {
  check::Words words;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const std::string name = typed[i].substr(0, typed[i].find('='));
    if (name == "--input" || name == "--out") {
      i += name == typed[i] ? 1 : 0;
    } else if (name != "--json") {
      words.push_back(typed[i]);
    }
  }
  return words;
}

check::Words draft_words(const CheckOptions& wanted, const problems::Parts& parts) {
  check::Words words{wanted.typed[0], "format"};
  if (!parts.references.empty()) check::append(words, {"--ref", parts.references[0]});
  if (parts.folder) check::append(words, {"--samples", *parts.folder});
  for (const std::string& path : wanted.samples) check::append(words, {"--samples", path});
  return words;
}

Sentence status_line(const check::Status& status) {
  constexpr int width = 24;
  const auto filled = static_cast<int>(width * status.done);
  switch (status.phase) {
    case check::Phase::compiling:
      return check::text::compiling;
    case check::Phase::confirming:
      return check::text::confirming;
    case check::Phase::shrinking:
      return check::text::shrinking;
    case check::Phase::searching:
      break;
  }
  return say(check::text::progress, std::string(filled, '#') + std::string(width - filled, '-'),
             status.cases_run);
}

check::Settings chosen_settings(const Options& options) {
  constexpr std::size_t most_input_mib = 256;
  const CheckOptions& wanted = options.check;
  check::Settings settings{
      .budget_cases = wanted.budget_cases, .seed = options.seed, .strict = wanted.strict};
  // A folder alone is a released form, whose exit code a guess must not change.
  settings.differs_warns = wanted.references.empty() && wanted.samples.empty();
  settings.budget_seconds = wanted.budget_seconds.value_or(
      wanted.budget_cases ? check::forever : settings.budget_seconds);
  settings.show = [language = options.language](const check::Status& status) {
    StatusLine::show(status_line(status).in(language));
  };
  if (wanted.input)
    settings.input = check::case_text(*wanted.input, read_file(*wanted.input, most_input_mib));
  return settings;
}

check::Report investigate(const Options& options) {
  const CheckOptions& wanted = options.check;
  check::Languages languages;
  if (wanted.judge) languages.override_from(*wanted.judge);
  const Game* game = chosen_game(options);
  const problems::Parts parts =
      game != nullptr ? problems::Parts{} : chosen_parts(options, languages);
  auto [language, standard] = parts.dialect_of(wanted.words.back(), languages);
  if (wanted.run_as) {
    language = languages.named(*wanted.run_as);
    if (language == nullptr) fail(say(check::text::no_such_language, printable(*wanted.run_as)));
  }
  const check::Source source(wanted.words.back(), languages, language);
  const problems::Submission submission{source, standard, wanted.run_seconds,
                                        wanted.run_memory_mib};
  check::Settings settings = chosen_settings(options);

  Site site(options.limits.threads);
  check::Workshop& workshop = site.workshop;
  check::Scheduler& scheduler = site.scheduler;
  settings.show({check::Phase::compiling});
  problems::Assembly assembly =
      game != nullptr ? assemble(problems::problem_for(*game), submission, workshop, scheduler)
                      : assemble(parts, submission, languages, workshop, scheduler);
  check::Problem& problem = assembly.problem;
  set_comparison(wanted, problem.output.comparison);
  settings.limits = assembly.limits;

  check::Report report{.limits = assembly.limits,
                       .validated = problem.validates,
                       .replayed = wanted.input.has_value(),
                       .notes = assembly.notes,
                       .draft_command = draft_words(wanted, parts)};
  if (!problem.output.checker) report.comparison = problem.output.comparison;
  report.result = run_check(
      problem,
      {*assembly.program, assembly.sanitized.get(), source.local_files, assembly.overflows},
      scheduler, check::SteadyClock(), settings);
  if (game != nullptr && report.result.fault) {
    Scanner in(report.result.fault->test.input);
    report.story = game->read(in, {})->explain({});
  }
  return report;
}

}  // namespace

int check_program(const Options& options) {
  check::Report report;
  try {
    report = investigate(options);
  } catch (const check::CompileError& error) {
    report.result.fault = {.trial = {.verdict = check::Verdict::compile, .error = error.what()}};
  }
  report.command = replay_words(options.check.typed);
  const std::optional<check::Finding>& fault = report.result.fault;
  std::exception_ptr unsaved;
  try {
    if (fault && fault->trial.verdict != check::Verdict::compile) {
      if (options.out) {
        report.saved = save_case(*fault, Path(*options.out) / "counterexample");
      } else if (!check::fits_screen(fault->all_inputs())) {
        report.saved = keep_case(*fault);
      }
    }
  } catch (const Error&) {
    unsaved = std::current_exception();  // the report is still worth printing
  }
  print(options.json ? to_json(report, options.language) + "\n"
                     : to_text(report, output_style(options.language)));
  if (unsaved) std::rethrow_exception(unsaved);
  return fault ? fault_found : answered;
}

}  // namespace myosu::cli
