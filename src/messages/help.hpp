// The command line's help, and its errors.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::cli::help {

inline constexpr Phrase about{
    "Myosu solves grid games exactly, shows why, and finds the input that breaks your program.",
    "묘수는 격자 게임을 정확히 풀고, 그 이유를 보여 주고, 내 프로그램이 틀리는 입력을 찾아 "
    "줍니다."};
inline constexpr Phrase solve{"Print the answer in the judge's output format",
                              "채점 사이트의 출력 형식대로 답을 출력합니다"};
inline constexpr Phrase explain{"Show why that is the answer", "왜 그것이 답인지 보여 줍니다"};
inline constexpr Phrase hint{"List every legal move with its exact value",
                             "둘 수 있는 모든 수와 그 정확한 값을 나열합니다"};
inline constexpr Phrase generate{"Make boards from a seed, or inputs from a format file",
                                 "시드로 보드를 만들거나, 형식 파일대로 입력을 만듭니다"};
inline constexpr Phrase check{"Find the smallest input on which a program fails",
                              "프로그램이 틀리는 가장 작은 입력을 찾습니다"};
inline constexpr Phrase format{"Draft a format file from the statement or the samples",
                               "문제나 예제를 보고 형식 파일의 초안을 만듭니다"};
inline constexpr Phrase serve{"Serve the web page, and check with this computer's compilers",
                              "이 컴퓨터의 컴파일러로 검사하는 페이지를 띄웁니다"};
inline constexpr Phrase port{"The port, or 0 for any free one (default: 10043)",
                             "포트 번호. 0이면 빈 포트를 씁니다 (기본값: 10043)"};
inline constexpr Phrase page{"The folder of the page's files (default: beside the program)",
                             "페이지 파일이 든 폴더 (기본값: 프로그램 옆)"};
inline constexpr Phrase doctor{"List the languages that check can run, and how to install the rest",
                               "check가 쓸 수 있는 언어 도구와, 없는 것의 설치 방법을 보여 줍니다"};
inline constexpr Phrase games{"List the games", "게임 목록을 보여 줍니다"};
inline constexpr Phrase json{"One JSON object on one line, instead of text",
                             "글 대신 JSON 객체 하나를 한 줄로 출력합니다"};
inline constexpr Phrase lang{"The language (default: from the locale)",
                             "출력 언어 (기본값: 로캘을 따름)"};
inline constexpr Phrase threads{"Threads to use (default: all cores)",
                                "사용할 스레드 수 (기본값: 모든 코어)"};
inline constexpr Phrase file{"The input (default: standard input)",
                             "입력 파일 (기본값: 표준 입력)"};
inline constexpr Phrase time_limit{"Give up on a board after this long",
                                   "보드 하나에 이 시간이 지나면 포기합니다"};
inline constexpr Phrase memory{"The memory limit for search tables",
                               "탐색 표가 쓸 수 있는 최대 메모리"};
inline constexpr Phrase rules{"shisen: the rules (default: judge)", "사천성: 규칙 (기본값: judge)"};
inline constexpr Phrase bends{"Classic shisen: the most bends in a path (default: 2)",
                              "전통 사천성: 경로가 꺾일 수 있는 횟수 (기본값: 2)"};
inline constexpr Phrase no_margin{"Classic shisen: paths stay inside the board",
                                  "전통 사천성: 경로가 보드 밖으로 나가지 못합니다"};
inline constexpr Phrase gravity{"Classic shisen: tiles fall after each removal",
                                "전통 사천성: 패를 없앨 때마다 위의 패가 떨어집니다"};
inline constexpr Phrase shift{"Classic shisen: where tiles slide after each removal",
                              "전통 사천성: 패를 없앨 때마다 남은 패가 밀려가는 방향"};
inline constexpr Phrase group{"Classic shisen: faces that match one another; may be repeated",
                              "전통 사천성: 서로 짝이 되는 무늬들. 여러 번 쓸 수 있습니다"};
