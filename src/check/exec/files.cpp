#include "check/exec/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

#include "check/exec/descriptor.hpp"
#include "check/exec/platform.hpp"
#include "messages/cli.hpp"

namespace myosu {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on(Phrase phrase, const Sentence& what) {
  fail(say(phrase, what, std::generic_category().message(errno)));
}

Sentence name_of(const Path& path) {
  return path == "-" ? Sentence(msg::standard_input) : printable(path.string());
}

}  // namespace

Scanner::Source open_input(const Path& path) {
  const Sentence name = name_of(path);
  const auto file =
      std::make_shared<Descriptor>(path == "-" ? dup(STDIN_FILENO) : os::open_file(path, O_RDONLY));
  if (!*file) fail_on(msg::cannot_read, name);
  os::widen_pipe(file->get());
  return [file, name](char* buffer, std::size_t size) {
    const ssize_t count = read(file->get(), buffer, size);
    if (count < 0) fail_on(msg::cannot_read, name);
    return static_cast<std::size_t>(count);
  };
}

std::string read_file(const Path& path, std::size_t most_mib) {
  const Scanner::Source source = open_input(path);
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t count = source(buffer.data(), buffer.size())) {
    if (text.size() + count > most_mib << 20) fail(say(msg::file_too_big, name_of(path), most_mib));
    text.append(buffer.data(), count);
  }
  return text;
}

void write_file(const Path& path, std::string_view content) {
  Descriptor file(os::open_file(path, O_WRONLY | O_CREAT | O_TRUNC));
  if (!file || !write_all(file.get(), content) || close(file.release()) != 0)
    fail_on(msg::cannot_write, printable(path.string()));
}

void replace_file(const Path& path, std::string_view content) {
  const Path draft = path.string() + "." + std::to_string(getpid()) + ".part";
  try {
    write_file(draft, content);
    std::error_code error;
    fs::rename(draft, path, error);
    if (error) fail(say(msg::cannot_write, printable(path.string()), error.message()));
  } catch (const Error&) {
    remove_tree(draft);
    throw;
  }
}

bool has_content(const Path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && !fs::is_empty(path, absent);
}

bool file_holds(const Path& path, std::string_view content) {
  std::error_code absent;
  return fs::file_size(path, absent) == content.size() &&
         read_file(path, (content.size() >> 20) + 1) == content;
}

// libc++ would take an empty path for the current folder.
Path real_path(const Path& path) {
  std::error_code absent;
  return path.empty() ? path : canonical(path, absent);
}

bool lies_in(const Path& path, const Path& folder) {
  const auto& name = path.native();
  const auto& start = folder.native();
  return !start.empty() && name.starts_with(start) &&
         (name.size() == start.size() || start.back() == Path::preferred_separator ||
          name[start.size()] == Path::preferred_separator);
}

void make_folder(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail(say(msg::cannot_write, printable(path.string()), error.message()));
}

std::optional<Path> find_program(const std::vector<std::string>& names) {
  const std::vector<Path> search_path = os::program_folders();
  for (const Path name : names) {
    for (const Path& folder : name.has_parent_path() ? std::vector{Path()} : search_path) {
      if (const auto program = os::as_program(folder / name)) return absolute(*program);
    }
  }
  return {};
}

Path users_folder(const char* variable, std::string_view in_home, std::string_view name) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && Path(chosen).is_absolute()) return Path(chosen) / "myosu" / name;
  const Path home = os::home_for(in_home);
  return home.empty() ? home : home / name;
}

// A program may have made a folder that cannot be entered, and git makes read-only files. On
// Windows `remove_all` would follow a junction.
void remove_tree(const Path& root) {
  std::error_code error;
  if (!on_windows) {
    fs::remove_all(root, error);
    if (!error) return;
  }
  if (!os::is_link(root)) {
    if (on_windows || fs::is_directory(root, error))
      fs::permissions(root, fs::perms::owner_all, error);
    for (fs::directory_iterator entry(root, error); !error && entry != end(entry);
         entry.increment(error))
      remove_tree(*entry);
  }
  fs::remove(root, error);
}

}  // namespace myosu
