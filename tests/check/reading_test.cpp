// The ways in which statements say things, one row each.
#include <gmock/gmock.h>

#include "support/pages.hpp"

namespace {

struct Saying {
  std::string name, input_section, sample;
  myosu::check::Strings parts;  ///< of the reading
  bool understood = true;
};

const Saying sayings[] = {
    {"ThousandsAndPowers",
     "첫째 줄에 A, B, C, D가 주어진다. (1 ≤ A ≤ 10만, 1 ≤ B ≤ 100 000, 0 ≤ C < 231, 1 ≤ D ≤ "
     "6.4×107)",
     "3 4 5 6",
     {"1 ≤ A ≤ 10^5", "1 ≤ B ≤ 10^5", "0 ≤ C ≤ 2147483647", "1 ≤ D ≤ 64000000"}},
    {"ABoundThatOnlyLooksLikeAPower",
     "The line contains a and b (1 ≤ a ≤ 101, 1 ≤ b ≤ 250).",
     "3 4",
     {"a ≤ 101", "b ≤ 250"}},
    {"ASampleShowsThePower", "The line contains a (1 ≤ a ≤ 220).", "5000", {"a ≤ 1048576"}},
    {"DrawnAndThenAsTex",
     "The line contains n$n$ (1≤n≤107$1 \\le n \\le 10^7$).",
     "5",
     {"n; where; 1 ≤ n ≤ 10^7"}},
    {"DrawnTwice", "The line contains nn (1≤n≤301≤n≤30).", "5", {"n; where; 1 ≤ n ≤ 30"}},
    {"KoreanWords",
     "첫째 줄에 N과 K가 주어진다. N은 2보다 크거나 같고, 50보다 작은 자연수이다. K는 7 이하의 음이 "
     "아닌 정수이다.",
     "3 4",
     {"2 ≤ N ≤ 49", "0 ≤ K ≤ 7"}},
    {"EnglishWords",
     "The line contains positive integers n and k. The number n does not exceed 40, and k is at "
     "least 2 and less than 9.",
     "3 4",
     {"1 ≤ n", "n ≤ 40", "2 ≤ k ≤ 8"}},
    {"ValuesWithNoNames",
     "첫째 줄에 상자의 개수가 주어진다. 둘째 줄에 상자의 무게가 주어진다. 무게는 500g 이하의 "
     "자연수이고, 상자의 개수는 1 이상 30 이하이다.",
     "4\n9 2 2 70",
     {"N; A[N]", "1 ≤ N ≤ 30", "1 ≤ A ≤ 500"}},
    {"ASquareSampleOfAnOblongGrid",
     "첫째 줄에 M과 N이 주어진다. (1 ≤ M, N ≤ 9) 다음 N개의 줄에 M개의 정수가 주어진다. 0은 빈 칸, "
     "1은 벽을 뜻한다.",
     "3 3\n0 1 0\n1 1 0\n0 0 1",
     {"M N; A[N][M]", "A: 0 1"}},
    {"DigitsThatAreAString",
     "The first line contains a string s. It consists of characters 0 and 1. Its length is from 1 "
     "to 50.",
     "10",
     {"s: [01]", "1 ≤ |s| ≤ 50"}},
    {"ANumberPast64Bits",
     "첫째 줄에 A가 주어진다. (0 < A < 101000)",
     "123",
     {"A: [0-9]", "|A| ≤ 1000", "A: no leading zero"}},
    {"Increasing",
     "The first line contains n (1 ≤ n ≤ 9). The next line contains t1, t2, ..., tn (1 ≤ t1 < t2 < "
     "... < tn ≤ 90).",
     "3\n7 20 88",
     {"t[n]", "t: sorted", "t: distinct"}},
    {"NoTwoAlike",
     "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 x와 y가 주어진다. (0 ≤ x, y ≤ 50) 위치가 "
     "같은 두 점은 없다.",
     "3\n40 7\n40 9\n5 7",
     {"x y: distinct"}},
    {"EvenAndAMultiple",
     "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 99) N은 짝수이다. M은 3의 배수이다.",
     "4 9",
     {"N: even", "M % 3 = 0"}},
    {"ASimpleGraph",
     "The first line contains n and m (2 ≤ n ≤ 9, 1 ≤ m ≤ 20). The next m lines contain u and v (1 "
     "≤ u, v ≤ n). The graph has no self-loops or multiple edges.",
     "5 3\n1 2\n5 2\n2 3",
     {"u v: simple"}},
    {"AClosingLine",
     "각 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) 입력의 마지막에는 0이 두 개 주어진다.",
     "1 2\n7 4\n3 3\n0 0",
     {"until \"0 0\"", "1 ≤ A ≤ 9"}},
    {"ACountThatNoSampleSuggests",
     "첫째 줄에 N, M, K가 주어진다. (1 ≤ N, M, K ≤ 9) 다음 M+K개의 줄에 a와 b가 주어진다. (1 ≤ a, "
     "b ≤ 50)",
     "4 1 2\n7 8\n9 10\n30 2",
     {"M + K times:"}},
    {"AFixedNumberOfLinesInEachTest",
     "첫째 줄에 테스트 케이스의 수 T(1 ≤ T ≤ 5)가 주어진다. 각 테스트 케이스는 3줄에 걸쳐 Y와 K가 "
     "주어진다. (0 ≤ Y, K ≤ 9)",
     "1\n1 0\n4 2\n0 7",
     {"T times:;   3 times:"}},
    {"TwoSpacesInANumber",
     "첫째 줄에 N이 주어진다. $(1\\le N\\le 1\\, 000)$",
     "5",
     {"1 ≤ N ≤ 1000"}},
    {"AMultipleOfAnotherValue",
     "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 99) B는 항상 A의 배수이다.",
     "3 12",
     {"B % A = 0"}},
    {"APrimeIsAGuess",
     "The line contains p (2 ≤ p ≤ 20). It is guaranteed that p is a prime.",
     "7",
     {"guessed; p: 2 3 5 7 11 13 17 19; unread"},
     false},
    {"KindsOfQueries",
     "첫째 줄에 N과 Q가 주어진다. (1 ≤ N, Q ≤ 99) 둘째 줄에 N개의 수가 주어진다. 다음 Q개의 줄에 "
     "쿼리가 주어진다.",
     "6 4\n5 9 8 7 9 3\n2 1 4\n1 5 70\n2 3 6\n1 2 1",
     {"a: 1 2", "if a = 2: b ≤ c"},
     false},
    {"BalancedBrackets",
     "첫째 줄에 괄호 문자열이 주어진다. 길이는 50 이하이다.",
     "(()())()",
     {"S: balanced"},
     false},
    {"APromiseOfMeaning",
     "The line contains a and b (1 ≤ a, b ≤ 99). It is guaranteed that a and b are coprime.",
     "4 9",
     {"unread: It is guaranteed that a and b are coprime."},
     false},
    {"ABoundThatASampleBreaks",
     "The line contains n (1 ≤ n ≤ 5).",
     "8",
     {"unread: The line contains n"},
     false},
    {"ValuesThatNothingBounds",
     "첫째 줄에 N(1 ≤ N ≤ 100)이 주어진다. 둘째 줄에 N개의 점수가 주어진다.",
     "3\n55 20 70",
     {"unread: 둘째 줄에", "guessed; 1 ≤ A ≤ 100"},
     false}};

std::string summary_for(const std::string& input_section, const std::string& sample) {
  return summary_of(readings_from(page_from("Input\n" + input_section + "\nOutput\nSample Input\n" +
                                            sample + "\nSample Output\n1\n")));
}

class Statements : public testing::TestWithParam<Saying> {};

TEST_P(Statements, AreRead) {
  const std::string summary = summary_for(GetParam().input_section, GetParam().sample);
  for (const std::string& part : GetParam().parts) EXPECT_THAT(summary, testing::HasSubstr(part));
  EXPECT_EQ(!myosu::check::contains(summary, "unread"), GetParam().understood) << summary;
}

INSTANTIATE_TEST_SUITE_P(Sayings, Statements, testing::ValuesIn(sayings),
                         [](const auto& info) { return info.param.name; });

TEST(Reading, WhatTidySamplesShowIsNotTakenForAPromise) {
  EXPECT_EQ(summary_for("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 이 "
                        "수는 1 이상 50 이하이고, 같은 수가 여러 번 나올 수 있다.",
                        "5\n1 2 3 4 5"),
            "N; A[N]; where; 1 ≤ N ≤ 9; 1 ≤ A ≤ 50");
}

}  // namespace
