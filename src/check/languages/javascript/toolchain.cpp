#include <algorithm>

#include "check/languages/build.hpp"
#include "core/target.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

constexpr std::int64_t node_reserved_mib = 16384;  // each of its threads gets the whole stack limit
constexpr Syntax javascript_syntax{.backticks = true, .regex_literals = true};

// `open` is the bracket before the parameters. A function ignores arguments that it has no name
// for.
Function script_function(Tokens tokens, std::size_t open, std::string owner,
                         std::string_view name) {
  Function function{std::move(owner), std::string(name)};
  const std::size_t close = closing_bracket(tokens, open);
  const auto parameters = split_at_commas(tokens.subspan(open + 1, close - open - 1), false);
  function.most_arguments = parameters.size();
  for (const Tokens parameter : parameters) {
    const auto has = [&](const char* text) {
      return std::ranges::count(parameter, text, &Token::text) > 0;
    };
    if (has(".")) function.most_arguments = SIZE_MAX;
    if (!has(".") && !has("=")) ++function.least_arguments;
  }
  const std::size_t body =
      std::ranges::find(tokens.subspan(close), "{", &Token::text) - tokens.begin();
  function.names_used = names_in(tokens.subspan(body, closing_bracket(tokens, body) - body));
  return function;
}

// The functions of the top level, or the methods of a class's body.
void find_functions(Tokens tokens, const std::string& owner, std::vector<Function>& found) {
  const auto at = [&](std::size_t i) { return i < tokens.size() ? tokens[i].text : ""; };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (at(i) == "class" && at(i + 2) == "{" && owner.empty()) {
      find_functions(tokens.subspan(i + 3, closing_bracket(tokens, i + 2) - i - 3),
                     std::string(at(i + 1)), found);
    } else if (tokens[i].is_name() && at(i + 1) == "(" &&
               (owner.empty()
                    ? at(i - 1) == "function" && at(i - 2) != "="
                    : at(closing_bracket(tokens, i + 1) + 1) == "{" && at(i) != "constructor")) {
      found.push_back(script_function(tokens, i + 1, owner, at(i)));
    } else if (tokens[i].is_name() && at(i + 1) == "=" && at(i + 2) != "=" && at(i - 1) != ".") {
      const std::size_t open = at(i + 2) != "function" ? i + 2 : at(i + 3) == "(" ? i + 3 : i + 4;
      if (at(open) == "(" && (open > i + 2 || at(closing_bracket(tokens, open) + 2) == ">")) {
        found.push_back(script_function(tokens, open, owner, at(i)));
      } else if (at(i) == "solution" || (at(i + 3) == "=" && at(i + 4) == ">")) {
        found.push_back({owner, std::string(at(i))});
      }
    } else if (at(i) == "(" || at(i) == "[" || at(i) == "{") {
      i = closing_bracket(tokens, i);
    }
  }
}

// LeetCode's JavaScript has no class. Its functions stand for the methods, in a file that only
// defines things.
std::vector<Function> outline_javascript(Build& build) {
  std::vector<Function> functions;
  find_functions(build.source.tokens(), "", functions);
  if (find_entry(functions, {}) || build.source.reads_standard_input()) return functions;
  for (Function& function : functions) {
    if (function.owner.empty()) function.owner = "Solution";
  }
  return functions;
}

void require_no_judge_library(const Source& source) {
  const std::vector<Token> tokens = source.tokens();
  for (const std::string_view name :
       {"_", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "Queue"}) {
    bool used = false;
    bool defined = false;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
      if (tokens[i] != name) continue;
      (tokens[i - 1] == "new" || tokens[i + 1] == "." ? used : defined) = true;
    }
    if (used && !defined)
      throw MachineError(say(text::judges_library, printable(source.name()), name));
  }
}

// The source keeps its line numbers inside the function that harness.cjs calls.
std::string with_harness(const Source& source, const Function& entry) {
  const std::vector<Token> tokens = source.tokens();
  const bool strict = !tokens.empty() && contains(tokens[0].text, "use strict");
  const std::string& name = entry.name;
  std::string find = name;
  if (!entry.owner.empty() && source.mentions({entry.owner})) {
    find = "(...all) => (" + entry.owner + "." + name + " ? " + entry.owner + " : new " +
           entry.owner + "())." + name + "(...all)";
  }
  return "myosuHarness((require, module, exports, process) => function (myosu) { " +
         std::string(strict ? "'use strict'; " : "") + "myosu(() => " + find + ", (f) => " +
         (find == name ? name + " = f" : "f") + "); " +
         (source.text.starts_with("#!") ? "//" : "") + source.text + "}, " +
         (entry.is_solution() ? "false" : "true") + ");\n" +
         std::string(embedded_file("javascript/harness.cjs"));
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
  build.compile(
      {cold.words[0], "--check", build.put_source("source.js", build.source.text).string()});
  if (const auto& entry = build.options.entry) {
    if (!entry->is_solution()) require_no_judge_library(build.source);
    build.put_source("source.js", with_harness(build.source, *entry));
  }
  if (const auto modules = build.allow_modules({".js", ".cjs", ".mjs", ".json"}))
    cold.environment = {"NODE_PATH=" + modules->string()};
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

std::optional<std::string> probed_javascript(Build& build, Probe probe, bool /*called*/) {
  const std::string marks = "\n;" + std::string(embedded_file("javascript/marks.cjs"));
  if (probe == Probe::branches)
    return with_marked_branches(build.source.text, build.source.tokens()) + marks;
  if (probe != Probe::overflows) return {};
  return build
             .compile({real_node(build), "--expose-internals",
                       build.put_embedded("javascript/overflow_rewriter.cjs").string(),
                       build.put_source("source.js", build.source.text).string()})
             .out +
         marks;
}

}  // namespace

extern const Toolchain javascript_toolchain{
    javascript_syntax, build_javascript,   classify_javascript, outline_javascript, false, false,
    probed_javascript, Dialect::javascript};

}  // namespace myosu::check
