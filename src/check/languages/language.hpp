// How each language is built and run: one table, which a judge adds to and `--judge FILE`
// overrides.
#pragma once

#include "check/exec/machine.hpp"
#include "check/judges/judges.hpp"
#include "check/languages/probe.hpp"
#include "check/syntax/outline.hpp"

namespace myosu::check {

using syntax::Dialect;
using syntax::Function;

class Build;
struct Source;

/// The form in which a harness reads its calls.
enum class CallForm : std::uint8_t {
  json,   ///< a JSON list a line
  typed,  ///< words that a typed language can read with no parser
};

struct Executable {
  Command cold;
  std::optional<Command> server;  ///< as check/exec/warm_server.hpp describes it
  CallForm calls = CallForm::json;
  /// The memory that an endless recursion takes before the runtime stops it, if the runtime does.
  std::int64_t overflow_mib = 0;
  /// What its runtime takes besides the memory that a judge limits.
  std::int64_t uncounted_mib = 0;
};

/// A language's own code, from its folder.
struct Toolchain {
  /// The grammar that reads it. A language with none of its own names the nearest, which is enough
  /// to find its comments and literals.
  Dialect dialect{};
  bool has_own_grammar = false;
  /// Throws CompileError or MachineError.
  Executable (*build)(Build&) = nullptr;
  /// The one place that reads this language's words on standard error. It sets the symptom.
  void (*classify)(const Source&, Outcome&) = nullptr;
  /// Null if its programs can only read standard input.
  std::vector<Function> (*outline)(Build&) = nullptr;
  bool sanitizes = false;
  bool native = false;  ///< its programs start at once
  /// The source with a probe in it, if the language has that one. Null if it has none.
  std::optional<std::string> (*probed)(Build&, Probe) = nullptr;

  std::string_view empty_program;
  std::string_view version_flag = "--version";
};

struct SourceLanguage {
  std::string name;
  Strings extensions;
  const Toolchain* toolchain = nullptr;
  std::string install;  ///< the command that installs it
  Strings programs;     ///< the first one found is used
  Strings standards;    ///< tried in turn, as a learner would pick among the judge's
  Strings flags;        ///< of the compiler for a native language, and of the runtime for the rest
  /// No limit is lower, since a judge does not count all that a process needs to start.
  std::int64_t least_mib = 64;
  /// What follows the name of a judge's macro in its flag `-DNAME`. Null if it gets none.
  const char* macro_suffix = nullptr;
  /// From `--judge FILE`, in place of the judge's own.
  std::vector<std::pair<double Allowance::*, double>> allowance_settings;

  [[nodiscard]] SourceLanguage at(const JudgeRules& judge) const;
  /// Of a run, given those of the problem.
  [[nodiscard]] RunLimits limits_at(const JudgeRules& judge, const RunLimits& limits) const;
};

class Languages {
 public:
  Languages();
  /// Throws Error if the file is malformed.
  void override_from(const Path& yaml);
  /// There must be one.
  SourceLanguage& at(std::string_view name);
  /// Null if there is none.
  [[nodiscard]] const SourceLanguage* named(std::string_view name) const;
  [[nodiscard]] const SourceLanguage* of(const Path& source) const;
  [[nodiscard]] const std::vector<SourceLanguage>& all() const { return table_; }

 private:
  std::vector<SourceLanguage> table_;
};

}  // namespace myosu::check
