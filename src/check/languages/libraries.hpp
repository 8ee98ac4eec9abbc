// The libraries of judges that a source uses.
#pragma once

#include "check/languages/source.hpp"

namespace myosu::check {

std::vector<const Library*> libraries_in(const Source& source);
/// Why there can be no verdict, if a compiler or a runtime has `said` that it lacks one.
std::optional<Sentence> missing_library(const Source& source, std::string_view said);

}  // namespace myosu::check
