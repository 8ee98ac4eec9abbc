// What Java and Kotlin share.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// The `java` on the PATH, or in the language's `programs`, with the judge's settings.
Executable on_jvm(Build& build, const Strings& programs);
void classify_jvm(const Source& source, Outcome& outcome);

}  // namespace myosu::check
