#include "check/languages/java/jvm.hpp"

namespace myosu::check {
namespace {

Executable build_kotlin(Build& build) {
  const Path compiler = build.locate(build.language.programs);
  Executable executable = on_jvm(build, {"java"});
  const Path jar = build.out / "program.jar";
  const Path copy = build.put_source("Main.kt", build.source.text);
  build.cached(compiler, build.source.text, [&] {
    build.compile({compiler.string(), "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                   "-J-Djava.io.tmpdir=.", "-nowarn", "-include-runtime", "-d", jar.string(),
                   copy.string()});
  });
  append(executable.cold.words, {"-jar", jar.string()});
  return executable;
}

}  // namespace

extern const Toolchain kotlin_toolchain{.dialect = Dialect::java,
                                        .build = build_kotlin,
                                        .classify = classify_jvm,
                                        .empty_program = "fun main() {}",
                                        .version_flag = "-version"};

}  // namespace myosu::check
