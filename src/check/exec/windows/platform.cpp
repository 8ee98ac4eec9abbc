// The program's manifest makes UTF-8 its code page, so arguments and the environment come as that.
#include "check/exec/platform.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>

#include "check/exec/descriptor.hpp"
#include "check/exec/windows/win32.hpp"

namespace myosu::os {
namespace {

// Nothing if it is no console.
std::optional<DWORD> console_mode(int descriptor) {
  DWORD mode = 0;
  if (GetConsoleMode(win32::handle_of(descriptor), &mode) == 0) return {};
  return mode;
}

bool is_ascii(const Path& path) {
  return std::ranges::all_of(path.native(), [](wchar_t letter) { return letter < 0x80; });
}

}  // namespace

int open_file(const Path& path, int flags) {
  return _wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

void widen_pipe(int /*descriptor*/) {}

bool is_link(const Path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

// A user's temporary and cache folders are already closed to others.
Path new_folder(const Path& stem, std::error_code& error) {
  for (std::random_device random;;) {
    Path folder = stem;
    folder += std::to_string(random());
    if (create_directory(folder, error) || error) return folder;
  }
}

// gcc and java get their arguments in the system's code page, which may lack the letters of a
// user's name. The folder's short name has none of those.
Path temporary_folder(std::error_code& error) {
  const char* chosen = std::getenv("TMPDIR");
  Path folder = chosen != nullptr && Path(chosen).is_absolute()
                    ? Path(chosen).make_preferred()
                    : std::filesystem::temp_directory_path(error);
  if (error || is_ascii(folder)) return folder;
  std::wstring short_name(MAX_PATH, L'\0');
  short_name.resize(GetShortPathNameW(folder.c_str(), short_name.data(), MAX_PATH));
  return short_name.empty() || short_name.size() >= MAX_PATH ? folder : Path(short_name);
}

Path home_for(std::string_view in_home) {
  const char* local = std::getenv("LOCALAPPDATA");
  if (local == nullptr) return {};
  return Path(local) / "myosu" / in_home.substr(in_home.find_last_of("./") + 1);
}

check::Strings environment() {
  check::Strings settings;
  for (char** entry = _environ; *entry != nullptr; ++entry) settings.emplace_back(*entry);
  return settings;
}

void set_stack(const Path& program, std::int64_t mib) {
  constexpr std::int64_t most_mib_in_32_bits = 512;  // of 2 GB for everything
  std::fstream file(program, std::ios::in | std::ios::out | std::ios::binary);
  IMAGE_DOS_HEADER start{};
  IMAGE_NT_HEADERS64 headers{};
  file.read(reinterpret_cast<char*>(&start), sizeof start).seekg(start.e_lfanew);
  file.read(reinterpret_cast<char*>(&headers), sizeof headers);
  const bool narrow = headers.OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR32_MAGIC;
  const std::int64_t bytes = (narrow ? std::min(mib, most_mib_in_32_bits) : mib) << 20;
  constexpr LONG place = offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve);
  static_assert(place == offsetof(IMAGE_NT_HEADERS32, OptionalHeader.SizeOfStackReserve));
  if (headers.Signature == IMAGE_NT_SIGNATURE)
    file.seekp(start.e_lfanew + place).write(reinterpret_cast<const char*>(&bytes), narrow ? 4 : 8);
}

// Typed input stays text, which Ctrl-Z ends. Children inherit the error mode, and so crash with no
// dialog.
void prepare_standard_streams() {
  for (const int stream : {0, 1, 2}) {
    if (!console_mode(stream)) _setmode(stream, O_BINARY);
  }
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

std::optional<int> terminal_columns(int descriptor) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(win32::handle_of(descriptor), &screen) == 0) return {};
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool shows_colour(int descriptor) {
  const auto mode = console_mode(descriptor);
  return mode && SetConsoleMode(win32::handle_of(descriptor),
                                *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// A console takes UTF-16 whatever its code page is.
bool write_text(int descriptor, std::string_view text) {
  if (!console_mode(descriptor)) return write_all(descriptor, text);
  const std::wstring letters = win32::wide(text);
  DWORD written = 0;
  errno = EIO;
  return WriteConsoleW(win32::handle_of(descriptor), letters.data(),
                       static_cast<DWORD>(letters.size()), &written, nullptr) != 0;
}

bool prefers_korean() { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN; }

}  // namespace myosu::os
