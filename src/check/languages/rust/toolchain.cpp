#include "check/languages/build.hpp"

namespace myosu::check {
namespace {

Executable build_rust(Build& build) {
  const Path compiler = build.locate(build.language.programs);
  const std::string version = build.ask({compiler.string(), "--version"}).out;
  const Path copy = build.put_source("main.rs", build.source.text);
  build.cached(compiler, version + build.source.text, [&] {
    build.compile_with_standards([&](const std::string& edition) {
      Strings words{compiler.string(), "-A",          "warnings", "--edition",
                    edition,           copy.string(), "-o",       build.program()};
      append(words, build.language.flags);
      return build.run(words);
    });
  });
  return build.with_judges_stack({{.words = {build.program()}}});
}

// A panic exits with 101, and the runtime aborts on the other two.
void classify_rust(const Source& /*source*/, Outcome& outcome) {
  constexpr int panic_exit = 101;
  const std::string& err = outcome.err;
  if (outcome.usage.ending == Ending::signalled) {
    if (contains(err, "has overflowed its stack")) outcome.symptom = Symptom::stack_overflow;
    if (contains(err, "memory allocation of ")) outcome.symptom = Symptom::out_of_memory;
  } else if (outcome.usage.code == panic_exit && contains(err, "panicked at ")) {
    outcome.symptom = contains(err, "assertion") ? Symptom::assertion : Symptom::exception;
  }
}

}  // namespace

extern const Toolchain rust_toolchain{.dialect = Dialect::c,
                                      .build = build_rust,
                                      .classify = classify_rust,
                                      .native = true,
                                      .empty_program = "fn main() {}"};

}  // namespace myosu::check
