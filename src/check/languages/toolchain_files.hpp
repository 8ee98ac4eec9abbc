// Which files belong to a toolchain, and so may be read in the sandbox.
#pragma once

#include "check/exec/files.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

/// The file, and the programs, libraries and headers that were installed with it.
std::vector<Path> installation_of(const Path& file);
/// What the user's environment names for compilers: the PATH, CPATH and their like, and the folders
/// of version managers.
std::vector<Path> tool_folders();
/// Those of LD_LIBRARY_PATH.
std::vector<Path> library_folders();
/// The absolute paths in flags such as `-I/a` or `-Wl,-rpath,/b`.
std::vector<Path> paths_in(const Strings& flags);
/// True for the home folder and those above it, which are never a toolchain's.
bool holds_home(const Path& folder);

}  // namespace myosu::check
