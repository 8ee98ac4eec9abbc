// What a toolchain can do is found by building and running an empty program with it.
#include "messages/doctor.hpp"

#include "check/languages/packages.hpp"
#include "cli/commands.hpp"
#include "cli/local_runtime.hpp"
#include "core/json_writer.hpp"
#include "messages/sandbox.hpp"

namespace myosu::cli {
namespace {

struct Ability {
  std::string key;
  Phrase name;
};

struct Examined {
  std::string name;
  std::string install;
  std::optional<Path> path;
  std::string version;
  std::vector<Ability> abilities;
  std::optional<Sentence> fault;
};

void find_abilities(const check::Source& source, check::ProgramBuilder& programs,
                    check::Worker worker, bool runs_edits, std::vector<Ability>& found) {
  constexpr check::RunLimits roomy{60, 2048};
  constexpr int runs_until_warm = 3;
  const check::Toolchain& toolchain = *source.language->toolchain;
  check::BuildOptions options{.memory_mib = check::RunLimits().memory_mib};
  const auto program = programs.build(source, options, worker);
  worker.warm = true;
  check::Outcome outcome;
  for (int run = 0; run < runs_until_warm; ++run) {
    outcome = run_or_throw(*program, {.limits = roomy}, worker);
    if (!outcome.clean()) throw check::CompileError(outcome.err);
  }
  found.push_back({"stdin", doctor::standard_input});
  if (toolchain.outline != nullptr) found.push_back({"solution", doctor::solution});
  if (runs_edits && toolchain.has_own_grammar) found.push_back({"suspects", doctor::suspects});
  if (outcome.warm) found.push_back({"warm", doctor::warm});
  if (!toolchain.sanitizes) return;
  options.sanitized = true;
  try {
    if (programs.build(source, options, worker)->run({.limits = roomy}, worker).clean())
      found.push_back({"sanitizers", doctor::sanitizers});
  } catch (const check::MachineError&) {  // NOLINT(bugprone-empty-catch): then it has none
  }
}

Examined examine(const check::SourceLanguage& language, LocalRuntime& local) {
  const check::Runtime runtime = local.get();
  const check::Languages& languages = runtime.languages;
  Examined tool{language.name, language.install, find_program(language.programs)};
  if (!tool.path) return tool;
  const Path file = local.scratch() / ("empty" + language.extensions[0]);
  write_file(file, language.toolchain->empty_program);
  const check::Source source(file, languages, &language);
  try {
    tool.version = runtime.programs.version_of(source, runtime.scheduler.exclusive());
    find_abilities(source, runtime.programs, runtime.scheduler.exclusive(), runtime.runs_edits(),
                   tool.abilities);
  } catch (const check::CompileError& error) {
    tool.fault = check::excerpt(error.what(), 8);
  } catch (const check::MachineError& error) {
    tool.fault = error.why();
  }
  return tool;
}

std::string as_text(const Examined& tool, Language language) {
  constexpr std::size_t indent = 12;
  std::vector<Sentence> lines{tool.path ? printable(tool.path->string())
                                        : Sentence(doctor::missing)};
  if (!tool.version.empty()) lines.emplace_back(printable(tool.version));
  std::vector<Sentence> names;
  for (const Ability& ability : tool.abilities) names.emplace_back(ability.name);
  if (!names.empty()) lines.push_back(say(doctor::can, join(names, ", ", names.size())));
  if (tool.name == "git") lines.emplace_back(doctor::git_use);
  if (tool.fault) lines.push_back(say(doctor::broken, *tool.fault));
  if (!tool.path || tool.fault) lines.push_back(say(doctor::install, tool.install));
  std::string text;
  std::string margin = tool.name;
  for (const Sentence& line : lines) {
    margin.resize(indent, ' ');
    text += margin + line.in(language) + "\n";
    margin.clear();
  }
  return text;
}

void write_tool(JsonWriter& out, const Examined& tool, Language language) {
  out.object([&] {
    out.field("name", tool.name);
    out.field("path", tool.path ? std::optional(tool.path->string()) : std::nullopt);
    out.field("version", tool.version.empty() ? std::nullopt : std::optional(tool.version));
    out.key("can").list(tool.abilities, [&](const Ability& ability) { out.value(ability.key); });
    out.field("error", tool.fault ? std::optional(tool.fault->in(language)) : std::nullopt);
    out.field("install", tool.install);
  });
}

}  // namespace

int list_toolchains(const Options& options) {
  LocalRuntime local(options.check, 1);
  const check::Runtime runtime = local.get();
  const Sentence gaps = runtime.gaps();
  const Sentence sandbox = options.check.no_sandbox ? check::text::sandbox_off
                           : gaps.empty()           ? check::text::all_barred
                                                    : gaps;
  if (!options.json) print("sandbox     " + sandbox.in(options.language) + "\n");
  std::vector<Examined> tools;
  const auto add = [&](const Examined& tool) {
    tools.push_back(tool);
    if (!options.json) print(as_text(tool, options.language));
  };
  for (const check::SourceLanguage& language : runtime.languages.all()) {
    StatusLine::show(say(doctor::trying, language.name).in(options.language));
    add(examine(language, local));
  }
  add({"git", check::packages::git.command(), find_program({"git"})});
  const auto write_all_tools = [&](JsonWriter& out) {
    out.key("sandbox").list(runtime.sandbox.value_or(check::Barred()).names(),
                            [&](const std::string& name) { out.value(name); });
    out.key("tools").list(tools,
                          [&](const Examined& tool) { write_tool(out, tool, options.language); });
  };
  print(options.json ? json_object(write_all_tools) + "\n"
                     : "\n" + Sentence(doctor::needs_only_yours).in(options.language) + "\n");
  return answered;
}

}  // namespace myosu::cli
