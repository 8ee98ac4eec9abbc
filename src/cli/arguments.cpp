// CLI11 is slow to compile, so only this file sees it.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <sstream>

#include "check/input/text.hpp"
#include "check/problem/load/git_url.hpp"
#include "cli/completion.hpp"
#include "cli/terminal.hpp"
#include "core/numbers.hpp"
#include "core/seed.hpp"
#include "messages/check.hpp"
#include "messages/help.hpp"
#include "messages/statement.hpp"

namespace myosu::cli {
namespace {

[[noreturn]] void fail_usage(const Sentence& why) { fail(say(help::see_help, why)); }

// A command of CLI11's whose words are in the user's language.
class Command {
 public:
  Command(CLI::App& app, Options& options) : app(app), options_(options) {}

  // With the options that all commands have.
  Command command(const std::string& name, Phrase about) {
    Command inner(*app.add_subcommand(name, local(about))->group(local(help::commands)), options_);
    inner.app.get_help_ptr()->group(local(help::options));
    inner.flag("--json", options_.json, help::json);
    inner.language();
    inner.number("--threads", options_.limits.threads, 1, 1024, "N", help::threads);
    return inner;
  }

  void language() {
    choice("--lang", "en|ko", help::lang, [](const std::string&) {});
  }
  void flag(const std::string& name, bool& target, Phrase about) {
    app.add_flag(name, target, local(about));
  }

  // A decimal number within bounds. CLI11 alone would take "nan", octal, and -1 for a huge seed.
  template <class Number, class Target>
  void number(const std::string& name, Target& target, Number low, Number high,
              const std::string& unit, Phrase about) {
    value(name, unit, about, [&target, name, low, high](const std::string& typed) {
      const auto spelt = [](Number bound) { return (std::ostringstream() << bound).str(); };
      const auto parsed = parse_number<Number>(typed);
      if (!parsed || *parsed < low || *parsed > high)
        throw Refusal(say(help::not_a_number, name, spelt(low), spelt(high), printable(typed)));
      target = Number{*parsed};
    });
  }

  CLI::Option* text(const std::string& name, std::optional<std::string>& target,
                    const std::string& unit, Phrase about) {
    return value(name, unit, about, [&target](const std::string& typed) { target = typed; });
  }

  // Each time that it is given, it takes one word, so that the program's name after it stays free.
  CLI::Option* texts(const std::string& name, std::vector<std::string>& target,
                     const std::string& unit, Phrase about) {
    return app.add_option(name, target, local(about))->allow_extra_args(false)->type_name(unit);
  }

  // `choices` are between bars.
  CLI::Option* choice(const std::string& name, const std::string& choices, Phrase about,
                      const std::function<void(const std::string&)>& store) {
    return value(name, choices, about, [=](const std::string& typed) {
      if (check::contains(typed, "|") || !check::contains("|" + choices + "|", "|" + typed + "|"))
        throw Refusal(say(help::not_a_choice, name, choices, printable(typed)));
      store(typed);
    });
  }

  [[nodiscard]] std::string local(const Sentence& sentence) const {
    return sentence.in(options_.language);
  }

  struct Refusal : CLI::ValidationError {
    explicit Refusal(const Sentence& why) : ValidationError(why.english), why(to_error(why)) {}
    myosu::Error why;
  };

  CLI::Option* value(const std::string& name, const std::string& unit, Phrase about,
                     const std::function<void(const std::string&)>& store) {
    return app.add_option_function<std::string>(name, store, local(about))->type_name(unit);
  }

  CLI::App& app;

 private:
  Options& options_;
};

// CLI11 would show the one option that takes both words, with a count.
class CheckFormatter final : public CLI::Formatter {
 public:
  CheckFormatter(const CLI::FormatterBase& like, std::string words)
      : Formatter(dynamic_cast<const CLI::Formatter&>(like)), words_(std::move(words)) {}
  std::string make_option_usage(const CLI::Option* /*positional*/) const override { return words_; }
  std::string make_option_name(const CLI::Option* option, bool positional) const override {
    return positional ? words_ : Formatter::make_option_name(option, positional);
  }

