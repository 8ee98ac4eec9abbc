// A problem made of the user's own programs and files.
#pragma once

#include <map>

#include "check/problem.hpp"
#include "check/toolchains.hpp"

namespace myosu::problems {

using check::Path;

struct Parts {
  struct Fixed {
    Path input;  ///< a file, or a program that prints one case
    bool printed = false;
    std::optional<Path> answer;
  };

  std::optional<Path> reference;
  std::vector<Path> generators;
  std::vector<Fixed> fixed;
  std::optional<Path> validator;
  std::optional<Path> checker;
  std::optional<Path> testlib;  ///< the folder of testlib.h
  check::RunLimits limits;
  bool may_define_solution = false;
  bool output_only = false;
  /// C and C++ standards by file name. The others are first tried as `cpp_standard`.
  std::map<std::string, std::string> standards;
  std::optional<std::string> cpp_standard;
};

/// Reads a folder in the layout of testcase.ac, or of plain .in and .out files.
Parts read_folder(const Path& folder, const check::Toolchains& toolchains);

/// Builds the parts. A part that fails, now or later, is an Error that names it.
std::unique_ptr<check::Problem> assemble(const Parts& parts, const check::Toolchains& toolchains,
                                         check::Crew& crew);

}  // namespace myosu::problems
