#include "check/cache.hpp"

#include <cstdlib>

#include "check/files.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr auto whole_tree = fs::copy_options::recursive | fs::copy_options::overwrite_existing;

Path entry_for(const std::string& key) {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  const Path root = cache != nullptr && *cache == '/' ? Path(cache)
                    : home != nullptr                 ? Path(home) / ".cache"
                                                      : "/dev/null";
  return root / "myosu" / "helpers" / std::to_string(std::hash<std::string>()(key));
}

}  // namespace

// The whole key is stored and compared, so equal hashes cannot swap two programs.
bool restore_build(const std::string& key, const Path& folder) try {
  const Path entry = entry_for(key);
  if (read_file(entry / "key") != key) return false;
  fs::copy(entry / "build", folder, whole_tree);
  return true;
} catch (const std::runtime_error&) {
  return false;
}

// An entry appears by one rename, so another check sees all of it or none.
void keep_build(const std::string& key, const Path& folder) {
  const Path entry = entry_for(key);
  std::string draft = entry.string() + ".XXXXXX";
  std::error_code ignored;
  fs::create_directories(entry.parent_path(), ignored);
  if (mkdtemp(draft.data()) == nullptr) return;
  try {
    fs::copy(folder, Path(draft) / "build", whole_tree);
    save_file(Path(draft) / "key", key);
    fs::rename(draft, entry);
  } catch (const std::runtime_error&) {
    fs::remove_all(draft, ignored);
  }
}

}  // namespace myosu::check
