// Several right answers, any order, the form of a number, and what a report says of two outputs.
#include "check/input/shared_parts.hpp"
#include "support/pages.hpp"
#include "support/workplace.hpp"

namespace myosu::check::answers_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(AnyOrder, FreesTheLinesOrTheValuesOfOneLine) {
  const Comparison free{.order = Ordering::free};
  EXPECT_TRUE(free.same("1 2\n3 4\n", "3 4\n1 2"));
  EXPECT_TRUE(free.same("3\n1 2 3\n", "3\n3 1 2\n"));
  EXPECT_TRUE(free.same("1 2 3\n", "3\n1\n2\n"));
  EXPECT_FALSE(free.same("1 2\n3 4\n", "2 1\n4 3\n"));
  EXPECT_FALSE(free.same("1 2\n3 4\n", "1 3\n2 4\n"));
  EXPECT_FALSE(free.same("1 1 2", "1 2 2"));
  EXPECT_TRUE((Comparison{.tolerance = 0.01, .order = Ordering::free}.same("9.999 2", "2 10")));
}

TEST(AnyOrder, AStatementFreesTheRowsTooUnlessTheAnswerShowsThatTheirOrderCounts) {
  Comparison how{.as_values = true, .order = Ordering::free};
  EXPECT_TRUE(how.same("[[1, 2], [3]]", "[[3], [1, 2]]"));
  EXPECT_FALSE(how.same("[[1, 2], [3]]", "[[3], [2, 1]]"));
  how.order = Ordering::free_in_rows_too;
  EXPECT_TRUE(how.same("[[1, 2], [3]]", "[[3], [2, 1]]"));
  EXPECT_FALSE(how.same("[[1, 2], [2, 1]]", "[[1, 2], [1, 2]]"));
  how.has_parts = true;
  EXPECT_TRUE(how.same("[null, 1, 2, [3, 4]]", "[null, 1, 2, [4, 3]]"));
  EXPECT_FALSE(how.same("[null, 1, 2]", "[null, 2, 1]"));
}

TEST(NumberForm, IsNeverHiddenByAdviceOnTolerance) {
  for (const auto& [expected, actual] : {std::pair("2", "2.0"),
                                         {"1.50", "1.5"},
                                         {"0.33", "0.333333"},
                                         {"1001852", "1.00185e+06"},
                                         {"0.00", "-0.00"}}) {
    EXPECT_EQ(Comparison().wrong_form(expected, actual).value().actual, actual);
    EXPECT_FALSE(Comparison().tolerance_needed(expected, actual)) << actual;
    EXPECT_TRUE(Comparison{.tolerance = 0.01}.same(expected, actual));
  }
  EXPECT_EQ(Comparison().tolerance_needed("3.141593", "3.14159265358"), 1e-6);
  EXPECT_TRUE(Comparison{.tolerance = 1e-3}.same("57.143%", "57.14286%"));
}

statement::Page page_with(const std::string& output) {
  return page_from("Input\nA number.\nOutput\n" + output + "\nSample Input\n1\nSample Output\n1\n");
}

TEST(SharedParts, AreThoseThatTheStatementAndTheSamplesBearOut) {
  const statement::Page optimum = page_with(
      "In the first line print the minimum number of coins, or -1 if there is no way. Then print "
      "the coins. If there are several answers, print any of them.");
  ASSERT_TRUE(optimum.any_answer);
  SharedParts parts = shared_parts_of(optimum, {"2\n1 5\n", "-1\n"});
  EXPECT_TRUE(parts.agree({}, "2\n1 5\n", "2\n3 3\n"));
  EXPECT_FALSE(parts.agree({}, "2\n1 5\n", "3\n2 2 2\n"));
  parts.allow({}, "2\n1 5\n", "3\n2 2 2\n");
  EXPECT_TRUE(parts.agree({}, "2\n1 5\n", "3\n2 2 2\n"));
  EXPECT_FALSE(parts.agree({}, "2\n1 5\n", "-1\n"));
  EXPECT_FALSE(parts.agree({}, "2\n1 5\n", ""));

  parts = shared_parts_of(page_with("For each test print YES and any such word, or NO."),
                          {"YES\nab\n"});
  EXPECT_THAT(parts.verdicts, ElementsAre("yes", "no"));
  EXPECT_TRUE(parts.agree({}, "YES\nab\nNO\n", "YES\nxyz\nNO\n"));
  EXPECT_FALSE(parts.agree({}, "YES\nab\nNO\n", "NO\nYES\nab\n"));
  EXPECT_TRUE(
      shared_parts_of(page_with("가장 짧은 문자열을 아무거나 출력한다."), {"abba\n"}).length);
  EXPECT_FALSE(shared_parts_of(page_with("First print the number of moves, at most the largest "
                                         "value. It is not necessary to minimize it."),
                               {"1\n2\n"})
                   .first_line);
}

TEST(AnswerRules, AreReadOnlyFromSentencesAboutTheAnswer) {
  const auto function = [](const std::string& story, const std::string& explanation = "") {
    return page_from(story + "\nExample 1:\nInput: s = \"ab\"\nOutput: \"a\"\n" + explanation);
  };
  EXPECT_TRUE(function("Return the answer in any order.").any_order);
  EXPECT_FALSE(function("Return the answer in any order.").any_answer);
  EXPECT_FALSE(function("You may take the steps in any order.").any_order);
  EXPECT_FALSE(function("You may remove any of them.").any_answer);
  EXPECT_TRUE(
      function("Return a letter.", "Explanation: \"b\" is also a valid answer.").any_answer);
  EXPECT_TRUE(page_with("Print YES or NO in any case (upper or lower).").any_case);
}

