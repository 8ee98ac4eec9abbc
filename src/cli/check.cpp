#include "messages/check.hpp"

#include "cli/chosen_problem.hpp"
#include "cli/output_files.hpp"
#include "cli/saved_cases.hpp"
#include "cli/saves.hpp"
#include "cli/site.hpp"
#include "core/target.hpp"
#include "messages/suspects.hpp"
#include "problems/assembly.hpp"
#include "problems/games/game_problem.hpp"
#include "report/wording.hpp"

namespace myosu::cli {
namespace {

// The command line, less the options that say where a case comes from or goes.
check::Words replay_words(const check::Words& typed) {
  check::Words words;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const std::string name = typed[i].substr(0, typed[i].find('='));
    if (name == "--input" || name == "--out") {
      i += name == typed[i] ? 1 : 0;
    } else if (name != "--json" && name != "--watch") {
      words.push_back(typed[i]);
    }
  }
  return words;
}

check::Words draft_words(const CheckOptions& wanted, const problems::Parts& parts) {
  check::Words words{wanted.typed[0], "format"};
  if (!parts.references.empty()) check::append(words, {"--ref", parts.references[0].string()});
  if (parts.folder) check::append(words, {"--samples", (*parts.folder).string()});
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
    case check::Phase::locating:
      return check::text::locating;
    case check::Phase::fixing:
      return check::text::fixing;
    case check::Phase::searching:
      break;
  }
  return say(check::text::progress, std::string(filled, '#') + std::string(width - filled, '-'),
             status.cases_run);
}

