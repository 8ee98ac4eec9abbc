// `check` on right programs, and on one planted fault of each kind that learners make.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/program.hpp"

namespace {

using testing::HasSubstr;

struct Planted {
  std::string name;
  std::string file;  // in tests/programs, named after its game
  Words edits;       // old, new, old, new
  std::string verdict;
  std::string cause;
  std::string message;
  int smallest = 0;  // the size of the smallest failing input, where it is known
  Words flags;
};

std::string planted_source(const std::string& file, const Words& edits) {
  std::string source = read_text(in_source("tests/programs/" + file));
  for (std::size_t i = 0; i < edits.size(); i += 2) {
    const std::size_t at = source.find(edits[i]);
    EXPECT_NE(at, std::string::npos) << edits[i];
    if (at != std::string::npos) source.replace(at, edits[i].size(), edits[i + 1]);
  }
  return source;
}

std::string text_or_empty(const myosu::Json& value) {
  return value.is<std::string>() ? value.text() : "";
}

class Check : public testing::TestWithParam<Planted> {};

TEST_P(Check, GivesTheVerdictAndTheCause) {
  const Planted& planted = GetParam();
  const Folder folder;
  const std::string game = planted.file.substr(0, planted.file.find('.'));
  const std::string program = folder.write("[1103] 내 풀이 $(x)'" + planted.file,
                                           planted_source(planted.file, planted.edits));
  Words words{"check", game, program, "--json", "--budget", planted.verdict == "PASS" ? "2" : "10"};
  words.insert(words.end(), planted.flags.begin(), planted.flags.end());
  const Outcome outcome = myosu_run(words);
  SCOPED_TRACE(outcome.out.substr(0, 2000) + outcome.err);
  ASSERT_EQ(outcome.code, planted.verdict == "PASS" ? 0 : 1);
  const myosu::Json report = outcome.json();
  EXPECT_EQ(report.at("verdict").text(), planted.verdict);
  const auto& warnings = report.at("warnings").list();
  if (planted.verdict == "PASS") {
    ASSERT_EQ(warnings.size(), planted.cause.empty() ? 0U : 1U);
    EXPECT_GT(report.at("cases_run").number({}, 0, INT32_MAX), 0);
    if (warnings.empty()) return;
  }
  const myosu::Json& finding = planted.verdict == "PASS" ? warnings[0] : report;
  EXPECT_EQ(text_or_empty(finding.at("cause")), planted.cause);
  EXPECT_THAT(finding.at("message").text(), HasSubstr(planted.message));
  if (planted.verdict == "PASS" || planted.verdict == "CE") return;
  if (planted.smallest > 0) {
    EXPECT_LE(report.at("size").number({}, 0, INT32_MAX), 2 * planted.smallest);
  }
  EXPECT_EQ(myosu_run({"solve", game}, report.at("input").text()).out,
            report.at("expected").text());
  EXPECT_EQ(report.at("earlier_inputs").list().size(), planted.cause == "stale-state" ? 1U : 0U);
}

std::vector<Planted> planted_programs() {
  const std::string known = "known-mistake";
  const Words short_time{"--run-time", "0.5"};
  const Words coin_out_of_bounds{"if (r < 0 || c < 0 ||",
                                 "on_path[0][0] |= memo[r][c] < 0;\n  if (r < 0 || c < 0 ||"};
  const Words static_rows{"  List<int[]> rows", "  static List<int[]> rows"};
  return {
      {"RightCppWithOldEncodingAndCrlf",
       "coin.cpp",
       {"// 깊이", "\xEF\xBB\xBF// \xB1\xED\xC0\xCC\r\n//"},
       "PASS"},
      {"RightPythonThatDeclaresCp949",
       "coin.py",
       {"import sys",
        "# coding: cp949\nimport sys  # \xB1\xED\xC0\xCC \xBF\xEC\xBC\xB1 \xC5\xBD\xBB\xF6"},
       "PASS"},
      {"RightJavaScript", "coin.js", {}, "PASS"},
      {"RightC", "sets.c", {}, "PASS"},
      {"RightPythonSets", "sets.py", {}, "PASS"},
      {"RightJavaWithPackageAndKoreanName", "sets.java", {}, "PASS"},
      {"RightPythonSolutionThatPrints", "platforms.py", {}, "PASS"},
      {"RightCSolution", "platforms.c", {}, "PASS"},
      {"RightJavaSolutionWithFields", "platforms.java", {}, "PASS"},
      {"RightCppSolutionWithMainAndClashingNames", "shisen.cpp", {}, "PASS"},
      {"RightJavaScriptSolution", "shisen.js", {}, "PASS"},

      {"RevisitIsACycle",
       "coin.cpp",
       {"on_path[r][c] = false;", ""},
       "WA",
       known,
       "seen before",
       6},
      {"LastMoveNotCounted",
       "coin.py",
       {"print(go(0, 0))", "print(go(0, 0) - 1)"},
       "WA",
       known,
       "last move",
       1},
      {"UnreachableCycle",
       "coin.py",
       {"print(go(0, 0))", "print([go(r, c) for r in range(n) for c in range(m)][0])"},
       "WA",
       known,
       "anywhere",
       3},
      {"HolesNotCounted",
       "coin.js",
       {"c += dc;", "c += dc; if (grid[r]?.[c] === 'H') left++;"},
       "WA",
       known,
       "holes",
       3},
      {"RowsAndColumnsSwapped",
       "coin.py",
       {"r < n and 0 <= c < m", "r < m and 0 <= c < n"},
       "RE",
       known,
       "swaps",
       2},
      {"NoMemo",
       "coin.cpp",
       {"if (memo[r][c]) return memo[r][c];", ""},
       "TLE",
       "exponential-time",
       "multiplies",
       0,
       short_time},
      {"RecursionLimit",
       "coin.py",
       {"sys.setrecursionlimit(10**6)", ""},
       "RE",
       "stack-overflow",
       "setrecursionlimit"},
      {"EndlessRecursion",
       "coin.cpp",
       {"on_path[r][c] = true;", ""},
       "RE",
       "stack-overflow",
       "stack",
       2,
       {"--run-memory", "256"}},
      {"HarmlessOverrunIsAWarning", "coin.cpp", coin_out_of_bounds, "PASS", "undefined-behaviour",
       "coin.cpp:11"},
      {"StrictPromotesAWarning",
       "coin.cpp",
       coin_out_of_bounds,
       "RE",
       "undefined-behaviour",
       "coin.cpp:11",
       1,
       {"--strict"}},
      {"CompileErrorCpp",
       "coin.cpp",
       {"int best = 0,", "int best = nothing,"},
       "CE",
       "",
       "coin.cpp:19"},
      {"CompileErrorPython", "coin.py", {"memo = {}", "memo = {"}, "CE", "", "SyntaxError"},
      {"CompileErrorJava", "sets.java", {"int[] parent;", "int[] parent"}, "CE", "", "sets.java:6"},

      {"ElementNLeftOut", "sets.c", {"i <= n", "i < n"}, "WA", known, "element n", 1},
      {"ElementNCrashes",
       "sets.java",
       {"getAsInt() + 1]", "getAsInt()]"},
       "RE",
       known,
       "element n",
       1},
      {"ElementsLinked",
       "sets.c",
       {"parent[y] = x", "parent[b] = a"},
       "WA",
       known,
       "links an element",
       3},
      {"ParentsCompared",
       "sets.py",
       {"find(a) == find(b)", "parent[a] == parent[b]"},
       "WA",
       known,
       "compares parents",
       3},
      {"DebugOutput",
       "sets.c",
       {"if (kind == 1)", "printf(\"%d %d\\n\", x, y);\n if (kind == 1)"},
       "WA",
       "extra-output",
       "stray",
       1},
      {"DeepChain",
       "sets.py",
       {"sys.setrecursionlimit(10**6)", ""},
       "RE",
       "stack-overflow",
       "recursion",
       1000},
      {"DeepChainTheOtherWay",
       "sets.py",
       {"10**6", "50000", "parent[find(b)] = find(a)", "parent[find(a)] = find(b)"},
       "RE",
       "stack-overflow",
       "recursion",
       50000},
      {"NoCompression",
       "sets.c",
       {"(parent[x] = find(parent[x]))", "find(parent[x])"},
       "TLE",
       "slow",
       "power",
       0,
       short_time},
      {"Relabelling",
       "sets.c",
       {"parent[y] = x;", "for (int i = 0; i <= n; i++) if (parent[i] == y) parent[i] = x;"},
       "TLE",
       "slow",
       "power",
       0,
       short_time},
      {"ExplicitSets",
       "sets.py",
       {"parent = list(", "sets = [{i} for i in range(n + 1)]\nparent = list("},
       "MLE",
       "",
       "",
       0,
       {"--run-memory", "128"}},
      {"SlowInput",
       "sets.py",
       {"    kind, a, b =", "    sum(range(2000))\n    kind, a, b ="},
       "TLE",
       "slow",
       "power",
       0,
       short_time},
      {"ArrayTooSmall", "sets.c", {"[1000001]", "[100]"}, "RE", "undefined-behaviour", "sets.c:10"},

      {"LongestGame", "platforms.c", {"win < 99 ? win : loss", "loss"}, "WA", known, "longest", 4},
      {"AllEndings", "platforms.py", {"min(wins)", "min(games)"}, "WA", known, "all endings", 4},
      {"OpponentBlocks",
       "platforms.py",
       {"and board[y][x]", "and board[y][x] and [y, x] != foe"},
       "WA",
       known,
       "opponent",
       2},
      {"SharedCellStays",
       "platforms.c",
       {"if (!was) return 0;", ""},
       "WA",
       known,
       "shared platform",
       2},
      {"SquareAssumed", "platforms.py", {"len(board[0])", "len(board)"}, "WA", known, "square", 2},
      {"GrowingGlobalIsAWarning", "platforms.java", static_rows, "PASS", "stale-state",
       "earlier call"},

      {"TwoBends",
       "shisen.js",
       {"viaRow(r) || viaCol(c)",
        "grid.some((_, i) => viaRow(i)) || grid[0].some((_, i) => viaCol(i))"},
       "WA",
       known,
       "two bends",
       6},
      {"OneCorner",
       "shisen.js",
       {"viaRow(r) || viaCol(c)", "viaRow(r)"},
       "WA",
       known,
       "L shapes",
       4},
      {"BendUnchecked",
       "shisen.js",
       {"c += Math.sign(x - c);", "c += Math.sign(x - c); if (r === y && c === x) break;"},
       "WA",
       known,
       "bends",
       4},
      {"WallsIgnored",
       "shisen.cpp",
       {"map[r][c] == '.' ||", "map[r][c] < 'A' ||"},
       "WA",
       known,
       "walls",
       3},
      {"NoRestart", "shisen.js", {"      break;\n", ""}, "WA", known, "later letters", 6},
      {"GlobalsNotReset",
       "shisen.js",
       {"  let order = \"\";", "  globalThis.order ||= \"\";"},
       "WA",
       "stale-state",
       "earlier call",
       2},
      {"Backtracking",
       "shisen.cpp",
       {"return clear_all(order, left - 2);",
        "if (clear_all(order, left - 2)) return true;\n order.pop_back();\n map[at[0]][at[1]] = "
        "map[at[2]][at[3]] = face;"},
       "TLE",
       "exponential-time",
       "multiplies",
       0,
       {"--run-time", "1"}},
      {"NoExitWhenStuck",
       "shisen.js",
       {"if (order === before) return \"IMPOSSIBLE\";", ""},
       "TLE",
       "never-ends",
       "never",
       3,
       {"--run-time", "1"}},
  };
}

INSTANTIATE_TEST_SUITE_P(Learners, Check, testing::ValuesIn(planted_programs()),
                         [](const auto& test) { return test.param.name; });

TEST(CheckReport, FitsAScreenAndItsSavedCaseReplays) {
  const Folder folder;
  const std::string program =
      folder.write("게임.py", planted_source("coin.py", {"memo[r, c] < 0", "True"}));
  const Outcome found = myosu_run(
      {"check", "1103", program, "--lang", "ko", "--budget", "10", "--out", folder.path / "saved"});
  EXPECT_THAT(found.out, testing::AllOf(testing::StartsWith("WA: 틀렸습니다"), HasSubstr("원인:"),
                                        HasSubstr("--input")));
  EXPECT_LE(std::ranges::count(found.out, '\n'), 40);
  const Outcome again = myosu_run(
      {"check", "coin", program, "--json", "--input", folder.path / "saved/counterexample.in"});
  EXPECT_EQ(again.json().at("expected").text(),
            read_text(folder.path / "saved/counterexample.out"));
  EXPECT_EQ(myosu_run({"check", "coin", program, "--input", "-"}, "1 1\n9").out,
            "PASS: no counterexample in 1 cases. That is no proof.\n");
  EXPECT_EQ(
      myosu_run({"check", "coin", program, "--input", "-"}, "1 51\n" + std::string(51, '9')).code,
      2);
}

TEST(CheckReport, ReplaysASequenceOfCalls) {
  const Folder folder;
  const std::string program = folder.write(
      "a.js", planted_source("shisen.js", {"  let order = \"\";", "  globalThis.order ||= \"\";"}));
  const Outcome outcome = myosu_run({"check", "shisen", program, "--json", "--input", "-"},
                                    "1, 2, [\"AA\"]\n1, 2, [\"BB\"]\n");
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("stale-state"), HasSubstr(R"("actual":"AB")")));
}

TEST(CheckReport, NamesAMissingToolchainAndTakesAnotherTable) {
  const Folder folder;
  const std::string program = in_source("tests/programs/sets.java");
  const Outcome missing =
      Running({"check", "sets", program}, {.environment = {"PATH=/nonexistent"}}).wait();
  EXPECT_EQ(missing.code, 2);
  EXPECT_THAT(missing.err, HasSubstr("apt install default-jdk-headless"));
  EXPECT_THAT(myosu_run({"check", "sets", program, "--judge",
                         folder.write("judge.yaml", "java: {programs: [java99]}")})
                  .err,
              HasSubstr("java99"));
  EXPECT_THAT(
      myosu_run({"check", "sets", program, "--judge", folder.write("bad.yaml", "java: {speed: 1}")})
          .err,
      HasSubstr("unknown setting"));
}

}  // namespace
