#pragma once

#include <array>

#include "messages/input.hpp"

namespace myosu::check::text {

inline constexpr Phrase missing_toolchain{
    "{0} is needed and is not on the PATH. On Debian, Ubuntu or WSL: sudo apt install {1}",
    "{0} 프로그램이 필요한데 PATH에 없습니다. Debian, Ubuntu, WSL에서는 이렇게 설치합니다: sudo "
    "apt install {1}"};
inline constexpr Phrase unknown_language{
    "cannot tell the language of {0}; use .c, .cpp, .py, .java or .js",
    "{0} 파일의 언어를 알 수 없습니다. .c, .cpp, .py, .java, .js 중 하나여야 합니다"};
inline constexpr Phrase source_too_big{"{0} is too large for a program",
                                       "{0} 파일은 프로그램으로 보기에 너무 큽니다"};
inline constexpr Phrase an_argument{"a number, a string, a boolean or a list",
                                    "수, 문자열, 불리언, 배열 중 하나"};
inline constexpr Phrase usage{"give PROBLEM and PROGRAM, or --ref, --gen and PROGRAM",
                              "PROBLEM과 PROGRAM을 적거나, --ref, --gen과 PROGRAM을 적어 주세요"};
inline constexpr Phrase no_such_problem{
    "{0} is neither a game (see myosu games) nor a problem folder",
    "게임 이름(myosu games 참고)도 문제 폴더도 아닙니다: {0}"};
inline constexpr Phrase past_judge_limits{"this input is past the judge's limits",
                                          "채점 사이트의 제한을 벗어난 입력입니다"};

inline constexpr Phrase compiling{"compiling", "컴파일하는 중"};
inline constexpr Phrase progress{"[{0}] {1} cases", "[{0}] 케이스 {1}개"};
inline constexpr Phrase confirming{"found a failure; confirming it",
                                   "실패하는 입력을 찾아 다시 확인하는 중"};
inline constexpr Phrase shrinking{"found a counterexample; shrinking it", "반례를 찾아 줄이는 중"};

inline constexpr Phrase no_counterexample{
    "PASS: no counterexample in {0} cases. That is no proof.",
    "PASS: 케이스 {0}개에서 반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다."};
inline constexpr Phrase headline{"{0}: {1}", "{0}: {1}"};
inline constexpr std::array<Phrase, 7> verdicts{
    {{},
     {"wrong answer", "틀렸습니다"},
     {"time limit exceeded ({0} s)", "시간 초과 ({0}초)"},
     {"memory limit exceeded ({1} MB)", "메모리 초과 ({1} MB)"},
     {"runtime error", "런타임 에러"},
     {"output limit exceeded", "출력 초과"},
     {"compile error", "컴파일 에러"}}};
inline constexpr Phrase input{"Input:", "입력:"};
inline constexpr Phrase shrunk_input{"Input (shrunk from size {0} to {1}):",
                                     "입력(크기 {0} → {1}):"};
inline constexpr Phrase calls_in_order{"Calls, in one process:",
                                       "한 프로세스에서 차례로 호출한 인자:"};
inline constexpr Phrase not_validated{
    "This input was not validated. It keeps to the shapes and ranges that the generator made; with "
    "--validator it can shrink further.",
    "검증을 거치지 않은 입력입니다. 생성기가 만든 형태와 범위 안에서만 줄였으며, --validator를 "
    "주면 더 줄일 수 있습니다."};
inline constexpr Phrase expected{"Expected:", "정답:"};
inline constexpr Phrase actual{"Yours:   ", "출력:"};
inline constexpr Phrase nothing{"(nothing)", "(없음)"};
inline constexpr Phrase first_difference{
    "They first differ at token {0}: {1} against your {2}.",
    "{0}번째 토큰부터 다릅니다. 정답은 {1}, 출력은 {2}입니다."};
inline constexpr Phrase program_ended{"The program {0}.", "프로그램이 {0}."};
inline constexpr Phrase cause{"Cause: {0}", "원인: {0}"};
inline constexpr Phrase warning{"Warning: {0}", "경고: {0}"};
inline constexpr Phrase rung{"{0} in size:   {1} s", "{0} 크기:   {1}초"};
inline constexpr Phrase rung_timed_out{"{0} in size: > {1} s", "{0} 크기: > {1}초"};
inline constexpr Phrase replay{"Replay:", "다시 실행하기:"};
inline constexpr Phrase save_it{
    "To save the whole input, which --input then replays:",
    "입력 전체를 저장하려면 이렇게 실행하세요. 저장한 파일은 --input으로 다시 돌릴 수 있습니다."};

inline constexpr Phrase no_result{"ended before it gave its result", "결과를 내기 전에 끝났습니다"};
inline constexpr Phrase exit_code{"ended with exit code {0}", "종료 코드 {0}번으로 끝났습니다"};
inline constexpr Phrase killed{"was ended by a signal ({0})", "시그널({0})을 받고 끝났습니다"};
inline constexpr Phrase out_of_memory{"ran out of memory", "메모리 제한을 넘었습니다"};
inline constexpr Phrase too_much_output{"printed too much", "너무 많이 출력했습니다"};
inline constexpr Phrase too_many_processes{"started too many processes",
                                           "프로세스를 너무 많이 만들었습니다"};
inline constexpr Phrase out_of_time{"did not finish in time", "시간 안에 끝나지 않았습니다"};

inline constexpr Phrase known_mistake{
    "your answers match a program that {0}, on every case tried. {1}",
    "시험한 모든 케이스에서 '{0}' 프로그램과 답이 같습니다. {1}"};
inline constexpr Phrase stale_state{
    "state left from an earlier call. The last call is right in a fresh process, and fails after "
    "those before it. "
    "Reset every global and static variable inside solution().",
    "앞선 호출의 상태가 남아 있습니다. 마지막 호출은 새 프로세스에서는 맞지만 앞의 호출 뒤에는 "
    "실패합니다. "
    "전역 변수와 static 변수는 solution() 안에서 모두 초기화하세요."};
inline constexpr Phrase stack_overflow{
    "the stack overflowed. Either the recursion never stops, or it must become a loop.",
    "스택이 넘쳤습니다. 재귀가 끝나지 않는지 확인하고, 깊이가 문제라면 반복문으로 바꾸세요."};
inline constexpr Phrase recursion_limit{
    "Python's recursion limit was reached. If the recursion does stop, raise the limit with "
    "sys.setrecursionlimit, or use a loop.",
    "파이썬의 재귀 한도에 걸렸습니다. 끝나는 재귀가 맞다면 sys.setrecursionlimit으로 한도를 "
    "늘리거나 반복문으로 바꾸세요."};
inline constexpr Phrase undefined{"undefined behaviour: {0}", "정의되지 않은 동작(UB)입니다: {0}"};
inline constexpr Phrase at_line{"{0}:{1}: {2}\n| {3}", "{0}:{1}: {2}\n| {3}"};
inline constexpr Phrase extra_output{
    "stray output. The right answer is there, among other text. Remove prompts and debug prints.",
    "불필요한 출력이 있습니다. 정답은 들어 있으니 안내 문구와 디버그 출력을 지우세요."};
inline constexpr Phrase never_ends{
    "it seems never to end. This input is tiny, and the program was still running after {0} s. "
    "Look for a loop with no way out.",
    "끝나지 않는 것으로 보입니다. 아주 작은 입력인데도 {0}초가 지나도록 실행 중이었습니다. "
    "빠져나오지 못하는 반복문을 찾아보세요."};
inline constexpr Phrase exponential{
    "exponential time. The program does end, but each small step in size multiplies its time. Look "
    "for work that is done again and again.",
    "지수 시간이 걸립니다. 끝나기는 하지만 입력이 조금 커질 때마다 시간이 몇 배씩 늘어납니다. 같은 "
    "계산을 되풀이하는 곳을 찾아보세요."};
inline constexpr Phrase slow{
    "too slow, but not exponential: the time grows about as the size to the power {0}.",
    "지수 시간은 아니지만 너무 느립니다. 시간이 대략 입력 크기의 {0}제곱에 비례해 늘어납니다."};
inline constexpr Phrase flaky{
    "the program failed once on this input and then passed it, so its result depends on chance.",
    "이 입력에서 한 번 실패했다가 다시 돌리니 통과했습니다. 실행할 때마다 결과가 달라집니다."};
inline constexpr Phrase no_sanitizers{
    "Note: the compiler could not build with ASan and UBSan, so those checks were skipped.",
    "참고: 컴파일러가 ASan과 UBSan 빌드를 하지 못해 그 검사는 건너뛰었습니다."};

inline constexpr Phrase reference{"reference", "정답 코드"};
inline constexpr Phrase generator{"generator", "생성기"};
inline constexpr Phrase validator{"validator", "검증기"};
inline constexpr Phrase checker{"checker", "체커"};
inline constexpr Phrase fixed_case{"case", "테스트 케이스"};
inline constexpr Phrase part_fault{"the {0} {1} is at fault, not your program: it {2}\n{3}",
                                   "검사 대상이 아니라 {0}({1})의 문제입니다. {2}\n{3}"};
inline constexpr Phrase does_not_compile{"does not compile", "컴파일되지 않습니다"};
inline constexpr Phrase prints_nothing{"printed nothing", "아무것도 출력하지 않았습니다"};
inline constexpr Phrase illegal_case{"gave a case that the validator {0} rejects",
                                     "검증기({0})가 거부하는 입력입니다"};
inline constexpr Phrase not_arguments{"did not print an argument list ({0})",
                                      "인자 목록을 출력하지 않았습니다 ({0})"};
inline constexpr Phrase rejects_reference{"rejects the reference's own output",
                                          "정답 코드의 출력도 틀렸다고 판정합니다"};
inline constexpr Phrase c_list_result{"returns a C array, whose length cannot be known",
                                      "길이를 알 수 없는 C 배열을 반환합니다"};
inline constexpr Phrase on_input{"{0}on this input:\n{1}", "{0}이때의 입력:\n{1}"};
inline constexpr Phrase rejected_input{"the validator rejects this input\n{0}",
                                       "검증기가 이 입력을 거부합니다\n{0}"};
inline constexpr Phrase no_reference{
    "{0} has no reference: it needs a correct* program in C, C++, Python, Java or JavaScript, or "
    ".in files with .out files",
    "{0} 폴더에 정답이 없습니다. C, C++, Python, Java, JavaScript로 된 correct* 프로그램이나 .in, "
    ".out 파일 쌍이 필요합니다"};
inline constexpr Phrase no_cases{
    "{0} has no cases: it needs a generator*, a singlegen* or .in files",
    "{0} 폴더에 테스트 케이스가 없습니다. generator*, singlegen*, .in 파일 중 하나가 필요합니다"};
inline constexpr Phrase no_answer_for{"there is no reference to answer this input",
                                      "이 입력의 답을 구할 정답 코드가 없습니다"};
inline constexpr Phrase no_testlib{
    "{0} needs testlib.h, which was not found; name it with --testlib",
    "{0}에 필요한 testlib.h를 찾지 못했습니다. --testlib으로 위치를 알려 주세요"};

}  // namespace myosu::check::text