 private:
  std::string words_;
};

std::vector<std::string> names_in(const std::string& list) {
  std::vector<std::string> names = CLI::detail::split(list, ',');
  for (std::string& name : names) CLI::detail::trim(name);
  return names;
}

Command add_game_command(Command& root, const std::string& name, Phrase about, Options& options) {
  Command command = root.command(name, about);
  std::string games;
  for (const Game* game : api::all_games()) games.append(game->name).append(", ");
  command.app.add_option("GAME", options.game, command.local(say(help::game, games)))
      ->required(name != "generate");
  if (name != "generate") command.app.add_option("FILE", options.file, command.local(help::file));
  command.number("--time-limit", options.limits.seconds, 1e-9, 1e9, "SECONDS", help::time_limit);
  command.number<std::size_t>("--memory", options.limits.memory_mib, 1, 1 << 24, "MIB",
                              help::memory);
  command.text("--rules", options.rules.rules, "judge|classic", help::rules);
  command.number("--bends", options.rules.bends, 0, 10'000, "N", help::bends);
  command.app.add_flag_callback(
      "--no-margin", [&] { options.rules.margin = false; }, command.local(help::no_margin));
  command.app.add_flag_callback(
      "--gravity", [&] { options.rules.gravity = true; }, command.local(help::gravity));
  command.choice("--shift", "down|up|left|right|in-rows|out-rows|in-cols|out-cols", help::shift,
                 [&options](const std::string& mode) { options.rules.shift = mode; });
  command.app
      .add_option_function<std::vector<std::string>>(
          "--group",
          [&options](const std::vector<std::string>& groups) {
            Groups& all = options.rules.groups.emplace();
            for (const std::string& group : groups) all.push_back(names_in(group));
          },
          command.local(help::group))
      ->allow_extra_args(false)
      ->type_name("A,B,...");
  return command;
}

// Of the commands that run programs.
void add_run_options(Command& command, CheckOptions& check) {
  command.texts("--judge", check.judges, "NAME_OR_FILE", help::judge);
  command.texts("--allow-read", check.allow_read, "PATH", help::allow_read);
  command.flag("--no-sandbox", check.no_sandbox, help::no_sandbox);
}

void add_generate(Command& root, Options& options) {
  Command command = add_game_command(root, "generate", help::generate, options);
  command.value("--seed", "S", help::text_seed,
                [&options](const std::string& typed) { options.seed = seed_of_text(typed); });
  command.number<std::uint64_t>("--count", options.count, 0, 1'000'000'000, "N", help::count);
  command.text("--size", options.size, "ROWSxCOLS", help::size);
  command.text("--out", options.out, "DIR", help::out_pairs);
  command.number("--faces", options.faces, 1, 1800, "N", help::faces);
  command.text("--difficulty", options.difficulty, "easy|medium|hard", help::difficulty);
  command.text("--reshuffle", options.reshuffle, "FILE", help::reshuffle);
  command.text("--layout", options.layout, "FILE", help::layout);
  command.value("--names", "A,B,...", help::names,
                [&options](const std::string& list) { options.names = names_in(list); });
  command.flag("--closest", options.closest, help::closest);
  command.number("--dealer", options.dealer, 1, INT32_MAX, "N", help::dealer);
  command.text("--format", options.format, "FILE", help::by_format);
  command.flag("--largest", options.largest, help::largest);
  command.texts("--ref", options.check.references, "PROGRAM", help::generate_ref)->expected(1);
  add_run_options(command, options.check);
}

void add_check(Command& root, Options& options) {
  Command command = root.command("check", help::check);
  CheckOptions& check = options.check;
  check::CheckRequest& request = check.request;
  command.app.formatter(std::make_shared<CheckFormatter>(*command.app.get_formatter(),
                                                         command.local(help::check_words)));
  command.app
      .add_option("PROBLEM_AND_PROGRAM", check.words, command.local(help::problem_and_program))
      ->required()
      ->expected(1, 2)
      ->type_name("");
  command.text("--statement", check.statement, "FILE", help::statement);
  command.texts("--ref", check.references, "PROGRAM", help::ref);
  command.texts("--samples", check.samples, "PATH", help::samples);
  command.text("--format", options.format, "FILE", help::format_file);
  command.flag("--fix", request.fix, help::fix);
  command.flag("--watch", check.watch, help::watch);
  command.flag("--fresh", request.fresh, help::fresh);
  command.flag("--no-suspects", request.no_suspects, help::no_suspects);
  command.text("--gen", check.generator, "PROGRAM", help::gen);
  command.text("--validator", check.validator, "PROGRAM", help::validator);
  command.text("--checker", check.checker, "PROGRAM", help::checker);
  command.text("--testlib", check.testlib, "PATH", help::testlib);
  add_run_options(command, check);
  command.number("--run-time", request.run_seconds, 0.001, 1e5, "SECONDS", help::run_time);
  command.number<std::int64_t>("--run-memory", request.run_memory_mib, 1, 1 << 20, "MIB",
                               help::run_memory);
  command.number("--budget", request.budget_seconds, 0.0, 1e7, "SECONDS", help::budget);
  command.number<std::size_t>("--cases", request.budget_cases, 0, 1'000'000'000, "N", help::cases);
  command.text("--run-as", request.run_as, "LANGUAGE", help::run_as);
  command.choice("--compare", "tokens|lines|boj|unordered", help::compare,
                 [&request](const std::string& rule) {
                   using enum check::SpacingRule;
                   request.unordered = rule == "unordered";
                   request.compare = rule == "boj" ? boj : rule == "lines" ? lines : tokens;
                 });
  command.flag("--ignore-case", request.ignore_case, help::ignore_case);
  command.number("--tolerance", request.tolerance, 0.0, 1e18, "X", help::tolerance);
  command.number<std::uint64_t>("--seed", request.seed, 0, UINT64_MAX, "S", help::seed);
  command.text("--input", check.input, "FILE", help::input);
  command.text("--out", options.out, "DIR", help::out_case);
  command.flag("--strict", request.strict, help::strict);
}

void add_problems(Command& root, Options& options) {
  Command problems = root.command("problems", help::problems);
  problems.app.require_subcommand(0, 1);
  problems.command("add", help::add)
      .text("FOLDER_OR_GIT_URL", options.collection, "", help::source)
      ->required();
  problems.command("list", help::list);
  problems.command("update", help::update).text("NAME", options.collection, "", help::collection);
  problems.command("remove", help::remove)
      .text("NAME", options.collection, "", help::collection)
      ->required();
}

void add_commands(CLI::App& app, Options& options) {
  Command root(app, options);
  app.description(root.local(help::about));
  for (const Phrase label :
       {help::usage, help::options_slot, help::positionals, help::command_slot, help::required})
    app.get_formatter()->label(std::string(label.english), root.local(label));
  app.get_formatter()->label("POSITIONALS", root.local(help::positionals));  // in newer CLI11
  app.option_defaults()->group(root.local(help::options));
  app.set_help_flag("-h,--help", root.local(help::show_help));
  app.set_version_flag("--version", MYOSU_VERSION)->description(root.local(help::version));
  root.language();
  app.require_subcommand(0, 1);
  add_game_command(root, "solve", help::solve, options).flag("--batch", options.batch, help::batch);
  add_game_command(root, "explain", help::explain, options)
      .text("--svg", options.svg, "FILE", help::svg);
  add_game_command(root, "hint", help::hint, options);
  add_generate(root, options);
  add_check(root, options);
  Command format = root.command("format", help::format);
  format.text("--statement", options.check.statement, "FILE", help::statement);
  format.texts("--samples", options.check.samples, "PATH", help::samples);
  format.texts("--ref", options.check.references, "PROGRAM", help::format_ref);
  format.text("--out", options.out, "FILE", help::out_format);
  add_run_options(format, options.check);
  Command server = root.command("serve", help::serve);
  server.number<std::uint16_t>("--port", options.port, 0, UINT16_MAX, "N", help::port);
  server.text("--page", options.page, "DIR", help::page);
  add_run_options(server, options.check);
  add_problems(root, options);
  Command doctor = root.command("doctor", help::doctor);
  add_run_options(doctor, options.check);
  root.command("games", help::games);
  root.command("completion", help::completion)
      .choice("SHELL", "bash|zsh|fish", help::shell,
              [&options](const std::string& name) { options.shell = name; })
      ->required();
}

Completions completions_of(const CLI::App& app) {
  Completions own{app.get_name(), app.get_description()};
  for (const CLI::Option* option : app.get_options()) {
    std::string words = option->get_type_name();
    if (!check::contains(words, "|")) words.clear();
    std::ranges::replace(words, '|', ' ');
    if (option->nonpositional()) {
      own.options.push_back({option->get_lnames().at(0), option->get_description(),
                             option->get_expected_min() > 0, words});
    } else if (option->get_name() == "GAME" || option->get_name() == "PROBLEM_AND_PROGRAM") {
      for (const Game* game : api::all_games()) own.words.append(game->name).append(" ");
    } else {
      own.words += words;
    }
  }
  for (const CLI::App* inner : app.get_subcommands({}))
    own.commands.push_back(completions_of(*inner));
  return own;
}

// CLI11's own messages are in English, and start with the name of the argument.
Sentence why_of(const CLI::ParseError& error, const CLI::App& app) {
  // Its value, or a missing argument after it, would otherwise get the blame.
  const std::vector<std::string> left_over = app.remaining(true);
  for (const std::string& word : left_over) {
    if (word.starts_with('-') && word != "--" && word != "-")
      return say(help::unknown_option, printable(word));
  }
  if (const auto* refusal = dynamic_cast<const Command::Refusal*>(&error))
    return to_sentence(refusal->why);
  const std::string_view message = error.what();
  const std::string name = printable(message.substr(0, message.find_first_of(": ")));
  if (name == "PROBLEM_AND_PROGRAM") return check::text::usage;
  if (error.get_name() == "RequiredError") return say(help::is_required, name);
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr && !left_over.empty())
    return say(help::unexpected, printable(problems::GitUrl(left_over[0]).clean));
  if (error.get_name() == "ArgumentMismatch" && message.find(": ") == name.size())
    return say(check::contains(message, "missing") || check::contains(message, "At least")
                   ? help::lacks_value
                   : help::too_many,
               name);
  return say(help::bad_value, printable(message));
}

int run_problems(const CLI::App& problems, const Options& options) {
  if (problems.got_subcommand("add")) return add_collection(options);
  if (problems.got_subcommand("update")) return update_collections(options);
  if (problems.got_subcommand("remove")) return remove_collection(options);
  return list_collections(options);
}

}  // namespace

int run_command_line(Options& options) {
  CLI::App app("", "myosu");
  add_commands(app, options);
  const std::vector<std::string>& typed = options.check.typed;
  try {
    app.parse(std::vector<std::string>(typed.rbegin(), typed.rend() - (typed.empty() ? 0 : 1)));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return answered;
  } catch (const CLI::ParseError& error) {
    fail_usage(why_of(error, app));
  }
  if (app.got_subcommand("solve")) return run_on_game(solve, options);
  if (app.got_subcommand("explain")) return run_on_game(explain, options);
  if (app.got_subcommand("hint")) return run_on_game(hint, options);
  if (app.got_subcommand("generate")) {
    if (!options.check.references.empty() && (!options.format || !options.out))
      fail_usage(statement::text::reference_needs_out);
    if (options.format || options.largest) return generate_from_format(options);
    if (app.get_subcommand("generate")->count("GAME") == 0) fail_usage(help::game_or_format);
    return run_on_game(generate, options);
  }
  if (app.got_subcommand("format")) {
    if (!options.check.statement && options.check.samples.empty())
      fail_usage(statement::text::samples_or_statement);
    return draft_format(options);
  }
  if (options.check.request.fix && options.check.request.no_suspects)
    fail_usage(help::fix_needs_suspects);
  if (app.got_subcommand("check")) return check_program(options);
  if (app.got_subcommand("serve")) return serve(options);
  if (app.got_subcommand("problems")) return run_problems(*app.get_subcommand("problems"), options);
  if (app.got_subcommand("doctor")) return list_toolchains(options);
  if (app.got_subcommand("games")) return games(options);
  if (!app.got_subcommand("completion")) fail(say(help::command_needed, app.help()));
  print(completion_script(options.shell, completions_of(app)));
  return answered;
}

}  // namespace myosu::cli
