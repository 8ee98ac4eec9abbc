// A page of each site, as it is copied. The pages in tests/pages were written for these tests.
#include <gmock/gmock.h>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "support/pages.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace {

struct Site {
  std::string name, file, judge;
  double seconds;
  int memory_mib;
  std::string first_input, first_output, format;
};

const std::string atcoder_format =
    "H W; A[H][W]; S; where; S: [LR]; 1 ≤ H ≤ 500; 1 ≤ W ≤ 500; 0 ≤ A ≤ 10^9; 1 ≤ |S| ≤ 1000";

const Site sites[] = {
    {"Baekjoon", "baekjoon.txt", "baekjoon", 1.5, 128, "5\n1 2 70\n4 2 9\n2 3 8\n5 1 40\n", "2.5\n",
     "N; N - 1 times:;   a b c; where; 2 ≤ N ≤ 10^5; 1 ≤ c ≤ 10^9; 1 ≤ a; a ≤ N; 1 ≤ b; b ≤ N; a "
     "b: tree on N"},
    {"Codeforces", "codeforces.txt", "codeforces", 2, 256, "2\n3 1\n5 -2 9\n4 2\n8 1 3 7\n",
     "1\n2 4\n",
     "t; t times:;   n k;   a[n]; where; 1 ≤ t ≤ 10000; n ≤ 2×10^5; 1 ≤ k; -10^9 ≤ a ≤ 10^9; k ≤ "
     "n; sum(n) ≤ 200000; a: distinct"},
    {"AtCoder", "atcoder.txt", "atcoder", 2, 1024, "2 3\n1 2 3\n4 5 6\nLRR\n", "7\n",
     atcoder_format},
    {"AtCoderInJapanese", "atcoder-ja.txt", "atcoder", 2, 1024, "2 3\n1 2 3\n4 5 6\nLRR\n", "7\n",
     atcoder_format},
    {"Programmers", "programmers.txt", "programmers", 0, 0, "[\"OXO\", \"XXO\"], 12\n", "2\n",
     "solution(maps[mapsLength] of mapsWidth, limit); where; maps: [OX]; 2 ≤ mapsLength ≤ 50; 1 ≤ "
     "mapsWidth ≤ 30; 1 ≤ limit ≤ 999"},
    {"LeetCode", "leetcode.txt", "leetcode", 0, 0, "trips = [[1,4],[2,3],[7,9]], s = \"abca\"\n",
     "2\n",
     "solution(trips[n](fromi, toi), s); where; s: [a-z]; 1 ≤ n ≤ 10^5; 0 ≤ fromi; toi ≤ "
     "2147483647; 1 ≤ |s| ≤ 30000; fromi < toi"},
    {"Swea", "swea.txt", "swea", 4, 256, "2\n3\n10 20 5\n4\n7 7 1 90\n", "#1 35\n#2 105\n",
     "T; T times:;   N;   A[N]; where; 3 ≤ N ≤ 50; 1 ≤ A ≤ 200; guessed; 1 ≤ T ≤ 10"},
    {"Usaco", "usaco.txt", "usaco", 0, 0, "5\nGHHGH\n3 9 4 4 1\n", "3\n",
     "N; S; A[N]; where; S: [GH]; 1 ≤ N ≤ 10^5; 1 ≤ A ≤ 10^9; guessed; |S| = N"},
    {"Kattis", "kattis.txt", "kattis", 1, 1024, "3 10\n4\n12\n9\n", "YES\nNO\nYES\n",
     "N W; N times:;   a; where; 1 ≤ N ≤ 50; 1 ≤ W ≤ 100; 1 ≤ a ≤ 1000"},
    {"SavedFromAnUnknownSite", "saved.html", "", 0.5, 64, "4\n1 3 8 5\n", "3\n",
     "n; a[n]; where; 2 ≤ n ≤ 131072; 1 ≤ a ≤ 10^12"}};

