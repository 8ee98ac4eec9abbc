#pragma once

#include "messages/input.hpp"

namespace myosu::sets::text {

inline constexpr Phrase title{"Disjoint sets", "집합의 표현"};
inline constexpr Phrase largest{"the largest element n", "가장 큰 원소 n"};
inline constexpr Phrase count{"the number of operations", "연산의 수"};
inline constexpr Phrase kind{"the kind of operation (0 merges, 1 asks)",
                             "연산의 종류(0은 합치기, 1은 확인)"};
inline constexpr Phrase element{"an element", "원소"};
inline constexpr Phrase an_operation{"[kind, a, b]", "[종류, a, b]"};
inline constexpr Phrase too_few{"too few operations: the input ends after {0} of {1}",
                                "연산이 모자랍니다. {1}개 중 {0}개에서 입력이 끝났습니다"};
inline constexpr Phrase too_many{"too many operations: the first line says {0}",
                                 "연산이 너무 많습니다. 첫 줄에 적힌 연산의 수는 {0}입니다"};

inline constexpr Phrase summary{
    "Answers: {0} YES and {1} NO. Each of the elements 0 to {2} starts alone, and #k is the merge "
    "made by operation k.",
    "답은 YES {0}개, NO {1}개입니다. 원소 0~{2}번은 처음에 모두 따로 있고, #k는 k번째 연산으로 "
    "생긴 연결입니다."};
inline constexpr Phrase sampled{" Of {0} operations, only a few queries of each answer are shown.",
                                " 연산 {0}개 가운데 YES와 NO를 몇 개씩만 보여 줍니다."};
inline constexpr Phrase merge{"#{0} merges the sets of {1} and {2}.",
                              "#{0}: 원소 {1}, {2}의 집합을 합칩니다."};
inline constexpr Phrase idle_merge{
    "#{0} changes nothing: {1} and {2} are already in the same set.",
    "#{0}: 원소 {1}, {2}의 집합이 이미 같아서 달라지는 것이 없습니다."};
inline constexpr Phrase yes_itself{"#{0} YES: {1} is in the same set as itself.",
                                   "#{0} YES: 같은 원소({1})끼리는 언제나 같은 집합입니다."};
inline constexpr Phrase yes{"#{0} YES: {1} and {2} are joined by the merges {3}.",
                            "#{0} YES: 원소 {1}, {2} 사이를 연산 {3}의 연결이 이어 줍니다."};
inline constexpr Phrase no{"#{0} NO: {1} is in {2}, and {3} is in {4}.",
                           "#{0} NO: {1}의 집합은 {2}이고 {3}의 집합은 {4}입니다."};
inline constexpr Phrase set_size{" ({0} elements)", " (원소 {0}개)"};

}  // namespace myosu::sets::text