check::Settings chosen_settings(const Options& options) {
  constexpr std::size_t most_input_mib = 256;
  const CheckOptions& wanted = options.check;
  check::Settings settings{.budget_cases = wanted.budget_cases,
                           .seed = options.seed,
                           .strict = wanted.strict,
                           .fixes = wanted.fix};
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

// One check of the program as it now is.
class Round {
 public:
  Round(const Options& options, check::Settings settings)
      : options_(options),
        wanted_(options.check),
        settings_(std::move(settings)),
        report_{.replayed = wanted_.input.has_value(),
                .fix_wanted = wanted_.fix,
                .file = wanted_.words.back(),
                .command = replay_words(wanted_.typed)} {}

  int run(Site& site, const check::Languages& languages) {
    site.workshop.refusals().clear();
    report_.sandbox = site.barred().names();
    if (const Sentence gaps = site.gaps(); !gaps.empty()) report_.notes.push_back(gaps);
    settings_.runs_edits = site.runs_edits();
    try {
      investigate(site, languages);
    } catch (const check::HelperError& error) {
      site.rethrow_with_refusals(error);
    } catch (const check::CompileError& error) {
      show_search({{{.trial = {.verdict = check::Verdict::compile, .error = error.what()}}}});
    }
    StatusLine::clear();
    print(options_.json ? to_json(report_, options_.language) + "\n"
                        : location_to_text(report_, output_style(options_.language)));
    if (unsaved_) std::rethrow_exception(unsaved_);
    return report_.result.fault ? fault_found : answered;
  }

 private:
  void investigate(Site& site, const check::Languages& languages) {
    const auto [game, parts] = chosen_problem(options_, languages);
    game_ = game;
    auto [language, standard] = parts.dialect_of(report_.file, languages);
    if (wanted_.run_as) {
      language = languages.named(*wanted_.run_as);
      if (language == nullptr) fail(say(check::text::no_such_language, printable(*wanted_.run_as)));
    }
    const check::Source source(report_.file, languages, language);
    const problems::Submission submission{source, standard, wanted_.run_seconds,
                                          wanted_.run_memory_mib};

    settings_.show({check::Phase::compiling});
    problems::Assembly assembly =
        game != nullptr
            ? assemble(problems::problem_for(*game), submission, site.workshop, site.scheduler)
            : assemble(parts, submission, languages, site.workshop, site.scheduler);
    check::Problem& problem = assembly.problem;
    set_comparison(wanted_, problem.output.comparison);
    if (!wanted_.input) memory_.emplace(game != nullptr ? game->name : "", parts);
    if (memory_ && !wanted_.fresh) settings_.remembered = memory_->recall();
    settings_.limits = report_.limits = assembly.limits;
    settings_.searched = [&](const check::Result& result) {
      add_refusals(site.workshop.refusals(), result);
      show_search(result);
    };

    report_.validated = problem.validates;
    report_.editable = assembly.editor != nullptr;
    report_.notes.insert(report_.notes.end(), assembly.notes.begin(), assembly.notes.end());
    report_.draft_command = draft_words(wanted_, parts);
    if (!problem.output.checker) report_.comparison = problem.output.comparison;
    report_.result =
        run_check(problem,
                  {*assembly.program, assembly.sanitized.get(), source.local_files,
                   assembly.overflows, wanted_.no_suspects ? nullptr : assembly.editor},
                  site.scheduler, check::SteadyClock(), settings_);
  }

  // A program or a reference that could not read a file may answer wrongly without failing. Unless
  // some case has passed in spite of that, a difference shows nothing.
  void add_refusals(const check::Refusals& refusals, const check::Result& result) {
    const std::vector<Sentence> notes = refusals.notes();
    if (result.fault && result.fault->trial.verdict == check::Verdict::wrong &&
        result.coverage.cases_passed == 0 && refusals.any_read())
      throw check::MachineError(say(check::text::no_verdict, join(notes, "\n", notes.size())));
    report_.notes.insert(report_.notes.end(), notes.begin(), notes.end());
  }

  void save(const check::Finding& fault) {
    if (memory_) memory_->remember(fault);
    try {
      if (options_.out) {
        OutputFiles files(options_.language);
        report_.saved = save_case(fault, Path(*options_.out) / "counterexample", files);
      } else if (on_windows || !check::fits_screen(fault.all_inputs())) {  // it has no printf
        report_.saved = keep_case(fault);
      }
    } catch (const Error&) {
      unsaved_ = std::current_exception();  // the report is still worth printing
    }
  }

  // The counterexample does not wait for the suspects.
  void show_search(const check::Result& result) {
    report_.result = result;
    if (result.fault && result.fault->trial.verdict != check::Verdict::compile) {
      save(*result.fault);
      if (game_ != nullptr) {
        Scanner in(result.fault->test.input);
        report_.story = game_->read(in, {})->explain({});
      }
    }
    StatusLine::clear();
    if (!options_.json) print(to_text(report_, output_style(options_.language)));
  }

  const Options& options_;
  const CheckOptions& wanted_;
  check::Settings settings_;
  check::Report report_;
  const Game* game_ = nullptr;
  std::optional<Memory> memory_;
  std::exception_ptr unsaved_;
};

// A mistake that shows in the first round is the command's. A later one may be gone at the next
// save.
int watch(const Options& options, const check::Settings& settings,
          const check::Languages& languages) {
  const CheckOptions& wanted = options.check;
  std::vector<Path> files{wanted.words.back()};
  files.insert(files.end(), wanted.references.begin(), wanted.references.end());
  for (const auto& file : {options.format, wanted.generator, wanted.validator, wanted.checker}) {
    if (file) files.emplace_back(*file);
  }
  Saves saves(std::move(files));
  Site site(wanted, options.limits.threads, [&] { return saves.came(); });
  const auto tell = [&](Phrase phrase) {
    StatusLine::clear();
    if (!options.json)
      print("\n" + say(phrase, printable(wanted.words.back())).in(options.language) + "\n\n");
  };
  for (bool first = true;; first = false) {
    try {
      Round(options, settings).run(site, languages);
    } catch (const check::Cancelled&) {  // NOLINT(bugprone-empty-catch): by a save or a signal
    } catch (const check::CheckFailure& failure) {
      print_error(failure.why(), options.language);
    } catch (const Error& error) {
      if (first) throw;
      print_error(to_sentence(error), options.language);
    }
    if (!saves.came() && !site.interrupted()) tell(check::text::watching);
    if (!saves.wait([&] { return site.interrupted(); })) return answered;
    tell(check::text::checking_again);
  }
}

}  // namespace

int check_program(const Options& options) {
  const check::Settings settings = chosen_settings(options);
  check::Languages languages;  // the site's helpers point into it
  if (options.check.judge) languages.override_from(*options.check.judge);
  if (options.check.watch) return watch(options, settings, languages);
  Site site(options.check, options.limits.threads);
  return Round(options, settings).run(site, languages);
}

}  // namespace myosu::cli
