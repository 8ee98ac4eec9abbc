#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "exec/descriptor.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {
namespace {

std::atomic<bool> status_shown = false;

int terminal_width(int file) {
  winsize size{};
  return ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col >= 20 ? size.ws_col : 80;
}

}  // namespace

void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void print(std::string_view text) {
  StatusLine::clear();
  if (!write_all(STDOUT_FILENO, text))
    fail(say(msg::cannot_write, msg::standard_output, std::generic_category().message(errno)));
}

void print_error(const Sentence& sentence, Language language) {
  StatusLine::clear();
  write_all(STDERR_FILENO, "myosu: " + sentence.in(language) + "\n");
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
