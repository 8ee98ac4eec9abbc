// The files of `--out` and `--svg`.
#pragma once

#include "check/exec/user_files.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {

/// At its end it tells the user of the earlier files that were renamed, also after an error.
class OutputFiles : public UserFiles {
 public:
  explicit OutputFiles(Language language) : language_(language) {}
  OutputFiles(const OutputFiles&) = delete;
  OutputFiles& operator=(const OutputFiles&) = delete;
  ~OutputFiles() {
    if (const Sentence renamed = note(); !renamed.empty()) print_error(renamed, language_);
  }

 private:
  Language language_;
};

}  // namespace myosu::cli
