#include "check/toolchains.hpp"

#include <unistd.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>

#include "check/files.hpp"
#include "messages/check.hpp"

namespace myosu::check {

Toolchains::Toolchains()
    : table_{{{Tongue::c,
               "c",
               {".c"},
               "gcc",
               {"gcc", "clang", "cc"},
               {"gnu11"},
               {"-O2", "-DONLINE_JUDGE", "-DBOJ"}},
              {Tongue::cpp,
               "cpp",
               {".cpp", ".cc", ".cxx", ".c++"},
               "g++",
               {"g++", "clang++", "c++"},
               {"gnu++17", "gnu++2b"},
               {"-O2", "-DONLINE_JUDGE", "-DBOJ"}},
              {Tongue::java,
               "java",
               {".java"},
               "default-jdk-headless",
               {"java"},
               {},
               {"-Xss512m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"},
               2,
               1,
               2,
               16},
              {Tongue::python, "python", {".py"}, "python3", {"python3"}, {}, {}, 3, 2, 2, 32},
              {Tongue::javascript,
               "javascript",
               {".js", ".cjs"},
               "nodejs",
               {"node", "nodejs"},
               {},
               {"--stack-size=65500"},
               3,
               2,
               2,
               0}}} {}

RunLimits Toolchain::allow(RunLimits limits) const {
  limits.seconds = limits.seconds * time_factor + extra_seconds;
  limits.memory_mib =
      static_cast<std::int64_t>(static_cast<double>(limits.memory_mib) * memory_factor + extra_mib);
  return limits;
}

Path Toolchain::locate(const Words& names) const {
  const char* search_path = std::getenv("PATH");
  for (const std::string& program : names) {
    std::istringstream folders(search_path != nullptr && *search_path != '\0' ? search_path
                                                                              : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
      const Path candidate = Path(folder) / program;
      if (access(candidate.c_str(), X_OK) == 0 && !is_directory(candidate))
        return absolute(candidate);
    }
  }
  fail(say(text::missing_toolchain, printable(names.at(0)), package));
}

const Toolchain* Toolchains::of(const Path& source) const {
  std::string extension = source.extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto* found = std::ranges::find_if(table_, [&](const Toolchain& row) {
    return std::ranges::count(row.extensions, extension) > 0;
  });
  return found == table_.end() ? nullptr : found;
}

void Toolchains::override_from(const Path& yaml) try {
  for (const auto& language : YAML::Load(read_file(yaml))) {
    auto* row = std::ranges::find(table_, language.first.as<std::string>(), &Toolchain::name);
    if (row == table_.end()) throw YAML::Exception(language.first.Mark(), "unknown language");
    for (const auto& setting : language.second) {
      const auto take = [&]<class Value>(const char* key, Value& value) {
        const bool named = setting.first.as<std::string>() == key;
        if (named) value = setting.second.as<Value>();
        return named;
      };
      const bool known = take("programs", row->programs) || take("standards", row->standards) ||
                         take("flags", row->flags) || take("time_factor", row->time_factor) ||
                         take("extra_seconds", row->extra_seconds) ||
                         take("memory_factor", row->memory_factor) ||
                         take("extra_mib", row->extra_mib);
      if (!known) throw YAML::Exception(setting.first.Mark(), "unknown setting");
      const bool sane = row->time_factor > 0 && row->extra_seconds >= 0 && row->memory_factor > 0 &&
                        row->memory_factor < 1e3 && row->extra_mib >= 0 && row->extra_mib < 1e7 &&
                        !row->programs.empty() && row->standards.empty() != row->native();
      if (!sane) throw YAML::Exception(setting.first.Mark(), "unusable value");
    }
  }
} catch (const YAML::Exception& error) {
  fail(say(msg::cannot_read, printable(yaml.string()), printable(error.what())));
}

}  // namespace myosu::check
