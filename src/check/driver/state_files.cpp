#include "check/driver/state_files.hpp"

#include <fmt/format.h>

#include <map>

namespace myosu::check {

// FNV-1a, since these names must be the same in every build.
std::string fingerprint_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
  return fmt::format("{:016x}", hash);
}

Path state_folder(std::string_view name) {
  return users_folder("XDG_STATE_HOME", ".local/state", name);
}

// Another check may be adding and removing files too.
std::vector<Path> latest_first(const Path& folder, std::string_view extension) {
  std::multimap<std::filesystem::file_time_type, Path, std::greater<>> by_age;
  std::error_code gone;
  for (const Path& file : std::filesystem::directory_iterator(folder, gone)) {
    if (file.extension() == extension) by_age.emplace(last_write_time(file, gone), file);
  }
  std::vector<Path> files;
  for (const auto& [time, file] : by_age) files.push_back(file);
  return files;
}

// A file that the user has put there has no fingerprint for a name, and stays.
void keep_latest(const Path& folder, std::string_view extension, std::size_t most) {
  std::vector<Path> files = latest_first(folder, extension);
  std::erase_if(files, [](const Path& file) {
    const std::string stem = file.stem().string();
    return stem.size() != fingerprint_of("").size() ||
           stem.find_first_not_of("0123456789abcdef") != stem.npos;
  });
  for (std::error_code gone; files.size() > most; files.pop_back()) {
    remove(files.back(), gone);
    remove(files.back().replace_extension(".out"), gone);
  }
}

}  // namespace myosu::check