inline constexpr Phrase batch{"JSON Lines in and out, in order",
                              "JSON Lines로 읽고, 같은 순서로 출력합니다"};
inline constexpr Phrase svg{"Also draw a picture", "그림도 함께 그립니다"};
inline constexpr Phrase seed{"The seed (default: 1)", "시드 (기본값: 1)"};
inline constexpr Phrase text_seed{"The seed: a number, a date or any text (default: 1)",
                                  "시드. 수, 날짜, 아무 글이나 됩니다 (기본값: 1)"};
inline constexpr Phrase count{"How many boards (default: 1)", "만들 개수 (기본값: 1)"};
inline constexpr Phrase size{"The size; for sets, NxM", "크기. sets에서는 NxM"};
inline constexpr Phrase out_pairs{"Write NAME.in and NAME.out pairs here",
                                  "이 폴더에 NAME.in과 NAME.out 쌍을 저장합니다"};
inline constexpr Phrase faces{"Classic shisen: how many faces", "전통 사천성: 무늬의 가짓수"};
inline constexpr Phrase difficulty{
    "Classic shisen: a name, a number from 0 to 100, or a range such as 10..90 for a rising pack",
    "전통 사천성: 난이도. 이름, 0~100의 수, 또는 점점 어려워지는 묶음을 만드는 10..90 같은 범위"};
inline constexpr Phrase layout{
    "Classic shisen: a layout file, or diamond, gates, heart, pyramid or ring",
    "전통 사천성: 배치 파일, 또는 diamond, gates, heart, pyramid, ring 중 하나"};
inline constexpr Phrase names{"Classic shisen: the names of the faces",
                              "전통 사천성: 무늬의 이름들"};
inline constexpr Phrase closest{"Classic shisen: take the nearest deal if none has the difficulty",
                                "전통 사천성: 그 난이도의 판이 없으면 가장 가까운 판을 줍니다"};
inline constexpr Phrase dealer{
    "Classic shisen: deal as dealer N does, the same in every release",
    "전통 사천성: N번 딜러로 만듭니다. 어느 버전에서나 같은 판이 나옵니다"};
inline constexpr Phrase reshuffle{"Classic shisen: make this position winnable",
                                  "전통 사천성: 이 국면을 이길 수 있게 다시 섞습니다"};
inline constexpr Phrase by_format{"Instead of GAME: make inputs from this format file",
                                  "GAME 대신 이 형식 파일대로 입력을 만듭니다"};
inline constexpr Phrase largest{"With --format: make them at the limits",
                                "--format과 함께: 최대 크기로 만듭니다"};
inline constexpr Phrase generate_ref{"With --format and --out: also write this program's answers",
                                     "--format, --out과 함께: 이 프로그램의 답도 저장합니다"};
inline constexpr Phrase statement{
    "The problem's page, as pasted text or saved HTML; - is standard input",
    "문제 페이지를 붙여 넣은 파일이나 저장한 HTML. -는 표준 입력입니다"};
inline constexpr Phrase samples{
    "A folder of .in and .out files, one .in, or Competitive Companion's JSON",
    "예제: .in과 .out 파일이 든 폴더, .in 파일 하나, 또는 Competitive Companion의 JSON"};
inline constexpr Phrase ref{
    "A correct solution. It may be slow. If there are several, all must agree",
    "맞는 코드. 느려도 됩니다. 여럿이면 모두의 답이 같은 케이스만 씁니다"};
inline constexpr Phrase format_file{"The input's layout and limits, as written in the statement",
                                    "문제에 적힌 입력 형식과 제한을 옮겨 적은 파일"};
inline constexpr Phrase gen{"Prints a case for the seed in its first argument",
                            "첫 인자로 받은 시드로 케이스 하나를 출력하는 프로그램"};
inline constexpr Phrase validator{"Reads a case, and exits 0 if it is valid",
                                  "케이스를 읽고, 올바른 입력이면 0으로 끝나는 프로그램"};
