// `check` with a user's own reference and generator, or a problem folder.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class AnyProblem : public testing::Test {
 protected:
  Folder folder;
  std::string generator =
      folder.write("p/generator.py",
                   "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(2, "
                   "40)\nprint(n)\nprint(*[random.randint(-9, 9) for _ in range(n)])");
  std::string reference =
      folder.write("p/correct.py", "input()\nprint(sum(map(int, input().split())))");
  std::string wrong =
      folder.write("wrong.py", "input()\nprint(sum(set(map(int, input().split()))))");

  static Outcome check(Words words) {
    words.insert(words.begin(), {"check", "--json", "--budget", "2"});
    return myosu_run(words);
  }
  static void expect_blamed(const Outcome& outcome, const std::string& part) {
    EXPECT_EQ(outcome.code, 2) << outcome.out;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("the " + part), HasSubstr("not your program")));
  }
};

TEST_F(AnyProblem, ShrinksWithTheCountAdjusted) {
  const Outcome outcome = check({"--ref", reference, "--gen", generator, wrong});
  EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("input":"2\n)"),
                                 HasSubstr(R"("validated":false)")));
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, reference}).code, 0);
}

TEST_F(AnyProblem, BlamesEachPartForItsOwnFault) {
  const std::string crashes = folder.write("crashes.py", "1 / 0");
  expect_blamed(check({"--ref", crashes, "--gen", generator, wrong}), "reference");
  expect_blamed(check({"--ref", folder.write("bad.c", "int main( {"), "--gen", generator, wrong}),
                "reference");
  expect_blamed(check({"--ref", reference, "--gen", crashes, wrong}), "generator");
  expect_blamed(check({"--ref", reference, "--gen", generator, "--validator",
                       folder.write("no.py", "assert False"), wrong}),
                "generator");
  expect_blamed(check({"--ref", reference, "--gen", generator, "--validator", crashes, wrong}),
                "validator");
  expect_blamed(check({"--ref", reference, "--gen", generator, "--checker", crashes, wrong}),
                "checker");
  expect_blamed(check({"--ref", reference, "--gen", generator, "--checker",
                       folder.write("never.py", "exit(1)"), wrong}),
                "checker");
}

TEST_F(AnyProblem, ACheckerOrAToleranceAcceptsOtherAnswers) {
  const std::string near =
      folder.write("near.py", "input()\nprint(sum(map(int, input().split())) + 0.0001)");
  const std::string checker = folder.write("checker.py",
                                           "import sys\nout, answer = [float(open(f).read()) for f "
                                           "in sys.argv[2:]]\nexit(abs(out - answer) > 0.01)");
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, near}).code, 1);
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, "--tolerance", "0.001", near}).code, 0);
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, "--checker", checker, near}).code, 0);
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, "--checker", checker, wrong}).code, 1);
}

TEST_F(AnyProblem, AnExceptionInAThreadIsACrash) {
  const std::string threaded = folder.write(
      "threaded.py", "import threading\ndef f(): f()\nthreading.Thread(target=f).start()");
  expect_blamed(check({"--ref", threaded, "--gen", generator, reference}), "reference");
  EXPECT_THAT(check({"--ref", reference, "--gen", generator, "--input", folder.write("in", "1\n1"),
                     threaded})
                  .out,
              HasSubstr("stack-overflow"));
}

TEST_F(AnyProblem, ABigNumberIsNotATinyInput) {
  folder.write("pairs/1.in", "999999999999");
  folder.write("pairs/1.out", "1");
  folder.write("pairs/desktop.ini", "");
  EXPECT_THAT(
      check({folder.path / "pairs", folder.write("slow.py", "for i in range(int(input())): pass"),
             "--run-time", "0.3"})
          .out,
      HasSubstr(R"("verdict":"TLE","cause":null)"));
  folder.write("pairs/checker.rb", "");
  EXPECT_THAT(check({folder.path / "pairs", wrong}).err, HasSubstr("checker.rb"));
}

TEST_F(AnyProblem, AHelperMayImportItsNeighbours) {
  folder.write("p/tools.py", "total = sum");
  const std::string importer = folder.write(
      "p/importer.py", "from tools import total\ninput()\nprint(total(map(int, input().split())))");
  EXPECT_EQ(check({"--ref", importer, "--gen", generator, "--input", folder.write("in", "1\n1"),
                   reference})
                .code,
            0);
}

TEST_F(AnyProblem, AStrictCheckerCannotFailATrailingSpace) {
  const std::string checker = folder.write(
      "checker.py",
      "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read().strip())");
  const std::string spaced =
      folder.write("spaced.py", "input()\nprint(sum(map(int, input().split())), '')");
  EXPECT_EQ(check({"--ref", reference, "--gen", generator, "--checker", checker, spaced}).code, 0);
}

