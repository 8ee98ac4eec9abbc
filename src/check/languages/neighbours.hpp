// The files beside a source that it may read in the sandbox. A source often lies in the home folder
// or in Downloads, so it gets only the code that it names, and never its whole folder.
#pragma once

#include <set>

#include "check/exec/files.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

/// The files in `folders` that C or C++ text includes, directly or through one another.
std::set<Path> included_files(const std::string& text, const std::vector<Path>& folders);
/// True for a file of C or C++ in or below one of `folders`.
bool is_local_header(const Path& file, const std::vector<Path>& folders);

/// The files with these extensions in or below `folder` that Python or JavaScript text imports,
/// directly or through one another. A package counts whole.
std::set<Path> imported_files(const std::string& text, const Path& folder,
                              const Strings& extensions);

}  // namespace myosu::check
