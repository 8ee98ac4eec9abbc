#include <algorithm>

#include "check/languages/javascript/libraries.hpp"
#include "check/syntax/parts.hpp"
#include "core/target.hpp"

namespace myosu::check {
namespace {

constexpr std::int64_t node_reserved_mib = 16384;  // each of its threads gets the whole stack limit

// LeetCode's JavaScript has no class. Its functions stand for the methods, in a file that only
// defines things. None of them is async.
std::vector<Function> outline_javascript(Build& build) {
  std::vector<Function> functions = functions_in(*build.source.tree);
  if (find_entry(functions, {}) || build.source.reads_standard_input()) return functions;
  for (Function& function : functions) {
    if (function.owner.empty() && !function.is_async) function.owner = "Solution";
  }
  return functions;
}

// The source keeps its line numbers inside the function that harness.cjs calls.
std::string with_harness(const Source& source, const Function& entry, bool design) {
  const bool strict =
      syntax::inside_quotes(source.tree->root().part(0).part(0).text()) == "use strict";
  const std::string& name = entry.name;
  std::string find = name;
  if (!design && !entry.owner.empty() && source.mentions(entry.owner)) {
    find = "(...all) => (" + entry.owner + "." + name + " ? " + entry.owner + " : new " +
           entry.owner + "())." + name + "(...all)";
  }
  return (entry.is_solution() ? "" : leetcode_requires(source)) +
         "myosuHarness((require, module, exports, process) => function (myosu) { " +
         (strict ? "'use strict'; " : "") + "myosu(() => " + find + ", (f) => " +
         (find == name && !design ? name + " = f" : "f") + "); " +
         (source.text.starts_with("#!") ? "//" : "") + source.text + "});\n" +
         std::string(embedded_file("javascript/harness.cjs"))
             .append(embedded_file("javascript/nodes.cjs"));
}

// A version manager's `node` is a slow script, so this asks for the real one.
std::string real_node(Build& build) {
  build.reserved_mib = node_reserved_mib;
  Strings question{build.locate(build.language.programs).string()};
  if (!on_windows) append(question, build.language.flags);  // it has too small a stack for them
  append(question, {"-e", "process.stdout.write(process.execPath)"});
  std::string node = build.ask(question).out;
  build.allow_toolchain(node);
  return node;
}

Executable build_javascript(Build& build) {
  constexpr std::int64_t overflow_mib = 128;
  Command cold{.words = {real_node(build)}, .reserved_mib = node_reserved_mib};
  build.put("package.json", "{}");
  const std::optional<Function>& entry = build.options.entry;
  const char* name = build.source.path.extension() == ".mjs" && !entry ? "source.mjs" : "source.js";
  std::string text = build.source.text;
  build.compile({cold.words[0], "--check", build.put_source(name, text).string()});
  if (entry) {
    text = with_harness(build.source, *entry, build.options.target.signature->is_design());
    build.put_source(name, text);
  }
  std::vector<Path> folders = allow_packages(build, cold.words[0], text);
  if (const auto modules = build.allow_modules({".js", ".cjs", ".mjs", ".json"}))
    folders.insert(folders.begin(), *modules);
  for (const Path& folder : folders) {
    if (cold.environment.empty()) cold.environment = {"NODE_PATH="};
    cold.environment[0] += folder.string() + (on_windows ? ";" : ":");
  }
  if (on_windows) {
    constexpr std::int64_t stack_mib = 128;  // twice what node is told that it has
    const Path node = cold.words[0];
    cold.environment.push_back("PATH=" + node.parent_path().string());
    cold.words = {build.with_stack(node, stack_mib).string(), "--require",
                  build.put_embedded("javascript/windows.cjs").string()};
  }
  append(cold.words, build.language.flags);
  Command server = cold;
  append(server.words,
         {build.put_embedded("javascript/warm_server.cjs").string(), build.copy().string()});
  append(cold.words, {"--require", build.put_embedded("javascript/blocking.cjs").string(),
                      build.copy().string()});
  return {cold, server, CallForm::json, overflow_mib};
}

// An uncaught error is a line "Type: words", and then its frames.
void classify_javascript(const Source& /*source*/, Outcome& outcome) {
  if (outcome.usage.clean()) return;
  if ((on_windows || outcome.usage.ending == Ending::signalled) &&
      contains(outcome.err, "heap out of memory"))
    outcome.symptom = Symptom::out_of_memory;
  if (!contains(outcome.err, "\n    at ")) return;
  outcome.symptom = Symptom::exception;
  for (const std::string_view line : lines_of(outcome.err)) {
    if (line.starts_with("RangeError: Maximum call stack size"))
      outcome.symptom = Symptom::stack_overflow;
    if (line.starts_with("AssertionError")) outcome.symptom = Symptom::assertion;
  }
}

std::optional<std::string> probed_javascript(Build& build, Probe probe) {
  const std::string marks = "\n;" + std::string(embedded_file("javascript/marks.cjs"));
  if (probe == Probe::branches) return with_marked_branches(*build.source.tree) + marks;
  if (probe != Probe::overflows) return {};
  return build
             .compile({real_node(build), "--expose-internals",
                       build.put_embedded("javascript/overflow_rewriter.cjs").string(),
                       build.put_source("source.js", build.source.text).string()})
             .out +
         marks;
}

}  // namespace

extern const Toolchain javascript_toolchain{Dialect::javascript,
                                            true,
                                            build_javascript,
                                            classify_javascript,
                                            outline_javascript,
                                            false,
                                            false,
                                            probed_javascript};

}  // namespace myosu::check
