// The notation of format files, and the cases that come from one.
#include <gmock/gmock.h>

#include <cstring>
#include <set>

#include "check/spec/generate/cases.hpp"
#include "check/spec/generate/limits.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace myosu::format {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

TEST(Formats, TinyCasesAreAllOfThemFromTheSimplestUp) {
  const Strings cases = tiny_cases(parse_format("f", "N\nA[N]\nwhere\n1 ≤ N ≤ 3\n1 ≤ A ≤ 2"), 1000);
  EXPECT_EQ(std::set(cases.begin(), cases.end()).size(), 2U + 4 + 8);
  EXPECT_EQ(cases[0], "1\n1\n");
}

Strings at_limits(const std::string& file) {
  const Format format = parse_format("f", file);
  Strings cases;
  Random random(1);
  for (const Style& style : limit_styles(format))
    cases.push_back(build_case(format, style, random, 4).value());
  return cases;
}

TEST(Formats, TheLimitsHaveTheShapesThatHurt) {
  EXPECT_THAT(
      at_limits("N\nA[N]\nwhere\n1 ≤ N ≤ 4\n1 ≤ A ≤ 4"),
      testing::IsSupersetOf({"4\n4 4 4 4\n", "4\n1 1 1 1\n", "4\n1 2 3 4\n", "4\n4 3 2 1\n"}));
  EXPECT_THAT(at_limits("N\nN - 1 times:\n u v\nwhere\n1 ≤ N ≤ 4\n1 ≤ u, v ≤ N\nu v: tree on N"),
              testing::IsSupersetOf({"4\n1 2\n2 3\n3 4\n", "4\n1 2\n1 3\n1 4\n"}));
  EXPECT_THAT(at_limits("N\nN times:\n S\nwhere\n1 ≤ N ≤ 5\nS: [.#]\n|S| = N"),
              Contains("5\n.....\n####.\n.....\n.####\n.....\n"));
  EXPECT_THAT(at_limits("T\nT times:\n N\n A[N]\nwhere\n1 ≤ T ≤ 3\n1 ≤ N ≤ 6\nsum(N) ≤ 6\nA = 1"),
              testing::IsSupersetOf({"1\n6\n1 1 1 1 1 1\n", "3\n2\n1 1\n2\n1 1\n2\n1 1\n"}));
}

