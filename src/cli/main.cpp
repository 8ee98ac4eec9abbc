// Flags in, a command out. CLI11 is slow to compile, so only this file sees it.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <thread>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/numbers.hpp"
#include "engine/errors.hpp"

namespace myosu::cli {
namespace {

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') {
      return std::string_view(value).starts_with("ko") &&
                     !std::string_view(value).starts_with("kok")
                 ? Language::korean
                 : Language::english;
    }
  }
  return Language::english;
}

// A decimal number within bounds. CLI11 alone would take "nan", octal, and -1 for a huge seed.
template <class Number, class Target>
void add_number(CLI::App& app, const std::string& name, Target& target, Number low, Number high,
                const std::string& unit, const std::string& help) {
  const auto store = [&target, name, low, high](const std::string& text) {
    const auto value = parse_number<Number>(text);
    if (!value || *value < low || *value > high) {
      std::ostringstream range;
      range << "must be a number from " << low << " to " << high << ", not " << text;
      throw CLI::ValidationError(name, range.str());
    }
    target = Number{*value};
  };
  app.add_option_function<std::string>(name, store, help)->type_name(unit);
}

CLI::Option* add_text(CLI::App& app, const std::string& name, std::optional<std::string>& target,
                      const std::string& unit, const std::string& help) {
  return app
      .add_option_function<std::string>(
          name, [&target](const std::string& text) { target = text; }, help)
      ->type_name(unit);
}

// Each time that it is given, it takes one word, so that the program's name after it stays free.
CLI::Option* add_texts(CLI::App& app, const std::string& name, std::vector<std::string>& target,
                       const std::string& unit, const std::string& help) {
  return app.add_option(name, target, help)->allow_extra_args(false)->type_name(unit);
}

CLI::Option* add_samples(CLI::App& command, Options& options) {
  return add_texts(command, "--samples", options.check.samples, "PATH",
                   "A folder of .in and .out files, one .in, or Competitive Companion's JSON");
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help,
                      Options& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_flag("--json", options.json, "One JSON object on one line, in place of text");
  const auto set_language = [&](const std::string& code) {
    options.language = code == "ko" ? Language::korean : Language::english;
  };
  command
      .add_option_function<std::string>("--lang", set_language,
                                        "The language (default: from the locale)")
      ->check(CLI::IsMember({"en", "ko"}));
  add_number(command, "--threads", options.limits.threads, 1, 1024, "N",
             "Threads to use (default: all cores)");
  return command;
}

CLI::App& add_game_command(CLI::App& app, const std::string& name, const std::string& help,
                           Options& options) {
  CLI::App& command = add_command(app, name, help, options);
  std::string games;
  for (const Game* game : api::all_games()) games.append(game->name).append(", ");
  command.add_option("GAME", options.game, games + "or its judge's number")
      ->required(name != "generate");
  if (name != "generate")
    command.add_option("FILE", options.file, "The input (default: standard input)");
  add_number(command, "--time-limit", options.limits.seconds, 1e-9, 1e9, "SECONDS",
             "Give up on a board after this long");
  add_number<std::size_t>(command, "--memory", options.limits.memory_mib, 1, 1 << 24, "MIB",
                          "The most that search tables may take");
  add_text(command, "--rules", options.rules.rules, "judge|classic",
           "shisen: the rules (default: judge)");
  add_number(command, "--bends", options.rules.bends, 0, 10'000, "N",
             "Classic shisen: the most bends in a path (default: 2)");
  command.add_flag_callback(
      "--no-margin", [&] { options.rules.margin = false; },
      "Classic shisen: paths stay inside the board");
  command.add_flag_callback(
      "--gravity", [&] { options.rules.gravity = true; },
      "Classic shisen: tiles fall after each removal");
  return command;
}

void add_seed(CLI::App& command, Options& options) {
  add_number<std::uint64_t>(command, "--seed", options.seed, 0, UINT64_MAX, "S",
                            "The seed (default: 1)");
}

void add_generate_options(CLI::App& command, Options& options) {
  add_seed(command, options);
  add_number<std::uint64_t>(command, "--count", options.count, 0, 1'000'000'000, "N",
                            "How many boards (default: 1)");
  add_text(command, "--size", options.size, "ROWSxCOLS", "The size; for sets, NxM");
  add_text(command, "--out", options.out, "DIR", "Write NAME.in and NAME.out pairs here");
  add_number(command, "--faces", options.faces, 1, 1800, "N", "Classic shisen: how many faces");
  add_text(command, "--difficulty", options.difficulty, "easy|medium|hard",
           "Classic shisen: how often random play wins");
  add_text(command, "--reshuffle", options.reshuffle, "FILE",
           "Classic shisen: make this position winnable");
  add_text(command, "--format", options.format, "FILE",
           "In place of GAME: make inputs by this format file");
  command.add_flag("--largest", options.largest, "With --format: make them at the limits");
}

