// Kattis's problem packages, in their legacy form and in that of 2025.
#include "check/exec/yaml.hpp"
#include "check/problem/load/problem_files.hpp"
#include "core/numbers.hpp"
#include "messages/calls.hpp"
#include "messages/judges.hpp"

namespace myosu::problems {
namespace {

using check::Strings;

// One string of words, or a list of them.
Strings words_in(const Json& value) {
  Strings words;
  if (value.is<Json::List>()) {
    for (const Json& item : value.list()) check::append(words, words_in(item));
  } else if (value.is<std::string>()) {
    for (const std::string_view word : check::tokens_of(value.text())) words.emplace_back(word);
  }
  return words;
}

struct Package {
  Strings types;
  Strings output_flags, input_flags;
};

void read_settings(const Path& file, Package& package, ProblemFiles& parts) {
  constexpr double most = 1e6;
  if (!is_regular_file(file)) return;
  read_yaml(file, [&](const Json& root) {
    for (const auto& [key, value] : yaml_mapping(root)) {
      if (key == "type" || key == "validation") check::append(package.types, words_in(value));
      if (key == "validator_flags" || key.starts_with("output_validator_"))
        check::append(package.output_flags, words_in(value));
      if (key.starts_with("input_validator_")) check::append(package.input_flags, words_in(value));
      if (key != "limits") continue;
      for (const auto& [name, limit] : yaml_mapping(value)) {
        if (name == "time_limit") parts.seconds = yaml_number(limit, 1e-3, most);
        if (name == "memory")
          parts.memory_mib = static_cast<std::int64_t>(yaml_number(limit, 1, most));
      }
    }
  });
}

// Those of the default validator. Where both errors are bounded, either will do.
void apply_flags(const Strings& flags, ProblemFiles& parts) {
  using enum check::ErrorKind;
  check::Comparison& how = parts.comparison;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i] == "case_sensitive") parts.case_counts = true;
    if (flags[i] == "space_change_sensitive") how.rule = check::SpacingRule::lines;
    const auto error = i + 1 < flags.size() ? parse_number<double>(flags[i + 1]) : std::nullopt;
    if (!flags[i].starts_with("float_") || !error) continue;
    how.error = how.tolerance                           ? either
                : check::contains(flags[i], "absolute") ? absolute
                : check::contains(flags[i], "relative") ? relative
                                                        : either;
    how.tolerance = std::max(how.tolerance.value_or(0), *error);
  }
}

std::set<Path> entries_of(const Path& folder) {
  std::error_code absent;
  std::set<Path> entries{std::filesystem::directory_iterator(folder, absent), {}};
  std::erase_if(entries, [](const Path& entry) {
    return entry.filename().string().starts_with('.') || entry.extension() == ".h" ||
           entry.extension() == ".hpp" || entry.extension() == ".md";
  });
  return entries;
}

// A program is a source, or a folder with one source and its headers.
std::optional<Path> source_of(const Path& program, const check::Languages& languages) {
  if (!is_directory(program))
    return languages.of(program) != nullptr ? std::optional(program) : std::nullopt;
  const std::set<Path> entries = entries_of(program);
  return entries.size() == 1 ? source_of(*entries.begin(), languages) : std::nullopt;
}

}  // namespace

std::vector<Path> add_kattis_package(const Path& folder, const check::Languages& languages,
                                     ProblemFiles& parts) {
  Package package;
  parts.judge = check::judge_named("kattis");
  if (is_regular_file(folder / ".timelimit"))
    parts.seconds = parse_number<double>(check::trimmed(read_file(folder / ".timelimit", 1)));
  for (const char* name : {"problem.yaml", "data/testdata.yaml", "data/test_group.yaml",
                           "data/secret/testdata.yaml", "data/secret/test_group.yaml"})
    read_settings(folder / name, package, parts);
  for (const std::string& type : package.types) {
    if (type == "interactive") fail(say(check::text::unsupported, check::text::is_interactive));
    if (type == "multi-pass" || type == "submit-answer")
      fail(say(check::text::unsupported, say(check::text::other_kattis_type, type)));
  }

  const bool custom = std::ranges::count(package.types, "custom") > 0;
  const Path judges = folder / (custom ? "output_validators" : "output_validator");
  if (!custom && !is_directory(judges)) {
    apply_flags(package.output_flags, parts);
  } else if (!parts.checker) {
    parts.checker = source_of(judges, languages);
    if (!parts.checker) fail(say(check::text::no_one_validator, printable(judges.string())));
    parts.checker_protocol = CheckerProtocol::kattis;
    parts.checker_arguments = package.output_flags;
  }
  // An input is legal only if all validators say so.
  for (const char* name : {"input_validators", "input_format_validators"}) {
    if (entries_of(folder / name).empty() || parts.validator) continue;
    parts.validator = source_of(folder / name, languages);
    parts.validator_arguments = package.input_flags;
    if (!parts.validator) parts.notes.emplace_back(check::text::validators_unused);
  }
  std::vector<Path> accepted;
  for (const Path& entry : entries_of(folder / "submissions" / "accepted")) {
    if (const auto source = source_of(entry, languages)) accepted.push_back(*source);
  }
  return accepted;
}

}  // namespace myosu::problems
