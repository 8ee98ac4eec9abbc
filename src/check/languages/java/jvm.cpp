#include "check/languages/java/jvm.hpp"

#include <algorithm>

#include "core/target.hpp"

namespace myosu::check {
namespace {

// Where `--judge` sets the heap, the judge's own sizes could contradict it.
Strings jvm_flags(const Build& build) {
  constexpr std::int64_t judges_heap_mib = 1920;
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(build.language.flags,
                               [&](const std::string& flag) { return flag.starts_with(start); });
  };
  Strings flags{"-XX:-UsePerfData", "-Xshare:auto", "-Xss512m", "-Djava.io.tmpdir=."};
  if (!has("-Xmx")) {
    flags.push_back("-Xmx" + std::to_string(std::max(judges_heap_mib, build.options.memory_mib)) +
                    "m");
    if (!has("-Xms")) flags.emplace_back("-Xms1024m");
  }
  // Windows would give it the console's code page, and CRLF.
  if (on_windows)
    append(flags, {"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dline.separator=\n"});
  append(flags, build.language.flags);
  return flags;
}

}  // namespace

// Asking for its home sees through a version manager's script, and shows that it starts at all.
Executable on_jvm(Build& build, const Strings& programs) {
  constexpr std::int64_t reserved_mib = 16384;  // the heap, class space and each thread's stack
  constexpr std::int64_t overflow_mib = 1024;
  constexpr std::string_view key = "java.home = ";
  build.reserved_mib = reserved_mib;
  Strings question{build.locate(programs).string()};
  append(question, build.language.flags);
  append(question, {"-Dstderr.encoding=UTF-8", "-XshowSettings:properties", "-version"});
  const std::string settings = build.ask(question).err;
  Command command{.words = {question[0]}, .reserved_mib = reserved_mib};
  for (const std::string_view line : lines_of(settings)) {
    if (!contains(line, key)) continue;
    const Path home = line.substr(line.find(key) + key.size());
    build.allow_toolchain(home.filename() == "jre" ? home.parent_path() : home);
    command.words[0] = build.locate({(home / "bin" / "java").string()}).string();
  }
  append(command.words, jvm_flags(build));
  return {.cold = command, .calls = CallForm::typed, .overflow_mib = overflow_mib};
}

// `Exception in thread "main" java.lang.Type: words`, and then its frames.
void classify_jvm(const Source& /*source*/, Outcome& outcome) {
  const std::size_t start = outcome.err.find("Exception in thread \"");
  if (start == outcome.err.npos) return;
  const std::string trace = outcome.err.substr(start);
  const std::string_view first = lines_of(trace)[0];
  if (contains(first, "\" java.lang.OutOfMemoryError")) {
    outcome.symptom = Symptom::out_of_memory;
  } else if (contains(trace, "\n\tat ")) {
    outcome.symptom = contains(first, "\" java.lang.StackOverflowError") ? Symptom::stack_overflow
                      : contains(first, "\" java.lang.AssertionError")   ? Symptom::assertion
                                                                         : Symptom::exception;
  }
  std::string own;
  for (const std::string_view line : lines_of(outcome.err)) {
    const bool ours = line.starts_with("\tat myosu.") ||
                      (line.starts_with("\tat java.base/") && contains(line, ".reflect."));
    if (!ours) own.append(line).append("\n");
  }
  outcome.err = own;
}

}  // namespace myosu::check
