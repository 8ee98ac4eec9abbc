// Fixed cases, as judges and tools save them.
#include "check/problem/load/problem_files.hpp"
#include "core/json.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

void add_companion(const Path& file, ProblemFiles& parts) {
  constexpr std::size_t most_mib = 64;
  constexpr int most = 1'000'000'000;
  const std::string content = check::case_text(file.string(), read_file(file, most_mib));
  bool interactive = false;
  try {
    Scanner in(content);
    const Json problem = read_json(in);
    int number = 0;
    for (const Json& test : problem.at("tests").list()) {
      const Json* output = test.find("output");
      const check::Case sample{check::plain_lines(test.at("input").text()),
                               output != nullptr ? check::plain_lines(output->text()) : ""};
      const std::string name = file.string() + " #" + std::to_string(++number);
      // An editor's new test case is empty until it is filled in.
      if (!check::is_blank(sample.input + sample.expected))
        parts.fixed.push_back({.input = name, .text = sample});
    }
    const auto limit = [&](std::string_view key) -> double {
      const Json* value = problem.find(key);
      if (value == nullptr) return 0;
      if (const double* real = std::get_if<double>(&value->data))
        return std::min<double>(*real, most);
      return value->is<std::int64_t>() ? static_cast<double>(std::min<std::int64_t>(
                                             std::get<std::int64_t>(value->data), most))
                                       : 0;
    };
    if (limit("timeLimit") >= 1) parts.limits.seconds = limit("timeLimit") / 1000;
    if (limit("memoryLimit") >= 1)
      parts.limits.memory_mib = static_cast<std::int64_t>(limit("memoryLimit"));
    const Json* flag = problem.find("interactive");
    interactive = flag != nullptr && flag->is<bool>() && flag->boolean();
  } catch (const Error& error) {
    fail(say(check::text::in_file, printable(file.string()), to_sentence(error)));
  }
  if (interactive) fail(say(check::text::interactive, printable(file.string())));
}

}  // namespace

// online-judge-tools saves its pairs in test/, and Kattis in data/ and below.
std::set<Path> files_of(const Path& folder) {
  std::set<Path> files{std::filesystem::directory_iterator(folder), {}};
  for (const char* name : {"test", "tests", "data"}) {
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

// 1.in with 1.out or 1.ans, SWEA's sample_input.txt with sample_output.txt, or testcase_1.txt.
std::optional<ProblemFiles::Fixed> as_case(const Path& file) {
  const std::string name = file.filename().string();
  const auto sibling = [&](std::size_t at, std::size_t size, const char* instead) {
    const Path other = file.parent_path() / std::string(name).replace(at, size, instead);
    return is_regular_file(other) ? std::optional(other) : std::nullopt;
  };
  if (const std::size_t at = (name + ".").find(".in."); at != name.npos) {
    const auto out = sibling(at, 3, ".out");
    return ProblemFiles::Fixed{file, false, out ? out : sibling(at, 3, ".ans")};
  }
  if (const std::size_t at = name.find("input"); at != name.npos && file.extension() == ".txt") {
    if (const auto output = sibling(at, 5, "output"))
      return ProblemFiles::Fixed{file, false, output};
  }
  if (name.starts_with("testcase") && !check::contains(name, ".out") &&
      !check::contains(name, ".ans"))
    return ProblemFiles::Fixed{file};
  return {};
}

bool ProblemFiles::Fixed::has_answer() const {
  return answer || (text && !check::is_blank(text->expected));
}

void add_samples(const Path& path, const check::Languages& languages, ProblemFiles& parts) {
  const std::size_t before = parts.fixed.size();
  if (is_directory(path)) {
    for (const Path& file : files_of(path)) {
      if (const auto fixed = languages.of(file) == nullptr ? as_case(file) : std::nullopt)
        parts.fixed.push_back(*fixed);
    }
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
