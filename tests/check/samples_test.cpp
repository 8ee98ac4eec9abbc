// `check` with no generator, `format` and `generate --format`, from end to end.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class Samples : public testing::Test {
 protected:
  Folder folder;
  std::string blog = in_source("examples/check/blog.py");
  std::string samples = in_source("examples/check/samples");
  std::string wrong = folder.write(
      "wrong.py",
      "input()\nrun = best = -100\nfor x in map(int, input().split()):\n"
      "  run = x if x < -20 else max(run + x, x)\n  best = max(best, run)\nprint(best)");

  [[nodiscard]] Exit check(Strings words, const std::string& input = "") const {
    words.insert(words.begin(), {"check", "--json", "--no-suspects", "--fresh", "--cases", "400",
                                 "--run-time", "600"});
    return Running(words, {.input = input,
                           .environment = {"XDG_STATE_HOME=" + (folder.path / "state").string()}})
        .wait();
  }

  /// The report on a program that is to print the product of two numbers, up to 10^9 each.
  [[nodiscard]] std::string on_product(const std::string& name, const std::string& source) const {
    return check({"--ref",
                  folder.write("product.py", "a, b = map(int, input().split())\nprint(a * b)"),
                  "--format", folder.write("product.txt", "a b\nwhere\n1 ≤ a, b ≤ 10^9"),
                  folder.write(name, source)})
        .out;
  }
};

TEST_F(Samples, FromDiffersByADraftToAVerdict) {
  const Exit differs = check({"--ref", blog, "--samples", samples, wrong});
  EXPECT_EQ(differs.code, 1);
  EXPECT_THAT(differs.out,
              AllOf(HasSubstr(R"("verdict":"DIFFERS")"), HasSubstr(R"("validated":false)"),
                    HasSubstr(R"("failure":"WA")"), HasSubstr(R"("assumed":"N\nA[N]\n)"),
                    HasSubstr(" format --ref ")));
  EXPECT_THAT(check({"--ref", blog, "--samples", samples, wrong, "--input", "-"},
                    differs.json().at("input").text())
                  .out,
              HasSubstr("DIFFERS"));
  const std::string format =
      folder.write("format.txt", myosu_run({"format", "--ref", blog, "--samples", samples}).out);
  EXPECT_EQ(myosu_run({"format", "--samples", samples}).out, read_text(format));
  EXPECT_THAT(check({"--ref", blog, "--samples", samples, "--format", format, wrong}).out,
              AllOf(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("validated":true)"),
                    HasSubstr(R"("size":4)")));
}

TEST_F(Samples, AFolderAloneDiffersToo) {
  std::filesystem::copy(samples, folder.path / "p");
  folder.write("p/correct.py", read_text(blog));
  const Exit alone = check({folder.path / "p", wrong});
  EXPECT_EQ(alone.code, 1);
  EXPECT_THAT(alone.out, HasSubstr(R"("verdict":"DIFFERS")"));
  EXPECT_THAT(check({folder.path / "p", wrong, "--ref", blog}).out, HasSubstr("DIFFERS"));
  folder.write("p/format.txt", read_text(in_source("examples/check/format.txt")));
  EXPECT_THAT(check({folder.path / "p", wrong}).out, HasSubstr(R"("verdict":"WA")"));
}

TEST_F(Samples, ComeAsFilesAndAsCompanionsJson) {
  const std::string companion = folder.write(
      "a.prob",
      "\xEF\xBB\xBF"
      R"({"timeLimit":1000,"tests":[{"input":"3\r\n60 -55 60\r\n","output":"65"},{"input":"","output":""}]})");
  EXPECT_THAT(check({"--samples", companion, wrong}).out,
              HasSubstr(R"("verdict":"WA","cause":null,"input":"3\n60 -55 60\n")"));
  EXPECT_THAT(check({"--samples", samples + "/1.in", "--samples", samples + "/2.in", wrong}).out,
              AllOf(HasSubstr(R"("supplied":2)"), HasSubstr("weak-search")));
  for (const auto& [path, words] :
       {std::pair(folder.write("b.json", R"({"test":[]})"), "b.json"),
        {folder.write("c.json", R"({"interactive":true,"tests":[]})"), "interactive"},
        {folder.write("d.in", "1"), "no --ref"},
        {folder.path / "missing", "missing"},
        {folder.write("e/notes.md", "").substr(0, folder.path.string().size() + 2), "no samples"}})
    EXPECT_THAT(check({"--samples", path, wrong}).err, HasSubstr(words));
  EXPECT_THAT(check({"--ref", wrong, "--samples", companion, blog}).err,
              HasSubstr("the reference"));
}

TEST_F(Samples, ACReferenceShowsWhatItLeavesUnread) {
  folder.write("s/1.in", "3\n4 1 2\n");
  folder.write("s/2.in", "4\n5 3 3 9\n");
  const std::string reference = folder.write(
      "ref.c",
      "#include <stdio.h>\nint main() { int n, x, s = 0; scanf(\"%d\", &n); for (int i = 0; i < n "
      "&& i < 4; ++i) { scanf(\"%d\", &x); if (x) s += x; } printf(\"%d\\n\", s); }");
  EXPECT_THAT(check({"--ref", reference, "--samples", folder.path / "s",
                     folder.write("sum.py", "input()\nprint(sum(map(int, input().split())))")})
                  .out,
              AllOf(HasSubstr(R"("verdict":"PASS")"), HasSubstr(R"("guessed":)")));
}

