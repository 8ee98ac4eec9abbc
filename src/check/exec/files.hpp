// Reading and writing files. Every failure is an Error that names the file and the cause.
#pragma once

#include <filesystem>
#include <string>

#include "core/scanner.hpp"

namespace myosu {

using Path = std::filesystem::path;

/// A file, or standard input for "-".
Scanner::Source open_input(const Path& path);
/// The same, whole. One of more than `most_mib` is refused.
std::string read_file(const Path& path, std::size_t most_mib = 1024);
void write_file(const Path& path, std::string_view content);
/// The same by a rename, so that a reader or a kill meets the old file or the new one, whole.
void replace_file(const Path& path, std::string_view content);
/// True for a regular file that is not empty.
bool has_content(const Path& path);
/// True if it is a regular file with just this content.
bool file_holds(const Path& path, std::string_view content);
/// True also if they are the same. It compares only the names, and follows no links.
bool lies_in(const Path& path, const Path& folder);
/// With every link followed. Empty if there is no such file.
Path real_path(const Path& path);
void make_folder(const Path& path);
/// The first of these on the PATH, or on Windows where installers put it. A name with a slash is a
/// path.
std::optional<Path> find_program(const std::vector<std::string>& names);
/// Myosu's folder `name` under an XDG variable, or under its default in the home folder. Empty if
/// the user has neither.
Path users_folder(const char* variable, std::string_view in_home, std::string_view name);
/// Removes all that it can, follows no link, and never fails.
void remove_tree(const Path& root);

}  // namespace myosu
