// Keeps compiled helpers by content in the user's cache folder. A cache that cannot be used only
// costs time.
#pragma once

#include "check/process.hpp"

namespace myosu::check {

/// Copies the build that was kept under `key` into `folder`, if there is one.
bool restore_build(const std::string& key, const Path& folder);
void keep_build(const std::string& key, const Path& folder);

}  // namespace myosu::check
