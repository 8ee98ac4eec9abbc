// The languages that scripts/test-toolchains installs, each as a reference and as the program.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

struct Doubler {
  std::string name;
  std::string file;
  // Prints twice its input. ODD stands for what it does first if that is 7.
  std::string source;
  std::string crash;
  std::string judge;
};

class Toolchains : public testing::TestWithParam<Doubler> {};

TEST_P(Toolchains, FindACrashAndPassARightProgram) {
  const Doubler& doubler = GetParam();
  const Folder folder;
  const auto version = [&](const std::string& name, const std::string& odd) {
    std::string source = doubler.source;
    return folder.write(name + "/" + doubler.file, source.replace(source.find("ODD"), 3, odd));
  };
  const std::string right = version("right", "");
  const auto check = [&](const std::string& program) {
    return Running({"check", "--no-suspects", "--ref", right, "--gen",
                    folder.write("gen.py", "import sys\nprint(sys.argv[1])"), program, "--json",
                    "--cases", "30", "--run-time", "600", "--judge",
                    folder.write("judge.yaml", doubler.judge)},
                   {.environment = {"XDG_CACHE_HOME=" + (folder.path / "cache").string()}})
        .wait();
  };
  const Exit passed = check(right);
  ASSERT_EQ(passed.code, 0) << passed.out << passed.err;
  EXPECT_EQ(passed.json().at("cases_run").number({}, 0, 99), 30);
  const Exit crashed = check(version("crash", doubler.crash));
  EXPECT_THAT(crashed.out, testing::HasSubstr(R"("verdict":"RE","cause":null,"input":"7\n")"))
      << crashed.err;
  EXPECT_THAT(crashed.out, testing::HasSubstr(R"("expected":"14\n")"));
  const Exit broken = check(version("broken", "?!"));
  EXPECT_THAT(broken.out + broken.err, testing::HasSubstr(doubler.file));
  EXPECT_EQ(broken.code, doubler.name == "Mono" ? 2 : 1);
}

std::vector<Doubler> doublers() {
  const std::string csharp_body =
      "int n = int.Parse(System.Console.ReadLine());\nif (n == 7) { ODD "
      "}\nSystem.Console.WriteLine(2 * n);";
  return {{"PyPy", "mine.pypy",
           "import __pypy__\nn = int(input())\nif n == 7: pass; ODD\nprint(2 * n)", "1 / 0"},
          {"Rust", "mine.rs",
           "fn main() {\n  let n: i32 = "
           "std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\n"
           "  if n == 7 { ODD }\n  println!(\"{}\", 2 * n);\n}",
           "panic!();"},
          {"Go", "mine.go",
           "package main\nimport \"fmt\"\nfunc main() {\n  var n int\n  fmt.Scan(&n)\n  if n == 7 "
           "{ ODD }\n  fmt.Println(2 * n)\n}",
           "panic(n)"},
          {"DotNet", "mine.cs", csharp_body, "throw new Exception();"},
          {"Mono", "mine.cs", "class P { static void Main() {\n" + csharp_body + "\n} }",
           "throw new System.Exception();", "csharp: {programs: [mono]}"},
          {"Kotlin", "mine.kt",
           "fun main() {\n  val n = readln().toInt()\n  if (n == 7) { ODD }\n  println(2 * n)\n}",
           "error(n)"}};
}

INSTANTIATE_TEST_SUITE_P(, Toolchains, testing::ValuesIn(doublers()),
                         [](const auto& test) { return test.param.name; });

TEST(ToolchainsDoctor, FindsEachOneWorking) {
  const Exit outcome = myosu_run({"doctor"});
  EXPECT_EQ(outcome.out.find("To install it"), std::string::npos) << outcome.out;
  EXPECT_NE(outcome.out.find("undefined behaviour"), std::string::npos);
}

}  // namespace
