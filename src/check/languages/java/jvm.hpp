// What Java and Kotlin share.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// The `java` on the PATH, or in the language's `programs`, with the judge's settings.
Executable on_jvm(Build& build, const Strings& programs);
/// Flags for a heap that seldom needs collecting. They outrank earlier ones.
Strings roomy_heap(const Build& build);
void classify_jvm(const Source& source, Outcome& outcome);

}  // namespace myosu::check
