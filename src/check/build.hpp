// Turns a source file into something that can be run, in the scratch folder.
#pragma once

#include "check/crew.hpp"
#include "check/source.hpp"

namespace myosu::check {

struct BuildOptions {
  std::optional<std::size_t> arity;  ///< set for a `solution()` program
  bool sanitized = false;
  /// It is cached, and may import the modules beside it.
  bool helper = false;
  std::optional<std::string> standard;  ///< to try first
  std::optional<Path> testlib;          ///< the folder of testlib.h
};

struct Program {
  const Toolchain* toolchain = nullptr;
  Path runner;  ///< the binary or the runtime
  Words arguments;
  std::string module_path;  ///< an environment setting, or nothing
  bool calls = false;
  Path copy;         ///< the scratch copy of the source
  std::string name;  ///< the user's name for it

  [[nodiscard]] Words command(const RunLimits& limits) const;
  /// A compiler's or a runtime's words, with the user's file name for ours.
  [[nodiscard]] std::string in_users_terms(std::string words) const;
};

struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws CompileError with the compiler's words, or Error if the toolchain is missing.
Program build(const Source& source, const BuildOptions& options, const Path& folder,
              Worker& worker);

}  // namespace myosu::check
