// A program's text, and what its syntax tree tells.
#pragma once

#include "check/engine/local_file.hpp"
#include "check/languages/language.hpp"

namespace myosu::check {

struct Source {
  /// `run_as` may be null, and the extension then decides. Throws Error if the file cannot be read,
  /// its language is not supported, or anything but a comment is not UTF-8.
  Source(const Path& file, const Languages& languages, const SourceLanguage* run_as = nullptr);

  [[nodiscard]] std::string name() const { return path.filename().string(); }
  /// A copy of the same file that has other code.
  [[nodiscard]] Source with_text(std::string other) const;
  /// Whether its code has one of these words, which stand between spaces.
  [[nodiscard]] bool mentions(std::string_view words) const;
  [[nodiscard]] bool reads_standard_input() const;
  [[nodiscard]] bool prints() const;
  /// As an interactive program must.
  [[nodiscard]] bool flushes_before_reading() const;

  Path path;
  const SourceLanguage* language;
  std::string text;                          ///< valid UTF-8, with the user's line numbers
  std::shared_ptr<const syntax::Tree> tree;  ///< of that text
  LocalFiles local_files;
};

}  // namespace myosu::check
