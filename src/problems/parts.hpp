// The files that a problem of the user's own is made of.
#pragma once

#include <map>

#include "input/comparison.hpp"
#include "languages/language.hpp"

namespace myosu::problems {

struct Parts {
  struct Fixed {
    Path input;  ///< a file, or a program that prints one case
    bool printed = false;
    std::optional<Path> answer;
  };

  std::optional<Path> folder;
  std::optional<Path> reference;
  bool own_reference = false;  ///< it came from `--ref`, and nobody has tested it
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

/// Reads a folder in the layout of testcase.ac, Kattis or SWEA, or of plain pairs. `reference`
/// takes the place of its own. Throws Error if it lacks cases or answers.
Parts read_folder(const Path& folder, const std::optional<Path>& reference,
                  const check::Languages& languages);

}  // namespace myosu::problems
