// Files, the standard streams and the terminal. Every failure is an Error that names its cause.
#pragma once

#include <filesystem>
#include <string>

#include "core/scanner.hpp"
#include "render/scene.hpp"

namespace myosu::cli {

/// A file, or standard input for "-".
Scanner::Source open_input(const std::string& path);
std::string read_input(const std::string& path, std::size_t most_bytes);
/// Writes to standard output at once.
void print(std::string_view text);
void print_error(const Sentence& sentence, Language language);
void write_file(const std::filesystem::path& path, std::string_view content);
void make_folder(const std::filesystem::path& path);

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
