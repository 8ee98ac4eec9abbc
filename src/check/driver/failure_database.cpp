#include "check/driver/failure_database.hpp"

#include "check/driver/state_files.hpp"
#include "check/languages/neighbours.hpp"
#include "core/json_writer.hpp"

namespace myosu::check {
namespace {

constexpr int memory_version = 1;

// Enough to tell one from another, without reading a large one.
std::string label_of(const problems::ProblemFiles::Fixed& fixed) {
  constexpr std::uintmax_t most_bytes = 1 << 16;
  if (fixed.text) return fixed.text->input;
  const std::uintmax_t size = file_size(fixed.input);
  return size > most_bytes ? std::to_string(size) : read_file(fixed.input);
}

// A generator's limits may stand in a module or a header beside it.
std::string with_local_code(const Path& program) {
  const std::string source = read_file(program);
  const Path folder = absolute(program).parent_path();
  std::set<Path> files = included_files(source, {folder});
  files.merge(imported_files(source, folder, {".py", ".js", ".cjs", ".mjs", ".json"}));
  std::string text = source;
  for (const Path& file : files) text += read_file(file);
  return text;
}

}  // namespace

// A path says nothing about a problem, since people use names such as ref.py again and again.
FailureDatabase::FailureDatabase(std::string_view game, const problems::ProblemFiles& parts)
    : validates_(!game.empty() || parts.validator || parts.format),
      guesses_(!validates_ && parts.generators.empty()) {
  try {
    std::string prints;
    for (const Path& file : parts.generators) prints += fingerprint_of(with_local_code(file));
    for (const problems::ProblemFiles::Fixed& fixed : parts.fixed)
      prints += fingerprint_of(label_of(fixed));
    for (const std::optional<Path>& file : {parts.validator, parts.format})
      prints += file ? fingerprint_of(read_file(*file)) : "";
    sources_ = fingerprint_of(prints);
    const Path root = state_folder("remembered");
    if (root.empty()) return;
    folder_ = root / (!game.empty()              ? std::string(game)
                      : parts.references.empty() ? sources_
                                                 : fingerprint_of(read_file(parts.references[0])));
  } catch (const std::runtime_error&) {
    folder_.clear();
  }
}

// With no validator, an input is only as sure as when it was found, and only while the generators
// and the samples are the same.
std::vector<Remembered> FailureDatabase::recall() const {
  std::vector<Remembered> cases;
  for (const Path& file : latest_first(folder_, ".json")) {
    try {
      Scanner in(open_input(file));
      const Json old = read_json(in);
      const bool sure = old.at("voucher").text() == sources_ && !old.at("guessed").boolean();
      if (old.at("version").number({}, 1, INT32_MAX) == memory_version &&
          (validates_ || guesses_ || sure))
        cases.push_back({old.at("input").text(), guesses_ && !sure, old.at("assumed").text()});
    } catch (const Error&) {
      continue;
    }
  }
  return cases;
}

void FailureDatabase::remember(const Finding& fault) const {
  constexpr std::size_t most_kept = 10;
  if (folder_.empty()) return;
  const std::string input = fault.all_inputs();
  try {
    make_folder(folder_);
    replace_file(folder_ / (fingerprint_of(input) + ".json"), json_object([&](JsonWriter& out) {
                   out.field("version", memory_version);
                   out.field("voucher", sources_);
                   out.field("guessed", fault.test.guessed());
                   out.field("assumed", fault.assumed);
                   out.field("input", input);
                 }));
    keep_latest(folder_, ".json", most_kept);
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the report has it
  }
}

}  // namespace myosu::check