TEST(Formats, NumbersAndSignsAsStatementsWriteThem) {
  for (const std::string line :
       {"1 ≤ N ≤ 200,000", "1<=N<=2e5", "0 < N ≤ 2×10^5", "1 ≦ N ≦ 2 * 10⁵",
        "$1 \\le N \\leq 2 \\times 10^{5}$", "(1 ≤ N ≤ 200000)", "200001 > N >= 1",
        "1\u00A0≤\u00A0N ≤ min(10^9, 2·10^5)"})
    EXPECT_EQ(parse_format("f", "\xEF\xBB\xBFN\r\nwhere\r\n" + line).variables[0].bounds,
              (Interval{1, 200'000}))
        << line;
}

TEST(Formats, AMistakeGetsItsLineAndAWayOut) {
  for (const auto& [file, line, words] :
       {std::tuple("N M\nwhere\n1 ≤ N ≤ 9", "line 1", "M"),
        {"N\nwhere\n1 ≤ n ≤ 9", "line 3", "N"},
        {"N\nA[N]\nwhere\n1 ≤ N, A ≤ 9\nA: distnct", "line 5", "distinct"},
        {"N\nN times\n  a\nwhere\n1 ≤ N, a ≤ 9", "line 2", ":"},
        {"N\n1 ≤ N ≤ 9", "line 2", "where"},
        {"N\nwhere\n1 ≤ N ≤ 9\nN > 9", "line 4", "N > 9"},
        {"N\nA[N]\nwhere\nN = 5\n1 ≤ A ≤ 3\nA: distinct", "line 6", "distinct"},
        {"N\nwhere\n1 ≤ N ≤ 100,1000", "line 3", "three digits"},
        {"N\nwhere\n1 ≤ N ≤ 100.000", "line 3", "100,000"},
        {"S\nwhere\nS: like \"(a|b)\"", "line 3", "pattern"},
        {"x t\nwhere\n1 ≤ x, t ≤ 9\nif t = 1: x ≤ 5", "line 4", "before"},
        {"# myosu format 2\nN\nwhere\nN = 1", "line 1", "newer"}})
    EXPECT_THAT(error_of([file = file] { require_cases(parse_format("f.txt", file)); }),
                AllOf(HasSubstr(std::string("f.txt, ") + line), HasSubstr(words)))
        << file;
}

TEST(Formats, ASizeMayFollowABlockThatHadNoRows) {
  const Format format =
      parse_format("f", "N\nN times:\n  k B[k]\nM\nA[M]\nwhere\n0 ≤ N, k, M, A, B ≤ 3");
  EXPECT_THAT(tiny_cases(format, 20), Contains("0\n1\n0\n"));
}

TEST(Formats, TheArgumentsOfASolution) {
  const Format format = parse_format("f",
                                     "solution(n, lost[a], edges[e](u, v), s)\nwhere\nn = 2\na = "
                                     "1\ne = 1\nlost = 7\n1 ≤ u < v ≤ n\ns: [x]\n|s| = 2");
  EXPECT_THAT(tiny_cases(format, 9), testing::ElementsAre("2, [7], [[1, 2]], \"xx\"\n"));
  EXPECT_TRUE(objection_to(format, "2, [7], [[2,2]], \"xx\"\n"));
}

TEST(Formats, AGridOfStrings) {
  const Format format =
      parse_format("f", "solution(maps[h] of w)\nwhere\nmaps: [.#]\n1 ≤ h, w ≤ 3");
  EXPECT_FALSE(objection_to(format, R"([".#", "##"])"));
  EXPECT_TRUE(objection_to(format, R"([".#", "#"])"));
  EXPECT_TRUE(objection_to(format, R"(["...."])"));
  EXPECT_EQ(tiny_cases(format, 1000).size(), 2U + 4 + 8 + 4 + 16 + 64 + 8 + 64 + 512);
}

TEST(Formats, AStringOfParts) {
  const Format format = parse_format("f", R"(solution(now<Y"."M>, records[n]<H":"T id state>)
where
Y = 2026
M = 3
n = 1
H = 5
T = 34
id = 61
M, H, T: 2 digits
id: 4 digits
state: "IN" "OUT")");
  EXPECT_THAT(tiny_cases(format, 9), testing::ElementsAre("\"2026.03\", [\"05:34 0061 IN\"]\n",
                                                          "\"2026.03\", [\"05:34 0061 OUT\"]\n"));
  EXPECT_FALSE(objection_to(format, R"("2026.03", ["05:34 0061 OUT"])"));
  EXPECT_TRUE(objection_to(format, R"("2026.03", ["05:35 0061 OUT"])"));
  EXPECT_TRUE(objection_to(format, R"("2026.03", ["05:34 0061"])"));
}

TEST(Formats, AnEmptyListNeedsNoBlankLine) {
  const Format format = parse_format("f", "N\nA[N]\nM\nwhere\n0 ≤ N, A, M ≤ 9");
  for (const char* input : {"0\n\n5\n", "0\n5\n"}) EXPECT_FALSE(objection_to(format, input));
  EXPECT_TRUE(objection_to(format, "1\n5\n"));
}

TEST(Formats, PromisesOfVersion1KeepTheirMeaning) {
  const Format format = parse_format("f", read_text(in_source("tests/stored/v1/promises.txt")));
  const std::string input = read_text(in_source("tests/stored/v1/promises.in"));
  EXPECT_FALSE(objection_to(format, input));
  for (const auto& [from, to] : {std::pair("3 5 2 3", "3 5 1 3"),
                                 {"#####\n#S", "##.##\n#S"},
                                 {"2 3\n#####\n#S.", "2 2\n#####\n#S#"},
                                 {"3 9", "3 10"},
                                 {"2000", "1900"},
                                 {"(())", "())("},
                                 {"Kim", "kim"},
                                 {"7 30", "30 7"},
                                 {"ask 1 50", "ask 2 50"},
                                 {"30\n7", "31\n7"}}) {
    std::string broken = input;
    EXPECT_TRUE(objection_to(format, broken.replace(broken.find(from), std::strlen(from), to)))
        << to;
  }
  EXPECT_NO_THROW(require_cases(format));
}

TEST(Formats, Version1KeepsItsMeaning) {
  const Format format = parse_format("f", read_text(in_source("tests/stored/v1/format.txt")));
  const std::string input = read_text(in_source("tests/stored/v1/format.in"));
  EXPECT_FALSE(objection_to(format, input));
  EXPECT_EQ(print_input(format, std::get<Data>(read_input(format, input))), input);
  for (const auto& [from, to] : {std::pair("2 3 1", "2 2 1"),
                                 {"3 2\n.", "3 1\n."},
                                 {"#.", "#@"},
                                 {"-1 1", "1 -1"},
                                 {"07:", "7:"},
                                 {"1.25", "1.51"},
                                 {"push 7", "push 8"},
                                 {"turn L", "turn U"},
                                 {"4 9", "9 4"}}) {
    std::string broken = input;
    EXPECT_TRUE(objection_to(format, broken.replace(broken.find(from), std::strlen(from), to)))
        << to;
  }
  EXPECT_NO_THROW(require_cases(format));
}

}  // namespace
}  // namespace myosu::format