class Answers : public Workplace {
 protected:
  void page(const std::string& output, const std::string& answer) const {
    write({{"page.txt", "Input\nThe only line contains an integer n (2 ≤ n ≤ 50).\nOutput\n" +
                            output + "\nSample Input\n6\nSample Output\n" + answer + "\n"}});
  }
  [[nodiscard]] Exit against(const std::string& reference, const std::string& program,
                             Strings more = {}) const {
    write({{"ref.py", "n = int(input())\n" + reference}, {"a.py", "n = int(input())\n" + program}});
    append(more, {"--statement", "page.txt", "--ref", "ref.py", "a.py", "--cases", "60"});
    return check(more);
  }
};

TEST_F(Answers, AnotherAnswerIsNoEvidenceButAnotherVerdictIs) {
  page("Print YES and a proper divisor of n, or NO. If there are several, print any of them.",
       "YES\n3");
  const std::string divisors = "all = [d for d in range(2, n) if n % d == 0]\n";
  const std::string first = divisors + "print(f'YES\\n{all[0]}' if all else 'NO')";
  const Exit right = against(first, divisors + "print(f'YES\\n{all[-1]}' if all else 'NO')");
  EXPECT_EQ(right.code, 0);
  EXPECT_THAT(right.out,
              AllOf(HasSubstr("the lines that say yes / no"), HasSubstr("assert mine == answer")));
  EXPECT_THAT(against(first, "print('YES\\n2' if n % 2 == 0 and n > 2 else 'NO')").out,
              AllOf(HasSubstr("DIFFERS"), HasSubstr("\n9\n")));
  EXPECT_THAT(against(first, "assert n < 40\n" + first).out, HasSubstr("runtime error"));
}

TEST_F(Answers, TheCheckerOfTheManualJudgesWholeAnswers) {
  page("Print two positive numbers whose sum is n. Print any of them.", "1 5");
  const Strings checker{"--checker", in_source("examples/check/checker.py")};
  EXPECT_EQ(against("print(1, n - 1)", "print(n - 1, 1)", checker).code, 0);
  EXPECT_EQ(against("print(1, n - 1)", "print(n, 0)", checker).code, 1);
}

TEST_F(Answers, AnyOrderIsChosenByThePageOrTheFlag) {
  const std::string up = "print(*[d for d in range(1, n) if n % d == 0])";
  const std::string down = "print(*[d for d in range(n - 1, 0, -1) if n % d == 0])";
  page("Print the proper divisors in any order.", "2 1 3");
  EXPECT_EQ(against(up, down).code, 0);
  EXPECT_EQ(against(up, "print(*[d for d in (3, 2, 1) if n % d == 0 and d < n])").code, 1);
  page("Print the proper divisors.", "1 2 3");
  EXPECT_THAT(against(up, down).out, HasSubstr("--compare"));
  EXPECT_EQ(against(up, down, {"--compare", "unordered"}).code, 0);
  EXPECT_THAT(against(down, up).err,
              AllOf(HasSubstr("If several answers are right"), Not(HasSubstr("error is in"))));
  samples({{"n = 2", "[1, 2]"}});
  write({{"b.py", "def solution(n):\n  return [2, 1]"}});
  EXPECT_THAT(report({"--samples", "s", "b.py"}).at("message").text(), HasSubstr("Only the order"));
}

TEST_F(Answers, TheFormOfANumberCountsOnNewCases) {
  page("Print half of n, or n if it is even.", "6");
  EXPECT_THAT(
      against("print(n if n % 2 == 0 else n // 2)", "print(n if n % 2 == 0 else n // 2 * 1.0)").out,
      AllOf(HasSubstr("The form of the number is wrong"), Not(HasSubstr("--tolerance"))));
}

TEST_F(Answers, TheLineThatDiffersIsShown) {
  for (const int lines : {6, 40}) {
    std::string answer;
    for (int i = 1; i <= lines; ++i) answer += "line" + std::to_string(i) + "\n";
    samples({{"1", answer}});
    const std::string wrong = std::to_string(lines / 2 + 1);
    write({{"a.py", "for i in range(1, " + std::to_string(lines + 1) +
                        "): print('oops' if i == " + wrong + " else f'line{i}')"}});
    EXPECT_THAT(check({"--samples", "s", "a.py"}).out,
                AllOf(HasSubstr("  line" + wrong + "\n"), HasSubstr("  oops\n")));
  }
}

TEST_F(Answers, PartOfOneAnswerBeforeAnotherIsNoDebugPrint) {
  samples({{"2", "+\n+"}, {"3", "NO"}});
  EXPECT_EQ(
      verdict_of("a.py", "print('+\\n+')\nif input() == '3': print('NO')", {"--threads", "1"}),
      "WA");
  EXPECT_EQ(
      verdict_of("a.py", "print('+\\n+' if input() == '2' else 'debug\\nNO')", {"--threads", "1"}),
      "WA extra-output");
}

}  // namespace
}  // namespace myosu::check::answers_test
