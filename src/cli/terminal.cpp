#include "cli/terminal.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "check/exec/platform.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {
namespace {

std::atomic<bool> status_shown = false;

int terminal_width(int file) {
  const int columns = os::terminal_columns(file).value_or(0);
  return columns >= 20 ? columns : 80;
}

}  // namespace

void print(std::string_view text) {
  StatusLine::clear();
  if (!os::write_text(STDOUT_FILENO, text))
    fail(say(msg::cannot_write, msg::standard_output, std::generic_category().message(errno)));
}

void print_error(const Sentence& sentence, Language language) {
  StatusLine::clear();
  os::write_text(STDERR_FILENO, "myosu: " + sentence.in(language) + "\n");
}

render::TextStyle output_style(Language language) {
  const char* no_colour = std::getenv("NO_COLOR");
  return {
      .language = language,
      .width = std::min(terminal_width(STDOUT_FILENO), 160),
      .colour = (no_colour == nullptr || *no_colour == '\0') && os::shows_colour(STDOUT_FILENO)};
}

bool StatusLine::visible() { return os::terminal_columns(STDERR_FILENO).has_value(); }

void StatusLine::show(const std::string& text) {
  if (!visible()) return;
  const int width = terminal_width(STDERR_FILENO) - 1;
  const std::string line = render::wrap(text, width)[0];
  os::write_text(STDERR_FILENO,
                 "\r" + line + std::string(std::max(width - display_width(line), 0), ' ') + "\r");
  status_shown = true;
}

void StatusLine::clear() {
  if (!status_shown) return;
  show("");
  status_shown = false;
}

}  // namespace myosu::cli
