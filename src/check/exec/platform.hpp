// What files, toolchains and the terminal need from the system. posix/ and windows/ provide it.
#pragma once

#include "check/exec/files.hpp"
#include "check/input/text.hpp"
#include "core/target.hpp"

namespace myosu::os {

/// As open(2), for bytes, and closed to other programs.
int open_file(const Path& path, int flags);
/// For fewer switches between its two ends. Does nothing to other files.
void widen_pipe(int descriptor);
/// A symbolic link, or on Windows a junction.
bool is_link(const Path& path);
/// Makes a folder for this user alone, whose name starts with `stem`.
Path new_folder(const Path& stem, std::error_code& error);
Path temporary_folder(std::error_code& error);
/// Where programs keep a user's files, if XDG says nothing. Empty if there is no such place.
Path home_for(std::string_view in_home);

/// As NAME=value.
check::Strings environment();
/// Where programs are looked for, in order.
std::vector<Path> program_folders();
/// The file that `path` would start, if there is one.
std::optional<Path> as_program(const Path& path);
/// On Windows the size of the stack is written in a program's file. Elsewhere this does nothing.
void set_stack(const Path& program, std::int64_t mib);

/// Call first. A closed one gets a stand-in that fails, so that no other file takes its number.
void prepare_standard_streams();
/// Nothing if it is no terminal, and 0 if it does not say.
std::optional<int> terminal_columns(int descriptor);
bool shows_colour(int descriptor);
/// UTF-8, to a standard stream. False, with errno set, if not all could be written.
bool write_text(int descriptor, std::string_view text);
/// Whether the system's own settings ask for it, where the environment does not say.
bool prefers_korean();

}  // namespace myosu::os
