#include "cli/saved_cases.hpp"

#include <fmt/format.h>

#include <map>

#include "core/json_writer.hpp"
#include "exec/build_cache.hpp"

namespace myosu::cli {
namespace {

constexpr int memory_version = 1;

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

// Enough to tell one from another, without reading a large one.
std::string label_of(const problems::Parts::Fixed& fixed) {
  constexpr std::uintmax_t most_bytes = 1 << 16;
  if (fixed.text) return fixed.text->input;
  const std::uintmax_t size = file_size(fixed.input);
  return size > most_bytes ? std::to_string(size) : read_file(fixed.input);
}

}  // namespace

// An input and its answer are set aside together, so that their backups pair up too.
std::string save_case(const check::Finding& fault, const Path& stem, UserFiles& files) {
  const Path input = stem.string() + ".in";
  const Path answer = stem.string() + ".out";
  make_folder(stem.parent_path());
  if (!fault.test.answered || !file_holds(input, fault.all_inputs())) files.set_aside(answer);
  files.save(input, fault.all_inputs());
  if (fault.test.answered) files.save(answer, fault.test.expected);
  return input.string();
}

std::optional<std::string> keep_case(const check::Finding& fault) {
  constexpr std::size_t most_kept = 20;
  for (const Path& folder :
       {state_folder("counterexamples"), check::cache_folder("counterexamples")}) {
    try {
      if (folder.empty()) continue;
      const std::string stem = (folder / fingerprint_of(fault.all_inputs())).string();
      make_folder(folder);
      replace_file(stem + ".in", fault.all_inputs());
      if (fault.test.answered) {
        replace_file(stem + ".out", fault.test.expected);
      } else {
        std::filesystem::remove(stem + ".out");  // it would be another problem's
      }
      keep_latest(folder, ".in", most_kept);
      return stem + ".in";
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  return {};  // the report then says how to save it elsewhere
}

// A path says nothing about a problem, since people use names such as ref.py again and again.
Memory::Memory(std::string_view game, const problems::Parts& parts)
    : validates_(!game.empty() || parts.validator || parts.format),
      guesses_(!validates_ && parts.generators.empty()) {
  try {
    std::string vouchers;
    for (const Path& file : parts.generators) vouchers += fingerprint_of(read_file(file));
    for (const problems::Parts::Fixed& fixed : parts.fixed)
      vouchers += fingerprint_of(label_of(fixed));
    for (const std::optional<Path>& file : {parts.validator, parts.format})
      vouchers += file ? fingerprint_of(read_file(*file)) : "";
    voucher_ = fingerprint_of(vouchers);
    const Path root = state_folder("remembered");
    if (root.empty()) return;
    folder_ = root / (!game.empty()              ? std::string(game)
                      : parts.references.empty() ? voucher_
                                                 : fingerprint_of(read_file(parts.references[0])));
  } catch (const std::runtime_error&) {
    folder_.clear();
  }
}

// With no validator, an input is only as sure as when it was found, and only while what vouched for
// it is the same.
std::vector<check::Remembered> Memory::recall() const {
  std::vector<check::Remembered> cases;
  for (const Path& file : latest_first(folder_, ".json")) {
    try {
      Scanner in(open_input(file));
      const Json old = read_json(in);
      const bool vouched = old.at("voucher").text() == voucher_ && !old.at("guessed").boolean();
      if (old.at("version").number({}, 1, INT32_MAX) == memory_version &&
          (validates_ || guesses_ || vouched))
        cases.push_back({old.at("input").text(), guesses_ && !vouched, old.at("assumed").text()});
    } catch (const Error&) {
      continue;
    }
  }
  return cases;
}

void Memory::remember(const check::Finding& fault) const {
  constexpr std::size_t most_kept = 10;
  if (folder_.empty()) return;
  const std::string input = fault.all_inputs();
  try {
    make_folder(folder_);
    replace_file(folder_ / (fingerprint_of(input) + ".json"), json_object([&](JsonWriter& out) {
                   out.field("version", memory_version);
                   out.field("voucher", voucher_);
                   out.field("guessed", fault.test.guessed);
                   out.field("assumed", fault.assumed);
                   out.field("input", input);
                 }));
    keep_latest(folder_, ".json", most_kept);
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the report has it
  }
}

}  // namespace myosu::cli
