#include <algorithm>

#include "check/exec/yaml.hpp"
#include "check/problem/load/problem_files.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

namespace fs = std::filesystem;

void read_metadata(const Path& file, ProblemFiles& parts) {
  constexpr double most = 1e9;
  read_yaml(file, [&](const Json& metadata) {
    for (const auto& [key, value] : yaml_mapping(metadata)) {
      if (value.is<std::nullptr_t>()) continue;
      // A limit of 0 means the default.
      if (key == "timeLimitMs" && yaml_number(value, 0, most) > 0)
        parts.seconds = yaml_number(value, 0, most) / 1000;
      if (key == "memoryLimitMb" && yaml_number(value, 0, most) >= 1)
        parts.memory_mib = static_cast<std::int64_t>(yaml_number(value, 0, most));
      if (key == "outputOnly") parts.output_only = yaml_boolean(value);
      if (key == "isSpecialJudge") parts.several_answers = yaml_boolean(value);
      if (key != "codes") continue;
      for (const auto& [name, tag] : yaml_mapping(value)) parts.codes[name] = tag.text();
    }
  });
}

std::optional<Path> find_testlib(Path folder) {
  for (folder = canonical(folder);; folder = folder.parent_path()) {
    for (const Path& place : {folder, folder / "third_party" / "testlib"}) {
      if (exists(place / "testlib.h")) return place;
    }
    if (folder == folder.root_path()) return {};
  }
}

// The folder right under `testcase` names the judge. With no `testcase`, the nearest name does.
const check::JudgeRules* judge_above(const Path& folder) {
  const check::JudgeRules* nearest = nullptr;
  for (Path above = canonical(folder).parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    const check::JudgeRules* judge = check::judge_named(above.filename().string());
    if (above.parent_path().filename() == "testcase") return judge;
    if (nearest == nullptr) nearest = judge;
  }
  return nearest;
}

class FolderReader {
 public:
  FolderReader(ProblemFiles& parts, const check::Languages& languages)
      : parts_(parts), languages_(languages) {}

  void add(const Path& file) {
    const std::string name = file.filename().string();
    if ((file.stem() == "validator" || file.stem() == "checker") && file.has_extension() &&
        file.extension() != ".exe") {
      // Also in a language that cannot be run: that must be an error, not a different verdict.
      std::optional<Path>& helper = file.stem() == "validator" ? parts_.validator : parts_.checker;
      if (!helper) helper = file;
    } else if (name == "format.txt") {
      if (!parts_.format) parts_.format = file;
    } else if (languages_.of(file) == nullptr) {
      if (const auto fixed = as_case(file)) parts_.fixed.push_back(*fixed);
    } else if (name.starts_with("correct")) {
      references.push_back(file);
    } else if (name.starts_with("generator") && can_run(file)) {
      parts_.generators.push_back(file);
    } else if (name.starts_with("singlegen") && can_run(file)) {
      const Path answer = file.string() + ".out";
      parts_.fixed.push_back({file, true, exists(answer) ? std::optional(answer) : std::nullopt});
    }
  }

  // A reference that starts at once, and C or C++ above all, makes every case cheaper.
  std::optional<Path> best_reference() {
    std::ranges::stable_sort(references, {}, [&](const Path& file) {
      const check::Toolchain& toolchain = *languages_.of(file)->toolchain;
      return std::pair(!toolchain.sanitizes, !toolchain.native);
    });
    const auto found =
        std::ranges::find_if(references, [&](const Path& file) { return can_run(file); });
    return found == references.end() ? std::nullopt : std::optional(*found);
  }

  std::vector<Path> references;

 private:
  bool can_run(const Path& file) {
    const check::SourceLanguage& language = *parts_.dialect_of(file, languages_).first;
    if (find_program(language.programs)) return true;
    parts_.notes.push_back(say(check::text::left_out, printable(file.string()), language.install));
    return false;
  }

  ProblemFiles& parts_;
  const check::Languages& languages_;
};

void require_cases_and_answers(ProblemFiles& parts) {
  const bool has_cases =
      !parts.fixed.empty() || !parts.generators.empty() || parts.format || parts.output_only;
  if (parts.references.empty()) {
    parts.generators.clear();
    std::erase_if(parts.fixed,
                  [](const ProblemFiles::Fixed& fixed) { return !fixed.has_answer(); });
  }
  std::vector<Sentence> lacks;
  const std::string name = printable(parts.folder->string());
  if (parts.references.empty() && parts.fixed.empty())
    lacks.push_back(say(check::text::no_reference, name));
  if (!has_cases) lacks.push_back(say(check::text::no_cases, name));
  if (lacks.empty()) return;
  lacks.insert(lacks.end(), parts.notes.begin(), parts.notes.end());
  fail(join(lacks, "\n", lacks.size()));
}

}  // namespace

check::RunLimits ProblemFiles::limits_at(const check::JudgeRules& rules,
                                         const check::SourceLanguage& language) const {
  check::RunLimits limits{seconds.value_or(rules.limits.seconds),
                          memory_mib.value_or(rules.limits.memory_mib)};
  if (page && seconds == page->seconds && page->seconds_by_language.contains(language.name))
    limits.seconds = page->seconds_by_language.at(language.name);
  return limits;
}

std::pair<const check::SourceLanguage*, std::optional<std::string>> ProblemFiles::dialect_of(
    const Path& file, const check::Languages& languages) const {
  const check::SourceLanguage* language = languages.of(file);
  std::error_code absent;
  if (!folder || !equivalent(absolute(file).parent_path(), *folder, absent)) return {language, {}};
  const auto code = codes.find(file.filename().string());
  const std::string tag = code != codes.end() ? code->second : "";
  if (tag == "pypy3") return {languages.named("pypy"), {}};
  if (tag == "c99") return {language, "gnu99"};
  if (language != languages.named("cpp")) return {language, {}};
  return {language, tag.starts_with("cpp") && tag != "cpp23" ? "gnu++" + tag.substr(3) : "gnu++2b"};
}

void add_folder(const Path& folder, const check::Languages& languages, ProblemFiles& parts) {
  parts.folder = folder;
  parts.testlib = find_testlib(folder);
  const bool has_metadata = exists(folder / "metadata.yaml");
  if (has_metadata) read_metadata(folder / "metadata.yaml", parts);
  FolderReader reader(parts, languages);
  const check::JudgeRules* site = judge_above(folder);
  if (site != nullptr) parts.judge = site;
  add_atcoder_metadata(folder, parts);
  if (exists(folder / "problem.yaml")) {
    reader.references = add_kattis_package(folder, languages, parts);
  } else if (is_directory(folder / "output_validators")) {
    parts.several_answers = true;
  }
  for (const Path& file : files_of(folder)) reader.add(file);
  if (const auto own = parts.references.empty() ? reader.best_reference() : std::nullopt)
    parts.references = {*own};
  if (has_metadata || (!reader.references.empty() && site != nullptr &&
                       (site->name == "baekjoon" || site->name == "koi")))
    parts.comparison.rule = check::SpacingRule::boj;
  require_cases_and_answers(parts);
  std::ranges::stable_sort(parts.fixed, {}, [](const ProblemFiles::Fixed& fixed) {
    return std::pair(fixed.printed, fixed.text ? fixed.text->input.size() : file_size(fixed.input));
  });
}

}  // namespace myosu::problems
