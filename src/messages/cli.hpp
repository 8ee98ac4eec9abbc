#pragma once

#include "messages/input.hpp"

namespace myosu::msg {

inline constexpr Phrase standard_input{"standard input", "표준 입력"};
inline constexpr Phrase standard_output{"standard output", "표준 출력"};
inline constexpr Phrase file_too_big{"{0} is larger than {1} MiB", "{0} 파일이 {1} MiB보다 큽니다"};
inline constexpr Phrase kept_as{"what was there before is kept as {0}",
                                "원래 있던 파일은 이름을 바꾸어 남겨 두었습니다: {0}"};
inline constexpr Phrase not_a_picture{
    "{0} exists and is not an SVG picture, so it was left as it is. Give --svg another name",
    "{0} 파일이 이미 있고 SVG 그림이 아니어서 그대로 두었습니다. --svg에 다른 이름을 주세요"};
inline constexpr Phrase line_too_long{"this line is longer than {0} MiB",
                                      "한 줄이 {0} MiB보다 깁니다"};
inline constexpr Phrase searching{"searching: {0} s, {1} million positions. {2}",
                                  "탐색 중: {0}초, 국면 {1}백만 개. {2}"};
inline constexpr Phrase boards_done{"boards done: {0}", "끝낸 보드: {0}개"};
inline constexpr Phrase gave_up_with{"{0}. Proved so far: {1}", "{0}. 지금까지 증명된 것: {1}"};
inline constexpr Phrase some_unlisted{"the time limit came before every move was listed",
                                      "제한 시간 안에 모든 수를 나열하지 못했습니다"};
inline constexpr Phrase some_undecided{"the time limit came before every move was decided",
                                       "제한 시간 안에 판정하지 못한 수가 있습니다"};

}  // namespace myosu::msg
