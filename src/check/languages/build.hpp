// What a language's build steps work with: a folder of their own, and tools to run.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "check/languages/refusals.hpp"

namespace myosu::check {

/// What the compiler said about a source.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What all programs of one problem are built for.
struct Target {
  const JudgeRules* judge = &default_judge();
  std::optional<Signature> signature;  ///< unless they read standard input
};

struct BuildOptions {
  Target target;
  std::optional<Function> entry;  ///< set for a program that is called
  bool sanitized = false;
  bool bounds_checked =
      false;  ///< C and C++ stop at an index past an array, with no sanitizer's help
  bool profiled = false;
  /// It is cached, and may import the modules beside it.
  bool helper = false;
  bool edited = false;  ///< a copy with an edit, so that what it is refused is nobody's concern
  std::optional<std::string> standard;  ///< to try first
  bool only_standard = false;
  /// To compile, and not to run. Its warm runs are not audited.
  bool quick = false;
  /// The next check will need the same headers, so it is worth the time to precompile them.
  bool precompiles = false;
  std::optional<Path> testlib;  ///< the folder of testlib.h
  std::int64_t memory_mib = 0;  ///< the limit that it will run under
  /// If it is set, it gets the reasons why the judge would not take what this machine does.
  std::vector<Sentence>* objections = nullptr;
};

/// What tools have said about themselves, so that each is asked once.
struct ToolAnswers {
  std::mutex mutex;
  std::map<Strings, Outcome> by_command;
  std::map<Path, std::string> standards;  ///< with which each source compiled
  std::mutex files_mutex;
  /// What each language's toolchain may read in the sandbox.
  std::map<std::string, std::set<Path>> readable, listable;
};

/// A compiler that stays started from one build to the next. Only Java has one.
struct WarmCompiler {
  std::mutex mutex;  ///< held for all that is done with it and its folder
  Path folder;       ///< it may write only in `out`, within this
  std::unique_ptr<WarmServer> server;
};

/// A file of src/check/languages that is built into the program, such as "python/warm.py".
std::string_view embedded_file(std::string_view name);

/// Its functions throw MachineError if a tool is missing or cannot run.
class Build {
 public:
  Build(const Source& source, const BuildOptions& options, Path folder, Machine& machine,
        const Worker& worker, ToolAnswers& answers, WarmCompiler& compiler,
        const Refusals& refusals);

  const Source& source;
  const SourceLanguage language;  ///< as the judge has it
  const BuildOptions& options;
  const Path folder;
  const Path out;  ///< the part of `folder` that is cached

  Path put(const std::string& name, std::string_view content) const;
  /// Under the last part of its name.
  Path put_embedded(std::string_view name) const;
  /// The file that stands for the user's in what tools and runtimes say.
  Path put_source(const std::string& name, std::string_view content);
  [[nodiscard]] const Path& copy() const { return copy_; }

  /// Where a native compiler puts it.
  [[nodiscard]] std::string program() const;
  /// For that program, on a system where its file sets the size of its stack.
  [[nodiscard]] Executable with_judges_stack(Executable executable) const;
  /// Likewise for a runtime, which is then a copy.
  [[nodiscard]] Path with_stack(const Path& runtime, std::int64_t mib) const;

  /// Lets this language's tools and programs read a file or a folder of its toolchain.
  void allow_toolchain(const Path& path) const;
  /// Lets a helper import the modules beside its source. Returns their folder, if there are any.
  std::optional<Path> allow_modules(const Strings& extensions);
  /// What the program that was built may use.
  [[nodiscard]] Access programs_access() const;

  /// The first of these on the PATH.
  [[nodiscard]] Path locate(const Strings& names) const;
  /// `settings` are NAME=value.
  Outcome run(const Strings& words, const Strings& settings = {}) const;
  /// Gives `input` to the warm compiler, which `words` start if need be. Nothing if it cannot
  /// serve.
  std::optional<Outcome> run_warm(const Strings& words, std::string_view input) const;
  /// Throws CompileError unless it succeeds.
  Outcome compile(const Strings& words, const Strings& settings = {}) const;
  /// For Myosu's own code, so that a failure is the machine's.
  void require_clean(const Strings& words) const;
  /// Compiles with each of the language's standards until one fits. If none does, the CompileError
  /// is that of the one with the fewest errors.
  void compile_with_standards(const std::function<Outcome(const std::string&)>& attempt) const;
  /// For a question that does not involve the source, so that a failure is the machine's. As no
  /// stranger's code runs, the tool may read any file, and what it reads counts as the toolchain's.
  Outcome ask(const Strings& words, const Strings& settings = {}) const;
  /// What the key of a cache must hold besides the source: the compiler and its settings.
  [[nodiscard]] std::string identity_of(const Path& compiler) const;
  /// For a helper, `make` runs only if `out` cannot be had from the cache.
  void cached(const Path& compiler, const std::string& key,
              const std::function<void()>& make) const;

  /// The address space that this language's tools reserve.
  std::int64_t reserved_mib = 0;
  /// What its tools may use besides the toolchain and `folder`.
  Access tools_access;
  WarmCompiler& warm_compiler;

 private:
  [[nodiscard]] Command tool_command(const Strings& words, const Strings& settings) const;
  Outcome start_tool(const Strings& words, const Strings& settings, bool reads_all) const;
  [[noreturn]] void blame_tool(const std::string& tool, const Outcome& outcome) const;
  Outcome answer_to(const Strings& words, const Strings& settings) const;
  [[nodiscard]] Access toolchains_access() const;

  Machine& machine_;
  const Worker& worker_;
  ToolAnswers& answers_;
  const Refusals& refusals_;
  Path copy_;
  Access modules_;
};

/// A tool's or a runtime's words, with the user's file name in place of its copy's.
std::string in_users_terms(std::string words, const Path& copy, const Source& source);

}  // namespace myosu::check
