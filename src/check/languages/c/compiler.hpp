// The steps of C and C++ that differ between a computer's compiler and the browser's. A build has
// local_compiler.cpp or browser_compiler.cpp.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// A sanitizer ends the program with this code, which tells its report from the program's own
/// words.
inline constexpr int sanitizer_exit = 86;

inline bool is_cpp(const Source& source) {
  return source.language->toolchain->dialect == Dialect::cpp;
}

inline std::string runtime_source() {
  return std::string(embedded_file("c/runtime.c")).append(embedded_file("c/nodes.c"));
}

/// The source's own code with its macros and `#if` settled, as far as that can be had.
std::string preprocessed(Build& build);
/// `text` is the source with its glue. For a program that is called, runtime.c starts it.
Executable compile_c_program(Build& build, std::string text);

}  // namespace myosu::check
