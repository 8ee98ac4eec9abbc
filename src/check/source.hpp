// What can be told from a program's text.
#pragma once

#include "check/toolchains.hpp"

namespace myosu::check {

struct Source {
  /// Throws Error if the file cannot be read or its language is not supported.
  Source(const Path& file, const Toolchains& toolchains);

  /// The text between the brackets where `solution` is defined, and the words before its name.
  struct Signature {
    std::string result;
    std::string parameters;
  };
  [[nodiscard]] std::optional<Signature> solution() const;
  [[nodiscard]] bool reads_standard_input() const;
  /// The name that javac wants for the file.
  [[nodiscard]] std::string public_class() const;

  Path path;
  const Toolchain* toolchain;
  std::string text;  ///< valid UTF-8, with the user's line numbers
  std::string code;  ///< the same without comments and the insides of literals
};

}  // namespace myosu::check
