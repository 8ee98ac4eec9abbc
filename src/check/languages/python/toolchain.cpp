// CPython and PyPy.
#include "check/languages/build.hpp"
#include "core/target.hpp"

namespace myosu::check {
namespace {

// A version manager's `python3` is a slow script, so this asks for the real one. The user's own
// packages stay within reach.
Command interpreter(const Build& build) {
  Strings question{build.locate(build.language.programs).string()};
  append(question, build.language.flags);
  append(
      question,
      {"-c", "import site, sys; print(*sys.path, sys.executable, site.getuserbase(), sep='\\n')"});
  const std::string answer = build.ask(question, {"PYTHONUTF8=1"}).out;
  const auto lines = lines_of(answer);
  for (const Path path : std::span(lines).first(lines.size() - 1)) {
    if (path.is_absolute()) build.allow_toolchain(path);
  }
  Command command{{std::string(lines.at(lines.size() - 2))},
                  {"PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONHASHSEED=0",
                   "PYTHONUSERBASE=" + std::string(lines.back())}};
  append(command.words, build.language.flags);
  return command;
}

// The copy is UTF-8, whatever a comment declares.
Path put_python(Build& build) {
  std::string text = build.source.text;
  for (std::size_t line = 0, at = 0; line < 2 && at < text.size();
       ++line, at = text.find('\n', at) + 1) {
    const std::size_t word = text.find("coding", at);
    if (text[at] == '#' && word < text.find('\n', at)) text[word] = '_';
  }
  return build.put_source("source.py", text);
}

std::vector<Function> outline_python(Build& build) { return functions_in(*build.source.tree); }

Executable build_python(Build& build) {
  Command cold = interpreter(build);
  const Path copy = put_python(build);
  const std::string check_syntax =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  // A source that holds variants compiles one only as it starts.
  if (!build.options.quick)
    build.compile({cold.words[0], "-S", "-c", check_syntax, copy.string()}, {"PYTHONUTF8=1"});
  if (const auto modules = build.allow_modules({".py", ".so", ".pyd"}))
    cold.environment.push_back("PYTHONPATH=" + modules->string());
  Strings script{copy.string()};
  if (const auto& entry = build.options.entry)
    script = {build.put_embedded("python/harness.py").string(), copy.string(),
              entry->owner + "." + entry->name, build.put_embedded("python/nodes.py").string()};
  build.put_embedded("python/myosu_script.py");
  if (on_windows) cold.words.push_back(build.put_embedded("python/windows_main.py").string());
  Command server = cold;
  build.put_embedded("python/myosu_reuse.py");
  server.words.push_back(build.put_embedded("python/warm_server.py").string());
  append(server.words, script);
  append(cold.words, script);
  return {cold, server};
}

// The exception is the first line after the last traceback that is not indented. Only another
// thread's can come with a clean exit.
void classify_python(const Source& /*source*/, Outcome& outcome) {
  const std::string_view err = outcome.err;
  const std::size_t traceback = err.rfind("Traceback (most recent call last):\n  ");
  if (traceback == err.npos || (outcome.usage.clean() && !contains(err, "Exception in thread ")))
    return;
  for (const std::string_view line : lines_of(err.substr(err.find('\n', traceback) + 1))) {
    if (line.starts_with(' ') || line.empty() || line == "…") continue;
    const std::string_view type = line.substr(0, line.find(':'));
    outcome.symptom = type == "RecursionError"        ? Symptom::recursion_limit
                      : type.ends_with("MemoryError") ? Symptom::out_of_memory
                      : type == "AssertionError"      ? Symptom::assertion
                                                      : Symptom::exception;
    // Where the middle of a long traceback was cut out, a line may have lost its start.
    if (outcome.symptom != Symptom::exception || !contains(err, "\n…\n")) return;
  }
}

std::optional<std::string> probed_python(Build& build, Probe probe) {
  if (probe != Probe::branches) return {};
  return std::string(embedded_file("python/branch_marks.py")) +
         with_marked_branches(*build.source.tree);
}

}  // namespace

extern const Toolchain python_toolchain{Dialect::python, true,  build_python, classify_python,
                                        outline_python,  false, false,        probed_python};

}  // namespace myosu::check
