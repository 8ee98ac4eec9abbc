#include "cli/io.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "messages/cli.hpp"

namespace myosu::cli {
namespace {

std::atomic<bool> status_shown = false;

[[noreturn]] void fail_on(Phrase phrase, const Sentence& what) {
  fail(say(phrase, what, std::generic_category().message(errno)));
}

bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

int terminal_width(int file) {
  winsize size{};
  return ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col >= 20 ? size.ws_col : 80;
}

}  // namespace

Scanner::Source open_input(const std::string& path) {
  const Sentence name = path == "-" ? Sentence(msg::standard_input) : printable(path);
  const int file = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail_on(msg::cannot_read, name);
#ifdef F_SETPIPE_SZ
  fcntl(file, F_SETPIPE_SZ, 1 << 20);  // fewer switches between a writer and us
#endif
  const std::shared_ptr<void> closer(nullptr, [file](void*) { close(file); });
  return [file, name, closer](char* buffer, std::size_t size) {
    const ssize_t count = read(file, buffer, size);
    if (count < 0) fail_on(msg::cannot_read, name);
    return static_cast<std::size_t>(count);
  };
}

std::string read_input(const std::string& path, std::size_t most_bytes) {
  Scanner in(open_input(path));
  std::string text;
  for (std::string_view piece; !(piece = in.window(1)).empty(); in.skip(piece.size())) {
    if (text.size() + piece.size() > most_bytes)
      fail(say(msg::file_too_big, printable(path), most_bytes >> 20));
    text += piece;
  }
  return text;
}

void print(std::string_view text) {
  StatusLine::clear();
  if (!write_all(STDOUT_FILENO, text)) fail_on(msg::cannot_write, msg::standard_output);
}

void print_error(const Sentence& sentence, Language language) {
  StatusLine::clear();
  write_all(STDERR_FILENO, "myosu: " + sentence.in(language) + "\n");
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0 || !write_all(file, content) || close(file) != 0)
    fail_on(msg::cannot_write, printable(path.string()));
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail(say(msg::cannot_write, printable(path.string()), error.message()));
}

render::TextStyle output_style(Language language) {
  const char* no_colour = std::getenv("NO_COLOR");
  return {.language = language,
          .width = std::min(terminal_width(STDOUT_FILENO), 160),
          .colour = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0')};
}

bool StatusLine::visible() { return isatty(STDERR_FILENO) != 0; }

void StatusLine::show(const std::string& text) {
  if (!visible()) return;
  const int width = terminal_width(STDERR_FILENO) - 1;
  const std::string line = render::wrap(text, width)[0];
  write_all(STDERR_FILENO,
            "\r" + line + std::string(std::max(width - display_width(line), 0), ' ') + "\r");
  status_shown = true;
}

void StatusLine::clear() {
  if (!status_shown) return;
  show("");
  status_shown = false;
}

}  // namespace myosu::cli
