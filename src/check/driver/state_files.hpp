// Myosu's own files in the user's state folder, which are named by a fingerprint of their content.
#pragma once

#include <vector>

#include "check/exec/files.hpp"

namespace myosu::check {

/// Empty if the user has no such folder.
Path state_folder(std::string_view name);
std::string fingerprint_of(std::string_view text);
std::vector<Path> latest_first(const Path& folder, std::string_view extension);
/// Deletes the rest, each with its `.out`.
void keep_latest(const Path& folder, std::string_view extension, std::size_t most);

}  // namespace myosu::check
