// Outputs, values and encodings.
#include "check/input/comparison.hpp"

#include <gmock/gmock.h>

#include "check/input/text.hpp"
#include "check/input/values.hpp"
#include "support/property.hpp"

namespace myosu::check {
namespace {

std::string rules_accepting(const char* expected, const char* actual) {
  std::string rules;
  if (Comparison{SpacingRule::tokens}.same(expected, actual)) rules += "tokens ";
  if (Comparison{SpacingRule::boj}.same(expected, actual)) rules += "boj ";
  if (Comparison{SpacingRule::lines}.same(expected, actual)) rules += "lines ";
  return rules;
}

TEST(Comparison, EachRuleForgivesItsOwnWhiteSpace) {
  EXPECT_EQ(rules_accepting("1 2\n3\n", "1 2 \r\n3\n\n \n"), "tokens boj lines ");
  EXPECT_EQ(rules_accepting("1 2\n3\n", "1\n2 3"), "tokens boj ");
  for (const char* actual : {" 1 2\n3", "1  2\n3", "1 2\n\n3", "\n1 2\n3", "1\t2\n3", "1 \n2\n3"})
    EXPECT_EQ(rules_accepting("1 2\n3\n", actual), "tokens ") << actual;
  EXPECT_EQ(rules_accepting("1 2", "12"), "");
  EXPECT_EQ(rules_accepting("1", "1 2"), "");
}

TEST(Comparison, TheDifferenceIsOneThatTheRuleRejects) {
  const Comparison lenient{SpacingRule::lines, 0.01, true};
  const Difference token = lenient.difference("YES 0.5\n7 8", "yes  0.501\n7 9").value();
  EXPECT_EQ(std::tie(token.spacing, token.token, token.line, token.expected, token.actual),
            std::tuple(false, 4U, 2U, "8", "9"));
  const Difference gap = lenient.difference("a \nb c", "A\nb  c").value();
  EXPECT_EQ(std::tie(gap.spacing, gap.token, gap.actual), std::tuple(true, 3U, "  "));
  EXPECT_EQ(Comparison{.as_values = true}.difference("[[1, 2], [3]]", "[[1,2.0],[3,4]]")->actual,
            "4");
}

TEST(Comparison, IntegersOfAnySizeAreExact) {
  const char* big = "42391158275216203514294433201";
  const char* next = "42391158275216203514294433202";
  EXPECT_FALSE(Comparison{.tolerance = 0}.same(big, next));
  EXPECT_FALSE(Comparison{.as_values = true}.same(std::string("[") + big + "]",
                                                  std::string("[") + next + "]"));
  EXPECT_TRUE(Comparison{.as_values = true}.same("100000000000000000000", "1e20"));
  EXPECT_FALSE(Comparison{.as_values = true}.same("9007199254740993", "9007199254740993.0"));
  EXPECT_FALSE(Comparison{.as_values = true}.same("\"1\"", "1"));
  EXPECT_EQ(show_arguments(parse_arguments(big)), std::string(big) + "\n");
}

TEST(Values, AreReadAsAStatementOrPythonWritesThem) {
  for (const char* text :
       {R"(5, ["a'", "가"], true)", R"(5 ["a'", '가'] True)", "5\t[\"a'\",\"\\uac00\"]\ttrue\r\n",
        "n = 5, names = [“a'”, ‘가’], flag = true", "5\n['a\\'', '가',]\ntrue\n",
        R"((5, ("a'", '가'), True))", "\xEF\xBB\xBFsolution(5,\u00A0[\"a'\", \"가\"], true)"}) {
    EXPECT_EQ(show_arguments(parse_arguments(text)), "5, [\"a'\", \"가\"], true\n") << text;
  }
  EXPECT_EQ(show_arguments(parse_arguments("(1, 2)", 1)), "[1, 2]\n");
  EXPECT_EQ(parse_value(R"("\ud83d\ude00\x41")")->text, "😀A");
}

TEST(Values, AFaultHasItsPlace) {
  EXPECT_EQ(error_of([] { parse_arguments("1,\n[2 3]"); }),
            "line 2, column 4: expected a comma or ], found 3]");
  for (const std::string& text :
       {std::string("{}"), std::string("\"a"), std::string("[1"), std::string("nil"),
        std::string(R"("\ud800")"), std::string(100'000, '[')})
    EXPECT_THAT(error_of([&] { parse_arguments(text); }), testing::StartsWith("line 1")) << text;
}

TEST(Encodings, ACaseIsUtf8OrAnErrorWithItsPlace) {
  EXPECT_EQ(case_text("1.in", "\xEF\xBB\xBF가 1\r\n2"), "가 1\n2\n");
  EXPECT_THAT(error_of([] { case_text("1.in", "1\n가 \xB0\xA1"); }),
              testing::AllOf(testing::StartsWith("1.in, line 2, column 3"),
                             testing::HasSubstr("as UTF-8")));
  using namespace std::string_view_literals;
  for (const std::string_view bytes : {"\xFF\xFEx\0"sv, "\xFE\xFF\0x"sv, "x\0"sv})
    EXPECT_THAT(error_of([&] { case_text("1.in", bytes); }), testing::HasSubstr("UTF-16"));
}

}  // namespace
}  // namespace myosu::check
