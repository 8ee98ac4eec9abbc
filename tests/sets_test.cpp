#include <gtest/gtest.h>

#include <sstream>

#include "games/sets/forms.hpp"
#include "games/sets/solver.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::sets {
namespace {

std::string streamed(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  try {
    solve(in, out);
  } catch (const Error& error) {
    out << error.what();
  }
  return out.str();
}

TEST(Sets, AnswersTheOfficialSample) {
  EXPECT_EQ(streamed("7 8\n0 1 3\n1 1 7\n0 7 6\n1 7 1\n0 3 7\n0 4 2\n0 1 1\n1 1 1\n"),
            "NO\nNO\nYES\n");
}

TEST(Sets, AgreesWithItsTwin) {
  for_all(300, [] {
    Script script{draw(0, 100)};
    for (int i = draw(0, 200); i > 0; --i)
      script.operations.push_back({draw(0, 2) == 0, draw(0, script.n), draw(0, script.n)});
    const std::vector<bool> expected = naive::sets(script);
    REQUIRE(solve(script) == expected);
    REQUIRE(streamed(judge_input(script)) == judge_output(expected));
  });
}

TEST(Sets, ReadsNumbersOfEveryLengthAcrossBuffers) {
  Script script{max_element};
  for (int i = 0, scale = 1; i < 40'000; ++i, scale = scale >= 100'000'000 ? 1 : scale * 10) {
    script.operations.push_back({i % 3 == 0, scale + i % 7, 2 * scale - 1});
  }
  const std::string input = judge_input(script);
  EXPECT_EQ(judge_input(parse(input)), input);
  EXPECT_EQ(streamed(input), judge_output(solve(script)));
}

TEST(Sets, KeepsTheAnswersBeforeABadLine) {
  std::string input = "3 30\n0 1 2\n1 1 2\n1 0 3\n1 0 4\n";
  for (int i = 0; i < 26; ++i) input += "1 1 1\n";
  EXPECT_EQ(streamed(input), "YES\nNO\nline 5, column 5: an element must be from 0 to 3, not 4");
}

TEST(Sets, ExplainsWithTheMergesThatJoinAPair) {
  const auto steps =
      explain(parse("4 6\n0 0 1\n0 2 3\n1 0 3\n0 1 2\n0 0 2\n1 0 3\n"), Language::english).steps;
  ASSERT_EQ(steps.size(), 7U);
  EXPECT_EQ(steps[3].caption, "#3 NO: 0 is in {0, 1}, and 3 is in {2, 3}.");
  EXPECT_EQ(steps[6].caption, "#6 YES: 0 and 3 are joined by the merges #1, #4, #2.");
}

TEST(Sets, RefusesAnElementOutOfRange) { EXPECT_THROW(solve(Script{3, {{true, 0, 4}}}), Error); }

}  // namespace
}  // namespace myosu::sets
