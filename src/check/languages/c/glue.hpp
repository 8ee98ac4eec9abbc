#pragma once

#include "check/languages/language.hpp"

namespace myosu::check {

/// What follows a C or C++ source so that runtime.c can call `entry` with `arity` arguments.
std::string c_glue(const Function& entry, std::size_t arity);
std::string cpp_glue(const Function& entry, std::size_t arity);
/// Whether a C function returns a list, whose length only the expected result can tell.
bool returns_c_array(const Function& entry);

}  // namespace myosu::check
