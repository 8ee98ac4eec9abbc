// The place and the cause that each kind of bad input is given.
#include <gmock/gmock.h>

#include <myosu/coin.hpp>
#include <myosu/platforms.hpp>
#include <myosu/sets.hpp>
#include <myosu/shisen.hpp>

#include "api/api.hpp"
#include "support/property.hpp"

namespace myosu {
namespace {

TEST(Input, EachFaultHasItsPlaceAndCause) {
  const std::vector<std::array<std::string, 3>> faults{
      {"coin", "2 2\n11\n1\n", "line 3, column 2: this row is too short: 1 of 2 cells"},
      {"coin", "1 2\n111", "line 2, column 3: this row is too long"},
      {"coin", "2 2\n11\n", "line 3, column 1: too few rows"},
      {"coin", "1 2\n11\n11", "line 3, column 1: too many rows"},
      {"coin", "1 2\n\u00A01가", "line 2, column 3: expected a digit from 1 to 9 or H, found '가'"},
      {"coin", "1 2\n1\x1b",
       "line 2, column 2: expected a digit from 1 to 9 or H, found '<U+001B>'"},
      {"coin", "1 1\nH", "line 2, column 1: the coin cannot start on a hole"},
      {"coin", "\xFF\xFE", "line 1, column 1: this is not UTF-8"},
      {"coin", "90000 90000", "line 1, column 1: a board of 90000x90000 is over the limit"},
      {"coin", "99999999999999999999999 1", "line 1, column 1: the number of rows must be from 1"},
      {"coin", "{\"board\": [\"11\",\n \"10\"]}", "line 2, column 4: expected a digit"},
      {"coin", R"({"board": [11]})", "line 1, column 12: expected a string, found a whole number"},
      {"coin", R"({"bored": []})", "line 1, column 1: the key \"board\" is missing"},
      {"coin", "{\"x\":" + std::string(200'000, '['),
       "line 1, column 69: JSON is nested more than 64 deep"},
      {"sets", "3 1\n2 1 1", "line 2, column 1: the kind of operation"},
      {"sets", "3 2\n1 1 1\n", "line 3, column 1: too few operations"},
      {"sets", "3 1\n1 1 1\n1 1 1", "line 3, column 1: too many operations"},
      {"sets", "3 1\n1 -1 1", "line 2, column 3: an element must be from 0 to 3, not -1"},
      {"sets", R"({"operations": [[1, 0, 9]], "n": 3})",
       "line 1, column 24: an element must be from 0 to 3, not 9"},
      {"platforms", "1 2\n10\n0 0\n0 1", "line 4, column 1: player B stands on a gap at [0,1]"},
      {"platforms", "[[1,2]], [0,0], [0,0]", "line 1, column 5: a cell must be from 0 to 1, not 2"},
      {"platforms", "[[1]]\t[0,0]\t[0,0]\t[0]", "line 1, column 19: expected 3 arguments"},
      {"platforms", "12 12", "line 1, column 1: a board of 12x12 is over the limit of 128 cells"},
      {"shisen", "1 3\nAAB", "line 2, column 3: the face B occurs an odd number of times (1)"},
      {"shisen", "1 4\nAAAA", "line 2, column 4: the judge's rules need exactly 2 tiles of A"},
      {"shisen", "1 2\nAa", "line 2, column 2: expected a capital letter"},
      {"shisen", R"(1, 3, ["AA"])", "line 1, column 8: this row is too short"},
      {"shisen", R"({"rules": "classic", "board": [["x", "x"], ["y"]]})",
       "line 1, column 44: this row is too short"},
      {"shisen", R"({"gravity": true, "board": ["AA"]})", "\"gravity\" needs the classic rules"},
  };
  for (const auto& fault : faults) {
    Scanner in(fault[1]);
    EXPECT_THAT(error_of([&] { api::game_named(fault[0]).read(in, {}); }),
                testing::StartsWith(fault[2]));
  }
}

TEST(Input, ReadsPastedArgumentLists) {
  EXPECT_EQ(platforms::answer(platforms::parse("[[1, 1, 1]]\t[0, 0]\t[0, 2]")), 2);
  EXPECT_EQ(shisen::solve(shisen::parse("2\t2\t[\"AA\", \"BB\"]")).answer, "AB");
}

TEST(Input, ReadsARowOfAStatementsTable) {
  EXPECT_EQ(platforms::answer(platforms::parse("[[1, 1, 1]]\t[0, 0]\t[0, 2]\t2")), 2);
  for (const char* row : {"2\t2\t[\"AA\", \"BB\"]\t\"AB\"", "2, 2, ['AA', 'BB'], 'AB'",
                          "2\t2\t[“AA”, “BB”]\t“AB”", "2 2 [‘AA’, ‘BB’]", "2 2 [”AA”, “BB\"]"})
    EXPECT_EQ(shisen::solve(shisen::parse(row)).answer, "AB") << row;
  EXPECT_THAT(shisen::parse(R"(1, 2, [["l'a", "l'a"]])", {.classic = true}).cells,
              testing::ElementsAre("l'a", "l'a"));
}

TEST(Input, TellsFaceNamesFromSpacedLetters) {
  const shisen::Rules classic{.classic = true};
  using testing::ElementsAre;
  EXPECT_THAT(shisen::parse("1 4\nab 동 동 ab\n", classic).cells,
              ElementsAre("ab", "동", "동", "ab"));
  EXPECT_THAT(shisen::parse("1 4\nab ab\n", classic).cells, ElementsAre("a", "b", "a", "b"));
  EXPECT_THAT(error_of([&] { shisen::parse("2 3\na1 a2 a3\na1 a2\n", classic); }),
              testing::StartsWith("line 3, column 6: this row is too short: 2 of 3"));
}

TEST(Input, FaceNamesStayTextInAPicture) {
  const auto board = shisen::parse(R"({"rules": "classic", "board": [["<b>&", "<b>&"]]})");
  EXPECT_THAT(shisen::explain(board, Language::english).svg,
              testing::AllOf(testing::HasSubstr("&#60;b&#62;&#38;"),
                             testing::Not(testing::HasSubstr("<b>"))));
}

}  // namespace
}  // namespace myosu
