#include "check/languages/build.hpp"

#include <algorithm>
#include <fstream>

#include "check/exec/build_cache.hpp"
#include "check/exec/platform.hpp"
#include "check/languages/neighbours.hpp"
#include "check/languages/toolchain_files.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

constexpr RunLimits tool_limits{120, 4096, 2048};

// Tools keep the user's environment, through which version managers choose them, less the settings
// that would change a program. Secrets go too, since Rust's `env!` can put one into a program.
// ccache could not write to its cache.
Strings tool_environment(Strings settings) {
  constexpr std::array secret{"TOKEN", "SECRET", "PASSW", "KEY", "CREDENTIAL"};
  settings.emplace_back("CCACHE_DISABLE=1");
  constexpr std::array dropped{"TMPDIR=",    "LC_ALL=",     "LANGUAGE=",    "PYTHON",
                               "NODE_",      "JDK_JAVA",    "JAVA_TOOL",    "_JAVA_OPT",
                               "JAVA_OPTS=", "CLASSPATH=",  "GOFLAGS=",     "GOOS=",
                               "GOARCH=",    "GOCACHE=",    "GO111MODULE=", "MONO_",
                               "CLICOLOR",   "FORCE_COLOR", "GCC_COLORS=",  "LD_PRELOAD="};
  for (const std::string& setting : os::environment()) {
    const std::string name = setting.substr(0, setting.find('='));
    if (std::ranges::none_of(dropped,
                             [&](const char* start) { return setting.starts_with(start); }) &&
        std::ranges::none_of(secret, [&](const char* word) { return contains(name, word); }))
      settings.emplace_back(setting);
  }
  return settings;
}

bool is_script(const Path& program) {
  std::ifstream file(program);
  return file.get() == '#' && file.get() == '!';
}

