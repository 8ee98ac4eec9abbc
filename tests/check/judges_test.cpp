// Each judge's rules, and the files that judges and tools leave.
#include "check/judges/judges.hpp"

#include "support/workplace.hpp"

namespace judges_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* adds = "print(sum(map(int, input().split())))\n";

class Judges : public Workplace {
 protected:
  void SetUp() override {
    samples({{"2 3", "5"}});
    write({{"a.py", adds}});
  }
  /// As Competitive Companion saves it.
  void companion(const std::string& name, const std::string& more) const {
    write({{name, R"({"tests": [{"input": "2 3\n", "output": "5\n"}], )" + more + "}"}});
  }
  [[nodiscard]] std::string judge_line(const Strings& words) const {
    const std::string text = check(words).out;
    const std::size_t at = text.find("Judge: ");
    std::string line = at == text.npos ? text : text.substr(at, text.find("MB.", at) - at);
    std::ranges::replace(line, '\n', ' ');
    return line;
  }
};

TEST_F(Judges, EachHasItsOwnLimitsAndTheReportNamesIt) {
  EXPECT_THAT(judge_line({"--samples", "s", "a.py"}),
              AllOf(HasSubstr("Baekjoon, by default"), HasSubstr("8.0 s, 1056")));
  EXPECT_THAT(judge_line({"--samples", "s", "--judge", "usaco", "a.py"}), HasSubstr("4.0 s, 256"));
  companion("p.json", R"("url": "https://codeforces.com/contest/1/problem/A", "timeLimit": 1000)");
  EXPECT_THAT(judge_line({"--samples", "p.json", "a.py"}),
              AllOf(HasSubstr("Codeforces."), HasSubstr(" 1.0 s, 256")));
  write({{"j.yaml", "python: {time_factor: 7}"}});
  EXPECT_THAT(
      judge_line({"--samples", "p.json", "--judge", "atcoder", "--judge", "j.yaml", "a.py"}),
      AllOf(HasSubstr("AtCoder."), HasSubstr(" 7.0 s, 1024")));
  write({{"b.py", "def solution(a, b):\n  return a + b\n"}});
  EXPECT_EQ(report({"--samples", "s", "b.py"}).at("judge").text(), "programmers");
  EXPECT_THAT(verdict({"--samples", "s", "--judge", "codefoces", "a.py"}),
              HasSubstr("codeforces, usaco"));
}

TEST_F(Judges, TheManualHasARowForEach) {
  const std::string manual = read_text(in_source("docs/judges.md"));
  for (const myosu::check::JudgeRules& judge : myosu::check::all_judges())
    EXPECT_THAT(manual, HasSubstr("| `" + std::string(judge.name) + "` |"));
  for (const myosu::check::Library& library : myosu::check::all_libraries())
    EXPECT_THAT(manual, HasSubstr(std::string(library.module)));
}

TEST_F(Judges, SweaHasALimitForEachLanguage) {
  write({{"page.txt",
          "시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Python의 경우 3초 / Java의 경우 5초\n"
          "[입력]\n두 수\n[출력]\n합\n입력\n2 3\n출력\n5\n"}});
  EXPECT_THAT(judge_line({"--statement", "page.txt", "a.py"}),
              AllOf(HasSubstr("SWEA"), HasSubstr(" 3.0 s")));
}

TEST_F(Judges, AFolderIsKoisOnlyByItsPlaceUnderTestcase) {
  for (const std::string place : {"koi/testcase/boj/7/", "boj/testcase/koi/2020/1/"})
    write({{place + "1.in", "2 3"},
           {place + "1.out", "5"},
           {place + "metadata.yaml", "timeLimitMs: 1000"}});
  EXPECT_THAT(judge_line({"koi/testcase/boj/7", "a.py"}),
              AllOf(HasSubstr("Baekjoon."), HasSubstr(" 5.0 s")));
  write({{"boj/testcase/koi/2020/2", "../2020/1"}});  // a link, as git writes it on Windows
  EXPECT_THAT(judge_line({"boj/testcase/koi/2020/2", "a.py"}),
              AllOf(HasSubstr("KOI"), HasSubstr(" 1.0 s")));
}

TEST_F(Judges, EachDefinesItsOwnMacros) {
  const std::string source =
      "#include <stdio.h>\nint main() {\n#if defined ATCODER && !defined "
      "BOJ\nputs(\"5\");\n#endif\n}";
  EXPECT_EQ(verdict_of("a.c", source, {"--judge", "atcoder"}), "PASS");
  EXPECT_EQ(verdict_of("a.c", source), "WA");
}

TEST_F(Judges, ARuntimeDoesNotCountAgainstASmallMemoryLimit) {
  write({{"s/metadata.yaml", "memoryLimitMb: 4"},
         {"Main.java",
          "public class Main { static Object kept; public static void main(String[] a) { for (int "
          "i = 0; i < 3000; i++) kept = new int[50000]; System.out.println(5); } }"},
         {"a.js", "console.log(5)"}});
  for (const char* name : {"Main.java", "a.js", "a.py"})
    EXPECT_EQ(verdict({"s", name, "--run-time", "600"}), "PASS") << name;
}

TEST_F(Judges, JavaThatTheJudgeWouldNotTakeGetsAWarning) {
  write(
      {{"a.java",
        "package mine;\npublic class Sum { record Two(int a) {}\npublic static void main(String[] "
        "a) { System.out.println(5); } }"}});
  const myosu::Json found = report({"--samples", "s", "a.java", "--strict", "--run-time", "600"});
  EXPECT_EQ(found.at("verdict").text(), "PASS");
  EXPECT_THAT(found.at("warnings").list().back().at("message").text(),
              AllOf(HasSubstr("Java 11"), HasSubstr("package line"), HasSubstr("Main, not Sum")));
  EXPECT_EQ(verdict({"--samples", "s", "a.java", "--judge", "kattis", "--run-time", "600"}),
            "PASS");
  EXPECT_EQ(
      verdict({"--samples", "s", "a.java", "--judge", "atcoder", "--strict", "--run-time", "600"}),
      "CE judge-rejects");
}

TEST_F(Judges, ALibraryThatOnlyTheJudgeHasIsNoFaultOfTheProgram) {
  const auto lacks = AllOf(HasSubstr("at AtCoder but not on this machine"), HasSubstr("To get it"));
  EXPECT_THAT(verdict_of("b.py", std::string("from atcoder.dsu import DSU\n") + adds), lacks);
  const std::string source = "#include <atcoder/all>\nint main() { return five(); }";
  EXPECT_THAT(verdict_of("a.cpp", source), lacks);
  EXPECT_EQ(
      verdict_of("b.py", std::string("try: import atcoder\nexcept ImportError: pass\n") + adds),
      "PASS");
  EXPECT_THAT(verdict_of("b.py", "import atcoder_typo"), StartsWith("RE"));
  const std::string header = "#include <cstdio>\ninline int five() { puts(\"5\"); return 0; }";
  write({{"acl/atcoder/all", header}, {"j.yaml", "cpp: {flags: [-Iacl]}"}});
  EXPECT_EQ(verdict_of("a.cpp", source, {"--judge", "j.yaml"}), "PASS");
  write({{"atcoder/all", header}});
  EXPECT_EQ(report({"--samples", "s", "a.cpp"}).at("judge").text(), "atcoder");
}

TEST_F(Judges, AMissingIncludeIsACompileErrorAtEveryJudge) {
  samples({{"1", "1"}});
  EXPECT_THAT(
      verdict_of("a.cpp", "#include <cstdio>\nint main() { int a[2]; std::iota(a, a + 2, 0); }"),
      testing::StartsWith("CE"));
}

TEST_F(Judges, AColumnThatNumbersTheSamplesIsNoArgument) {
  write({{"page.txt",
          "문제 설명\n두 배를 구하세요.\n제한사항\nn은 1 이상 9 이하입니다.\n입출력 "
          "예\nno\tn\tresult\n예1\t2\t4\n"},
         {"a.py", "def solution(n): return 2 * n"}});
  EXPECT_EQ(verdict({"--statement", "page.txt", "a.py"}), "PASS");
}

TEST_F(Judges, NamedFilesAreTheJudgesOwn) {
  companion("p.json", R"("input": {"type": "file", "fileName": "route.in"},
                         "output": {"type": "file", "fileName": "route.out"})");
  const std::string opens = std::string(
                                "import sys\ndef use(name):\n  sys.stdin = open(name + '.in')\n"
                                "  sys.stdout = open(name + '.out', 'w')\nuse('route')\n") +
                            adds;
  write({{"b.py", opens},
         {"page.txt",
          "INPUT FORMAT (file route.in):\nTwo numbers.\nOUTPUT FORMAT (file route.out):\n"
          "Their sum.\nSAMPLE INPUT:\n2 3\nSAMPLE OUTPUT:\n5\n"}});
  EXPECT_EQ(verdict({"--samples", "p.json", "--strict", "--ref", "a.py", "b.py"}), "PASS");
  EXPECT_EQ(verdict({"--statement", "page.txt", "--strict", "b.py"}), "PASS");
  EXPECT_EQ(verdict({"--samples", "p.json", "a.py"}), "PASS judges-files");
  EXPECT_EQ(verdict({"--samples", "s", "b.py"}), "PASS local-file");
  companion("p.json", R"("input": {"type": "file", "fileName": "../../escape.in"})");
  EXPECT_EQ(verdict({"--samples", "p.json", "--strict", "a.py"}), "PASS");
}

TEST_F(Judges, AnInputFileBesideTheSourceIsALocalFile) {
  const std::string sum = ", 'utf8').split(' ').map(Number).reduce((a, b) => a + b))";
  for (const std::string path : {"__dirname + '/input.txt'", "`${__dirname}/input.txt`",
                                 "require('path').join(__dirname, 'input.txt')"})
    EXPECT_EQ(verdict_of("a.js", ("console.log(require('fs').readFileSync(" + path).append(sum)),
              "PASS local-file")
        << path;
  for (const std::string path :
       {"os.path.dirname(os.path.abspath(__file__)) + '/input.txt'",
        "pathlib.Path(__file__).parent / 'input.txt'", "f'{os.path.dirname(__file__)}/input.txt'"})
    EXPECT_EQ(
        verdict_of("b.py", "import os, pathlib, sys\nsys.stdin = open(" + path + ")\n" + adds),
        "PASS local-file")
        << path;
}

TEST_F(Judges, SamplesAreFoundByTheNamesThatToolsGiveThem) {
  int number = 0;
  for (const auto& [input, answer] : {std::pair("in1.txt", "ans1.txt"),
                                      {"in_1.txt", "out_1.txt"},
                                      {"in/test1.txt", "out/test1.txt"},
                                      {"a.in1", "a.ans1"},
                                      {"input/input00.txt", "output/output00.txt"},
                                      {"01", "01.a"},
                                      {"plug_in.in", "plug_in.out"},
                                      {"I.1", "O.1"},
                                      {"in/1.in", "out/1.out"},
                                      {"1.inp", "1.out"}}) {
    const std::string place = "t" + std::to_string(++number) + "/";
    write({{place + input, "2\u00A03\u200B\n"}, {place + answer, "5\n"}});
    const myosu::Json found = report({"--samples", place, "a.py"});
    EXPECT_EQ(found.at("verdict").text(), "PASS") << input;
    EXPECT_EQ(std::get<std::int64_t>(found.at("cases_run").data), 1) << input;
  }
  write({{"s/1.ans", "5"}, {"s/1.out", "what an earlier run printed"}});
  EXPECT_EQ(verdict({"--samples", "s", "a.py"}), "PASS");
  EXPECT_EQ(verdict_of("a.mjs", "import fs from 'fs';\nfs.writeSync(1, '5');"), "PASS");
  write({{"s/metadata.json", R"({"sample_in_pattern": "in_*.txt", "timeout_ms": 3000,
                                 "judge": {"judge_type": "decimal", "diff": 0.001}})"}});
  EXPECT_EQ(verdict_of("b.py", "print(5.0001)"), "PASS");
}

TEST_F(Judges, CphsFileIsFoundBesideTheProgramWithItsChecker) {
  write({{"b.py", "print('five')"},
         {"c.py", "print('six')"},
         {"judge.py",
          "import sys\n_, given, mine = sys.argv\nexit(0 if open(mine).read().strip() in ('5', "
          "'five') else 7)"}});
  for (const std::string name : {"b.py", "c.py"})
    companion(".cph/." + name + "_0123abcd.prob", R"("customCheckerPath": "judge.py")");
  EXPECT_EQ(verdict({"b.py"}), "PASS");
  EXPECT_EQ(verdict({"--samples", ".cph", "c.py"}), "WA");
  EXPECT_EQ(verdict({"--samples", "s", "--checker", "judge.py", "b.py"}), "PASS");
}

TEST_F(Judges, AKattisPackageGivesItsFlagsAndLimits) {
  write({{"k/data/sample/1.in", "1 3"},
         {"k/data/sample/1.ans", "Third 333.333333"},
         {"b.py", "print('THIRD', 333.3334)"}});
  const auto under = [&](const std::string& settings) {
    write({{"k/problem.yaml", settings}});
    return verdict({"k", "b.py"});
  };
  EXPECT_EQ(under("validator_flags: float_tolerance 1e-6"), "PASS");
  EXPECT_EQ(under("validator_flags: float_absolute_tolerance 1e-6"), "WA");
  EXPECT_EQ(under("validator_flags: case_sensitive float_tolerance 1e-6"), "WA");
  EXPECT_THAT(under("validation: custom interactive"), HasSubstr("interactive problems are not"));
  write({{"k/data/test_group.yaml", "output_validator_args: [float_relative_tolerance, '1e-6']"}});
  EXPECT_EQ(under("limits: {time_limit: 1.5, memory: 300}"), "PASS");
  EXPECT_THAT(judge_line({"k", "b.py"}), AllOf(HasSubstr("Kattis"), HasSubstr("1.5 s, 300")));
}

TEST_F(Judges, KattisValidatorsAnswerWith42And43) {
  const std::string judges_output =
      "import sys\nanswer = int(open(sys.argv[2]).read())\nopen(sys.argv[3] + 'judgemessage.txt', "
      "'w')\n"
      "exit(42 if abs(int(input())) == answer else 43)";
  write({{"k/problem.yaml", "validation: custom"},
         {"k/data/sample/1.in", "2 3"},
         {"k/data/sample/1.ans", "5"},
         {"k/output_validators/abs/abs.py", judges_output},
         {"k/input_validators/small.py",
          "exit(42 if all(0 < int(x) < 9 for x in input().split()) else 43)"},
         {"k/submissions/accepted/sum.py", adds},
         {"negative.py", "print(-sum(map(int, input().split())))"},
         {"wrong.py", "a, b = map(int, input().split())\nprint(a + b + (a == 8))"}});
  EXPECT_EQ(verdict({"k", "negative.py"}), "PASS");
  const myosu::Json found = report({"k", "wrong.py", "--cases", "200"});
  EXPECT_EQ(found.at("verdict").text(), "WA");
  EXPECT_THAT(found.at("input").text(), testing::MatchesRegex("8 [1-8]\n"));
  EXPECT_EQ(
      verdict({"--samples", "s", "--checker", "k/output_validators/abs/abs.py", "negative.py"}),
      "PASS");
  write({{"v.py", "exit(42 if input() == '9 9' else 0)"}, {"s/2.in", "9 9"}, {"s/2.out", "18"}});
  EXPECT_THAT(verdict({"--samples", "s", "--validator", "v.py", "--threads", "1", "a.py"}),
              HasSubstr("rejects"));
}

TEST_F(Judges, AFormatFileTakesSpacedThousandsAndAsksAboutLostExponents) {
  const auto largest = [&](const std::string& start, const std::string& bounds) {
    write({{"f.txt", start + "N\nwhere\n" + bounds + "\n"}});
    const Exit made = run({"generate", "--format", "f.txt", "--largest"});
    return made.code == 0 ? "made" + made.err : made.err;
  };
  for (const char* bound : {"2\\,000", "2 000", "2\u2009000", "2{,}000", "2'000"}) {
    write({{"f.txt", std::string("N\nwhere\n2000 \\le N \\le ") + bound}});
    EXPECT_EQ(run({"generate", "--format", "f.txt"}).out, "2000\n") << bound;
  }
  EXPECT_THAT(largest("", "1≤N≤2⋅105"), HasSubstr("does 105 mean 10^5?"));
  EXPECT_THAT(largest("", "1 <= N <= 1018"), HasSubstr("10^18"));
  EXPECT_THAT(largest("# myosu format 1\n", "1 ≤ N ≤ 231 - 1"), HasSubstr("2^31"));
  EXPECT_THAT(largest("# myosu format 1\n", "1 ≤ N ≤ 105"),
              AllOf(StartsWith("made"), HasSubstr("10^5")));
  EXPECT_EQ(largest("", "1 ≤ N ≤ 104 + 1"), "made");
}

TEST_F(Judges, TheMemoryLimitActsOnAKernelThatListsNoChildren) {
  environment = {"OLD_KERNEL=99 listener childless", "LD_PRELOAD=" MYOSU_OLD_KERNEL,
                 "ASAN_OPTIONS=verify_asan_link_order=0"};
  EXPECT_EQ(verdict_of("b.py", "import time\nheld = b'x' * 200_000_000\ntime.sleep(500)",
                       {"--run-memory", "64", "--run-time", "600"}),
            "MLE");
}

TEST_F(Judges, HelpNamesTheWordsOfCheckInTheUsersLanguage) {
  EXPECT_THAT(run({"check", "--help", "--lang", "ko"}).out,
              AllOf(HasSubstr("[문제] 프로그램"), Not(HasSubstr("PROBLEM_AND_PROGRAM"))));
}

}  // namespace
}  // namespace judges_test
