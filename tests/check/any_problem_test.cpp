// `check` from end to end with a user's own helpers, or a problem folder.
#include <gmock/gmock.h>

#include "support/workplace.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class AnyProblem : public testing::Test {
 protected:
  Folder folder;
  Strings environment{"XDG_CACHE_HOME=" + (folder.path / "cache").string()};
  std::string generator = folder.write(
      "p/generator.py",
      "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(3, 400)\nprint(n)\n"
      "print(*[random.randint(-9, 9) for _ in range(n)])");
  std::string reference =
      folder.write("p/correct.py", "input()\nprint(sum(map(int, input().split())))");
  std::string wrong =
      folder.write("wrong.py", "input()\nprint(sum(set(map(int, input().split()))))");

  [[nodiscard]] Running start(Strings words) const {
    words.insert(words.begin(),
                 {"check", "--json", "--no-suspects", "--cases", "20", "--run-time", "600"});
    return Running(words, {.environment = environment});
  }
  [[nodiscard]] Exit check(const Strings& words) const { return start(words).wait(); }

  /// The verdict and the causes, or the error, on one supplied case.
  std::string on_pair(const std::string& input, const std::string& answer, const std::string& name,
                      const std::string& source, Strings flags = {}) const {
    folder.write("pair/1.in", input);
    folder.write("pair/1.out", answer);
    flags.insert(flags.end(), {folder.path / "pair", folder.write(name, source)});
    return verdict_in(check(flags));
  }
};

TEST_F(AnyProblem, ReadsAFolderWithItsValidatorAndRebuildsADamagedCache) {
  folder.write("third_party/testlib/testlib.h", "#include <stdio.h>\n#define LEAST 3\n");
  folder.write(
      "p/validator.cpp",
      "#include \"testlib.h\"\nint main() { int n; scanf(\"%d\", &n); return n < LEAST; }");
  const auto expect_found = [](const Exit& outcome) {
    EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("input":"3\n)"), HasSubstr(R"("validated":true)")))
        << outcome.err;
  };
  Running first = start({folder.path / "p", wrong});
  expect_found(check({folder.path / "p", wrong}));
  expect_found(first.wait());
  const std::vector<std::filesystem::path> entries(
      std::filesystem::directory_iterator(folder.path / "cache/myosu/helpers"), {});
  ASSERT_EQ(entries.size(), 1U);
  std::filesystem::resize_file(entries[0] / "build/program", 1000);
  expect_found(check({folder.path / "p", wrong}));
  EXPECT_GT(std::filesystem::file_size(entries[0] / "build/program"), 1000U);
}

TEST_F(AnyProblem, ARareIllegalCaseIsPassedOverOnlyInAFolder) {
  const std::string validator = folder.write("p/validator.py", "assert input() != '3'");
  folder.write("p/generator.py", "import sys\nprint(sys.argv[1])\nprint(1)");
  EXPECT_THAT(check({folder.path / "p", reference}).out, HasSubstr(R"("verdict":"PASS")"));
  EXPECT_THAT(
      check({"--ref", reference, "--gen", generator, "--validator", validator, reference}).err,
      HasSubstr("the generator"));
}

TEST_F(AnyProblem, AWrapperThatFindsNoCompilerIsNoCompileError) {
  const std::string wrapper = folder.write("rustc", "#!/bin/sh\nexec /nowhere/rustc \"$@\"");
  std::filesystem::permissions(wrapper, std::filesystem::perms::owner_all);
  const Exit outcome = check({folder.path / "p", folder.write("a.rs", "fn main() {}"), "--judge",
                              folder.write("judge.yaml", "rust: {programs: [" + wrapper + "]}")});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("/nowhere/rustc"));
}

TEST_F(AnyProblem, AFoldersLimitsGetTheLanguagesAllowance) {
  folder.write("p/metadata.yaml", "timeLimitMs: 50\n");
  const std::string judge =
      folder.write("judge.yaml", "python: {time_factor: 4, extra_seconds: 0}");
  EXPECT_THAT(myosu_run({"check", folder.path / "p", folder.write("spin.py", "while 1: pass"),
                         "--judge", judge, "--input", "-"},
                        "1\n1")
                  .out,
              HasSubstr("(0.2 s)"));
}

