// A program's text, and what its tokens tell.
#pragma once

#include "check/engine/local_file.hpp"
#include "check/languages/language.hpp"

namespace myosu::check {

struct Source {
  /// `run_as` may be null, and the extension then decides. Throws Error if the file cannot be read,
  /// its language is not supported, or anything but a comment is not UTF-8.
  Source(const Path& file, const Languages& languages, const SourceLanguage* run_as = nullptr);

  [[nodiscard]] std::string name() const { return path.filename().string(); }
  [[nodiscard]] std::vector<Token> tokens() const {
    return code_tokens(text, language->toolchain->syntax);
  }
  [[nodiscard]] bool mentions(std::initializer_list<std::string_view> names) const;
  [[nodiscard]] bool reads_standard_input() const;
  [[nodiscard]] bool prints() const;

  Path path;
  const SourceLanguage* language;
  std::string text;  ///< valid UTF-8, with the user's line numbers
  LocalFiles local_files;
};

}  // namespace myosu::check
