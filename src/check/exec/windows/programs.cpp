// Where toolchains are on Windows. Many installers leave the PATH alone.
#include <algorithm>
#include <array>
#include <sstream>

#include "check/exec/platform.hpp"
#include "check/exec/windows/win32.hpp"

namespace myosu::os {
namespace {

// Each starts with a variable of the environment. A star stands for the rest of a folder's name.
constexpr std::array usual_places{
    "LOCALAPPDATA/Programs/Python/Launcher",
    "SystemRoot",
    "LOCALAPPDATA/Programs/Python/Python3*",
    "ProgramFiles/Python3*",
    "USERPROFILE/anaconda3",
    "USERPROFILE/miniconda3",
    "JAVA_HOME/bin",
    "ProgramFiles/Java/*/bin",
    "ProgramFiles/Eclipse Adoptium/*/bin",
    "ProgramFiles/Microsoft/jdk*/bin",
    "ProgramFiles/Amazon Corretto/*/bin",
    "ProgramFiles/Zulu/*/bin",
    "USERPROFILE/.jdks/*/bin",
    "ProgramFiles/nodejs",
    "SystemDrive/msys64/ucrt64/bin",
    "SystemDrive/msys64/mingw64/bin",
    "SystemDrive/mingw64/bin",
    "LOCALAPPDATA/Microsoft/WinGet/Packages/BrechtSanders.WinLibs*/mingw64/bin",
    "ProgramFiles/JetBrains/CLion*/bin/mingw/bin",
    "ProgramFiles/CodeBlocks/MinGW/bin",
    "SystemDrive/TDM-GCC-64/bin",
    "ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
    "SystemDrive/MinGW/bin",
    "USERPROFILE/.cargo/bin",
    "ProgramFiles/Go/bin",
    "ProgramFiles/dotnet",
    "ProgramFiles/Git/cmd",
};

// The latest version first.
std::vector<Path> matches(const Path& folder, std::string_view start) {
  std::vector<Path> found;
  std::error_code none;
  for (const Path& inner : std::filesystem::directory_iterator(folder, none)) {
    if (inner.filename().string().starts_with(start)) found.push_back(inner);
  }
  std::ranges::sort(found, [](const Path& a, const Path& b) {
    return CompareStringW(LOCALE_INVARIANT, SORT_DIGITSASNUMBERS, a.c_str(), -1, b.c_str(), -1) ==
           CSTR_GREATER_THAN;
  });
  return found;
}

std::vector<Path> expanded(const char* place) {
  std::istringstream parts(place);
  std::string part;
  std::getline(parts, part, '/');
  const char* root = std::getenv(part.c_str());
  if (root == nullptr || *root == '\0') return {};
  std::vector<Path> folders{Path(root) += std::string_view(root).ends_with(':') ? "\\" : ""};
  while (std::getline(parts, part, '/')) {
    std::vector<Path> inner;
    for (const Path& folder : folders) {
      for (const Path& next : part.ends_with('*') ? matches(folder, part.substr(0, part.size() - 1))
                                                  : std::vector{folder / part})
        inner.push_back(next);
    }
    folders = std::move(inner);
  }
  return folders;
}

// The Store's programs are links of a kind that the standard library cannot follow.
bool is_file(const Path& path) {
  return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

}  // namespace

std::vector<Path> program_folders() {
  const char* path = std::getenv("PATH");
  std::istringstream list(path != nullptr ? path : "");
  std::vector<Path> folders;
  for (std::string folder; std::getline(list, folder, ';');) {
    std::erase(folder, '"');
    if (!folder.empty()) folders.emplace_back(folder);
  }
  for (const char* place : usual_places) {
    for (const Path& folder : expanded(place)) folders.push_back(folder);
  }
  return folders;
}

// A batch file would need a shell. The python.exe that only opens the Store has no pythonw.exe
// beside it, and a Java that cannot compile has no javac.exe.
std::optional<Path> as_program(const Path& path) {
  Path program = path;
  if (program.extension() != ".exe") program += ".exe";
  const Path folder = program.parent_path();
  const bool from_store = check::contains(folder.string(), "WindowsApps");
  if (from_store && program.stem().string().starts_with("python") &&
      !is_file(folder / "pythonw.exe"))
    return {};
  if (program.stem() == "java" && !is_file(folder / "javac.exe")) return {};
  return is_file(program) ? std::optional(program.make_preferred()) : std::nullopt;
}

}  // namespace myosu::os
