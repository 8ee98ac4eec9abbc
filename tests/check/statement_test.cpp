// `--statement`, a check with no reference, and `generate --ref`, from end to end.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

class FromThePage : public testing::Test {
 protected:
  Folder folder;
  std::string page = in_source("examples/check/page.txt");
  std::string right = folder.write("right.c", source("run = run + x > x ? run + x : x;"));

  static std::string source(const std::string& step) {
    return "#include <stdio.h>\nint main() { int n, x, run = 0, best = -100; scanf(\"%d\", "
           "&n);\nwhile (n--) { scanf(\"%d\", &x); " +
           step + " if (run > best) best = run; }\nprintf(\"%d\\n\", best); }";
  }
  [[nodiscard]] Exit check(Strings words, const std::string& input = "") const {
    words.insert(words.begin(), {"check", "--no-suspects", "--cases", "150", "--run-time", "600"});
    return Running(words, {.input = input,
                           .environment = {"XDG_STATE_HOME=" + (folder.path / "state").string()}})
        .wait();
  }
  /// The example's page with one part in other words.
  [[nodiscard]] std::string page_with(const std::string& old, const std::string& words) const {
    std::string text = read_text(page);
    return folder.write("page.txt", text.replace(text.find(old), old.size(), words));
  }
  static void expect_all(const std::string& text, const Strings& parts) {
    for (const std::string& part : parts) EXPECT_THAT(text, testing::HasSubstr(part));
  }
};

TEST_F(FromThePage, AFailureDiffersAndShowsEachConditionBesideItsWords) {
  const std::string wrong =
      folder.write("wrong.c", source("run = x >= -50 && run > 0 ? run + x : x;"));
  const Exit shown = check({"--statement", page, "--ref", right, wrong});
  EXPECT_EQ(shown.code, 1);
  expect_all(shown.out, {"DIFFERS", "meets the 2 conditions", "1 ≤ n ≤ 10^5    \"1 ≤ n ≤ 105\"",
                         "format --ref "});
  const Exit piped =
      check({"--json", "--fresh", "--statement", "-", "--ref", right, wrong}, read_text(page));
  expect_all(piped.out, {R"("failure":"WA")", R"("size":4)", R"("unread":[])",
                         R"("judge":"codeforces")", "/state/myosu/pages/"});

  const std::string format =
      folder.write("format.txt", myosu_run({"format", "--statement", page}).out);
  expect_all(check({"--statement", page, "--format", format, "--ref", right, wrong}).out,
             {"WA: wrong answer"});
}

TEST_F(FromThePage, APassSaysWhatWasAssumedAndWhatWasNotRead) {
  const std::string promise = "It is guaranteed that the sum is not a prime \x1b[31m.";
  const Exit shown = check(
      {"--statement", page_with("\nOutput\n", promise + "\nOutput\n"), "--ref", right, right});
  EXPECT_EQ(shown.code, 0);
  expect_all(shown.out, {"PASS", "met these conditions", "maximum of each limit were tested",
                         "not understood", "not a prime"});
  EXPECT_THAT(shown.out, testing::Not(testing::HasSubstr("\x1b")));
}

TEST_F(FromThePage, ARememberedGuessThatTheStatementForbidsIsDropped) {
  const std::string wrong =
      folder.write("wrong.c", source("run = n > 5 ? 0 : run + x > x ? run + x : x;"));
  EXPECT_EQ(check({"--statement", page, "--ref", right, wrong}).code, 1);
  EXPECT_EQ(check({"--statement", page_with("n ≤ 105", "n ≤ 6"), "--ref", right, wrong}).code, 0);
}

TEST_F(FromThePage, WithNoReferenceCrashesShowAndAPassSaysWhatItLacks) {
  const std::string crashes =
      folder.write("crashes.c", source("run = run + x > x ? run + x : x; if (n > 500) return 3;"));
  expect_all(
      check({"--json", "--statement", page, crashes}).out,
      {R"("verdict":"DIFFERS")", R"("failure":"RE")", R"("expected":null)", R"("size":503)"});
  expect_all(check({"--json", "--format", in_source("examples/check/format.txt"), crashes}).out,
             {R"("verdict":"RE")"});
  expect_all(check({"--json", "--statement", page, right}).out,
             {R"("verdict":"PASS")", "answers to new cases were not compared",
              R"("assumed":"# myosu format 1)"});
  expect_all(check({"--statement", page, folder.write("zero.py", "print(0)")}).out,
             {"WA: wrong answer"});
}

TEST_F(FromThePage, WithNoReferenceAnOverflowIsNamed) {
  const std::string program = folder.write(
      "Main.java",
      "public class Main { public static void main(String[] words) {\n"
      "int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.println(n * n); } }");
  expect_all(
      check({"--json", "--format", folder.write("f.txt", "n\nwhere\n1 ≤ n ≤ 10^5"), program}).out,
      {R"("verdict":"PASS")", R"("cause":"overflow")", "Main.java:3"});
}

TEST_F(FromThePage, WhereAnyAnswerWillDoNobodyIsBlamedForAnother) {
  const std::string other =
      folder.write("other.c", "#include <stdio.h>\nint main() { puts(\"0\"); }");
  expect_all(
      check({"--json", "--statement", page_with("Print the largest sum.", "Print any such run."),
             "--ref", right, other})
          .out,
      {R"("verdict":"PASS")", "accepts several answers"});
}

TEST_F(FromThePage, ASampleThatMayBeCutWronglyAccusesNobody) {
  const std::string unclear =
      folder.write("page.txt",
                   "Input\nThe line contains n (1 ≤ n ≤ 2).\nOutput\nSample Input\n1\nSample "
                   "Output\nThe cow is late.\nThis is because it rains.\n");
  const std::string late = folder.write("late.py", "input()\nprint('The cow is late.')");
  expect_all(check({"--statement", unclear, late}).out, {"DIFFERS", "does not show where"});
  EXPECT_EQ(check({"--statement", unclear, "--ref", late, late}).code, 0);
}

TEST_F(FromThePage, WhatIsNoPageIsRefusedWithWhatToDo) {
  const auto refusal = [&](const std::string& text) {
    const Exit exit = myosu_run({"check", "--statement", folder.write("page.txt", text), right});
    EXPECT_EQ(exit.code, 2);
    return exit.err;
  };
  expect_all(refusal("Log in to see this problem."), {"select all"});
  expect_all(refusal("Input\nThe line contains n.\n"), {"no sample was found"});
  expect_all(refusal("This is an interactive problem.\nInput\nn\n"), {"interactive"});
  expect_all(refusal("[입력]\nT\n[출력]\n입력\n10\n3\n...\n출력\n#1 3\n...\n"), {"cut short"});
  expect_all(refusal(std::string((20 << 20) + 1, 'a')), {"20 M"});
}

TEST_F(FromThePage, GenerateWritesTheAnswersToo) {
  const std::string format = in_source("examples/check/format.txt");
  const std::string out = folder.path / "tests";
  EXPECT_EQ(myosu_run({"generate", "--format", format, "--ref", right}).code, 2);
  ASSERT_EQ(
      myosu_run({"generate", "--format", format, "--ref", right, "--count", "3", "--out", out})
          .code,
      0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(out), {}), 6);
  expect_all(check({"--json", "--samples", out, in_source("examples/check/blog.py")}).out,
             {R"("verdict":"PASS")", R"("supplied":3)"});
}

}  // namespace
