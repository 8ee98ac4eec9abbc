#include "check/exec/user_files.hpp"

#include "messages/cli.hpp"

namespace myosu {

namespace fs = std::filesystem;

void UserFiles::save(const Path& path, std::string_view content) {
  if (file_holds(path, content)) return;
  set_aside(path);
  write_file(path, content);
}

void UserFiles::save_named(const Path& path, std::string_view content) {
  if (!has_content(path)) return write_file(path, content);
  save(fs::is_symlink(path) ? fs::canonical(path) : path, content);
}

void UserFiles::set_aside(const Path& path) {
  std::error_code error;
  const auto taken = [&](const Path& name) { return fs::exists(fs::symlink_status(name, error)); };
  if (!taken(path) || fs::is_directory(fs::symlink_status(path))) return;
  Path backup;
  for (int number = 1; backup.empty() || taken(backup); ++number)
    backup = path.string() + ".~" + std::to_string(number) + "~";
  fs::rename(path, backup, error);
  if (error) fail(say(msg::cannot_write, printable(backup.string()), error.message()));
  backups_.emplace_back(printable(backup.string()));
}

Sentence UserFiles::note() const {
  constexpr std::size_t most_named = 4;
  return backups_.empty() ? Sentence() : say(msg::kept_as, join(backups_, ", ", most_named));
}

}  // namespace myosu
