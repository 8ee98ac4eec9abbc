#include "check/languages/java/jvm.hpp"

#include <algorithm>

#include "core/target.hpp"

namespace myosu::check {
namespace {

// Where `--judge` sets the heap, other sizes could contradict it.
bool sets_flag(const Build& build, std::string_view start) {
  return std::ranges::any_of(build.language.flags,
                             [&](const std::string& flag) { return flag.starts_with(start); });
}

// A judge limits the heap, and not the garbage that a larger heap would let pile up. So the limit
// is the room for old objects, and new ones get some more. Nothing if the heap is to be roomy.
std::optional<std::int64_t> young_mib(const Build& build) {
  const BuildOptions& options = build.options;
  if (options.helper || options.profiled || options.memory_mib == 0 || sets_flag(build, "-Xm"))
    return {};
  return std::clamp<std::int64_t>(options.memory_mib / 4, 16, 256);
}

Strings heap_flags(std::int64_t young, std::int64_t least, std::int64_t most) {
  const auto flag = [](const char* name, std::int64_t mib) {
    return name + std::to_string(mib) + "m";
  };
  return {flag("-Xmn", young), flag("-Xms", least), flag("-Xmx", most)};
}

Strings jvm_flags(const Build& build) {
  Strings flags{"-XX:-UsePerfData", "-Xshare:auto", "-Xss512m", "-Djava.io.tmpdir=."};
  if (const auto young = young_mib(build)) {
    const std::int64_t whole = build.options.memory_mib + *young;
    append(flags, heap_flags(*young, std::min<std::int64_t>(whole, 1024), whole));
  } else {
    append(flags, roomy_heap(build));
  }
  // Windows would give it the console's code page, and CRLF.
  if (on_windows)
    append(flags, {"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dline.separator=\n"});
  append(flags, build.language.flags);
  return flags;
}

}  // namespace

Strings roomy_heap(const Build& build) {
  constexpr std::int64_t most_mib = 1920;
  if (sets_flag(build, "-Xmx")) return {};
  const Strings all = heap_flags(340, 1024, std::max(most_mib, build.options.memory_mib));
  return sets_flag(build, "-Xm") ? Strings{all.back()} : all;
}

// Asking for its home sees through a version manager's script, and shows that it starts at all.
Executable on_jvm(Build& build, const Strings& programs) {
  constexpr std::int64_t reserved_mib = 16384;  // the heap, class space and each thread's stack
  constexpr std::int64_t overflow_mib = 1024;
  constexpr std::int64_t runtime_mib = 80;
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
  const std::optional<std::int64_t> young = young_mib(build);
  return {.cold = command,
          .calls = CallForm::typed,
          .overflow_mib = overflow_mib,
          .uncounted_mib = young ? *young + runtime_mib : 0};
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