void add_check_options(CLI::App& command, Options& options) {
  CheckOptions& check = options.check;
  command
      .add_option("PROBLEM_AND_PROGRAM", check.words,
                  "A game or a problem folder (left out with --samples, --format or --gen), and "
                  "your program")
      ->required()
      ->expected(1, 2)
      ->type_name("");
  add_texts(command, "--ref", check.references, "PROGRAM",
            "A solution that is right, however slow. If there are several, all must agree");
  add_samples(command, options);
  add_text(command, "--format", options.format, "FILE",
           "The input's layout and limits, as the statement has them");
  add_text(command, "--gen", check.generator, "PROGRAM",
           "Prints a case for the seed in its first argument");
  add_text(command, "--validator", check.validator, "PROGRAM",
           "Reads a case, and exits 0 if it is legal");
  add_text(command, "--checker", check.checker, "PROGRAM",
           "Takes input, output and answer files, and exits 0 if right");
  add_text(command, "--testlib", check.testlib, "PATH", "testlib.h, or its folder");
  add_text(command, "--judge", check.judge, "FILE", "YAML that changes how each language is run");
  add_number(command, "--run-time", check.run_seconds, 0.001, 1e5, "SECONDS",
             "The time limit of one run");
  add_number<std::int64_t>(command, "--run-memory", check.run_memory_mib, 1, 1 << 20, "MIB",
                           "The memory limit of one run");
  add_number(command, "--budget", check.budget_seconds, 0.0, 1e7, "SECONDS",
             "Start no new case after this long (default: 15)");
  add_number<std::size_t>(command, "--cases", check.budget_cases, 0, 1'000'000'000, "N",
                          "A budget counted in cases, which gives the same search on any machine");
  add_text(command, "--run-as", check.run_as, "LANGUAGE",
           "Your program's language, such as pypy (default: by its extension)");
  add_text(command, "--compare", check.compare, "",
           "How much white space counts (default: tokens; boj in testcase.ac's folders)")
      ->check(CLI::IsMember({"tokens", "lines", "boj"}));
  command.add_flag("--ignore-case", check.ignore_case, "Upper and lower case are the same");
  add_number(command, "--tolerance", check.tolerance, 0.0, 1e18, "X",
             "Numbers may differ by X, absolute or relative");
  add_seed(command, options);
  add_text(command, "--input", check.input, "FILE", "Replay this case in place of searching");
  add_text(command, "--out", options.out, "DIR", "Save the failing case here");
  command.add_flag("--strict", check.strict, "The first warning becomes the verdict");
}

int run(int argc, char** argv, Options& options) {
  CLI::App app(
      "Myosu solves grid games exactly, shows why, and finds the input that breaks your program.",
      "myosu");
  app.set_version_flag("--version", MYOSU_VERSION);
  app.require_subcommand(0, 1);
  add_game_command(app, "solve", "Print the answer as the judge wants it", options)
      .add_flag("--batch", options.batch, "JSON Lines in and out, in order");
  add_text(add_game_command(app, "explain", "Show why that is the answer", options), "--svg",
           options.svg, "FILE", "Also draw a picture");
  add_game_command(app, "hint", "List every legal move with its exact value", options);
  add_generate_options(
      add_game_command(app, "generate", "Make seeded boards, or inputs by a format file", options),
      options);
  add_check_options(
      add_command(app, "check", "Find the smallest input on which a program fails", options),
      options);
  CLI::App& format = add_command(app, "format", "Draft a format file from the samples", options);
  add_samples(format, options)->required();
  add_texts(format, "--ref", options.check.references, "PROGRAM",
            "A right solution. How it reads the input settles doubts");
  add_text(format, "--judge", options.check.judge, "FILE", "As for check");
  options.check.typed.assign(argv, argv + argc);
  add_command(app, "games", "List the games", options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return answered;
  } catch (const CLI::ParseError& error) {
    // Its value, or a missing argument after it, would otherwise get the blame.
    for (const std::string& word : app.remaining(true)) {
      if (word.starts_with('-') && word != "--" && word != "-")
        fail("unknown option " + printable(word) + " (see myosu --help)");
    }
    fail(printable(error.what()) + " (see myosu --help)");
  }
  if (app.got_subcommand("solve")) return run_on_game(solve, options);
  if (app.got_subcommand("explain")) return run_on_game(explain, options);
  if (app.got_subcommand("hint")) return run_on_game(hint, options);
  if (app.got_subcommand("generate")) {
    if (options.format || options.largest) return generate_from_format(options);
    if (app.get_subcommand("generate")->count("GAME") == 0)
      fail("GAME or --format is required (see myosu --help)");
    return run_on_game(generate, options);
  }
  if (app.got_subcommand("format")) return draft_format(options);
  if (app.got_subcommand("check")) return check_program(options);
  if (app.got_subcommand("games")) return games(options);
  fail("a command is needed\n" + app.help());
}

}  // namespace
}  // namespace myosu::cli

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only reporting can throw
  using namespace myosu;
  std::signal(SIGXFSZ,
              SIG_IGN);  // so that a write past a file-size limit is an error like any other
  cli::hold_standard_streams();
  cli::Options options{.language = cli::locale_language()};
  options.limits.threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  try {
    return cli::run(argc, argv, options);
  } catch (const Error& error) {
    cli::print_error(to_sentence(error), options.language);
  } catch (const check::CheckFailure& failure) {
    cli::print_error(failure.why(), options.language);
  } catch (const std::bad_alloc&) {
    cli::print_error(msg::out_of_memory, options.language);
  } catch (const std::exception& error) {
    cli::print_error(printable(error.what()), options.language);
  }
  return cli::bad_input;
}
