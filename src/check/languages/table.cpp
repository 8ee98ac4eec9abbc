#include "check/languages/language.hpp"
#include "check/languages/packages.hpp"

namespace myosu::check {

extern const Toolchain c_toolchain, cpp_toolchain, java_toolchain, python_toolchain,
    javascript_toolchain, rust_toolchain, go_toolchain, csharp_toolchain, kotlin_toolchain;

Languages::Languages() {
  const Strings jvm_flags{"-Xss512m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"};
  // On Windows, python3 is the name that an installed Python is least likely to have.
  const Strings pythons = on_windows ? Strings{"python", "py", "python3"} : Strings{"python3"};
  // clang-format off
  table_ = {
      {"c", {".c"}, &c_toolchain, packages::c.command(),
       {"gcc", "clang", "cc"}, {"gnu11"}, {"-O2"}, 64, ""},
      {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, &cpp_toolchain, packages::cpp.command(),
       {"g++", "clang++", "c++"}, {"gnu++17", "gnu++2b"}, {"-O2"}, 64, ""},
      {"java", {".java"}, &java_toolchain, packages::java.command(),
       {"java"}, {}, jvm_flags, 16, "=1"},
      {"python", {".py", ".py3", ".pyw"}, &python_toolchain, packages::python.command(),
       pythons},
      {"pypy", {".pypy"}, &python_toolchain, packages::pypy.command(),
       {"pypy3"}, {}, {}, 128},
      {"javascript", {".js", ".cjs", ".mjs"}, &javascript_toolchain, packages::node.command(),
       {"node", "nodejs"}, {}, {"--stack-size=65500"}, 256},
      {"rust", {".rs"}, &rust_toolchain, packages::rust.command(),
       {"rustc"}, {"2021", "2018"}, {"-O"}},
      {"go", {".go"}, &go_toolchain, packages::go.command(),
       {"go"}},
      {"csharp", {".cs"}, &csharp_toolchain, packages::dotnet.command(),
       {"dotnet", "mono"}, {}, {}, 128},
      {"kotlin", {".kt"}, &kotlin_toolchain, packages::kotlin.command(),
       {"kotlinc"}, {}, jvm_flags, 16, "=1"},
  };
  // clang-format on
}

}  // namespace myosu::check