TEST_F(AnyProblem, ReadsAFolderWithItsLimitsAndValidator) {
  folder.write("third_party/testlib/testlib.h", "#include <stdio.h>\n#define LEAST 3\n");
  folder.write(
      "p/validator.cpp",
      "#include \"testlib.h\"\nint main() { int n; scanf(\"%d\", &n); return n < LEAST; }");
  folder.write(
      "p/generator.py",
      "import sys\nn = 3 + int(sys.argv[1]) % 9\nprint(n)\nprint(*[i % 4 for i in range(n)])");
  folder.write("p/metadata.yaml", "title: \"합\"\ntimeLimitMs: 100\nmemoryLimitMb: 64\n");
  const Surroundings shared_cache{
      .environment = {"XDG_CACHE_HOME=" + (folder.path / "cache").string()}};
  const Words words{"check", folder.path / "p", wrong, "--json", "--budget", "2"};
  Running first(words, shared_cache);
  Running second(words, shared_cache);
  for (const Outcome& outcome :
       {first.wait(), second.wait(), Running(words, shared_cache).wait()}) {
    EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("input":"3\n)"), HasSubstr(R"("validated":true)")))
        << outcome.err;
  }
  EXPECT_EQ(
      std::distance(std::filesystem::directory_iterator(folder.path / "cache/myosu/helpers"), {}),
      1);
  EXPECT_THAT(myosu_run({"check", folder.path / "p",
                         folder.write("spin.c", "int main() { for (;;); }"), "--budget", "1"})
                  .out,
              HasSubstr("(0.1 s)"));
}

TEST_F(AnyProblem, ReadsPlainPairsAndSaysWhatIsMissing) {
  folder.write("pairs/sample-1.in", "2\r\n4 4");
  EXPECT_THAT(check({folder.path / "pairs", wrong}).err, HasSubstr("no reference"));
  folder.write("pairs/sample-1.out", "8 \r\n");
  EXPECT_EQ(check({folder.path / "pairs", reference}).code, 0);
  EXPECT_THAT(check({folder.path / "pairs", wrong}).out, HasSubstr(R"("actual":"4\n")"));
  std::filesystem::remove(generator);
  EXPECT_THAT(check({folder.path / "p", wrong}).err, HasSubstr("no cases"));
}

TEST_F(AnyProblem, CallsSolutionWithAnySignatureInEveryLanguage) {
  const std::string arguments = folder.write("arguments.py", R"(import json, random, sys
random.seed(sys.argv[1])
n = random.randint(1, 9)
print(json.dumps([[random.choice(["a b", "가\"", ""]) for _ in range(n)], [[random.randint(0, 2**40), -1] for _ in range(n)], random.random() < 0.5, 0.25])[1:-1]))");
  const std::string right =
      folder.write("right.py",
                   "def solution(names, pairs, flag, x):\n    return [f'{name}{a + b}' if flag and "
                   "x * 4 == 1 else name for name, (a, b) in zip(names, pairs)]");
  for (const std::string& program :
       {folder.write("a.cpp",
                     "#include <string>\n#include <vector>\nusing namespace std;\n#define int long "
                     "long\nvector<string> solution(vector<string> s, const vector<vector<int>>& "
                     "p, bool flag, double x) { for (int i = 0; flag && x * 4 == 1 && i < "
                     "s.size(); i++) s[i] += to_string(p[i][0] + p[i][1]); return s; }"),
        folder.write("a.c",
                     "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\nchar** "
                     "solution(const char* s[], size_t s_len, long long** p, size_t p_rows, size_t "
                     "p_cols, bool flag, double x) { char** r = malloc(8 * s_len); for (size_t i = "
                     "0; i < p_rows; i++) sprintf(r[i] = malloc(40), flag && x * 4 == 1 ? "
                     "\"%s%lld\" : \"%s\", s[i], p[i][0] + p[i][p_cols - 1]); return r; }"),
        folder.write("a.java",
                     "class Solution { static String[] solution(String[] s, long[][] p, boolean "
                     "flag, double x) { for (int i = 0; flag && x * 4 == 1 && i < s.length; i++) "
                     "s[i] += p[i][0] + p[i][1]; return s; } }"),
        folder.write("a.js",
                     "const solution = (s, p, flag, x) => s.map((name, i) => flag && x * 4 == 1 ? "
                     "name + (p[i][0] + p[i][1]) : name);")}) {
    EXPECT_THAT(check({"--ref", right, "--gen", arguments, program}).out,
                AllOf(HasSubstr("PASS"), HasSubstr(R"("warnings":[])")))
        << program;
  }
  const std::string forgetful =
      folder.write("forgetful.py", "def solution(names, pairs, flag, x):\n    return names");
  EXPECT_THAT(check({"--ref", right, "--gen", arguments, forgetful}).out,
              HasSubstr(R"("size":5,)"));
  const std::string stale = folder.write(
      "stale.py", "kept = []\n" + read_text(right) + " + (kept.append(1) or kept[1:])");
  EXPECT_THAT(check({"--ref", right, "--gen", arguments, "--strict", stale}).out,
              HasSubstr(R"("cause":"stale-state")"));
}

}  // namespace
