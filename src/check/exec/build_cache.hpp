// Keeps what compilers have made, by content, in the user's cache folder. A cache that cannot be
// used, or an entry that is damaged, only costs time. Each cache has a limit on its size.
#pragma once

#include <functional>

#include "check/exec/files.hpp"

namespace myosu::check {

/// Where a toolchain may keep a cache of its own. Empty if the user has no such folder.
Path cache_folder(std::string_view name);
/// Removes the folders in `cache` that were used longest ago, until the rest fit.
void trim_cache(const Path& cache, std::uintmax_t most_mib);

/// Copies the build that was kept under `key` into the empty `folder`, if there is a sound one.
bool restore_build(const std::string& key, const Path& folder);
void keep_build(const std::string& key, const Path& folder);

/// Precompiled headers are too large to copy, so they are made and used where they lie. This is
/// their folder, unless a file in it, or one that they were made from, has changed.
std::optional<Path> find_precompiled(const std::string& key);
/// `make` fills a new folder, and returns the files that it has read. Nothing if there is no cache.
std::optional<Path> keep_precompiled(const std::string& key,
                                     const std::function<std::vector<Path>(const Path&)>& make);

}  // namespace myosu::check
