// The standard streams and the terminal.
#pragma once

#include <string>

#include "check/exec/files.hpp"
#include "render/scene.hpp"

namespace myosu::cli {

/// Writes to standard output at once. Throws Error if it cannot.
void print(std::string_view text);
void print_error(const Sentence& sentence, Language language);

/// The width and colours that suit standard output.
render::TextStyle output_style(Language language);

/// One line on standard error that is rewritten in place, and only on a terminal.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  static bool visible();
  static void show(const std::string& text);
  static void clear();
};

}  // namespace myosu::cli
