// Fixed cases, as judges and tools save them.
#include "check/problem/load/problem_files.hpp"
#include "check/syntax/grammar.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

using syntax::among;

// With each of the `old` words in it replaced. A word is a whole run of letters.
std::string with_word(std::string name, std::string_view old, std::string_view word) {
  const auto is_letter = [&](std::size_t at) {
    return at < name.size() && std::isalpha(static_cast<unsigned char>(name[at])) != 0;
  };
  for (std::size_t at = 0, end = 0; at < name.size(); at = end + 1) {
    for (end = at; is_letter(end);) ++end;
    if (!among(std::string_view(name).substr(at, end - at), old)) continue;
    name.replace(at, end - at, word);
    end = at + word.size();
  }
  return name;
}

// The answer comes before `out`, which some tools use for what the last run printed.
std::optional<Path> answer_beside(const Path& file) {
  constexpr std::string_view input_words = "in input inputs inp I IN";
  constexpr std::array answer_words{"ans",    "answer",  "exp", "expected", "out",
                                    "output", "outputs", "O",   "OUT"};
  const std::string name = file.filename().string();
  const Path folder = file.parent_path();
  std::vector<Path> places{folder};
  if (among(folder.filename().string(), input_words)) {
    for (const char* word : answer_words) places.push_back(folder.parent_path() / word);
  }
  for (const Path& place : places) {
    std::vector<Path> others;
    for (const char* word : answer_words) {
      // In `plug_in.in`, only the extension changes.
      others.push_back(
          place / (file.stem().string() + with_word(file.extension().string(), input_words, word)));
      others.push_back(place / with_word(name, input_words, word));
    }
    if (const std::size_t at = name.find("input"); at != name.npos && file.extension() == ".txt")
      others.push_back(place / std::string(name).replace(at, 2, "out"));
    others.push_back(place / name);
    if (!file.has_extension()) others.push_back(place / (name + ".a"));  // Polygon's
    for (const Path& other : others) {
      if (other != folder / name && is_regular_file(other)) return other;
    }
  }
  return {};
}

}  // namespace

// online-judge-tools saves its pairs in test/, and Kattis in data/ and below.
std::set<Path> files_of(const Path& folder) {
  std::set<Path> files{std::filesystem::directory_iterator(folder), {}};
  for (const char* name : {"test", "tests", "testcases", "data", "in", "input", "inputs"}) {
    if (!is_directory(folder / name)) continue;
    for (std::filesystem::recursive_directory_iterator entry(folder / name); entry != end(entry);
         ++entry) {
      if (entry->path().filename().string().starts_with("invalid"))
        entry.disable_recursion_pending();
      files.insert(*entry);
    }
  }
  std::erase_if(files, [](const Path& file) {
    const std::string name = file.filename().string();
    return !is_regular_file(file) || name.starts_with('.') || name.ends_with('~');  // a backup
  });
  return files;
}

std::optional<ProblemFiles::Fixed> as_case(const Path& file) {
  const std::string name = file.filename().string();
  if (among(file.extension().string(), ".out .ans")) return {};
  const std::optional<Path> answer = answer_beside(file);
  const bool is_input = check::contains(name + ".", ".in.") ||
                        (name.starts_with("testcase") && !check::contains(name, ".out") &&
                         !check::contains(name, ".ans"));
  if (!answer && !is_input) return {};
  return ProblemFiles::Fixed{file, false, answer};
}

bool ProblemFiles::Fixed::has_answer() const {
  return answer || (text && !check::is_blank(text->expected));
}

void add_samples(const Path& path, const Path& program, const check::Languages& languages,
                 ProblemFiles& parts) {
  const std::size_t before = parts.fixed.size();
  if (is_directory(path)) {
    for (const Path& file : files_of(path)) {
      if (const auto fixed = languages.of(file) == nullptr ? as_case(file) : std::nullopt)
        parts.fixed.push_back(*fixed);
    }
    add_atcoder_metadata(path, parts);
    if (const auto kept = parts.fixed.size() == before ? cph_file_for(path, program) : std::nullopt)
      add_companion(*kept, parts);
  } else if (path.extension() == ".json" || path.extension() == ".prob") {
    add_companion(path, parts);
  } else if (languages.of(path) == nullptr && path.extension() != ".out" &&
             path.extension() != ".ans") {
    // Read at once, so that a missing file is named before anything is compiled, and a pipe works.
    const std::optional<Path> answer = as_case(path).value_or(ProblemFiles::Fixed{}).answer;
    parts.fixed.push_back(
        {path, false, answer, check::Case{check::case_text(path.string(), read_file(path))}});
  }
  if (parts.fixed.size() == before) fail(say(check::text::no_samples, printable(path.string())));
}

}  // namespace myosu::problems
