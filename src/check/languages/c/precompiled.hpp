// Most of a C++ compile goes to the standard headers. They and Myosu's own files are the same after
// an edit, so they are compiled once and kept.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

/// The lines at the top of a source that only bring in standard headers. Reading them first changes
/// nothing, since the source would read them first too.
std::string leading_includes(std::string_view source);

struct FixedParts {
  std::string includes;
  std::vector<Path> files;  ///< Myosu's own, which are linked before the source
};

/// The words that stand for `parts.files` in a command that has `compiler` and `flags`. Nothing if
/// they have not been compiled, and if `makes` does not succeed in that.
std::optional<Strings> precompiled(Build& build, const Path& compiler, const Strings& flags,
                                   const FixedParts& parts, bool makes);

}  // namespace myosu::check