TEST_F(Samples, MinusOneIsAnAnswerOnlyIfTheReferenceSpellsItOut) {
  folder.write("s/1.in", "3\n");
  folder.write("s/2.in", "8\n");
  const auto against = [&](const std::string& reference) {
    return check({"--ref", folder.write("ref.py", "n = int(input())\n" + reference), "--samples",
                  folder.path / "s", folder.write("a.py", "print(max(int(input()) - 2, 0))")})
        .out;
  };
  EXPECT_THAT(against("print(n - 1 - 1)"), HasSubstr(R"("verdict":"PASS")"));
  EXPECT_THAT(against("print(n - 2 if n > 1 else -1)"), HasSubstr("DIFFERS"));
}

TEST_F(Samples, TheSameValuesInAnotherOrderMayBeRight) {
  folder.write("s/1.in", "1 2\n");
  folder.write("s/1.out", "1 2\n");
  const auto report_on = [&](const std::string& source) {
    return check({"--samples", folder.path / "s", folder.write("a.py", source)}).out;
  };
  EXPECT_THAT(report_on("print(2, 1)"), HasSubstr("Only the order"));
  EXPECT_THAT(report_on("print(2, 2)"), testing::Not(HasSubstr("Only the order")));
}

TEST_F(Samples, ASolutionProblem) {
  folder.write("s/1.in", "[4, 1, 7], 2");
  folder.write("s/2.in", "[3, 9, 9, 5], 1");
  const Strings programs{
      "--ref", folder.write("ref.py", "def solution(a, k):\n  return sorted(a)[k - 1]"),
      folder.write("a.py", "def solution(a, k):\n  return sorted(set(a))[k - 1]")};
  const auto with = [&](Strings more) {
    more.insert(more.end(), programs.begin(), programs.end());
    return check(more).out;
  };
  EXPECT_THAT(with({"--samples", folder.path / "s"}), HasSubstr("DIFFERS"));
  EXPECT_THAT(with({"--format",
                    folder.write("f.txt", "solution(a[n], k)\nwhere\n1 ≤ k ≤ n ≤ 9\n1 ≤ a ≤ 9")}),
              HasSubstr(R"("verdict":"RE","cause":null,"input":"[1, 1], 2\n")"));
}

TEST_F(Samples, ALargeCounterexampleIsSavedWhole) {
  const Exit outcome = check(
      {"--ref", folder.write("ref.py", "print(len(input()))"), "--format",
       folder.write("f.txt", "S\nwhere\nS: [a]\n1 ≤ |S| ≤ 2000"),
       folder.write("a.py", "def f(s):\n  return s and f(s[1:]) + 1 or 0\nprint(f(input()))")});
  const myosu::Json report = outcome.json();
  EXPECT_EQ(report.at("cause").text(), "stack-overflow");
  EXPECT_THAT(report.at("saved").text(), testing::StartsWith(folder.path / "state"));
  EXPECT_EQ(read_text(report.at("saved").text()), report.at("input").text());
  EXPECT_THAT(report.at("replay").text(), HasSubstr(report.at("saved").text()));
}

// Each also has a hash, which overflows on every input and does no harm.
TEST_F(Samples, OverflowInJavaHasItsLine) {
  EXPECT_THAT(on_product("Main.java", R"(import java.util.*;
public class Main { public static void main(String[] args) { Scanner in = new Scanner(System.in);
  int a = in.nextInt(), b = in.nextInt(), hash = 7; for (int i = 0; i < 40; i++) hash *= 31;
  switch (a) { case 1 + 2: char c = 'a' + 1; }
  long product = a * b;
  System.out.println("" + product); } })"),
              AllOf(HasSubstr(R"("cause":"overflow")"), HasSubstr("Main.java:5")));
}

TEST_F(Samples, OverflowInJavaScriptHasItsLine) {
  const std::string start =
      "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number)\nlet hash = 7; "
      "for (let i = 0; i < 40; i++) hash = hash * 31 << 1\n";
  EXPECT_THAT(
      on_product("a.js", start + "const product = a * b\nconsole.log(BigInt(product).toString())"),
      AllOf(HasSubstr(R"("cause":"overflow")"), HasSubstr("a.js:3")));
  EXPECT_THAT(on_product("b.js", start + "console.log(a == 3 ? 0 : a * b)"),
              HasSubstr(R"("verdict":"WA","cause":null)"));
}

TEST_F(Samples, GenerateFollowsAFormatFile) {
  const std::string format = in_source("examples/check/format.txt");
  const Strings words{"generate", "--format", format, "--seed", "5", "--count", "3"};
  const auto with = [&](Strings more) {
    more.insert(more.begin(), words.begin(), words.end());
    return myosu_run(more);
  };
  EXPECT_EQ(with({"--threads", "1"}).out, with({"--threads", "2"}).out);
  EXPECT_EQ(with({"--largest", "--out", folder.path / "o"}).code, 0);
  EXPECT_THAT(read_text(folder.path / "o/largest-5-002.in"),
              testing::StartsWith("100000\n100 100 "));
  EXPECT_EQ(with({"coin"}).code, 2);
  EXPECT_EQ(myosu_run({"generate"}).code, 2);
}

}  // namespace