TEST_F(AnyProblem, RefBesideAFolderSuppliesItsReferenceOnceThatFitsTheSamples) {
  const std::string moved = folder.write("ref.py", read_text(reference));
  std::filesystem::remove(reference);
  folder.write("p/1.in", "2\r\n4 4");
  folder.write("p/1.out", "8 \r\n");
  EXPECT_EQ(check({folder.path / "p", moved}).json().at("cases_run").number({}, 0, 99), 1);
  EXPECT_EQ(
      check({folder.path / "p", "--ref", moved, moved}).json().at("cases_run").number({}, 0, 99),
      21);
  EXPECT_THAT(check({folder.path / "p", "--ref", wrong, moved}).err,
              AllOf(HasSubstr("the reference"), HasSubstr("1.in")));
  folder.write("p/metadata.yaml", "isSpecialJudge: true");
  EXPECT_THAT(check({folder.path / "p", moved}).err, HasSubstr("cannot be judged"));
  folder.write("p/checker.rb", "");
  EXPECT_THAT(check({folder.path / "p", moved}).err, HasSubstr("checker.rb"));
}

TEST_F(AnyProblem, RealHelpersSayNoInTheirOwnWays) {
  const std::string input = folder.write("in", "2\n1 1");
  const auto with = [&](const char* flag, const std::string& source) {
    return check({"--ref", reference, "--gen", generator, flag, folder.write("helper.py", source),
                  "--input", input, wrong});
  };
  EXPECT_THAT(with("--validator", "raise ValueError('too few')").err,
              AllOf(HasSubstr("rejects this input"), HasSubstr("too few")));
  EXPECT_EQ(with("--checker", "import sys\nassert open(sys.argv[2]).read() == '2'").code, 1);
  EXPECT_EQ(with("--checker", "").code, 0);
  EXPECT_THAT(with("--checker", "1 / 0").err,
              AllOf(HasSubstr("the checker"), HasSubstr("ZeroDivisionError")));
  EXPECT_THAT(check({"--ref", folder.write("bad.c", "int main( {"), "--gen", generator, wrong}).err,
              AllOf(HasSubstr("the reference"), HasSubstr("does not compile")));
}

TEST_F(AnyProblem, AReferenceMayImportItsNeighboursAndOpenItsOwnFile) {
  folder.write("p/tools.py", "total = sum");
  const std::string importer = folder.write(
      "p/importer.py",
      "from tools import total\nprint(total(map(int, open('input.txt').readlines()[1].split())))");
  const Exit outcome = check({"--ref", importer, "--gen", generator, reference});
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr(R"("warnings":[])"), HasSubstr(R"("cases_run":20)")))
      << outcome.err;
}

TEST_F(AnyProblem, ComparisonFlagsReachTheJudge) {
  const std::string source = "print('yes\\n0.5001')";
  EXPECT_EQ(on_pair("1", "YES 0.5", "a.py", source, {"--ignore-case", "--tolerance=0.001"}),
            "PASS spacing");
  EXPECT_EQ(on_pair("1", "yes 0.5001", "a.py", source, {"--compare=boj"}), "PASS");
  EXPECT_EQ(on_pair("1", "yes 0.5001", "a.py", source, {"--compare=lines"}), "WA spacing");
}

TEST_F(AnyProblem, OnlyARuntimesOwnWordsGiveACause) {
  EXPECT_EQ(on_pair("1", "1", "a.py",
                    "import threading\ndef f(): f()\nthreading.Thread(target=f).start()"),
            "RE stack-overflow");
  EXPECT_THAT(on_pair("1", "1", "a.py", "import sys\nsys.exit('RecursionError MemoryError')"),
              testing::StartsWith("RE\n"));
  EXPECT_EQ(on_pair("1", "1", "a.js", "function f() { f(); }\nf();", {"--run-memory=64"}),
            "RE stack-overflow");
}

