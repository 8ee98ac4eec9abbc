#include "languages/language.hpp"

namespace myosu::check {

extern const Toolchain c_toolchain, cpp_toolchain, java_toolchain, python_toolchain,
    javascript_toolchain, rust_toolchain, go_toolchain, csharp_toolchain, kotlin_toolchain;

Languages::Languages() {
  const Words c_flags{"-O2", "-DONLINE_JUDGE", "-DBOJ"};
  const Words jvm_flags{"-Xss512m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1",
                        "-DBOJ=1"};
  const std::string apt = "sudo apt install ";
  const std::string conda = "micromamba install -c conda-forge ";
  // clang-format off
  table_ = {
      {"c", {".c"}, &c_toolchain, apt + "gcc",
       {"gcc", "clang", "cc"}, {"gnu11"}, c_flags},
      {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, &cpp_toolchain, apt + "g++",
       {"g++", "clang++", "c++"}, {"gnu++17", "gnu++2b"}, c_flags},
      {"java", {".java"}, &java_toolchain, apt + "default-jdk-headless",
       {"java"}, {}, jvm_flags, {2, 1, 2, 16}},
      {"python", {".py"}, &python_toolchain, apt + "python3",
       {"python3"}, {}, {}, {3, 2, 2, 32}},
      {"pypy", {".pypy"}, &python_toolchain, apt + "pypy3",
       {"pypy3"}, {}, {}, {3, 2, 2, 128}},
      {"javascript", {".js", ".cjs"}, &javascript_toolchain, apt + "nodejs",
       {"node", "nodejs"}, {}, {"--stack-size=65500"}, {3, 2, 2, 0}},
      {"rust", {".rs"}, &rust_toolchain, apt + "rustc",
       {"rustc"}, {"2021", "2018"}, {"-O"}, {1, 0, 1, 16}},
      {"go", {".go"}, &go_toolchain, apt + "golang-go",
       {"go"}, {}, {}, {1, 2, 1, 512}},
      {"csharp", {".cs"}, &csharp_toolchain, conda + "dotnet-sdk",
       {"dotnet", "mono"}, {}, {}, {2, 1, 2, 16}},
      {"kotlin", {".kt"}, &kotlin_toolchain, conda + "kotlin",
       {"kotlinc"}, {}, jvm_flags, {2, 1, 2, 16}},
  };
  // clang-format on
}

}  // namespace myosu::check
