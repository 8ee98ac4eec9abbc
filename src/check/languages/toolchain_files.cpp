#include "check/languages/toolchain_files.hpp"

#include <sstream>

#include "check/exec/platform.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

Path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Never the whole prefix: it may be the home folder, a project, or ~/.cargo with its credentials.
void add_prefix(const Path& prefix, std::vector<Path>& paths) {
  std::error_code unreadable;
  for (const Path& entry : fs::directory_iterator(prefix, unreadable)) {
    const std::string name = entry.filename().string();
    const bool is_target = contains(name, "-linux-gnu") || contains(name, "-apple-darwin");
    if (is_target || contains(" bin lib lib32 lib64 libexec include pyvenv.cfg ", " " + name + " "))
      paths.push_back(entry);
  }
}

void add_folders_in(const char* variable, std::vector<Path>& paths) {
  std::istringstream list(from_environment(variable).string());
  for (std::string folder; std::getline(list, folder, ':');) {
    if (Path(folder).is_absolute() && !holds_home(folder)) paths.emplace_back(folder);
  }
}

}  // namespace

// A file in PREFIX/bin, or anywhere under PREFIX/lib, was installed into PREFIX.
std::vector<Path> installation_of(const Path& file) {
  std::error_code absent;
  std::vector<Path> paths{file};
  for (const Path& name : {file, real_path(file)}) {
    for (Path folder = name.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
      const bool usual = folder.filename().string().starts_with("lib") ||
                         (folder.filename() == "bin" && folder == name.parent_path());
      if (usual && fs::is_directory(folder.parent_path() / "bin", absent))
        add_prefix(folder.parent_path(), paths);
    }
  }
  return paths;
}

std::vector<Path> tool_folders() {
  std::vector<Path> paths;
  for (const Path& folder : os::program_folders()) {
    const Path name = (folder / "").parent_path().filename();
    if (folder.is_absolute() && (name == "bin" || name == "shims")) paths.push_back(folder);
  }
  for (const char* variable :
       {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "SDKROOT",
        "DEVELOPER_DIR", "RUSTUP_HOME", "ASDF_DATA_DIR", "MISE_DATA_DIR"})
    add_folders_in(variable, paths);
  // Where the system cannot tell what a version manager reads, these cover the usual ones.
  if (const Path home = from_environment("HOME"); home.is_absolute()) {
    for (const char* name : {".rustup", ".asdf", ".tool-versions", ".local/share/mise", ".goenv"})
      paths.push_back(home / name);
  }
  return paths;
}

std::vector<Path> library_folders() {
  std::vector<Path> paths;
  add_folders_in("LD_LIBRARY_PATH", paths);
  return paths;
}

std::vector<Path> paths_in(const Strings& flags) {
  std::vector<Path> paths;
  for (const std::string& flag : flags) {
    for (std::size_t start = 0, end = 0; (start = flag.find('/', end)) != flag.npos;) {
      end = flag.find_first_of(",:", start);
      std::string path = flag.substr(start, end - start);
      if (path.ends_with("/*")) path.pop_back();  // Java's class path
      const std::string_view before = std::string_view(flag).substr(0, start);
      const bool absolute = start == 0 || contains("=,:@", before.substr(start - 1)) ||
                            contains(" -I -L -B -F -isystem -iquote -idirafter -include ",
                                     " " + std::string(before) + " ");
      if (absolute && Path(path).has_relative_path()) paths.emplace_back(path);
    }
  }
  return paths;
}

bool holds_home(const Path& folder) {
  const Path real = real_path(folder);
  return !real.empty() &&
         (!real.has_relative_path() || lies_in(real_path(from_environment("HOME")), real));
}

}  // namespace myosu::check
