// The JSON that tools keep of a problem: Competitive Companion's, CPH's and that of atcoder-tools.
#include "check/problem/load/problem_files.hpp"
#include "core/json.hpp"
#include "messages/calls.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

std::string content_of(const Path& file) {
  constexpr std::size_t most_mib = 64;
  return check::case_text(file.string(), read_file(file, most_mib));
}

void with_json(const std::string& name, std::string_view content,
               const std::function<void(const Json&)>& take) {
  try {
    Scanner in(content);
    take(read_json(in));
  } catch (const Error& error) {
    fail(say(check::text::in_file, printable(name), to_sentence(error)));
  }
}

// 0 if there is none.
double number_at(const Json& object, std::string_view key) {
  constexpr double most = 1e9;
  const Json* value = object.find(key);
  if (value == nullptr) return 0;
  if (const double* real = std::get_if<double>(&value->data)) return std::min(*real, most);
  const auto* whole = std::get_if<std::int64_t>(&value->data);
  return whole != nullptr ? std::min(static_cast<double>(*whole), most) : 0;
}

// Empty if there is none.
std::string text_at(const Json* object, std::string_view key) {
  const Json* value = object != nullptr && object->is<Json::Object>() ? object->find(key) : nullptr;
  return value != nullptr && value->is<std::string>() ? value->text() : "";
}

void add_tests(const std::string& owner, const Json& problem, ProblemFiles& parts) {
  int number = 0;
  for (const Json& test : problem.at("tests").list()) {
    const Json* output = test.find("output");
    const check::Case sample{check::plain_lines(test.at("input").text()),
                             output != nullptr ? check::plain_lines(output->text()) : ""};
    const std::string name = owner + " #" + std::to_string(++number);
    // An editor's new test case is empty until it is filled in.
    if (!check::is_blank(sample.input + sample.expected))
      parts.fixed.push_back({.input = name, .text = sample});
  }
}

void add_named_files(const Json& problem, ProblemFiles& parts) {
  for (const std::string_view key : {"input", "output"}) {
    const std::string name = text_at(problem.find(key), "fileName");
    if (text_at(problem.find(key), "type") != "file" || !check::is_plain_file_name(name)) continue;
    parts.judges_files.at_judge = true;
    if (key == "input") parts.judges_files.inputs = {name};
    if (key == "output") parts.judges_files.output = name;
  }
}

}  // namespace

void add_companion_problem(const std::string& name, std::string_view json, ProblemFiles& parts) {
  bool interactive = false;
  with_json(name, json, [&](const Json& problem) {
    add_tests(name, problem, parts);
    add_named_files(problem, parts);
    if (const double ms = number_at(problem, "timeLimit"); ms >= 1) parts.seconds = ms / 1000;
    if (const double mib = number_at(problem, "memoryLimit"); mib >= 1)
      parts.memory_mib = static_cast<std::int64_t>(mib);
    if (const check::JudgeRules* judge = check::judge_at(text_at(&problem, "url")))
      parts.judge = judge;
    const Json* flag = problem.find("interactive");
    interactive = flag != nullptr && flag->is<bool>() && flag->boolean();
  });
  if (interactive) fail(say(check::text::unsupported, check::text::is_interactive));
}

// CPH keeps its file in .cph, beside the program.
void add_companion(const Path& file, ProblemFiles& parts) {
  const std::string content = content_of(file);
  add_companion_problem(file.string(), content, parts);
  with_json(file.string(), content, [&](const Json& problem) {
    if (const std::string checker = text_at(&problem, "customCheckerPath"); !checker.empty()) {
      parts.checker = absolute(file).parent_path().parent_path() / checker;
      parts.checker_protocol = CheckerProtocol::cph;
    }
  });
}

// Its name is .NAME_HASH.prob, and one is left behind when a program moves.
std::optional<Path> cph_file_for(const Path& folder, const Path& program) {
  const Path own = (folder / "").parent_path().filename() == ".cph" ? folder : folder / ".cph";
  std::optional<Path> latest;
  std::error_code absent;
  for (const Path& file : std::filesystem::directory_iterator(own, absent)) {
    const std::string name = file.filename().string();
    if (file.extension() == ".prob" &&
        name.substr(0, name.rfind('_')) == "." + program.filename().string() &&
        (!latest || last_write_time(file) > last_write_time(*latest)))
      latest = file;
  }
  return latest;
}

void add_atcoder_metadata(const Path& folder, ProblemFiles& parts) {
  const Path file = folder / "metadata.json";
  if (!is_regular_file(file) || !check::contains(read_file(file), "\"sample_in_pattern\"")) return;
  with_json(file.string(), content_of(file), [&](const Json& metadata) {
    parts.judge = check::judge_named("atcoder");
    if (const double ms = number_at(metadata, "timeout_ms"); ms >= 1) parts.seconds = ms / 1000;
    if (text_at(metadata.find("judge"), "judge_type") == "decimal")
      parts.comparison.tolerance = number_at(metadata.at("judge"), "diff");
  });
}

}  // namespace myosu::problems