std::string text_of_page(const std::string& file) {
  return read_text(in_source("tests/pages/" + file));
}

class Pages : public testing::TestWithParam<Site> {};

TEST_P(Pages, GiveTheJudgeTheLimitsTheSamplesAndTheFormat) {
  const Site& site = GetParam();
  const myosu::statement::Page page = page_from(text_of_page(site.file));
  EXPECT_EQ(page.judge, site.judge);
  EXPECT_EQ(page.seconds.value_or(0), site.seconds);
  EXPECT_EQ(page.memory_mib.value_or(0), site.memory_mib);
  ASSERT_FALSE(page.samples.empty());
  EXPECT_EQ(page.samples[0].input, site.first_input);
  EXPECT_EQ(page.samples[0].output, site.first_output);
  EXPECT_EQ(page.any_answer, site.name == "Codeforces");
  EXPECT_EQ(page.tolerance.value_or(0), site.name == "Baekjoon" ? 1e-6 : 0);
  EXPECT_EQ(summary_of(readings_from(page)), site.format);
}

// Whatever is done to a page, a reading keeps its samples, makes cases, and is a file that parses.
TEST_P(Pages, StayHarmlessWhenDamaged) {
  const std::string whole = text_of_page(GetParam().file);
  const Strings scraps{
      "(", ")",  "$", "\\", "{",    "}",  "|",    "≤",       "…",        "^",
      "_", "\"", "'", "\n", "\n\n", " ",  "0",    "-",       "10^99999", "99999999999999999999999",
      "[", "]",  ",", "N",  "의",   "은", "not ", "\x1b[2J", "<",        "<sup>",
      "=", "\t"};
  for_all(60, [&] {
    std::string text = whole;
    const auto place = [&] {
      auto at = static_cast<std::size_t>(draw(0, static_cast<int>(text.size())));
      while (at < text.size() && (text[at] & 0xC0) == 0x80) ++at;
      return at;
    };
    for (int edits = draw(1, 6); edits > 0; --edits) {
      const std::size_t at = place();
      const std::size_t end = text.find(' ', at);
      text.replace(at, draw(0, 1) == 0 ? 0 : end - at,
                   scraps[draw(0, static_cast<int>(scraps.size()) - 1)]);
    }
    for (const myosu::statement::Reading& reading : readings_from(page_from(text))) {
      const std::string file = reading.file(myosu::Language::korean);
      REQUIRE(myosu::printable(file) == file);
      myosu::format::require_cases(myosu::format::parse_format("page", file));
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Sites, Pages, testing::ValuesIn(sites),
                         [](const auto& info) { return info.param.name; });

TEST(Page, TagsThatNestWithoutEndAreReadInOnePass) {
  std::string html;
  for (int i = 0; i < 50'000; ++i) html += "<div><b></i>";
  EXPECT_EQ(page_from(html + "<h2>Input</h2>n").input, "n\n");
}

TEST(Page, OnlyTheLabelBesideTheTitleMeansASpecialJudge) {
  const std::string page = read_text(in_source("examples/check/page.ko.txt"));
  EXPECT_FALSE(page_from(page + "출처\n스페셜 저지 제작\n").any_answer);
  EXPECT_TRUE(page_from("스페셜 저지\n" + page).any_answer);
}

TEST(Page, AnAnswerThatIsASentenceMayRunIntoItsExplanation) {
  const auto sample = [](const std::string& output) {
    return page_from("Input\nn\nOutput\nSample Input\n1\nSample Output\n" + output).samples.at(0);
  };
  EXPECT_FALSE(sample("1\nThe first is one, and so on.\n").unsure);
  EXPECT_EQ(sample("yes\ndoes not matter\n").output, "yes\ndoes not matter\n");
  EXPECT_EQ(sample("1\n\n2\nThe first is one, and so on.\n").output, "1\n\n2\n");
  EXPECT_TRUE(sample("The cow is late.\nThis is because it rains.\n").unsure);
}

}  // namespace
