// Keeps compiled helpers by content in the user's cache folder. A cache that cannot be used, or an
// entry that is damaged, only costs time.
#pragma once

#include "check/exec/files.hpp"

namespace myosu::check {

/// Where a toolchain may keep a cache of its own. Empty if the user has no such folder.
Path cache_folder(std::string_view name);

/// Copies the build that was kept under `key` into the empty `folder`, if there is a sound one.
bool restore_build(const std::string& key, const Path& folder);
void keep_build(const std::string& key, const Path& folder);

}  // namespace myosu::check
