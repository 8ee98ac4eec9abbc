// C and C++.
#include <algorithm>

#include "check/languages/c/compiler.hpp"
#include "check/languages/c/glue.hpp"
#include "check/languages/c/newer_cpp.hpp"
#include "core/numbers.hpp"
#include "core/target.hpp"

namespace myosu::check {
namespace {

// LeetCode's C has no class. Its functions stand for the methods, in a file with no `main`, or else
// the one that the problem names does.
std::vector<Function> outline_c(Build& build) {
  const Source& source = build.source;
  const std::optional<Signature>& signature = build.options.target.signature;
  const std::string wanted = signature ? signature->entry().name : "";
  const bool has_main = source.mentions("main");
  if (has_main && !source.mentions("solution Solution " + wanted)) return {};
  std::vector<Function> functions =
      functions_in(syntax::Tree(source.tree->dialect, preprocessed(build)));
  if (is_cpp(source)) return functions;
  for (Function& function : functions) {
    function.least_arguments = 0;  // some parameters are lengths
    if (!function.is_solution() && (!has_main || function.name == wanted))
      function.owner = "Solution";
  }
  return functions;
}

std::string leetcode_prelude(const Source& source) {
  std::string needs;
  for (const std::string_view name : {"ListNode", "TreeNode", "UT_hash_handle"}) {
    if (source.mentions(name) && !defines_type(*source.tree, name))
      needs.append("#define MYOSU_NEEDS_").append(name).append("\n");
  }
  return needs.append(embedded_file("c/leetcode.h")) + "#line 1\n";
}

Executable build_c(Build& build) {
  const BuildOptions& options = build.options;
  std::string text =
      is_cpp(build.source) ? without_deducing_this(*build.source.tree) : build.source.text;
  if (!options.entry) return compile_c_program(build, std::move(text));
  if (!options.entry->is_solution()) text.insert(0, leetcode_prelude(build.source));
  text.append("\n#line 1 \"harness\"\n").append(embedded_file("c/glue.inc"));
  text.append("const int myosu_is_design = ")
      .append(options.target.signature->is_design() ? "1;\n" : "0;\n");
  return compile_c_program(build, text + (is_cpp(build.source) ? cpp_glue : c_glue)(options));
}

std::string_view after(std::string_view line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  return at == line.npos ? "" : line.substr(at + marker.size());
}

// The report is the last thing that a program prints, so the last match wins.
std::optional<SanitizerReport> sanitizer_report(const Source& source, std::string_view err) {
  const std::string place = source.name() + ":";
  SanitizerReport report{.file = source.name()};
  std::string_view last_line;
  for (const std::string_view line : lines_of(err)) {
    std::string_view what = after(line, "ERROR: AddressSanitizer: ");
    what = what.substr(0, what.find(" on "));
    if (what == "ABRT")
      what = after(last_line, ": Assertion '").empty()
                 ? "ABRT"
                 : last_line.substr(last_line.find("Assertion '"));
    if (what.empty() && (line.starts_with(place) || line.starts_with('/')))
      what = after(line, ": runtime error: ");
    if (!what.empty()) report = {std::string(what), source.name()};
    if (const std::string_view number = after(line, place); report.line == 0)
      report.line = parse_number<int>(number.substr(0, number.find(':'))).value_or(0);
    if (!line.starts_with("AddressSanitizer:") && !line.starts_with("=====")) last_line = line;
  }
  const auto says_nothing = [&](const char* word) { return report.what.starts_with(word); };
  if (report.what.empty() ||
      std::ranges::any_of(std::array{"stack-overflow", "ABRT", "allocat", "requested",
                                     "out of memory", "out-of-memory", "failed"},
                          says_nothing))
    return {};
  const auto lines = lines_of(source.text);
  if (report.line < 1 || report.line > std::ssize(lines)) report.line = 0;
  if (report.line > 0) report.source_line = lines[report.line - 1];
  return report;
}

void classify_c(const Source& source, Outcome& outcome) {
  constexpr int abort_signal = 6;
  constexpr int abort_exit = 3;
  const Usage& usage = outcome.usage;
  if (usage.ending == Ending::exited && usage.code == sanitizer_exit)
    outcome.sanitizer = sanitizer_report(source, outcome.err);
  if (!usage.clean() &&
      std::ranges::any_of(
          std::array{"ReserveShadowMemoryRange failed", "Shadow memory range interleaves",
                     "ASan runtime does not come first"},
          [&](const char* words) { return contains(outcome.err, words); })) {
    outcome.sanitizer.reset();
    outcome.symptom = Symptom::no_sanitizers;
    return;
  }
  const bool aborted =
      usage.ending == Ending::signalled
          ? usage.code == abort_signal
          : on_windows && usage.ending == Ending::exited && usage.code == abort_exit;
  if (!aborted || outcome.err.empty()) return;
  // Windows' runtime goes on after the cause.
  const std::string_view last = on_windows ? outcome.err : lines_of(outcome.err).back();
  if (contains(last, "std::bad_alloc")) {
    outcome.symptom = Symptom::out_of_memory;
  } else if (contains(last, "Assertion")) {
    outcome.symptom = Symptom::assertion;
  } else if (contains(outcome.err, "terminate called") || contains(last, "terminating")) {
    outcome.symptom = Symptom::exception;
  }
}

// The part for `cin` comes last, where its header is known and no type is named that a macro could
// have changed.
std::optional<std::string> probed_c(Build& build, Probe probe) {
  const Source& source = build.source;
  if (probe == Probe::branches)
    return std::string(embedded_file("c/branch_marks.h")) + with_marked_branches(*source.tree);
  if (probe != Probe::unread_input) return {};
  if (build.options.target.signature) return source.text;
  return std::string(embedded_file("c/unread_mark.h")) + source.text +
         (is_cpp(source) && source.mentions("cin")
              ? "\n__attribute__((destructor)) static void myosu_end_of_cin() { "
                "myosu_mark_unread(!!(std::cin >> myosu_letter)); }\n"
              : "");
}

}  // namespace

extern const Toolchain c_toolchain{Dialect::c, true, build_c,  classify_c,       outline_c,
                                   true,       true, probed_c, "int main() {}\n"};
extern const Toolchain cpp_toolchain{Dialect::cpp, true, build_c,  classify_c,       outline_c,
                                     true,         true, probed_c, "int main() {}\n"};

}  // namespace myosu::check
