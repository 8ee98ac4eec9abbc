// The files that a problem of the user's own is made of.
#pragma once

#include <map>
#include <set>

#include "check/input/comparison.hpp"
#include "check/languages/language.hpp"
#include "check/statement/page/page.hpp"

namespace myosu::problems {

/// How a checker is called.
enum class CheckerProtocol : std::uint8_t {
  testlib,  ///< with the input, the output and the answer. Exits 1 and 2 are a wrong answer
  kattis,   ///< with the input, the answer and a folder, and the output on standard input
  cph,      ///< with the input and the output
};

struct ProblemFiles {
  struct Fixed {
    Path input;  ///< a file, or a program that prints one case
    bool printed = false;
    std::optional<Path> answer;
    std::optional<check::Case> text;  ///< in place of the files; `input` then only names it
    bool unsure = false;              ///< it was cut out of a page, perhaps at the wrong place

    [[nodiscard]] bool has_answer() const;
  };

  std::optional<Path> folder;
  std::vector<Path> references;  ///< the first answers, and any others must agree
  bool own_reference = false;    ///< they came from `--ref`, and nobody has tested them
  std::optional<Path> format;
  std::shared_ptr<const statement::Page> page;
  std::vector<Path> generators;
  std::vector<Fixed> fixed;
  std::optional<Path> validator;
  std::optional<Path> checker;
  std::optional<Path> testlib;  ///< the folder of testlib.h

  std::map<std::string, std::string> mended;  ///< conditions of the page's, and what they should be

  std::optional<CheckerProtocol> checker_protocol;
  check::Strings checker_arguments, validator_arguments;

  /// Null if nothing names one.
  const check::JudgeRules* judge = nullptr;
  bool judge_is_given = false;  ///< by the user, so that the program's form does not outrank it
  std::optional<double> seconds;
  std::optional<std::int64_t> memory_mib;
  check::LocalFiles judges_files;
  check::Comparison comparison;
  std::optional<check::Ordering> order;  ///< in place of the page's
  bool case_counts = false;              ///< also at a judge that usually ignores it
  bool output_only = false;
  bool several_answers = false;
  /// testcase.ac's language tags, such as cpp14 or pypy3, by file name.
  std::map<std::string, std::string> codes;
  std::vector<Sentence> notes;

  /// Before any allowance.
  [[nodiscard]] check::RunLimits limits_at(const check::JudgeRules& rules,
                                           const check::SourceLanguage& language) const;
  /// The language and the standard that the folder asks for. Either may be left open.
  [[nodiscard]] std::pair<const check::SourceLanguage*, std::optional<std::string>> dialect_of(
      const Path& file, const check::Languages& languages) const;
};

/// Reads a folder in the layout of testcase.ac, Kattis or SWEA, or of plain pairs. The
/// references and the format file of `parts` take the place of its own. Throws Error if there are
/// then no cases or no answers.
void add_folder(const Path& folder, const check::Languages& languages, ProblemFiles& parts);

/// Reads a folder of pairs, one input, or Competitive Companion's JSON with its limits. Throws
/// Error if there is no sample. `program` picks among the files that CPH keeps in a folder.
void add_samples(const Path& path, const Path& program, const check::Languages& languages,
                 ProblemFiles& parts);

/// Reads a problem's page, as copied text or as HTML. Call it first, since all else outranks it.
/// Throws Error if it holds no statement.
void add_statement(const std::string& name, std::string_view bytes, bool needs_samples,
                   ProblemFiles& parts);
inline constexpr std::size_t most_page_mib = 20;

/// Competitive Companion's JSON from a stranger: it can name no file to read or to run.
void add_companion_problem(const std::string& name, std::string_view json, ProblemFiles& parts);

/// The steps of those.
void add_companion(const Path& file, ProblemFiles& parts);
std::optional<Path> cph_file_for(const Path& folder, const Path& program);
void add_atcoder_metadata(const Path& folder, ProblemFiles& parts);
/// Returns its accepted programs.
std::vector<Path> add_kattis_package(const Path& folder, const check::Languages& languages,
                                     ProblemFiles& parts);
/// Those of a folder and of its folders of tests.
std::set<Path> files_of(const Path& folder);
/// With its answer, if the name is one that judges and tools give to inputs.
std::optional<ProblemFiles::Fixed> as_case(const Path& file);

}  // namespace myosu::problems
