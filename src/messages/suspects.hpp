// Where a fault is, and the loop of saving and checking.
#pragma once

#include <array>

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase locating{"looking for the faulty line", "틀린 줄을 찾는 중"};
inline constexpr Phrase fixing{"testing an edit", "고친 코드를 시험하는 중"};
inline constexpr Phrase suspects{"Suspect lines, the likeliest first:",
                                 "의심스러운 줄 (가능성이 높은 순서):"};
inline constexpr Phrase suspects_if_legal{
    "Suspect lines, if that input is legal, the likeliest first:",
    "위 입력이 올바르다면 의심스러운 줄 (가능성이 높은 순서):"};
inline constexpr Phrase crashes_here{"The program crashes here.",
                                     "프로그램이 이 줄에서 비정상 종료합니다."};
inline constexpr Phrase undefined_here{"The behaviour is undefined here.",
                                       "이 줄에서 정의되지 않은 동작이 일어납니다."};
inline constexpr Phrase overflows_here{"An integer loses its value here.",
                                       "이 줄에서 정수가 넘쳐 값을 잃습니다."};
/// By Edit::Kind. They name the place, and do not give the answer away.
inline constexpr std::array<Phrase, 11> edit_kinds{
    {{"Changing a size", "크기를 바꾸면"},
     {"Changing a type", "자료형을 바꾸면"},
     {"Changing a comparison", "비교를 바꾸면"},
     {"Resetting a variable", "변수를 초기화하면"},
     {"Changing the text", "문자열을 바꾸면"},
     {"Changing a constant", "상수를 바꾸면"},
     {"Moving a value by one", "값을 1만큼 바꾸면"},
     {"Changing a condition", "조건을 바꾸면"},
     {"Changing an operation", "연산을 바꾸면"},
     {"Changing what runs", "실행하는 문장을 바꾸면"},
     {"Using another variable", "다른 변수를 쓰면"}}};
inline constexpr Phrase edit_mends{
    "{0} here mends {1} of {2} failing cases, and breaks {3} of {4} passing ones.",
    "여기서 {0} 틀리던 케이스 {2}개 중 {1}개가 맞고, 맞던 케이스 {4}개 중 {3}개가 틀립니다."};
inline constexpr Phrase edit_sways{
    "A small edit here changes the wrong output, and none of {0} right ones.",
    "여기를 조금 고치면 틀린 출력은 달라지고, 맞던 출력 {0}개는 그대로입니다."};
inline constexpr Phrase run_by_failures{
    "It runs in {0} of {1} failing cases, and in only {2} of {3} passing ones.",
    "틀린 케이스는 {1}개 중 {0}개가 이 줄을 지나고, 맞은 케이스는 {3}개 중 {2}개만 지납니다."};
inline constexpr Phrase unlocated{"Note: the search for the faulty line stopped early: {0}",
                                  "참고: 틀린 줄을 찾다가 중단했습니다: {0}"};

inline constexpr Phrase fix_found{
    "This edit passed all supplied cases and a fresh search. That is no proof, and your file is "
    "unchanged:",
    "이렇게 고치면 주어진 케이스와 새로 한 탐색을 모두 통과합니다. 정답이라는 증명은 아니며, "
    "파일은 바꾸지 않았습니다:"};
inline constexpr Phrase no_fix{"No one-line edit was found that passes.",
                               "한 줄만 고쳐서 통과하는 방법은 찾지 못했습니다."};
inline constexpr Phrase not_editable{
    "--fix takes up to 100 kB of C, C++, Python, Java or JavaScript.",
    "--fix는 100 kB 이하의 C, C++, Python, Java, JavaScript 코드에만 쓸 수 있습니다."};

inline constexpr Phrase watching{"Waiting for the next save of {0}. Ctrl-C ends this.",
                                 "{0} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."};
inline constexpr Phrase checking_again{"==== Checking {0} again ====", "==== {0} 다시 검사 ===="};

}  // namespace myosu::check::text
