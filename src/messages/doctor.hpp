// What `myosu doctor` says.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::doctor {

inline constexpr Phrase trying{"Trying {0}…", "{0} 확인 중…"};
inline constexpr Phrase can{"Checks: {0}", "가능한 검사: {0}"};
inline constexpr Phrase missing{"not found", "찾지 못했습니다"};
inline constexpr Phrase install{"To install it: {0}", "설치 방법: {0}"};
inline constexpr Phrase broken{"It does not work: {0}", "제대로 동작하지 않습니다: {0}"};
inline constexpr Phrase git_use{"For myosu problems add", "myosu problems add에 필요합니다"};
inline constexpr Phrase needs_only_yours{
    "check needs only the languages of your programs. The solvers need none.",
    "check에는 검사할 코드의 언어만 있으면 됩니다. 게임 풀이에는 아무것도 필요 없습니다."};

inline constexpr Phrase standard_input{"standard input", "표준 입력"};
inline constexpr Phrase solution{"solution()", "solution()"};
inline constexpr Phrase suspects{"suspect lines", "의심스러운 줄"};
inline constexpr Phrase warm{"fast repeated runs", "빠른 반복 실행"};
inline constexpr Phrase sanitizers{"undefined behaviour", "정의되지 않은 동작"};

}  // namespace myosu::doctor
