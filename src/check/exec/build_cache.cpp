#include "check/exec/build_cache.hpp"

#include <set>

#include "check/exec/platform.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

Path entry_for(const std::string& key) {
  const Path folder = cache_folder("helpers");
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

}  // namespace

Path cache_folder(std::string_view name) { return users_folder("XDG_CACHE_HOME", ".cache", name); }

bool restore_build(const std::string& key, const Path& folder) {
  try {
    const Path entry = entry_for(key);
    fs::copy(entry / "build", folder, fs::copy_options::recursive);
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
    const Path entry = entry_for(key);
    make_folder(entry.parent_path());
    std::error_code error;
    draft = os::new_folder(entry.string() + ".", error);
    if (error) return;
    fs::copy(folder, draft / "build", fs::copy_options::recursive);
    write_file(draft / "key", label_of(key, folder));
    remove_tree(entry);
    fs::rename(draft, entry);
  } catch (const std::runtime_error&) {
    if (!draft.empty()) remove_tree(draft);
  }
}

}  // namespace myosu::check
