#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "check/files.hpp"
#include "messages/check.hpp"
#include "problems/parts.hpp"

namespace myosu::problems {
namespace {

namespace fs = std::filesystem;

void read_metadata(const Path& file, Parts& parts) try {
  const YAML::Node metadata = YAML::Load(check::read_file(file));
  const auto positive = [&](const char* key, double otherwise) {
    if (!metadata[key] || metadata[key].IsNull()) return otherwise;
    const auto value = metadata[key].as<double>();
    if (!(value > 0 && value < 1e9))
      throw YAML::Exception(metadata[key].Mark(), std::string(key) + " must be positive");
    return value;
  };
  parts.limits.seconds = positive("timeLimitMs", 1000 * parts.limits.seconds) / 1000;
  parts.limits.memory_mib = static_cast<std::int64_t>(
      positive("memoryLimitMb", static_cast<double>(parts.limits.memory_mib)));
  parts.output_only = metadata["outputOnly"].as<bool>(false);
  for (const auto& code : metadata["codes"]) {
    auto tag = code.second.as<std::string>();
    if (tag == "cpp23") continue;
    if (tag.starts_with("cpp"))
      parts.standards[code.first.as<std::string>()] = "gnu++" + tag.substr(3);
    if (tag == "c99") parts.standards[code.first.as<std::string>()] = "gnu99";
  }
} catch (const YAML::Exception& error) {
  fail(say(msg::cannot_read, printable(file.string()), printable(error.what())));
}

std::optional<Path> find_testlib(Path folder) {
  for (folder = canonical(folder);; folder = folder.parent_path()) {
    for (const Path& place : {folder, folder / "third_party" / "testlib"}) {
      if (exists(place / "testlib.h")) return place;
    }
    if (folder == folder.root_path()) return {};
  }
}

std::optional<Path> if_present(const Path& file) {
  return is_regular_file(file) ? std::optional(file) : std::nullopt;
}

}  // namespace

Parts read_folder(const Path& folder, const check::Toolchains& toolchains) {
  Parts parts{.testlib = find_testlib(folder), .cpp_standard = "gnu++2b"};
  if (exists(folder / "metadata.yaml")) read_metadata(folder / "metadata.yaml", parts);
  std::set<Path> files{fs::directory_iterator(folder), {}};
  // online-judge-tools saves its pairs one level down.
  if (is_directory(folder / "test")) files.insert(fs::directory_iterator(folder / "test"), {});
  for (const Path& file : files) {
    std::string name = file.filename();
    const check::Toolchain* toolchain = toolchains.of(file);
    const std::size_t in = (name + ".").find(".in.");
    if (!is_regular_file(file) || name.starts_with('.')) continue;
    if ((file.stem() == "validator" || file.stem() == "checker") && file.has_extension() &&
        file.extension() != ".exe") {
      // Also in a language that cannot be run: that must be an error, not a different verdict.
      (file.stem() == "validator" ? parts.validator : parts.checker) = file;
    } else if (toolchain == nullptr) {
      if (in != std::string::npos) {
        parts.fixed.push_back(
            {file, false, if_present(file.parent_path() / name.replace(in, 3, ".out"))});
      } else if (name.starts_with("testcase") && name.find(".out") == std::string::npos &&
                 file.extension() != ".ans") {
        parts.fixed.push_back({file});
      }
    } else if (name.starts_with("correct")) {
      // A compiled reference makes every case cheaper.
      if (!parts.reference || (toolchain->native() && !toolchains.of(*parts.reference)->native()))
        parts.reference = file;
    } else if (name.starts_with("generator")) {
      parts.generators.push_back(file);
    } else if (name.starts_with("singlegen")) {
      parts.fixed.push_back({file, true, if_present(file.string() + ".out")});
    }
  }
  const bool has_cases = !parts.fixed.empty() || !parts.generators.empty() || parts.output_only;
  if (!parts.reference) {
    parts.generators.clear();
    std::erase_if(parts.fixed, [](const Parts::Fixed& fixed) { return !fixed.answer; });
    if (parts.fixed.empty()) {
      Sentence missing = say(check::text::no_reference, printable(folder.string()));
      if (!has_cases) (missing += "\n") += say(check::text::no_cases, printable(folder.string()));
      fail(missing);
    }
  }
  if (!has_cases) fail(say(check::text::no_cases, printable(folder.string())));
  std::ranges::stable_sort(parts.fixed, {}, [](const Parts::Fixed& fixed) {
    return std::pair(fixed.printed, file_size(fixed.input));
  });
  return parts;
}

}  // namespace myosu::problems
