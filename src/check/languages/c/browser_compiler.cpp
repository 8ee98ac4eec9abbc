// C and C++ with the page's compiler, web/page/check/runtime/compiler.ts. In place of standards it
// has "prelude", which is quick and most like a judge, and "bare" for a source that clashes with
// it.
#include "check/languages/c/compiler.hpp"
#include "check/languages/c/widening.hpp"

namespace myosu::check {

std::string preprocessed(Build& build) {
  std::string own;
  for (const std::string_view line : lines_of(build.source.text)) {
    if (!line.starts_with('#')) own.append(line).append("\n");
  }
  return own;
}

Executable compile_c_program(Build& build, std::string text) {
  const BuildOptions& options = build.options;
  const std::string extension = build.language.extensions[0];
  const Dialect dialect = build.language.toolchain->dialect;
  const Path compiler = build.locate(build.language.programs);
  const auto attempt = [&](const std::string& standard) {
    const Widening how{standard == "prelude" && is_cpp(build.source), options.entry.has_value()};
    Strings words{compiler, standard, build.out / "program",
                  build.put_source("source" + extension, widened(text, dialect, how))};
    if (options.entry) {
      words.push_back(build.put("runtime" + extension, "#define __wrap_main main\n" +
                                                           widened(runtime_source(), dialect, {})));
    }
    if (options.profiled)
      words.push_back(build.put("profile" + extension, embedded_file("c/profile.c")));
    append(words, build.language.flags);
    if (options.quick || options.sanitized) words.emplace_back("-O0");
    if (options.sanitized) words.emplace_back("-DMYOSU_SANITIZED");
    return build.run(words);
  };
  build.put_source("source" + extension, text);  // to name it, also where the cache has the build
  build.cached(compiler, text + (options.sanitized ? "sanitized" : ""),
               [&] { build.compile_with_standards(attempt); });
  Command command{{build.out / "program"}};
  if (build.source.mentions("catch")) command.environment = {"MYOSU_CATCHES=1"};
  return {command, {}, CallForm::typed};
}

}  // namespace myosu::check
