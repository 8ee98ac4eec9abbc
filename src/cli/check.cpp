#include "messages/check.hpp"

#include "check/report/wording.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/file_watcher.hpp"
#include "cli/local_runtime.hpp"
#include "cli/output_files.hpp"
#include "cli/saved_cases.hpp"
#include "core/target.hpp"
#include "messages/statement.hpp"
#include "messages/suspects.hpp"

namespace myosu::cli {
namespace {

// The command line, less the options that say where a case comes from or goes.
check::Strings replay_words(const check::Strings& typed) {
  check::Strings words;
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

check::Strings draft_words(const CheckOptions& wanted, const problems::ProblemFiles& parts) {
  check::Strings words{wanted.typed[0], "format"};
  if (!parts.references.empty()) check::append(words, {"--ref", parts.references[0].string()});
  if (wanted.statement) check::append(words, {"--statement", *wanted.statement});
  if (parts.folder) check::append(words, {"--samples", (*parts.folder).string()});
  for (const std::string& path : wanted.samples) check::append(words, {"--samples", path});
  return words;
}

Sentence status_line(const check::Status& status) {
  constexpr int width = 24;
  const auto filled = static_cast<int>(width * status.done);
  const std::string bar = std::string(filled, '#') + std::string(width - filled, '-');
  switch (status.phase) {
    case check::Phase::compiling:
      return say(check::text::progress, bar, check::text::compiling);
    case check::Phase::confirming:
      return check::text::confirming;
    case check::Phase::shrinking:
      return status.size == 0 ? check::text::shrinking : say(check::text::shrunk_to, status.size);
    case check::Phase::explaining:
      return check::text::explaining;
    case check::Phase::locating:
      return say(check::text::progress, bar, check::text::locating);
    case check::Phase::fixing:
      return check::text::fixing;
    case check::Phase::searching:
      break;
  }
  return say(check::text::progress, bar, say(check::text::searching, status.cases_run));
}

// The files of the problem are looked for afresh in each round of `--watch`.
check::CheckRequest request_for(const Options& options, const check::Languages& languages) {
  const CheckOptions& wanted = options.check;
  check::CheckRequest request = wanted.request;
  ChosenProblem chosen = chosen_problem(options, languages);
  request.program = wanted.words.back();
  request.game = chosen.game;
  request.judge = judge_for(wanted);
  request.problem = std::move(chosen.parts);
  request.command = replay_words(wanted.typed);
  request.draft_command = draft_words(wanted, request.problem);
  request.show = [language = options.language](const check::Status& status) {
    StatusLine::show(status_line(status).in(language));
  };
  return request;
}

std::optional<std::string> save(const check::Finding& fault, const Options& options) {
  OutputFiles files(options.language);
  if (options.out) return save_case(fault, Path(*options.out) / "counterexample", files);
  const bool can_be_typed = !on_windows && check::fits_screen(fault.all_inputs());  // with printf
  return can_be_typed ? std::nullopt : keep_case(fault);
}

// One check of the program as it now is. The counterexample does not wait for its cause, nor that
// for the suspects.
int check_once(const Options& options, const std::optional<std::string>& input,
               const check::Runtime& runtime) {
  check::CheckRequest request = request_for(options, runtime.languages);
  request.input = input;
  std::exception_ptr unsaved;
  request.found = [&](check::Report& report) {
    if (const auto& fault = report.result.fault;
        fault && fault->trial.verdict != check::Verdict::compile) {
      try {
        report.saved = save(*fault, options);
      } catch (const Error&) {
        unsaved = std::current_exception();  // the report is still worth printing
      }
      Scanner in(fault->test.input);
      if (request.game != nullptr) report.story = request.game->read(in, {})->explain({});
    }
    if (!options.json) print(counterexample_to_text(report, output_style(options.language)));
  };
  request.searched = [&](const check::Report& report) {
    if (!options.json) print(explanation_to_text(report, output_style(options.language)));
  };
  const check::Report report = check::check_program(request, runtime);
  print(options.json ? to_json(report, options.language) + "\n"
                     : location_to_text(report, output_style(options.language)));
  if (unsaved) std::rethrow_exception(unsaved);
  return report.result.fault ? fault_found : answered;
}

// A mistake that shows in the first round is the command's. A later one may be gone at the next
// save.
int watch(const Options& options, const std::optional<std::string>& input) {
  const CheckOptions& wanted = options.check;
  std::vector<Path> files{wanted.words.back()};
  files.insert(files.end(), wanted.references.begin(), wanted.references.end());
  for (const auto& file :
       {wanted.statement, options.format, wanted.generator, wanted.validator, wanted.checker}) {
    if (file) files.emplace_back(*file);
  }
  FileWatcher watcher(std::move(files));
  LocalRuntime runtime(wanted, options.limits.threads, [&] { return watcher.came(); });
  const auto tell = [&](Phrase phrase) {
    StatusLine::clear();
    if (!options.json)
      print("\n" + say(phrase, printable(wanted.words.back())).in(options.language) + "\n\n");
  };
  for (bool first = true;; first = false) {
    try {
      check_once(options, input, runtime.get());
    } catch (const check::Cancelled&) {  // NOLINT(bugprone-empty-catch): by a save or a signal
    } catch (const check::CheckFailure& failure) {
      print_error(failure.why(), options.language);
    } catch (const Error& error) {
      if (first) throw;
      print_error(to_sentence(error), options.language);
    }
    if (!watcher.came() && !runtime.interrupted()) tell(check::text::watching);
    if (!watcher.wait([&] { return runtime.interrupted(); })) return answered;
    tell(check::text::checking_again);
  }
}

// A page from standard input is kept as a file, so that the report's commands can name it.
Options with_page_as_file(Options options) {
  CheckOptions& wanted = options.check;
  if (wanted.input == "-") fail(statement::text::two_from_input);
  const std::string page = read_file("-", problems::most_page_mib);
  problems::ProblemFiles trial;
  problems::add_statement("-", page, false, trial);
  wanted.statement = keep_page(page);
  for (std::size_t i = 1; i < wanted.typed.size(); ++i) {
    if (wanted.typed[i] == "-" && wanted.typed[i - 1] == "--statement")
      wanted.typed[i] = *wanted.statement;
    if (wanted.typed[i] == "--statement=-") wanted.typed[i] = "--statement=" + *wanted.statement;
  }
  return options;
}

}  // namespace

int check_program(const Options& options) {
  if (options.check.statement == "-") return check_program(with_page_as_file(options));
  constexpr std::size_t most_input_mib = 256;
  std::optional<std::string> input;
  if (const auto& file = options.check.input)
    input = check::plain_spaces(check::case_text(*file, read_file(*file, most_input_mib)));
  if (options.check.watch) return watch(options, input);
  return check_once(options, input, LocalRuntime(options.check, options.limits.threads).get());
}

}  // namespace myosu::cli