TEST_F(AnyProblem, TheUsersEnvironmentDoesNotReachAProgram) {
  for (const char* setting : {"FORCE_COLOR=1", "PYTHONOPTIMIZE=1", "JAVA_TOOL_OPTIONS=-Xmx1k",
                              "NODE_OPTIONS=--no-such", "MINE=1"})
    environment.emplace_back(setting);
  EXPECT_EQ(on_pair("1", "1", "a.js", "console.log(1)"), "PASS");
  EXPECT_EQ(
      on_pair("1", "True None 0", "a.py",
              "import os, sys\nprint(__debug__, os.getenv('MINE'), sys.flags.hash_randomization)"),
      "PASS");
  // SWEA's form, with an array that fits only the judge's heap settings.
  const std::string java =
      "class Solution { static int size(int n) { return n; } public static void main(String[] a) "
      "throws Exception {"
      " if (System.getProperty(\"ONLINE_JUDGE\") == null) System.setIn(new "
      "java.io.FileInputStream(\"a.txt\"));"
      " System.out.println(new int[size(new java.util.Scanner(System.in).nextInt())].length); } }";
  EXPECT_EQ(on_pair("50000000", "50000000", "a.java", java, {"--run-memory=272", "--judge=swea"}),
            "PASS");
  EXPECT_EQ(on_pair("50000000", "50000000", "a.java", java,
                    {"--judge=swea", "--judge",
                     folder.write("j.yaml", "java: {flags: [-Xmx64m, -DONLINE_JUDGE]}")}),
            "MLE");
}

TEST_F(AnyProblem, OldCCompilesAndALocalFileIsGivenTheCase) {
  EXPECT_EQ(on_pair("1 2", "3", "a.c",
                    "#include <stdio.h>\na, b;\nf() { return; }\nmain() { int* p = 5; "
                    "freopen(\"C:\\\\in.txt\", \"r\", stdin);"
                    " freopen(\"out.txt\", \"w\", stdout); scanf(\"%d %d\", &a, &b); "
                    "printf(\"%d\", abs(a + b)); }"),
            "PASS local-file");
  EXPECT_EQ(
      on_pair(
          "1 2", "3", "a.js",
          "console.log(eval(require('fs').readFileSync('./input.txt', 'utf8').replace(' ', '+')))"),
      "PASS local-file");
}

TEST_F(AnyProblem, ACompileErrorIsThatOfTheStandardThatFits) {
  EXPECT_THAT(on_pair("1", "1", "a.cpp",
                      "template <class T> concept Any = true;\nint main() { return typo; }"),
              AllOf(HasSubstr("typo"), testing::Not(HasSubstr("concept"))));
  EXPECT_THAT(on_pair("1", "1", "a.c", "int main() {}",
                      {"--judge", folder.write("j.yaml", "c: {flags: [--no-such]}")}),
              HasSubstr("fails even without your program"));
}

struct Called {
  std::string name;
  std::string file;
  std::string source;
};

class Calls : public AnyProblem, public testing::WithParamInterface<Called> {};

// Each appends a pair's sum to its name if `flag` holds and `x` is a quarter. No double holds the
// sum.
TEST_P(Calls, TakeEveryKindOfArgument) {
  EXPECT_EQ(on_pair("names = ['a b', \"가\\\"\", ''], pairs = [[9007199254740993, -2], [1, 2], [0, "
                    "0]], flag = True, x = 0.25",
                    "['a b9007199254740991', '가\"3', '0']", GetParam().file, GetParam().source),
            "PASS");
}

