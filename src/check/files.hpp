#pragma once

#include <filesystem>
#include <string>

namespace myosu::check {

/// The first `most` bytes. Throws Error if the file cannot be read.
std::string read_file(const std::filesystem::path& path, std::size_t most = SIZE_MAX);
/// The start and the end of a file that may be huge.
std::string read_ends(const std::filesystem::path& path, std::size_t each);
/// Replaces the file. Throws Error if it cannot be written.
void save_file(const std::filesystem::path& path, std::string_view content);
/// Text as an editor saved it, without a byte-order mark or carriage returns, and with a final
/// newline.
std::string plain_lines(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);

}  // namespace myosu::check
