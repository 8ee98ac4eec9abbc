#include "check/exec/platform.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <sstream>

#include "check/exec/descriptor.hpp"

extern "C" char** environ;  // which macOS declares nowhere

namespace myosu::os {

int open_file(const Path& path, int flags) { return open(path.c_str(), flags | O_CLOEXEC, 0666); }

bool is_link(const Path& path) {
  std::error_code absent;
  return is_symlink(path, absent);
}

Path new_folder(const Path& stem, std::error_code& error) {
  std::string pattern = stem.string() + "XXXXXX";
  if (mkdtemp(pattern.data()) != nullptr) return pattern;
  error.assign(errno, std::generic_category());
  return {};
}

// On a Mac it lies behind a link, and runtimes name a file by its real path.
Path temporary_folder(std::error_code& error) {
  const Path folder = std::filesystem::temp_directory_path(error);
  return error ? Path() : canonical(folder, error);
}

Path home_for(std::string_view in_home) {
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? Path(home) / in_home / "myosu" : Path();
}

check::Strings environment() {
  check::Strings settings;
  for (char** entry = environ; *entry != nullptr; ++entry) settings.emplace_back(*entry);
  return settings;
}

std::vector<Path> program_folders() {
  const char* path = std::getenv("PATH");
  std::istringstream list(path != nullptr && *path != '\0' ? path : "/usr/bin:/bin");
  std::vector<Path> folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  return folders;
}

std::optional<Path> as_program(const Path& path) {
  if (access(path.c_str(), X_OK) != 0 || is_directory(path)) return {};
  return path;
}

void set_stack(const Path& /*program*/, std::int64_t /*mib*/) {}

void prepare_standard_streams() {
  std::signal(SIGXFSZ, SIG_IGN);  // a write past a file-size limit is an error like any other
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

std::optional<int> terminal_columns(int descriptor) {
  if (isatty(descriptor) == 0) return {};
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool shows_colour(int descriptor) { return isatty(descriptor) != 0; }

bool write_text(int descriptor, std::string_view text) { return write_all(descriptor, text); }

bool prefers_korean() { return false; }

}  // namespace myosu::os
