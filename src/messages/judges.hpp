// What `check` says of a judge's own rules.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase judged_as{"Judge: {0}. Limits for this program: {1} s, {2} MB.",
                                  "채점 기준: {0}. 이 프로그램의 제한은 {1}초, {2} MB입니다."};
inline constexpr Phrase judge_assumed =
    by_front_end({"{0}, by default (--judge chooses another)",
                  "{0}(알 수 없어 기본값을 썼으며 --judge로 바꿀 수 있음)"},
                 {"{0}, by default", "{0}(알 수 없어 기본값을 씀)"});
inline constexpr Phrase unknown_judge{
    "--judge: {0} is not a file, and not one of {1}",
    "--judge: {0} 파일이 없습니다. 사이트 이름은 {1} 중 하나입니다"};

inline constexpr Phrase judge_rejects{
    "{0} would not compile or run this program.\n{1}",
    "{0}에서는 이 프로그램이 컴파일되거나 실행되지 않습니다.\n{1}"};
inline constexpr Phrase has_package{"Delete its package line.", "package 줄을 지우세요."};
inline constexpr Phrase wrong_class{"Its class must be named {0}, not {1}.",
                                    "클래스 이름은 {1} 말고 {0} 그대로 써야 합니다."};
inline constexpr Phrase newer_java{"The judge has Java {0}, which says:\n{1}",
                                   "Java {0} 기준으로는 다음 오류가 납니다.\n{1}"};

inline constexpr Phrase missing_library =
    by_machine({"{0} needs the library {1}, which is at {2} but not on this machine. This is not "
                "an error in your program. To get it: {3}",
                "{0} 파일에 필요한 {1} 라이브러리가 {2}에는 있지만 이 컴퓨터에는 없습니다. "
                "프로그램의 잘못은 아닙니다. 설치 방법: {3}"},
               {"{0} needs the library {1}, which is at {2} but not on this page. This is not an "
                "error in your program",
                "{0} 파일에 필요한 {1} 라이브러리가 {2}에는 있지만 이 페이지에는 없습니다. "
                "프로그램의 잘못은 아닙니다"});
inline constexpr Phrase library_elsewhere{
    "Note: {0} uses {1}, and {2} is not known to have that library.",
    "참고: {0} 파일이 쓰는 {1} 라이브러리는 {2}에 없을 수 있습니다."};
inline constexpr Phrase short_long_double{
    "Note: long double has 53 bits on this computer and 64 at the judge, so its last digits may "
    "differ there.",
    "참고: long double의 정밀도는 이 컴퓨터에서 53비트, 채점 서버에서 64비트라서 끝자리가 다를 수 "
    "있습니다."};
inline constexpr Phrase ignores_judges_files{
    "the judge reads the answer from the file {0}, but this program printed it. Open the problem's "
    "files before you submit.",
    "채점 서버는 답을 {0} 파일에서 읽는데 이 프로그램은 답을 화면에 출력했습니다. 제출하기 전에 "
    "문제에 적힌 파일을 열도록 고치세요."};
inline constexpr Phrase validators_unused{
    "Note: the package's input validators were not used, since there are several or Myosu cannot "
    "run them.",
    "참고: 패키지의 입력 검증기는 여러 개이거나 실행할 수 없는 형식이라 쓰지 않았습니다."};
inline constexpr Phrase no_one_validator{
    "{0} must contain one output validator with one main source file. Give another with --checker",
    "{0} 폴더에는 주 소스 파일이 하나인 출력 검증기가 하나만 있어야 합니다. --checker로 따로 "
    "지정하세요"};

inline constexpr Phrase any_order_read{
    "The statement allows any order, so the order of the values was not compared.",
    "순서가 상관없는 문제라서 값의 순서는 비교하지 않았습니다."};
inline constexpr Phrase only_compared{
    "The statement accepts several answers, and there is no checker. Only this was compared: {0}.",
    "정답이 여러 개인 문제인데 체커가 없어 다음만 비교했습니다: {0}."};
inline constexpr Phrase shares_output{"that there is an answer", "답을 냈는지"};
inline constexpr Phrase shares_verdicts{"the lines that say {0}", "{0}만 적힌 줄"};
inline constexpr Phrase shares_first_line{"the best value on the first line", "첫 줄의 최적값"};
inline constexpr Phrase shares_length{"the length of the answer", "답의 길이"};
inline constexpr Phrase checker_to_copy{
    "To judge whole answers, save this as checker.py, write the rule, and add --checker "
    "checker.py:",
    "답 전체를 채점하려면 아래 코드를 checker.py로 저장해 규칙을 적고 --checker checker.py를 "
    "붙이세요."};
inline constexpr Phrase checker_source{
    "import sys\n"
    "given, mine, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
    "assert mine == answer  # replace this: assert each rule of the statement\n",
    "import sys\n"
    "given, mine, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
    "assert mine == answer  # 이 줄 대신 문제의 조건을 하나씩 assert로 적으세요\n"};
inline constexpr Phrase sample_disputed = by_front_end(
    {"the reference {0} gives a different answer from {1}, so your program was not judged. If "
     "several answers are right, add --checker, --compare unordered or --tolerance. If not, the "
     "reference or the sample is wrong.\n{2}",
     "정답 코드({0})의 답이 {1} 파일과 달라 채점하지 않았습니다. 정답이 여러 개라면 --checker, "
     "--compare unordered, --tolerance 중 하나를 주세요. 아니라면 정답 코드나 예제가 틀린 "
     "것입니다.\n{2}"},
    {"{0} gives a different answer from {1}, so your program was not judged. First look for a typo "
     "in that sample's output. If there is none, several answers may be right, or that program is "
     "wrong.\n{2}",
     "{0}의 답이 {1}의 출력과 달라 채점하지 않았습니다. 먼저 예제 출력을 잘못 적지 않았는지 "
     "확인하세요. 예제가 맞다면 정답이 여러 개인 문제이거나 정답 코드가 틀린 것입니다.\n{2}"});
inline constexpr Phrase reference_talks{
    "the reference {0} flushes its output between reads and fails {1}, so the problem seems to be "
    "interactive. Interactive problems are not supported",
    "정답 코드({0})가 입력을 읽는 사이사이 출력을 비우고 {1} 파일을 통과하지 못하는 것으로 보아 "
    "인터랙티브 문제인 듯합니다. 인터랙티브 문제는 지원하지 않습니다"};
inline constexpr Phrase number_form{
    "The form of the number is wrong: the answer has {0}, and yours has {1}. A judge compares the "
    "text, unless the statement allows an error.",
    "수의 표기가 틀렸습니다. 정답은 {0}, 출력은 {1}입니다. 오차를 허용하는 문제가 아니라면 채점 "
    "사이트는 글자 그대로 비교합니다."};

}  // namespace myosu::check::text
