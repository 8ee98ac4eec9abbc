// Each language from end to end, on programs as learners write them. The budgets are in cases.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/program.hpp"
#include "support/twins.hpp"

namespace {

using testing::HasSubstr;

struct Edited {
  std::string name;
  std::string file;  // in tests/programs, named after its game
  Strings edits;     // old, new, old, new
  std::string verdict;
  std::string cause;
  std::string says;  // in the message or on standard error
  Strings flags;
};

std::string edited_source(const std::string& file, const Strings& edits) {
  std::string source = read_text(in_source("tests/programs/" + file));
  for (std::size_t i = 0; i < edits.size(); i += 2) {
    const std::size_t at = source.find(edits[i]);
    EXPECT_NE(at, std::string::npos) << edits[i];
    if (at != std::string::npos) source.replace(at, edits[i].size(), edits[i + 1]);
  }
  return source;
}

class Game : public testing::TestWithParam<Edited> {};

TEST_P(Game, GivesTheVerdictAndTheCause) {
  const Edited& edited = GetParam();
  const Folder folder;
  const std::string game = edited.file.substr(0, edited.file.find('.'));
  const std::string program =
      folder.write("[1103] 내 풀이 $(x)'" + edited.file, edited_source(edited.file, edited.edits));
  Strings words{"check",   game, program,      "--json", "--no-suspects",
                "--cases", "20", "--run-time", "600"};
  words.insert(words.end(), edited.flags.begin(), edited.flags.end());
  const Exit outcome = myosu_run(words, "1 2\n11\n");
  SCOPED_TRACE(outcome.out.substr(0, 2000) + outcome.err);
  ASSERT_EQ(outcome.code, edited.verdict == "PASS" ? 0 : 1);
  const myosu::Json report = outcome.json();
  EXPECT_EQ(report.at("verdict").text(), edited.verdict);
  const auto& warnings = report.at("warnings").list();
  if (edited.verdict == "PASS") {
    ASSERT_EQ(warnings.size(), edited.cause.empty() ? 0U : 1U);
    EXPECT_GT(report.at("cases_run").number({}, 0, INT32_MAX), 25);
    EXPECT_GT(report.at("search").at("cases").at("worst").number({}, 0, 99), 5);
    if (warnings.empty()) return;
  }
  const myosu::Json& finding = edited.verdict == "PASS" ? warnings[0] : report;
  EXPECT_EQ(finding.at("cause").is<std::string>() ? finding.at("cause").text() : "", edited.cause);
  const myosu::Json* error = finding.find("stderr");
  EXPECT_THAT(finding.at("message").text() + (error != nullptr ? error->text() : ""),
              HasSubstr(edited.says));
  if (edited.verdict == "PASS" || edited.verdict == "CE") return;
  EXPECT_EQ(twin_output(game, report.at("input").text()), report.at("expected").text());
}

std::vector<Edited> edited_programs() {
  const Strings replay{"--input", "-"};
  const Strings in_little_memory{"--input", "-", "--run-memory", "128"};
  return {
      {"RightCppWithOldEncodingAndCrlf",
       "coin.cpp",
       {"// 깊이", "\xEF\xBB\xBF// \xB1\xED\xC0\xCC\r\n//"},
       "PASS"},
      {"RightPythonThatDeclaresCp949",
       "coin.py",
       {"import sys", "# coding: cp949\nimport sys  # \xB1\xED\xC0\xCC"},
       "PASS"},
      {"RightJavaScript", "coin.js", {}, "PASS"},
      {"RightJavaWithPackageAndKoreanName", "sets.java", {}, "PASS", "judge-rejects"},
      {"RightPythonSolutionThatPrints", "platforms.py", {}, "PASS"},
      {"RightCSolution", "platforms.c", {}, "PASS"},
      {"RightCppSolutionWithMainAndClashingNames", "shisen.cpp", {}, "PASS"},
      {"HarmlessOverrunInC",
       "sets.c",
       {"i <= n", "i <= n && parent[i - 1] >= -n"},
       "PASS",
       "undefined-behaviour",
       "sets.c:10"},
      {"StaticFieldInJava",
       "platforms.java",
       {"  List<int[]> rows", "  static List<int[]> rows"},
       "PASS",
       "stale-state",
       "earlier call"},
      {"GlobalInJavaScript",
       "shisen.js",
       {"  let order = \"\";", "  globalThis.order ||= \"\";"},
       "WA",
       "stale-state",
       "earlier call"},
      {"KnownMistakeInPython",
       "coin.py",
       {"memo[r, c] < 0", "True"},
       "WA",
       "known-mistake",
       "seen before"},
      {"JavaTraceNamesTheUsersFile",
       "sets.java",
       {"getAsInt() + 1]", "getAsInt()]"},
       "RE",
       "known-mistake",
       "sets.java:"},
      {"NullPointerInC",
       "sets.c",
       {"parent[y] = x", "*(volatile int*)0 = x"},
       "RE",
       "undefined-behaviour",
       "sets.c:15"},
      {"EndlessRecursionInCpp",
       "coin.cpp",
       {"bits/stdc++.h", "iostream", "on_path[r][c] = true;", ""},
       "RE",
       "stack-overflow",
       "stack",
       in_little_memory},
      {"EndlessRecursionInPython",
       "coin.py",
       {"sys.setrecursionlimit(10**6)", "", "memo[r, c] = -1", ""},
       "RE",
       "stack-overflow",
       "setrecursionlimit",
       replay},
      {"CompileErrorCpp",
       "coin.cpp",
       {"bits/stdc++.h", "iostream", "int best = 0,", "int best = nothing,"},
       "CE",
       "",
       "coin.cpp:19"},
      {"CompileErrorPython", "coin.py", {"memo = {}", "memo = {"}, "CE", "", "SyntaxError"},
      {"CompileErrorJava", "sets.java", {"int[] parent;", "int[] parent"}, "CE", "", "sets.java:6"},
      {"CompileErrorJavaScript",
       "shisen.js",
       {"const tiles =", "const ="},
       "CE",
       "",
       "shisen.js:3"},
  };
}

INSTANTIATE_TEST_SUITE_P(Languages, Game, testing::ValuesIn(edited_programs()),
                         [](const auto& test) { return test.param.name; });

TEST(CheckReport, FitsAScreenAndItsSavedCaseReplays) {
  const Folder folder;
  const std::string program =
      folder.write("게임.py", edited_source("coin.py", {"memo[r, c] < 0", "True"}));
  const Exit found = myosu_run(
      {"check", "1103", program, "--lang", "ko", "--cases", "0", "--out", folder.path / "saved"});
  EXPECT_THAT(found.out, testing::AllOf(testing::StartsWith("WA: 틀렸습니다"), HasSubstr("원인:"),
                                        HasSubstr("--input")));
  EXPECT_LE(std::ranges::count(found.out, '\n'), 40);
  const myosu::Json again = myosu_run({"check", "coin", program, "--no-suspects", "--json",
                                       "--input", folder.path / "saved/counterexample.in"})
                                .json();
  EXPECT_EQ(again.at("verdict").text(), "WA");
  EXPECT_EQ(again.at("expected").text(), read_text(folder.path / "saved/counterexample.out"));
  EXPECT_EQ(myosu_run({"check", "coin", program, "--input", "-"}, "1 1\n9").out,
            "PASS: no counterexample in 1 case. Your program may still be wrong.\n\n"
            "Judge: Baekjoon. Limits for this program: 8.0 s, 1056 MB.\n");
  EXPECT_EQ(
      myosu_run({"check", "coin", program, "--input", "-"}, "1 51\n" + std::string(51, '9')).code,
      2);
}

TEST(CheckReport, SaysHowToInstallEachMissingToolchain) {
  const Folder folder;
  for (const auto& [name, package] : {std::pair("a.c", "apt install gcc"),
                                      {"a.java", "default-jdk-headless"},
                                      {"a.pypy", "pypy3"},
                                      {"a.rs", "rustc"},
                                      {"a.go", "golang-go"},
                                      {"a.cs", "dotnet-sdk"},
                                      {"a.kt", "conda-forge kotlin"}}) {
    const Exit missing =
        Running({"check", "sets", folder.write(name, "")}, {.environment = {"PATH=/nonexistent"}})
            .wait();
    EXPECT_EQ(missing.code, 2);
    EXPECT_THAT(missing.err, HasSubstr(package));
  }
}

TEST(CheckReport, DoctorTellsWorkingBrokenAndMissingToolchainsApart) {
  const Folder folder;
  std::filesystem::create_symlink("/usr/bin/python3", folder.path / "python3");
  std::filesystem::create_symlink("/bin/false", folder.path / "node");
  const Surroundings few{.environment = {"PATH=" + folder.path.string()}};
  const Exit json = Running({"doctor", "--json"}, few).wait();
  EXPECT_EQ(json.code, 0);
  EXPECT_THAT(json.out, HasSubstr(R"({"name":"c","path":null,"version":null,"can":[],)"));
  EXPECT_THAT(json.out, HasSubstr(R"("can":["stdin","solution","suspects","warm"],"error":null)"));
  EXPECT_THAT(json.out, HasSubstr("node fails even without your program"));
  EXPECT_THAT(Running({"doctor", "--lang", "ko"}, few).wait().out,
              HasSubstr("설치 방법: sudo apt install gcc"));
}

}  // namespace
