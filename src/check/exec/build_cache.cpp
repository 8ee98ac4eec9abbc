#include "check/exec/build_cache.hpp"

#include <map>
#include <set>

#include "check/exec/platform.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_builds_mib = 256;
constexpr std::uintmax_t most_precompiled_mib = 1024;

Path entry_for(std::string_view cache, const std::string& key) {
  const Path folder = cache_folder(cache);
  if (folder.empty()) throw std::runtime_error("no cache");
  return folder / std::to_string(std::hash<std::string>()(key));
}

// The whole key is stored and compared, so equal hashes cannot swap two programs.
std::string label_of(const std::string& key, const Path& build) {
  std::string label = key;
  for (const Path& file : std::set<Path>(fs::recursive_directory_iterator(build), {})) {
    if (!is_regular_file(file)) continue;
    const bool runs = (status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    label.append(runs ? "\nx " : "\n- ")
        .append(file.lexically_relative(build).string())
        .append(" ");
    label.append(std::to_string(std::hash<std::string>()(read_file(file))));
  }
  return label;
}

// Sizes and times stand for the content of files that are too many, or too large, to read.
std::string stamps_of(const std::string& key, const Path& entry) {
  std::set<Path> files(fs::recursive_directory_iterator(entry / "files"), {});
  const std::string sources = read_file(entry / "sources");
  for (const std::string_view source : lines_of(sources)) files.emplace(source);
  std::string stamps = key;
  for (const Path& file : files) {
    std::error_code absent;
    const auto written = last_write_time(file, absent).time_since_epoch().count();
    stamps += "\n" + file.string() + " " + std::to_string(file_size(file, absent)) + " " +
              std::to_string(static_cast<std::int64_t>(written));
  }
  return stamps;
}

// It is then the last to be trimmed.
void mark_as_used(const Path& entry) {
  std::error_code read_only;
  last_write_time(entry / "key", fs::file_time_type::clock::now(), read_only);
}

// It runs while other checks add and remove entries.
void for_each_in(const Path& folder, const std::function<void(const fs::directory_entry&)>& visit) {
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone); !gone && entry != end(entry);
       entry.increment(gone))
    visit(*entry);
}

struct Footprint {
  fs::file_time_type used = fs::file_time_type::min();
  std::uintmax_t bytes = 0;

  void add(const fs::directory_entry& entry) {
    constexpr std::uintmax_t block = 4096;
    std::error_code gone;
    used = std::max(used, entry.last_write_time(gone));
    const std::uintmax_t size = entry.file_size(gone);
    bytes += gone ? block : std::max(size, block);
    if (!os::is_link(entry)) for_each_in(entry, [&](const auto& inner) { add(inner); });
  }
};

}  // namespace

Path cache_folder(std::string_view name) { return users_folder("XDG_CACHE_HOME", ".cache", name); }

// A small entry counts as a larger one, so that there are never many to look through.
void trim_cache(const Path& cache, std::uintmax_t most_mib) {
  constexpr std::uintmax_t least_bytes = 1 << 18;
  std::multimap<fs::file_time_type, std::pair<Path, std::uintmax_t>, std::greater<>> newest_first;
  for_each_in(cache, [&](const fs::directory_entry& entry) {
    Footprint footprint;
    footprint.add(entry);
    newest_first.emplace(footprint.used,
                         std::pair(entry.path(), std::max(footprint.bytes, least_bytes)));
  });
  std::uintmax_t bytes = 0;
  for (const auto& [used, entry] : newest_first) {
    bytes += entry.second;
    if (bytes > most_mib << 20) remove_tree(entry.first);
  }
}

bool restore_build(const std::string& key, const Path& folder) {
  try {
    const Path entry = entry_for("helpers", key);
    fs::copy(entry / "build", folder, fs::copy_options::recursive);
    mark_as_used(entry);
    if (read_file(entry / "key") == label_of(key, folder)) return true;
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): it is built again
  }
  remove_tree(folder);
  make_folder(folder);
  return false;
}

// An entry appears by one rename, so another check sees all of it or none.
void keep_build(const std::string& key, const Path& folder) {
  Path draft;
  try {
    const Path entry = entry_for("helpers", key);
    make_folder(entry.parent_path());
    std::error_code error;
    draft = os::new_folder(entry.string() + ".", error);
    if (error) return;
    fs::copy(folder, draft / "build", fs::copy_options::recursive);
    write_file(draft / "key", label_of(key, folder));
    remove_tree(entry);
    fs::rename(draft, entry);
    trim_cache(entry.parent_path(), most_builds_mib);
  } catch (const std::runtime_error&) {
    if (!draft.empty()) remove_tree(draft);
  }
}

// A folder keeps the name that it was made under, since clang writes that into a header. It is an
// entry once it has its key.
std::optional<Path> find_precompiled(const std::string& key) {
  std::optional<Path> found;
  if (cache_folder("headers").empty()) return found;
  const Path stem = entry_for("headers", key) += ".";
  for_each_in(stem.parent_path(), [&](const Path& entry) {
    if (found || !entry.string().starts_with(stem.string()) || !has_content(entry / "key")) return;
    try {
      if (read_file(entry / "key") == stamps_of(key, entry)) found = entry / "files";
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): it is made again
    }
    (found ? mark_as_used : remove_tree)(entry);
  });
  return found;
}

std::optional<Path> keep_precompiled(const std::string& key,
                                     const std::function<std::vector<Path>(const Path&)>& make) {
  Path entry;
  try {
    const Path stem = entry_for("headers", key) += ".";
    make_folder(stem.parent_path());
    std::error_code error;
    entry = os::new_folder(stem, error);
    if (error) return {};
    make_folder(entry / "files");
    std::string sources;
    for (const Path& source : make(entry / "files")) sources += source.string() + "\n";
    write_file(entry / "sources", sources);
    replace_file(entry / "key", stamps_of(key, entry));
    trim_cache(stem.parent_path(), most_precompiled_mib);
    return entry / "files";
  } catch (const std::runtime_error&) {
    if (!entry.empty()) remove_tree(entry);
    return {};
  } catch (...) {
    if (!entry.empty()) remove_tree(entry);
    throw;
  }
}

}  // namespace myosu::check
