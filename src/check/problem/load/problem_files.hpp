// The files that a problem of the user's own is made of.
#pragma once

#include <map>
#include <set>

#include "check/input/comparison.hpp"
#include "check/languages/language.hpp"
#include "check/statement/page/page.hpp"

namespace myosu::problems {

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

  check::RunLimits limits;
  check::Comparison comparison;
  bool allowances = true;
  bool output_only = false;
  bool several_answers = false;
  /// testcase.ac's language tags, such as cpp14 or pypy3, by file name.
  std::map<std::string, std::string> codes;
  std::vector<Sentence> notes;

  /// The language and the standard that the folder asks for. Either may be left open.
  [[nodiscard]] std::pair<const check::SourceLanguage*, std::optional<std::string>> dialect_of(
      const Path& file, const check::Languages& languages) const;
};

/// Reads a folder in the layout of testcase.ac, Kattis or SWEA, or of plain pairs. The
/// references and the format file of `parts` take the place of its own. Throws Error if there are
/// then no cases or no answers.
void add_folder(const Path& folder, const check::Languages& languages, ProblemFiles& parts);

/// Reads a folder of pairs, one input, or Competitive Companion's JSON with its limits. Throws
/// Error if there is no sample.
void add_samples(const Path& path, const check::Languages& languages, ProblemFiles& parts);

/// Reads a problem's page, as copied text or as HTML. Call it first, since all else outranks it.
/// Throws Error if it holds no statement.
void add_statement(const std::string& name, std::string_view bytes, bool needs_samples,
                   ProblemFiles& parts);
inline constexpr std::size_t most_page_mib = 20;

/// Those of a folder and of its folders of tests.
std::set<Path> files_of(const Path& folder);
/// With its answer, if the name is one that judges and tools give to inputs.
std::optional<ProblemFiles::Fixed> as_case(const Path& file);

}  // namespace myosu::problems
