// Formats that are guessed from samples, and widened.
#include "check/spec/infer/draft.hpp"

#include <gmock/gmock.h>

#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"

namespace myosu::format {
namespace {

using testing::HasSubstr;

TEST(Drafts, SayWhatTheSamplesShowAndAcceptThem) {
  const std::vector<std::pair<Strings, Strings>> rows{
      {{"3\n1 5 9\n", "5\n2 3 4 7 8\n"}, {"N\nA[N]\nwhere", "A: sorted"}},
      {{"4\n1 2\n2 3\n2 4\n", "3\n3 1\n2 1\n"}, {"N - 1 times:", "tree on N"}},
      {{"2 3\n.S#\n..#\n", "3 2\n#.\n..\nS.\n"}, {"|S| = M", "count(S, \"S\") = 1"}},
      {{"2\n3\n4 1 2\n1\n7\n"}, {"T times:\n  N\n  A[N]"}},
      {{"5\npush 1\npop\npush 22\npop\npop\n"}, {"either:", "\"push\" a"}},
      {{"8 9\n5 3\n4 4\n0 0\n"}, {"until \"0 0\""}},
      {{"4 3\n1 2\n2 3\n3 4\n", "5 2\n4 1\n2 5\n"}, {"\na b: simple"}},
      {{"3\n3 5 35\n"}, {"3 ≤ A ≤ 35"}},
      {{"2\n3 2\n1 3\n2 3\n4 4\n1 2\n2 3\n3 4\n4 2\n"}, {"T times:\n  N M\n  M times:"}},
      {{"0 0 0 0 1 0 2 0\n0 1 1 0 0 0 0 3\n4 0 0 0 1 0 0 0\n0 0 5 0 1 9 0 0\n1 0 0 0 1 0 0 0\n0 0 "
        "0 7 1 0 0 0\n0 2 0 0 1 0 0 6\n"},
       {"7 times:\n  A[8]\n"}},
      {{"9\n5 0 5 5 0 0 5 5 5\n"}, {"A: 0 5"}},
      {{"12+3=15\n", "7+7=14\n", "1+90=91\n"}, {"\"+\"", "\"=\""}},
      {{"/usr\n", "/a/b\n", "/x//y\n"}, {"\"/\"S"}},
      {{"2\n1 2\n2 1\n", "3\n2 2\n3 3\n1 1\n"}, {"a: distinct", "b: distinct"}},
      {{"4 2\n1 2\n3 4\n", "5 3\n2 3\n3 1\n4 5\n", "3 2\n1 2\n2 3\n"},
       {"a: distinct", "b: distinct"}},
      {{"2\n5 3 9\n", "3\n7 1 1 8 2\n"}, {"A[2 * N - 1]"}},
      {{"1\n5 3 9\n", "2\n7 1 1 8 2\n"}, {"A[2 * N + 1]"}},
      {{"5\n0 1 2 1 4\n", "8\n0 1 1 3 0 5 2 7\n"}, {"A < i"}},
      {{"2\nkim 90 85 70 66\nlee 7 100 31 2\n", "1\npark 50 60 7 80\n"}, {"S a b c d"}},
      {{"07:30\n", "23:05\n"}, {"N\":\"M", "2 digits"}}};
  for (const auto& [samples, lines] : rows) {
    const std::string file = file_for(drafts_from(samples, nullptr).at(0), Language::english);
    for (const std::string& line : lines) EXPECT_THAT(file, HasSubstr(line));
    for (const std::string& sample : samples)
      EXPECT_FALSE(objection_to(parse_format("f", file), sample)) << file;
  }
  EXPECT_THAT(drafts_from({"May 3\n", "June 1\n"}, nullptr, {"June", "May"}).at(0).text(),
              HasSubstr(R"(N: "June" "May")"));
  EXPECT_THAT(drafts_from({"3\n17\nTEA\n20\n"}, nullptr, {"TEA"}).at(0).text(),
              HasSubstr(R"(a: "17" "20" "TEA")"));
  const auto three = check::Signature::of_solution(3);
  EXPECT_THAT(drafts_from({"3, [4,1,1], \"ab\"\n", "2, [5,6], \"b\"\n"}, &three).at(0).text(),
              HasSubstr("solution(N, A[N], S)"));
}

TEST(Drafts, WidenUpToAConstantOfThePrograms) {
  const Draft draft = drafts_from({"9\n", "20\n", "31\n"}, nullptr).at(0);
  EXPECT_THAT(widened_draft(draft, Widening::rounded, {}).text(), HasSubstr("1 ≤ N ≤ 100\n"));
  EXPECT_THAT(widened_draft(draft, Widening::rounded, {{2, 35}}).text(), HasSubstr("1 ≤ N ≤ 34\n"));
}

std::string widened_text(const Strings& samples, Widening widening, const SourceHints& hints = {}) {
  return widened_draft(drafts_from(samples, nullptr).at(0), widening, hints).text();
}

TEST(Drafts, StayWithinTheSmallestArrayThatHoldsTheSamples) {
  const Strings samples{"2\n7 3\n", "4\n1 9 4 4\n"};
  EXPECT_THAT(widened_text(samples, Widening::larger, {.array_sizes = {20, 1000}}),
              HasSubstr("N ≤ 20\n"));
  EXPECT_THAT(widened_text(samples, Widening::larger, {.array_sizes = {1000}}),
              HasSubstr("N ≤ 100\n"));
}

TEST(Drafts, KeepToLimitsThatTheSamplesBearOut) {
  EXPECT_THAT(widened_text({"5\n", "999998\n"}, Widening::rounded), HasSubstr("N ≤ 999998\n"));
  EXPECT_THAT(widened_text({"3\n6 5 9\n", "4\n7 8 5 6\n"}, Widening::rounded),
              HasSubstr("5 ≤ A ≤ 10\n"));
  EXPECT_THAT(widened_text({"2\n50 90\n", "6\n2 2 2 2 2 2\n"}, Widening::rounded),
              HasSubstr("2 ≤ A ≤ 100\n"));
  EXPECT_THAT(widened_text({"4\n", "8\n", "2\n"}, Widening::rounded), HasSubstr("N: even"));
  EXPECT_THAT(widened_text({"3\n012\n210\n102\n", "3\n222\n001\n110\n"}, Widening::rounded),
              HasSubstr("[0-2]"));
  EXPECT_THAT(widened_text({"4\n0121\n", "5\n21002\n"}, Widening::rounded), HasSubstr("[0-9]"));
}

TEST(Drafts, AllowTiesLastUnlessTheSamplesRuleThemOut) {
  const Strings few{"3\n50 7 91\n", "2\n64 8\n"};
  EXPECT_THAT(widened_text(few, Widening::rounded), HasSubstr("distinct"));
  EXPECT_THAT(widened_text(few, Widening::larger), testing::Not(HasSubstr("distinct")));
  EXPECT_THAT(widened_text({"6\n4 9 2 7 3 8\n", "5\n6 2 9 5 3\n"}, Widening::larger),
              HasSubstr("distinct"));
}

TEST(Drafts, TakeAPathForAnyTreeOrGraph) {
  for (const Strings& samples :
       {Strings{"5\n1 2\n2 3\n3 4\n4 5\n", "3\n1 2\n2 3\n"}, Strings{"6 4\n1 2\n2 3\n3 4\n4 5\n"}})
    EXPECT_THAT(widened_text(samples, Widening::close), testing::Not(HasSubstr("a: distinct")));
}

TEST(Drafts, TakeNoRowOfNumbersOrCellsForFreeText) {
  const std::vector<Draft> drafts = drafts_from({"9 4\n..#.\n#...\n9 4\n..#.\n#...\n"}, nullptr);
  EXPECT_FALSE(drafts.empty());
  for (const Draft& draft : drafts)
    EXPECT_THAT(draft.text(), testing::Not(testing::AnyOf(HasSubstr("either"), HasSubstr("[ "))));
}

TEST(Drafts, KeepALetterOneLetterLong) {
  EXPECT_THAT(widened_text({"3 R\n", "4 Z\n", "1 C\n"}, Widening::larger), HasSubstr("|S| = 1\n"));
}

}  // namespace
}  // namespace myosu::format
