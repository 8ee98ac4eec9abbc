#include "languages/build.hpp"

#include <algorithm>

#include "exec/build_cache.hpp"
#include "exec/platform.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// Tools keep the user's environment, through which version managers choose them, less the settings
// that would change a program.
Words tool_environment(Words settings) {
  constexpr std::array dropped{"TMPDIR=",    "LC_ALL=",     "LANGUAGE=",    "PYTHON",
                               "NODE_",      "JDK_JAVA",    "JAVA_TOOL",    "_JAVA_OPT",
                               "JAVA_OPTS=", "CLASSPATH=",  "GOFLAGS=",     "GOOS=",
                               "GOARCH=",    "GOCACHE=",    "GO111MODULE=", "MONO_",
                               "CLICOLOR",   "FORCE_COLOR", "GCC_COLORS=",  "LD_PRELOAD="};
  for (const std::string& setting : os::environment()) {
    if (std::ranges::none_of(dropped, [&](const char* name) { return setting.starts_with(name); }))
      settings.emplace_back(setting);
  }
  return settings;
}

std::size_t count_errors(const std::string& said) {
  return std::ranges::count_if(lines_of(said),
                               [](std::string_view line) { return contains(line, "error"); });
}

}  // namespace

std::string in_users_terms(std::string words, const Path& copy, const Source& source) {
  if (copy.empty() || words.empty()) return words;
  // A trace on the JVM has only the file's name, in brackets.
  replace_all(words, "(" + copy.filename().string() + ":", "(" + source.name() + ":");
  replace_all(words, copy.string(), source.name());
  replace_all(words, (copy.parent_path() / "").string(), "");
  // Go names it from the folder that it runs in, where that is shorter.
  replace_all(words, ("../.." / copy.parent_path().filename() / copy.filename()).string(),
              source.name());
  return words;
}

Build::Build(const Source& source, const BuildOptions& options, Path folder, Machine& machine,
             const Worker& worker, ToolAnswers& answers)
    : source(source),
      language(*source.language),
      options(options),
      folder(std::move(folder)),
      out(this->folder / "out"),
      machine_(machine),
      worker_(worker),
      answers_(answers) {
  make_folder(out);
}

Path Build::put(const std::string& name, std::string_view content) const {
  make_folder((folder / name).parent_path());
  write_file(folder / name, content);
  return folder / name;
}

Path Build::put_embedded(std::string_view name) const {
  return put("myosu/" + Path(name).filename().string(), embedded_file(name));
}

Path Build::put_source(const std::string& name, std::string_view content) {
  return copy_ = put(name, content);
}

std::string Build::program() const {
  return (out / (on_windows ? "program.exe" : "program")).string();
}

// A stack as large as the memory limit is full only just past that limit.
Executable Build::with_judges_stack(Executable executable) const {
  constexpr std::int64_t least_mib = 64;
  if (!on_windows) return executable;
  os::set_stack(program(),
                std::clamp(options.memory_mib, least_mib, executable.cold.most_stack_mib));
  executable.overflow_mib = 2 * least_mib;
  return executable;
}

Path Build::with_stack(const Path& runtime, std::int64_t mib) const {
  if (!on_windows) return runtime;
  Path own = machine_.scratch() / runtime.filename();
  const std::lock_guard lock(answers_.mutex);
  if (!exists(own)) {
    write_file(own, read_file(runtime));
    os::set_stack(own, mib);
  }
  return own;
}

Path Build::locate(const Words& names) const {
  if (auto found = find_program(names)) return std::move(*found);
  throw MachineError(say(text::missing_toolchain, printable(names.at(0)), language.install));
}

Outcome Build::run(const Words& words, const Words& settings) const {
  constexpr RunLimits limits{120, 4096, 2048};
  // Most of that memory limit is never used, so it need not fit in the address space.
  constexpr std::int64_t unused_mib = 3072;
  const Command command{.words = words,
                        .environment = tool_environment(settings),
                        .tool = true,
                        .most_stack_mib = 64,
                        .reserved_mib = reserved_mib - unused_mib};
  // A runtime with a large reserve is not even tried without it, since it may hang for minutes.
  if (const auto low = machine_.lacks_address_space(command, limits); low && reserved_mib > 0)
    throw MachineError(*low);
  Outcome outcome = run_or_throw(*machine_.runner_for(command, {}), {.limits = limits}, worker_);
  outcome.err = in_users_terms(outcome.err, copy_, source);
  return outcome;
}

Outcome Build::compile(const Words& words, const Words& settings) const {
  Outcome outcome = run(words, settings);
  // A wrapper script says with these that it could not start the compiler.
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  if (const int code = outcome.usage.code; code == not_executable || code == not_found)
    throw MachineError(say(text::tool_fails, printable(words[0]), excerpt(outcome.err, 8)));
  if (!outcome.clean())
    throw CompileError(outcome.err + in_users_terms(outcome.out, copy_, source));
  return outcome;
}

void Build::compile_with_standards(
    const std::function<Outcome(const std::string&)>& attempt) const {
  Words standards = language.standards;
  if (options.standard) {
    std::erase(standards, *options.standard);
    standards.insert(standards.begin(), *options.standard);
    if (options.only_standard) standards.resize(1);
  }
  Words complaints;
  for (const std::string& standard : standards) {
    const Outcome outcome = attempt(standard);
    if (outcome.clean()) {
      const std::lock_guard lock(answers_.mutex);
      answers_.standards[source.path] = standard;
      return;
    }
    complaints.push_back(outcome.err);
  }
  throw CompileError(std::ranges::min(complaints, {}, count_errors));
}

Outcome Build::ask(const Words& words, const Words& settings) const {
  const std::lock_guard lock(answers_.mutex);
  if (!answers_.by_command.contains(words)) {
    Outcome outcome = run(words, settings);
    if (!outcome.clean()) {
      throw MachineError(machine_.explain(
          say(text::tool_fails, printable(words[0]), excerpt(outcome.err + outcome.out, 8))));
    }
    answers_.by_command[words] = std::move(outcome);
  }
  return answers_.by_command[words];
}

void Build::cached(const Path& compiler, const std::string& key,
                   const std::function<void()>& make) const {
  const auto written =
      static_cast<std::int64_t>(last_write_time(compiler).time_since_epoch().count());
  std::string whole = key + canonical(compiler).string() + std::to_string(written);
  for (const Words& settings :
       {language.flags, language.standards, {options.standard.value_or("")}}) {
    for (const std::string& setting : settings) whole.append(" ").append(setting);
  }
  if (options.helper && restore_build(whole, out)) return;
  make();
  if (options.helper) keep_build(whole, out);
}

}  // namespace myosu::check
