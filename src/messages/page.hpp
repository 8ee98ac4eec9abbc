// What only the page and `myosu serve` say.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::page::text {

inline constexpr Phrase bad_request{"the request has a value that cannot be used: {0}",
                                    "요청에 쓸 수 없는 값이 있습니다: {0}"};
inline constexpr Phrase any_answer_read{
    "Several answers may be right, so only what they must share will be compared.",
    "정답이 여러 개일 수 있어 반드시 같아야 하는 부분만 비교합니다."};
inline constexpr Phrase any_order_read{"The values of an answer may come in any order.",
                                       "답의 순서는 상관없습니다."};
inline constexpr Phrase any_case_read{"Upper and lower case are the same.",
                                      "대소문자는 구별하지 않습니다."};
inline constexpr Phrase as_grid{"As a grid:", "격자로 보기:"};
inline constexpr Phrase as_graph{"Each pair {0}, {1} as an edge:", "{0}, {1} 쌍을 간선으로 보기:"};

inline constexpr Phrase open_address{
    "Open this address in your browser. Do not share it: it can run programs on this computer.\n\n "
    " {0}\n\nCompetitive Companion can send problems to port {1}. Ctrl-C stops the server.",
    "브라우저에서 아래 주소를 여세요. 이 컴퓨터에서 프로그램을 실행할 수 있는 주소이니 남에게 알려 "
    "주지 마세요.\n\n  {0}\n\nCompetitive Companion이 보내는 문제는 {1}번 포트로 받습니다. "
    "끝내려면 Ctrl-C를 누르세요."};
inline constexpr Phrase port_taken{
    "cannot listen on port {0}: {1}. If myosu serve is running already, use its address. If not, "
    "choose another port with --port",
    "{0}번 포트를 열 수 없습니다: {1}. myosu serve가 이미 실행 중이면 그 주소를 쓰고, 아니라면 "
    "--port로 다른 포트를 고르세요"};
inline constexpr Phrase no_page_files{
    "the page's files are not in {0}. A package has them in the folder `page` beside the program. "
    "In a checkout, scripts/build-web makes them",
    "{0}에 페이지 파일이 없습니다. 배포판에서는 프로그램 옆의 `page` 폴더에 있고, 소스에서 "
    "빌드했다면 scripts/build-web으로 만들 수 있습니다"};

}  // namespace myosu::page::text