std::vector<Called> called_programs() {
  const std::string cpp =
      "(vector<string>& s, const vector<vector<int>>& p, bool flag, double x) { for (int i = 0; "
      "flag && x * 4 == 1 && i < s.size(); i++) s[i] += to_string(p[i][0] + p[i][1]);";
  const std::string js =
      "(s, p, flag, x) { return s.map((name, i) => flag && x * 4 == 1 ? name + (BigInt(p[i][0]) + "
      "BigInt(p[i][1])) : name); }";
  const std::string python =
      "[f'{name}{a + b}' if flag and x * 4 == 1 else name for name, (a, b) in zip(s, p)]";
  return {{"Cpp", "a.cpp",
           "#include <string>\n#include <vector>\nusing namespace std;\n#define int long long\n#if "
           "0\nint solution(int {\n#endif\n"
           "int big = 1'000; vector<string> solution" +
               cpp + " return s; }"},
          {"CppLeetCodeInPlace", "a.cpp",
           "#define int long long\nclass Solution { public: void addUp" + cpp + " } };"},
          {"C", "a.c",
           "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\ntypedef long long "
           "ll;\nchar**\nsolution(const char* s[], size_t s_len, ll** p, size_t "
           "p_rows, size_t p_cols, bool flag, double x) { char** r = malloc(8 * s_len); for "
           "(size_t i = 0; i < p_rows; i++) sprintf(r[i] = malloc(40), flag && x * 4 == 1 ? "
           "\"%s%lld\" : \"%s\", s[i], p[i][0] + p[i][p_cols - 1]); return r; }"},
          {"Java", "a.java",
           "class Solution { static String[] solution(String[] s, long[][] p, boolean flag, double "
           "x) { for (int i = 0; flag && x * 4 == 1 && i < s.length; i++) "
           "s[i] += p[i][0] + p[i][1]; return s; } }"},
          {"JavaLeetCode", "a.java",
           "class Solution { public List<String> addUp(List<String> s, BigInteger[][] p, boolean "
           "flag, double x) { for (int i = 0; flag && x * 4 == 1 && i < s.size(); i++) "
           "s.set(i, s.get(i) + p[i][0].add(p[i][1])); return s; } }"},
          {"JavaScriptWithItsOwnTrial", "a.js",
           "const [a, b] = require('fs').readFileSync(0, 'utf8').split('\\n');\nconst quote = "
           "/'/;\nconsole.log(solution(JSON.parse(a), b.split(' ')));\n"
           "function solution" +
               js},
          {"JavaScriptLeetCode", "a.js", "var addUp = function" + js + ";"},
          {"JavaScriptClass", "a.js", "class Solution { addUp" + js + " }"},
          {"PythonWithItsOwnTrial", "a.py",
           "import sys\ninput = sys.stdin.readline\nn = int(input())\nrows = [0] * "
           "n\nprint('hello')\ndef solution(s, p, flag, x):\n    return " +
               python + "\nanswer = solution(rows, rows, n, n)\nprint(answer)"},
          {"PythonLeetCode", "a.py",
           "class Solution:\n    def helper(self, a, b, c, d): return Counter()\n    def "
           "addUp(self, s: List[str], p, flag, x):\n"
           "        self.helper(pow(2, 3, 5), 0, 0, 0)\n        return " +
               python}};
}

INSTANTIATE_TEST_SUITE_P(Judges, Calls, testing::ValuesIn(called_programs()),
                         [](const auto& test) { return test.param.name; });

TEST_F(AnyProblem, ArgumentsShrinkAsValuesAndStateBetweenCallsIsFound) {
  const std::string arguments = folder.write(
      "arguments.py",
      "import random, sys\nrandom.seed(sys.argv[1])\n"
      "print([random.choice('ab') for _ in range(random.randint(1, 9))], random.randint(60, 80))");
  const std::string right =
      folder.write("right.py", "def solution(a, n):\n    return len(a) + 3**n");
  const auto against = [&](const std::string& source) {
    return check({"--ref", right, "--gen", arguments, "--strict", folder.write("mine.py", source)})
        .out;
  };
  EXPECT_THAT(against("def solution(a, n):\n    return len(set(a)) + 3**n"),
              AllOf(HasSubstr("WA"), HasSubstr(R"("size":3,)")));
  EXPECT_THAT(
      against("kept = []\ndef solution(a, n):\n    kept.extend(a)\n    return len(kept) + 3**n"),
      HasSubstr(R"("cause":"stale-state")"));
  EXPECT_THAT(against("print(1)"), HasSubstr("does not define solution()"));
  EXPECT_EQ(on_pair("'12'", "12", "a.py", "def solution(s):\n    return s"), "PASS");
}

}  // namespace
