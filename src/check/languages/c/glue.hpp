#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// What follows glue.inc, so that runtime.c can call the entry of a C or a C++ source.
std::string c_glue(const BuildOptions& options);
std::string cpp_glue(const BuildOptions& options);
/// Whether a C `solution()` returns a list, whose length only the expected result can tell.
bool returns_c_array(const Function& entry);

}  // namespace myosu::check