inline constexpr Phrase checker{"Takes input, output and answer files, and exits 0 if right",
                                "입력, 출력, 정답 파일을 받아 맞으면 0으로 끝나는 프로그램"};
inline constexpr Phrase testlib{"testlib.h, or its folder", "testlib.h 또는 그 파일이 든 폴더"};
inline constexpr Phrase judge{
    "Whose rules apply: baekjoon, programmers, leetcode, swea, codeforces, atcoder, usaco, kattis "
    "or koi. Or a YAML file that changes how each language is run",
    "채점 기준으로 삼을 사이트(baekjoon, programmers, leetcode, swea, codeforces, atcoder, usaco, "
    "kattis, koi), 또는 언어별 실행 방법을 바꾸는 YAML 파일"};
inline constexpr Phrase allow_read{
    "Programs may also read this file or folder; may be repeated",
    "프로그램이 이 파일이나 폴더도 읽을 수 있게 합니다. 여러 번 쓸 수 있습니다"};
inline constexpr Phrase no_sandbox{"Run programs with all your permissions, outside the sandbox",
                                   "샌드박스 없이 내 권한 그대로 프로그램을 실행합니다"};
inline constexpr Phrase run_time{"The time limit of one run", "한 번 실행할 때의 시간 제한"};
inline constexpr Phrase run_memory{"The memory limit of one run", "한 번 실행할 때의 메모리 제한"};
inline constexpr Phrase budget{"Start no new case after this long (default: 15)",
                               "이 시간이 지나면 새 케이스를 시작하지 않습니다 (기본값: 15)"};
inline constexpr Phrase cases{
    "Stop after this many cases. The search is then the same on any machine",
    "시간 대신 케이스 수로 제한합니다. 어느 컴퓨터에서나 똑같이 탐색합니다"};
inline constexpr Phrase run_as{"Your program's language, such as pypy (default: by its extension)",
                               "내 코드의 언어. 예: pypy (기본값: 확장자를 따름)"};
inline constexpr Phrase compare{
    "How to compare outputs: whether spaces and order matter (default: tokens; boj in "
    "testcase.ac's folders)",
    "공백과 순서를 얼마나 따질지 (기본값: tokens, testcase.ac 폴더에서는 boj)"};
inline constexpr Phrase ignore_case{"Upper and lower case are the same",
                                    "대소문자를 구별하지 않습니다"};
inline constexpr Phrase tolerance{"Numbers may differ by X, absolute or relative",
                                  "절대 오차나 상대 오차를 X까지 허용합니다"};
inline constexpr Phrase input{"Replay this case instead of searching",
                              "탐색하지 않고 이 케이스만 다시 실행합니다"};
inline constexpr Phrase out_case{"Save the failing case here",
                                 "틀린 케이스를 이 폴더에 저장합니다"};
inline constexpr Phrase out_format{"Save the draft in this file", "초안을 이 파일에 저장합니다"};
inline constexpr Phrase strict{"The first warning becomes the verdict",
                               "첫 번째 경고를 판정으로 삼습니다"};
inline constexpr Phrase format_ref{
    "A correct solution. It helps to choose the layout when the samples fit several",
    "맞는 코드. 형식이 애매하면 이 코드가 입력을 읽는 방식을 따릅니다"};
inline constexpr Phrase game{"{0}or its judge's number", "{0}또는 채점 사이트의 문제 번호"};
inline constexpr Phrase check_words{"[PROBLEM] PROGRAM", "[문제] 프로그램"};
inline constexpr Phrase problem_and_program{
    "A game, a problem folder, or a problem's number or address (left out with --statement, "
    "--samples, --format or --gen), and your program",
    "게임, 문제 폴더, 또는 문제 번호나 주소(--statement, --samples, --format, --gen을 쓰면 생략), "
    "그리고 내 코드"};
inline constexpr Phrase fresh{"Do not try the remembered counterexamples",
                              "기억해 둔 반례를 시험하지 않습니다"};
