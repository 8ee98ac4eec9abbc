// The line that takes the time or the memory. Made-up profiles test the choice, so that no result
// depends on the speed of this machine.
#include <gmock/gmock.h>

#include "check/edits/profile.hpp"
#include "support/program.hpp"

namespace myosu::edits {
namespace {

using check::HotSpot;
using check::Resource;
using check::Trap;

std::pair<HotSpot::Kind, int> named(const std::string& python, const std::string& reports,
                                    Resource resource = Resource::time) {
  const HotSpot spot =
      hot_spot_of(Tree(Dialect::python, python), profile_in(reports, true), resource)
          .value_or(HotSpot());
  return {spot.kind, spot.line};
}

TEST(HotSpots, AreACostlyLineOrElseTheLoopOrRecursionOfManyCheapOnes) {
  using enum HotSpot::Kind;
  const std::string loops = "for a in x:\n  for b in x:\n    n += 1\n  if a in x:\n    n = 0\n";
  EXPECT_EQ(named(loops, "@myosu-costs 1 90 9000 2 9000 900000 3 9000 990000 4 90 90000000 .\n"),
            std::pair(line, 4));
  EXPECT_EQ(named(loops, "@myosu-costs 1 90 9000 2 9000 900000 3 9000 990000 4 90 9000 .\n"),
            std::pair(loop, 2));
  EXPECT_EQ(named("def f(n):\n  if n < 2:\n    return 1\n  return f(n - 1) + f(n - 2)\n",
                  "@myosu-costs 2 9000 990000 3 4500 450000 4 4500 460000 .\n"),
            std::pair(recursion, 4));
  EXPECT_EQ(named("a = 1\nb = 2\nc = 3\n", "@myosu-costs 1 1 90000 2 1 90000 3 1 90000 .\n").second,
            0);
}

TEST(HotSpots, TheLoopThatNeverEndsIsTheOutermostThatStillGoesRound) {
  const std::string loops = "for t in x:\n  while a:\n    for b in x:\n      n += 1\n";
  EXPECT_EQ(named(loops,
                  "@myosu-costs 1 2 1 2 50 1 3 500 1 4 500 1 .\n@myosu-costs 1 2 1 2 99 1 3 990 1 "
                  "4 990 1 .\n",
                  Resource::endless_time),
            std::pair(HotSpot::Kind::endless_loop, 2));
}

TEST(HotSpots, ALineIsStuckOnlyIfItWasTheLastToStart) {
  EXPECT_EQ(named("a = 1\nb = 9 ** 9 ** 9\n", "@myosu 1\n@myosu 2\n"),
            std::pair(HotSpot::Kind::stuck, 2));
  EXPECT_EQ(named("a = 1\nb = 9 ** 9 ** 9\n", "@myosu 2\n@myosu 1\n@myosu 2\n").second, 0);
}

TEST(HotSpots, TheLoopThatReadsTheInputIsNotBlamedForWhatComesAfter) {
  const std::string text = "for i in range(n):\n  a.append(input())\nb = sum(a, [])\n";
  const std::string reading = "@myosu-costs 1 9000 900000 2 9000 990000 .\n";
  EXPECT_EQ(named(text, reading).second, 0);
  EXPECT_EQ(named(text, reading + "@myosu 3\n").second, 3);
}

TEST(HotSpots, AFixedArrayIsNamedWhereItIsDeclared) {
  const Tree tree(Dialect::c, "int d[9000][9000];\nint main() {\n  for (;;)\n    d[i][j] = 1;\n}");
  EXPECT_EQ(hot_spot_of(tree, profile_in("@myosu-costs 3 900 9000 4 900 200000 .\n", true),
                        Resource::memory)
                .value()
                .line,
            1);
}

TEST(Traps, AreKnownByTheirCallsAndTypes) {
  using enum Dialect;
  const std::tuple<Dialect, std::string, std::optional<Trap>> rows[] = {
      {python, "a = []\nprint(x in a)", Trap::search_in_list},
      {python, "a = set()\nb = x not in a", {}},
      {python, "\nx = q.pop(0)", Trap::front_of_list},
      {python, "\nx = q.pop()", {}},
      {java, "class A { void f() { List<Integer> a = new LinkedList<>();\ns = a.get(i); } }",
       Trap::linked_list},
      {java, "class A { void f() { String s = \"\";\ns += i; } }", Trap::string_growth},
      {cpp, "int g(vector<int> v) {} void f() {\ng(w); }", Trap::passed_by_value},
      {cpp, "int g(vector<int>& v) {} void f() {\ng(w); }", {}},
      {cpp, "void f() {\ncout << 1 << endl; }", Trap::flush},
      {c, "void f() {\nfor (i = 0; i < strlen(s); i++); }", Trap::strlen_in_loop},
      {javascript, "\nb.sort(f)", Trap::sort_in_loop},
      {javascript, "\nx = a.indexOf(1)", Trap::search_in_list}};
  for (const auto& [dialect, text, trap] : rows)
    EXPECT_EQ(trap_on(Tree(dialect, text), 2), trap) << text;
}

struct Stalled {
  std::string name, file, source, verdict;
  int line;
};

class Stalls : public testing::TestWithParam<Stalled> {};

TEST_P(Stalls, AreNamedWithNoReference) {
  const Stalled& stalled = GetParam();
  const Folder folder;
  const Json report =
      myosu_run({"check", "--json", "--run-time", stalled.verdict == "TLE" ? "1" : "600",
                 "--run-memory", "200", "--format", folder.write("f.txt", "N\nwhere\n1 ≤ N ≤ 1"),
                 "--input", folder.write("1.in", "1\n"),
                 folder.write(stalled.file, stalled.source)})
          .json();
  EXPECT_EQ(report.at("verdict").text(), stalled.verdict);
  EXPECT_EQ(report.at("suspects").list().at(0).at("line").number({}, 1, 99), stalled.line);
}

INSTANTIATE_TEST_SUITE_P(
    Languages, Stalls,
    testing::Values(
        Stalled{"CTime", "a.c",
                "volatile int n = 1;\nint main() {\n  n++;\n  while (n > 0)\n    n = 3;\n}", "TLE",
                4},
        Stalled{"CppMemory", "a.cpp",
                "#include <cstring>\nchar a[1 << 29];\nint main(int n, char**) {\n  std::memset(a, "
                "n, sizeof a);\n  return a[n] - n;\n}",
                "MLE", 2},
        Stalled{"JavaTime", "Main.java",
                "class Main { public static void main(String[] a) {\n  int n = 1;\n  while (n > "
                "0)\n    n = 3;\n} }",
                "TLE", 3},
        Stalled{"JavaScriptTime", "a.js", "let n = 1\nwhile (true) {\n  n = 3\n}", "TLE", 2},
        Stalled{"PythonTime", "a.py",
                "a = list(range(10**5))\nwhile True:\n  n = 1\n  n = -1 in a\n", "TLE", 4},
        Stalled{"PythonMemory", "a.py",
                "a = []\nfor i in range(500):\n  n = 1\n  a.append([i] * 10**5)\n", "MLE", 4}),
    [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace myosu::edits
