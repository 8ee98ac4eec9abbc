// What a sandbox lets a program do. docs/sandbox.md describes it for users.
#pragma once

#include <vector>

#include "check/exec/files.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

/// The files that a program may use. A folder stands for all that is in it.
struct Access {
  std::vector<Path> readable;
  std::vector<Path> listable;  ///< only the names in them can be read
  std::vector<Path> writable;  ///< and readable
  /// For a toolchain that runs with no source. It may read any file, and what it reads outside
  /// these lists still comes back in `Outcome::refusals`.
  bool reads_all = false;
};

/// What the user has asked for.
struct SandboxOptions {
  bool enabled = true;
  std::vector<Path> readable;
};

/// What a machine's sandbox stops.
struct Barred {
  bool write = false;
  bool read = false;
  bool network = false;
  bool signals = false;

  static constexpr Barred everything() { return {true, true, true, true}; }
  /// As the JSON reports have them.
  [[nodiscard]] Strings names() const;
  /// Names what is not barred. Empty if everything is.
  [[nodiscard]] Sentence gaps() const;
};

}  // namespace myosu::check
