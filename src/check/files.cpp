#include "check/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "messages/input.hpp"

namespace myosu::check {
namespace {

std::string read_part(const std::filesystem::path& path, std::size_t from, std::size_t most) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  std::ifstream file(path, std::ios::binary);
  if (!error && !file) error.assign(errno, std::generic_category());
  if (error) fail(say(msg::cannot_read, printable(path.string()), error.message()));
  std::string text(std::min(size - from, most), '\0');
  file.seekg(static_cast<std::streamoff>(from)).read(text.data(), std::ssize(text));
  return text;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most) {
  return read_part(path, 0, most);
}

std::string read_ends(const std::filesystem::path& path, std::size_t each) {
  const std::size_t size = std::filesystem::file_size(path);
  if (size <= 2 * each) return size == 0 ? "" : read_file(path);
  return read_file(path, each) + "\n…\n" + read_part(path, size - each, each);
}

void save_file(const std::filesystem::path& path, std::string_view content) {
  std::error_code absent;
  std::filesystem::remove(path, absent);
  std::ofstream file(path, std::ios::binary);
  if (!(file << content).flush()) {
    fail(say(msg::cannot_write, printable(path.string()), std::generic_category().message(errno)));
  }
}

std::string plain_lines(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::string lines(text);
  replace_all(lines, "\r\n", "\n");
  std::ranges::replace(lines, '\r', '\n');
  return lines.empty() || lines.ends_with('\n') ? lines : lines + '\n';
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  if (done > 0) text = result.append(text, done);
}

}  // namespace myosu::check
