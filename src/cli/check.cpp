#include "messages/check.hpp"

#include <csignal>

#include "check/checker.hpp"
#include "cli/commands.hpp"
#include "cli/io.hpp"
#include "problems/games.hpp"
#include "problems/parts.hpp"

namespace myosu::cli {
namespace {

using check::Path;

std::unique_ptr<check::Problem> choose_problem(const CheckOptions& wanted,
                                               const check::Toolchains& toolchains,
                                               check::Crew& crew) {
  problems::Parts parts;
  if (wanted.words.size() == 2) {
    const std::string& name = wanted.words[0];
    if (const Game* game = api::find_game(name)) {
      if (wanted.reference || wanted.generator || wanted.validator || wanted.checker)
        fail(check::text::usage);
      return problems::problem_for(*game);
    }
    if (!std::filesystem::is_directory(name))
      fail(say(check::text::no_such_problem, printable(name)));
    if (wanted.reference || wanted.generator) fail(check::text::usage);
    parts = problems::read_folder(name, toolchains);
  } else {
    if (!wanted.reference || !wanted.generator) fail(check::text::usage);
    parts = {.reference = *wanted.reference,
             .generators = {*wanted.generator},
             .may_define_solution = true};
  }
  if (wanted.validator) parts.validator = *wanted.validator;
  if (wanted.checker) parts.checker = *wanted.checker;
  if (const Path place = wanted.testlib.value_or(""); wanted.testlib)
    parts.testlib = is_directory(place) ? place : absolute(place).parent_path();
  parts.limits.seconds = wanted.run_seconds.value_or(parts.limits.seconds);
  return problems::assemble(parts, toolchains, crew);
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

check::Report investigate(const Options& options) {
  const CheckOptions& wanted = options.check;
  check::Toolchains toolchains;
  if (wanted.judge) toolchains.override_from(*wanted.judge);
  if (wanted.words.size() == 1 && !wanted.reference) fail(check::text::usage);
  const check::Source source(wanted.words.back(), toolchains);
  check::Settings settings{.run_seconds = wanted.run_seconds,
                           .run_memory_mib = wanted.run_memory_mib,
                           .seed = options.seed,
                           .strict = wanted.strict};
  settings.budget_seconds = wanted.budget_seconds.value_or(settings.budget_seconds);
  settings.show = [&](const Sentence& status) { StatusLine::show(status.in(options.language)); };
  if (wanted.input) settings.input = read_input(*wanted.input, std::size_t{256} << 20);

  const StatusLine status;
  check::Crew crew(options.limits.threads);
  settings.show(check::text::compiling);
  const auto problem = choose_problem(wanted, toolchains, crew);
  problem->comparison.tolerance = wanted.tolerance;
  return run_check(*problem, source, crew, settings);
}

}  // namespace

int check_program(const Options& options) {
  check::Report report;
  try {
    report = investigate(options);
  } catch (const check::Interrupted& signal) {
    std::raise(signal.number);
    return bad_input;
  }
  check::Replay replay{replay_words(options.check.typed)};
  std::exception_ptr unsaved;
  try {
    if (options.out && report.fault && report.fault->trial.verdict != check::Verdict::compile) {
      const Path name = Path(*options.out) / "counterexample";
      make_folder(*options.out);
      write_file(name.string() + ".in", report.fault->all_inputs());
      write_file(name.string() + ".out", report.fault->test.expected);
      replay.saved = name.string() + ".in";
    }
  } catch (const Error&) {
    unsaved = std::current_exception();  // the report is still worth printing
  }
  print(options.json ? to_json(report, replay, options.language) + "\n"
                     : to_text(report, replay, output_style(options.language)));
  if (unsaved) std::rethrow_exception(unsaved);
  return report.fault ? fault_found : answered;
}

}  // namespace myosu::cli