void add_paths(std::vector<Path>& paths, const auto& more) {
  paths.insert(paths.end(), more.begin(), more.end());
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
             const Worker& worker, ToolAnswers& answers, WarmCompiler& compiler,
             const Refusals& refusals)
    : source(source),
      language(source.language->at(*options.target.judge)),
      options(options),
      folder(std::move(folder)),
      out(this->folder / "out"),
      warm_compiler(compiler),
      machine_(machine),
      worker_(worker),
      answers_(answers),
      refusals_(refusals) {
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

void Build::allow_toolchain(const Path& path) const {
  if (holds_home(path)) return;
  const std::vector<Path> installed = installation_of(path);
  const std::lock_guard lock(answers_.files_mutex);
  answers_.readable[language.name].insert(installed.begin(), installed.end());
}

std::optional<Path> Build::allow_modules(const Strings& extensions) {
  if (!options.helper) return {};
  Path beside = absolute(source.path).parent_path();
  add_paths(modules_.readable, imported_files(source.text, beside, extensions));
  if (modules_.readable.empty()) return {};
  modules_.listable = {beside};
  return beside;
}

Access Build::toolchains_access() const {
  Access access{paths_in(language.flags)};
  add_paths(access.readable, library_folders());
  const std::lock_guard lock(answers_.files_mutex);
  add_paths(access.readable, answers_.readable[language.name]);
  add_paths(access.listable, answers_.listable[language.name]);
  return access;
}

// A compiled program needs libraries, but not such files as its compiler's settings.
Access Build::programs_access() const {
  Access access = toolchains_access();
  if (language.toolchain->native) {
    const std::vector<Path> named = paths_in(language.flags);
    std::erase_if(access.readable, [&](const Path& path) {
      return has_content(path) && !contains(path.filename().string(), ".so") &&
             std::ranges::count(named, path) == 0;
    });
  }
  add_paths(access.readable, modules_.readable);
  add_paths(access.listable, modules_.listable);
  access.readable.push_back(folder);
  if (const Path input = absolute(source.path).parent_path() / "input.txt";
      has_content(input) && !os::is_link(input))
    access.readable.push_back(input);
  return access;
}

Path Build::locate(const Strings& names) const {
  const std::optional<Path> found = find_program(names);
  if (!found)
    throw MachineError(say(text::missing_toolchain, printable(names.at(0)), language.install));
  allow_toolchain(*found);
  return *found;
}

// What a wrapper script starts shows when it is asked for its version.
Outcome Build::run(const Strings& words, const Strings& settings) const {
  if (machine_.barred().read && is_script(words[0]))
    answer_to({words[0], std::string(language.toolchain->version_flag)}, settings);
  Outcome outcome = start_tool(words, settings, false);
  if (const auto why = outcome.clean() ? std::nullopt : refusals_.after_compile(source, outcome))
    throw MachineError(*why);
  return outcome;
}

Command Build::tool_command(const Strings& words, const Strings& settings) const {
  Access access = toolchains_access();
  add_paths(access.readable, tool_folders());
  add_paths(access.readable, tools_access.readable);
  access.writable = tools_access.writable;
  // Most of a tool's memory limit is never used, so it need not fit in the address space.
  constexpr std::int64_t unused_mib = 3072;
  return {.words = words,
          .environment = tool_environment(settings),
          .tool = true,
          .most_stack_mib = 64,
          .reserved_mib = reserved_mib - unused_mib,
          .access = std::move(access)};
}

std::optional<Outcome> Build::run_warm(const Strings& words, std::string_view input) const try {
  const Request request{.input = input, .limits = tool_limits};
  // Unless the run succeeds, the server ends with this function.
  std::unique_ptr<WarmServer> server = std::move(warm_compiler.server);
  if (!server) {
    Command command = tool_command(words, {});
    command.access.readable.push_back(machine_.scratch());
    command.access.writable = {warm_compiler.folder / "out"};
    server = machine_.start_server(command, request, worker_);
  }
  auto outcome = server ? server->run(request, worker_, tool_limits.seconds) : std::nullopt;
  if (!outcome) return {};
  warm_compiler.server = std::move(server);
  outcome->err = in_users_terms(outcome->err, copy_, source);
  return outcome;
} catch (const std::runtime_error&) {
  return {};  // a cold run will say what is wrong with the machine
}

Outcome Build::start_tool(const Strings& words, const Strings& settings, bool reads_all) const {
  Command command = tool_command(words, settings);
  command.access.writable.push_back(folder);
  command.access.reads_all = reads_all;
  // A runtime with a large reserve is not even tried without it, since it may hang for minutes.
  if (const auto low = machine_.lacks_address_space(command, tool_limits); low && reserved_mib > 0)
    throw MachineError(*low);
  Outcome outcome =
      run_or_throw(*machine_.runner_for(command, {}), {.limits = tool_limits}, worker_);
  outcome.err = in_users_terms(outcome.err, copy_, source);
  return outcome;
}

Outcome Build::compile(const Strings& words, const Strings& settings) const {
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

void Build::require_clean(const Strings& words) const {
  if (const Outcome outcome = run(words); !outcome.clean()) blame_tool(words[0], outcome);
}

void Build::blame_tool(const std::string& tool, const Outcome& outcome) const {
  throw MachineError(machine_.explain(
      say(text::tool_fails, printable(tool), excerpt(outcome.err + outcome.out, 8))));
}

void Build::compile_with_standards(
    const std::function<Outcome(const std::string&)>& attempt) const {
  Strings standards = language.standards;
  if (options.standard) {
    std::erase(standards, *options.standard);
    standards.insert(standards.begin(), *options.standard);
    if (options.only_standard) standards.resize(1);
  }
  Strings complaints;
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

Outcome Build::answer_to(const Strings& words, const Strings& settings) const {
  const std::lock_guard lock(answers_.mutex);
  if (answers_.by_command.contains(words)) return answers_.by_command[words];
  Outcome outcome = start_tool(words, settings, true);
  for (const auto& [kind, path] : outcome.refusals) {
    std::error_code gone;
    if (kind != Refusal::Kind::read || holds_home(path)) continue;
    const bool is_folder = std::filesystem::is_directory(path, gone);
    if (!is_folder && os::as_program(path)) allow_toolchain(path);
    const std::lock_guard files_lock(answers_.files_mutex);
    (is_folder ? answers_.listable : answers_.readable)[language.name].insert(path);
  }
  return answers_.by_command[words] = std::move(outcome);
}

Outcome Build::ask(const Strings& words, const Strings& settings) const {
  Outcome outcome = answer_to(words, settings);
  if (outcome.clean()) return outcome;
  const std::lock_guard lock(answers_.mutex);
  answers_.by_command.erase(words);  // the user may mend it before the next round of --watch
  blame_tool(words[0], outcome);
}

std::string Build::identity_of(const Path& compiler) const {
  const auto written =
      static_cast<std::int64_t>(last_write_time(compiler).time_since_epoch().count());
  std::string whole = canonical(compiler).string() + std::to_string(written);
  for (const Strings& settings : {language.flags, language.standards}) {
    for (const std::string& setting : settings) whole.append(" ").append(setting);
  }
  return whole;
}

void Build::cached(const Path& compiler, const std::string& key,
                   const std::function<void()>& make) const {
  const std::string whole = key + identity_of(compiler) + " " + options.standard.value_or("");
  if (options.helper && restore_build(whole, out)) return;
  make();
  // The sandbox has not let the linker set this mode.
  std::error_code none;
  permissions(program(), std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
              none);
  if (options.helper) keep_build(whole, out);
}

}  // namespace myosu::check