inline constexpr Phrase watch{"Check again at each save", "저장할 때마다 다시 검사합니다"};
inline constexpr Phrase fix{"Also show a one-line edit that passes, if one is found",
                            "한 줄만 고쳐서 통과하는 방법을 찾으면 함께 보여 줍니다"};
inline constexpr Phrase no_suspects{"Stop at the counterexample, and name no lines",
                                    "반례까지만 찾고, 의심스러운 줄은 찾지 않습니다"};
inline constexpr Phrase problems{
    "Manage the collections in which check looks up a problem's number",
    "check가 문제 번호를 찾아볼 문제 모음을 관리합니다"};
inline constexpr Phrase add{"Add a collection in testcase.ac's layout",
                            "testcase.ac 구조의 문제 모음을 추가합니다"};
inline constexpr Phrase list{"List the collections", "문제 모음을 나열합니다"};
inline constexpr Phrase update{"Fetch the latest problems of those that came from git",
                               "git으로 받은 모음을 최신으로 갱신합니다"};
inline constexpr Phrase remove{"Remove a collection. A folder that you added is not deleted",
                               "문제 모음을 지웁니다. 폴더로 추가한 모음은 목록에서만 뺍니다"};
inline constexpr Phrase source{"A folder, which is not copied, or a git URL",
                               "폴더(복사하지 않고 그대로 읽습니다) 또는 git 주소"};
inline constexpr Phrase collection{"Its name in the list", "목록에 나오는 이름"};
inline constexpr Phrase completion{"Print a script that completes commands and options in a shell",
                                   "셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다"};
inline constexpr Phrase shell{"The shell", "사용하는 셸"};
inline constexpr Phrase show_help{"Print this help message and exit", "이 도움말을 보여 줍니다"};
inline constexpr Phrase version{"Display program version information and exit",
                                "버전을 보여 줍니다"};
inline constexpr Phrase usage{"Usage", "사용법"};
inline constexpr Phrase options{"Options", "옵션"};
inline constexpr Phrase options_slot{"OPTIONS", "옵션"};
inline constexpr Phrase positionals{"Positionals", "인자"};
inline constexpr Phrase commands{"Subcommands", "명령"};
inline constexpr Phrase command_slot{"SUBCOMMAND", "명령"};
inline constexpr Phrase required{"REQUIRED", "필수"};

inline constexpr Phrase see_help{"{0} (see myosu --help)", "{0} (myosu --help 참고)"};
inline constexpr Phrase unknown_option{"unknown option {0}", "알 수 없는 옵션입니다: {0}"};
inline constexpr Phrase unexpected{"unexpected argument: {0}", "뜻을 알 수 없는 인자입니다: {0}"};
inline constexpr Phrase is_required{"{0} is required", "{0} 인자가 필요합니다"};
inline constexpr Phrase lacks_value{"{0} needs a value", "{0} 뒤에 값이 필요합니다"};
inline constexpr Phrase too_many{"{0} was given too many values",
                                 "{0}에 값을 너무 많이 주었습니다"};
inline constexpr Phrase bad_value{"{0}: that value is not understood", "{0}: 알 수 없는 값입니다"};
inline constexpr Phrase not_a_number{"{0}: must be a number from {1} to {2}, not {3}",
                                     "{0}: {1} 이상 {2} 이하의 수여야 합니다. 받은 값: {3}"};
inline constexpr Phrase not_a_choice{"{0}: must be one of {1}, not {2}",
                                     "{0}: {1} 중 하나여야 합니다. 받은 값: {2}"};
inline constexpr Phrase game_or_format{"GAME or --format is required",
                                       "GAME이나 --format이 필요합니다"};
inline constexpr Phrase fix_needs_suspects{"--fix cannot be used with --no-suspects",
                                           "--fix와 --no-suspects는 함께 쓸 수 없습니다"};
inline constexpr Phrase command_needed{"a command is needed\n{0}", "명령을 적어 주세요\n{0}"};

}  // namespace myosu::cli::help
