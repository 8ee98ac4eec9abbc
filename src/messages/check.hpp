#pragma once

#include <array>

#include "messages/input.hpp"

namespace myosu::check::text {

inline constexpr Phrase unparsable{
    "the source does not look like a program, and reading it took too long",
    "소스가 프로그램으로 보이지 않으며, 읽는 데 시간이 너무 오래 걸립니다"};
inline constexpr Phrase unknown_language{
    "cannot tell the language of {0}; use one of {1}",
    "{0} 파일의 언어를 알 수 없습니다. 확장자는 {1} 중 하나여야 합니다"};
inline constexpr Phrase no_such_language{"unknown language {0}", "알 수 없는 언어입니다: {0}"};
inline constexpr Phrase unknown_setting{"unknown setting {0} for {1}",
                                        "{1}에 없는 설정입니다: {0}"};
inline constexpr Phrase wrong_encoding{
    "{0}, line {1}, column {2}: {3}. Save the file as UTF-8: in Notepad, choose Save As and then "
    "Encoding; in VS Code, click the encoding in the status bar and choose Save with Encoding",
    "{0} 파일 {1}행 {2}열: {3}. UTF-8로 다시 저장하세요. 메모장에서는 '다른 이름으로 저장'에서 "
    "인코딩을 고르고, VS Code에서는 상태 표시줄의 인코딩을 눌러 '인코딩하여 저장'을 고르면 됩니다"};
inline constexpr Phrase is_utf16{"this file's encoding is UTF-16", "UTF-16으로 저장된 파일입니다"};
inline constexpr Phrase is_not_utf8{"this text is in another encoding, such as CP949 or UTF-16",
                                    "CP949나 UTF-16 같은 다른 인코딩의 글자가 있습니다"};
inline constexpr Phrase a_mapping{"settings in the form name: value", "'이름: 값' 꼴의 설정"};
inline constexpr Phrase a_number_from{"a number from {0} to {1}", "{0} 이상 {1} 이하의 수"};
inline constexpr Phrase some_words{"a list that is not empty", "비어 있지 않은 목록"};
inline constexpr Phrase yaml_too_big{"this YAML is too large or too deep",
                                     "YAML이 너무 크거나 깊습니다"};
inline constexpr Phrase comma_or{"a comma or {0}", "쉼표 또는 {0}"};
inline constexpr Phrase an_escape{"an escape such as \\n", "\\n 같은 이스케이프"};
inline constexpr Phrase an_argument{"a number, a string, a boolean or a list",
                                    "수, 문자열, 불리언, 배열 중 하나"};
inline constexpr Phrase usage{
    "give PROBLEM and PROGRAM, or PROGRAM with one of --statement, --samples, --format and --gen",
    "PROBLEM과 PROGRAM을 적거나, PROGRAM에 --statement, --samples, --format, --gen 중 하나를 "
    "덧붙여 주세요"};
inline constexpr Phrase no_samples{
    "{0} has no samples. Give a folder of pairs such as 1.in and 1.out or in1.txt and ans1.txt, "
    "one such input, or Competitive Companion's JSON",
    "{0}에 예제가 없습니다. 1.in과 1.out, in1.txt와 ans1.txt 같은 짝이 든 폴더, 그런 입력 파일 "
    "하나, 또는 Competitive Companion의 JSON을 주세요"};
inline constexpr Phrase in_file{"{0}: {1}", "{0}: {1}"};
inline constexpr Phrase sample_lacks_answer{
    "{0} has no .out or .ans file, and there is no --ref to compute its answer",
    "{0} 파일과 짝이 되는 .out이나 .ans 파일이 없고, 답을 구할 --ref도 없습니다"};
inline constexpr Phrase breaks_format{
    "{0} does not fit the format file, so one of the two has a mistake: {1}",
    "{0} 파일이 형식 파일에 맞지 않습니다. 둘 중 하나가 잘못되었습니다: {1}"};
inline constexpr Phrase unfit_input{"this input does not fit the format file: {0}",
                                    "이 입력은 형식 파일에 맞지 않습니다: {0}"};
inline constexpr Phrase fails_on_format{
    "the reference {0} {1} on this input, which the format file allows. If the statement forbids "
    "it, add the condition to that file. This is not an error in your program.\n{2}",
    "형식 파일이 허용하는 아래 입력에서 정답 코드({0})가 {1}. 문제에서 허용하지 않는 입력이라면 그 "
    "조건을 형식 파일에 추가하세요. 내 코드의 잘못은 아닙니다.\n{2}"};
inline constexpr Phrase references_disagree{"the references do not agree on this input",
                                            "이 입력에서는 정답 코드들의 답이 서로 다릅니다"};
inline constexpr Phrase past_judge_limits{"this input is outside the judge's limits",
                                          "채점 사이트의 제한을 벗어난 입력입니다"};

inline constexpr Phrase compiling{"compiling", "컴파일하는 중"};
inline constexpr Phrase progress{"[{0}] {1}", "[{0}] {1}"};
inline constexpr Phrase searching{"searching: {0} cases", "반례를 찾는 중: 케이스 {0}개"};
inline constexpr Phrase shrunk_to{"shrinking the counterexample: its size is {0}",
                                  "반례를 줄이는 중: 현재 크기 {0}"};
inline constexpr Phrase explaining{"looking for the cause", "원인을 찾는 중"};
inline constexpr Phrase confirming{"found a failure; confirming it",
                                   "실패하는 입력을 찾아 다시 확인하는 중"};
inline constexpr Phrase shrinking{"found a counterexample; shrinking it", "반례를 찾아 줄이는 중"};

inline constexpr Phrase one_case_passed{
    "PASS: no counterexample in 1 case. Your program may still be wrong.",
    "PASS: 케이스 1개에서 반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다."};
inline constexpr Phrase no_counterexample{
    "PASS: no counterexample in {0} cases. Your program may still be wrong.",
    "PASS: 케이스 {0}개에서 반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다."};
// A browser's use of memory says little about a judge's.
inline constexpr Phrase searched = by_machine(
    {"Distinct cases: {0}. The largest had size {1}, the slowest took {2} s, and the most memory "
     "was {3} MB.",
     "서로 다른 케이스: {0}. 가장 큰 입력의 크기는 {1}, 가장 긴 실행 시간은 {2}초, 최대 메모리는 "
     "{3} MB입니다."},
    {"Distinct cases: {0}. The largest had size {1}, and the slowest took about {2} s.",
     "서로 다른 케이스: {0}. 가장 큰 입력의 크기는 {1}, 가장 긴 실행 시간은 약 {2}초입니다."});
inline constexpr std::array<Phrase, 9> origins{
    {{"{0} supplied", "주어진 것 {0}개"},
     {"{0} tricky", "함정 {0}개"},
     {"{0} tiny", "아주 작은 것 {0}개"},
     {"{0} random", "무작위 {0}개"},
     {"{0} at the limits", "최대 크기 {0}개"},
     {"{0} generated", "생성한 것 {0}개"},
     {"{0} guessed from the samples", "예제로 짐작한 것 {0}개"},
     {"{0} grown under the validator", "검증기에 맞춰 키운 것 {0}개"},
     {"{0} remembered", "기억해 둔 것 {0}개"}}};
inline constexpr Phrase one_now_passes{"The counterexample from an earlier check now passes.",
                                       "지난번 검사에서 찾은 반례를 이제 통과합니다."};
inline constexpr Phrase several_now_pass{"{0} counterexamples from earlier checks now pass.",
                                         "이전 검사에서 찾은 반례 {0}개를 이제 통과합니다."};
inline constexpr Phrase still_fails = by_front_end(
    {"Your program still fails the counterexample from an earlier check. --fresh skips it.",
     "이전 검사에서 찾은 반례를 아직 통과하지 못합니다. 건너뛰려면 --fresh를 붙이세요."},
    {"Your program still fails the last counterexample.",
     "지난번에 찾은 반례를 아직 통과하지 못합니다."});
inline constexpr Phrase only_guessed = by_front_end(
    {"Note: the limits were guessed from the samples. To test the real limits, write them in the "
     "draft that myosu format prints. Then pass that file with --format.",
     "참고: 입력의 제한은 예제로 짐작한 것입니다. 문제의 실제 제한까지 시험하려면 myosu format이 "
     "만든 초안에 제한을 옮겨 적고 --format으로 넘기세요."},
    {"The limits were guessed from the samples. To test the real limits, write them in the format.",
     "입력의 제한은 예제로 짐작한 것입니다. 문제의 실제 제한까지 시험하려면 입력 형식에 제한을 "
     "옮겨 적으세요."});
inline constexpr Phrase differs{
    "your program and the reference differ on an input that was guessed from the samples",
    "결과가 다릅니다. 다만 예제로 짐작해 만든 입력이라 오답이라고 확정할 수는 없습니다"};
inline constexpr Phrase hold_against{
    "Check that the statement allows this input. If it does, and there is only one right answer, "
    "one of the two programs is wrong.",
    "이 입력이 문제의 조건에 맞는지 확인하세요. 조건에 맞고 정답이 하나뿐이라면 두 프로그램 중 "
    "하나가 틀린 것입니다."};
inline constexpr Phrase was_guessed{
    "This input was guessed from the samples, and may not be valid.",
    "예제로 짐작해 만든 입력이라 문제의 조건에 맞지 않을 수 있습니다."};
inline constexpr Phrase assumed{"Assumptions about the input:", "입력에 대해 가정한 것:"};
inline constexpr Phrase assumed_habits{"the shapes and ranges of the samples",
                                       "예제에 나온 모양과 범위"};
inline constexpr Phrase next_step{
    "For a definite verdict, make a format file, add the statement's limits, and check again:",
    "확실한 판정을 받으려면 형식 파일의 초안을 만들어 문제의 제한을 옮겨 적은 뒤 그 파일로 "
    "검사하세요."};
inline constexpr Phrase on_guessed{"Your program's result: {0}", "검사한 프로그램의 결과: {0}"};
inline constexpr Phrase references_output{"Reference:", "정답 코드:"};
inline constexpr Phrase your_output{"Yours:    ", "내 출력:  "};
inline constexpr Phrase not_answered{"(not known: no reference has answered this input)",
                                     "(알 수 없음: 이 입력의 답을 낸 정답 코드가 없습니다)"};
inline constexpr Phrase saved_whole{"The whole input is in {0}", "입력 전체를 저장한 파일: {0}"};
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
inline constexpr Phrase not_validated = by_front_end(
    {"This input was not validated. It stays within the shapes and ranges that the generator made. "
     "With --validator it can shrink further.",
     "검증을 거치지 않은 입력입니다. 생성기가 만든 형태와 범위 안에서만 줄였으며, --validator를 "
     "주면 더 줄일 수 있습니다."},
    {"This input was not validated. It stays within the shapes and ranges that the generator made.",
     "검증을 거치지 않은 입력입니다. 생성기가 만든 형태와 범위 안에서만 줄였습니다."});
inline constexpr Phrase expected{"Expected:", "정답:"};
inline constexpr Phrase actual{"Yours:   ", "출력:"};
inline constexpr Phrase nothing{"(nothing)", "(없음)"};
inline constexpr Phrase first_difference{
    "They first differ at token {0}, on line {1} of your output: expected {2}, got {3}.",
    "{0}번째 토큰(출력의 {1}행)부터 다릅니다. 정답은 {2}, 출력은 {3}입니다."};
inline constexpr Phrase program_ended{"The program {0}.", "프로그램이 {0}."};
inline constexpr Phrase cause{"Cause: {0}", "원인: {0}"};
inline constexpr Phrase warning{"Warning: {0}", "경고: {0}"};
inline constexpr Phrase ladder{"Time by the size of the input:", "입력 크기에 따른 실행 시간:"};
inline constexpr Phrase rung{"{0} in size:   {1} s", "{0}일 때   {1}초"};
inline constexpr Phrase rung_timed_out{"{0} in size: > {1} s", "{0}일 때 {1}초 초과"};
inline constexpr Phrase replay{"Replay:", "다시 실행하기:"};
inline constexpr Phrase save_it{
    "To save the whole input for --input, run:",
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
    "those before it. Reset every global and static variable inside solution().",
    "앞선 호출의 상태가 남아 있습니다. 마지막 호출은 새 프로세스에서는 맞지만 앞의 호출 뒤에는 "
    "실패합니다. 전역 변수와 static 변수는 solution() 안에서 모두 초기화하세요."};
inline constexpr Phrase stale_between_tests{
    "state left from an earlier test case. Each test case here is right alone, and they fail "
    "together. Reset every variable, and read all of a test case, before the next one.",
    "앞 테스트 케이스의 상태가 남아 있습니다. 하나씩 돌리면 모두 맞지만 이어서 돌리면 실패합니다. "
    "다음 케이스로 넘어가기 전에 입력을 끝까지 읽고 모든 변수를 초기화하세요."};
inline constexpr Phrase overflow{
    "overflow. An integer became too large for its type at {0}:{1}\n| {2}",
    "오버플로입니다. {0}:{1}에서 정수가 자료형의 범위를 넘어 값이 달라졌습니다.\n| {2}"};
inline constexpr Phrase stack_overflow{
    "the stack overflowed. Check that the recursion stops. If it is only too deep, use a loop.",
    "스택이 넘쳤습니다. 재귀가 끝나지 않는지 확인하고, 깊이가 문제라면 반복문으로 바꾸세요."};
inline constexpr Phrase recursion_limit{
    "Python's recursion limit was reached. If the recursion does stop, raise the limit with "
    "sys.setrecursionlimit, or use a loop.",
    "파이썬의 재귀 한도에 걸렸습니다. 끝나는 재귀가 맞다면 sys.setrecursionlimit으로 한도를 "
    "늘리거나 반복문으로 바꾸세요."};
inline constexpr Phrase undefined{"undefined behaviour: {0}", "정의되지 않은 동작(UB)입니다: {0}"};
inline constexpr Phrase at_line{"{0}:{1}: {2}\n| {3}", "{0}:{1}: {2}\n| {3}"};
inline constexpr Phrase extra_output{
    "extra output. The right answer is there, with other text. Remove prompts and debug prints.",
    "불필요한 출력이 있습니다. 정답은 들어 있으니 안내 문구와 디버그 출력을 지우세요."};
inline constexpr Phrase never_ends{
    "probably an infinite loop. This input is tiny, and the program was still running after {0} s. "
    "Look for a loop that never ends.",
    "끝나지 않는 것으로 보입니다. 아주 작은 입력인데도 {0}초가 지나도록 실행 중이었습니다. "
    "빠져나오지 못하는 반복문을 찾아보세요."};
inline constexpr Phrase exponential{
    "exponential time. The program does end, but each small step in size multiplies its time. Look "
    "for work that is done again and again.",
    "지수 시간이 걸립니다. 끝나기는 하지만 입력이 조금 커질 때마다 시간이 몇 배씩 늘어납니다. 같은 "
    "계산을 되풀이하는 곳을 찾아보세요."};
inline constexpr Phrase slow{
    "too slow, but not exponential: the time grows roughly like the size to the power {0}.",
    "지수 시간은 아니지만 너무 느립니다. 시간이 대략 입력 크기의 {0}제곱에 비례해 늘어납니다."};
inline constexpr Phrase flaky{
    "the program failed once on this input and then passed it, so its result depends on chance.",
    "이 입력에서 한 번 실패했다가 다시 돌리니 통과했습니다. 실행할 때마다 결과가 달라집니다."};
inline constexpr Phrase spacing{
    "the values are the same, but the spaces or line breaks differ. Before token {0}, on line {1}, "
    "the answer has {2} and yours has {3}.",
    "토큰은 같지만 공백이 다릅니다. {1}행의 {0}번째 토큰 앞이 정답에서는 {2}, 출력에서는 "
    "{3}입니다."};
inline constexpr Phrase spacing_may_count =
    by_front_end({" Some judges reject that; --compare lines or --compare boj does too.",
                  " 이를 오답으로 보는 채점 사이트도 있습니다. --compare lines나 --compare boj로 "
                  "확인할 수 있습니다."},
                 {" Some judges reject that.", " 이를 오답으로 보는 채점 사이트도 있습니다."});
inline constexpr Phrase only_case = by_front_end(
    {"Only upper and lower case differ. If the judge accepts both, add --ignore-case.",
     "대소문자만 다릅니다. 채점 사이트가 대소문자를 가리지 않는다면 --ignore-case를 붙이세요."},
    {"Only upper and lower case differ. If the judge accepts both, turn on Ignore case under "
     "Limits.",
     "대소문자만 다릅니다. 채점 사이트가 대소문자를 가리지 않는다면 ‘제한’에서 ‘대소문자 무시’를 "
     "켜세요."});
inline constexpr Phrase only_order =
    by_front_end({"Only the order of the values differs. If the statement allows any order, your "
                  "answer is right: add --compare unordered.",
                  "값의 순서만 다릅니다. 순서가 상관없는 문제라면 틀린 것이 아니므로 --compare "
                  "unordered를 붙이세요."},
                 {"Only the order of the values differs. If the statement allows any order, your "
                  "answer is right: turn on Any order under Limits.",
                  "값의 순서만 다릅니다. 순서가 상관없는 문제라면 틀린 것이 아니므로 ‘제한’에서 "
                  "‘순서 무시’를 켜세요."});
inline constexpr Phrase only_digits =
    by_front_end({"Only the last digits of decimals differ. If the statement allows an error, pass "
                  "it as --tolerance. This input passes with {0}.",
                  "소수의 끝자리만 다릅니다. 문제에서 오차를 허용한다면 그 값을 --tolerance로 "
                  "주세요. 이 입력은 {0}이면 통과합니다."},
                 {"Only the last digits of decimals differ. If the statement allows an error, give "
                  "it under Limits. This input passes with {0}.",
                  "소수의 끝자리만 다릅니다. 문제에서 오차를 허용한다면 ‘제한’에 그 값을 적으세요. "
                  "이 입력은 {0}이면 통과합니다."});
inline constexpr Phrase local_file{
    "the program reads the local file {0}, and was given each case there. The judge has no such "
    "file, so remove that line before you submit.",
    "프로그램이 로컬 파일({0})을 읽고 있어 케이스를 그 파일로 넣어 주었습니다. 채점 서버에는 이 "
    "파일이 없으니 제출하기 전에 그 줄을 지우세요."};
inline constexpr Phrase weak_search{"this search was weak: {0}",
                                    "이번 검사는 근거가 약합니다. {0}"};
inline constexpr std::array<Phrase, 13> weaknesses{
    {{"the generator printed the same case every time, so it ignores its seed. Seed it from its "
      "first argument.",
      "생성기가 시드를 쓰지 않고 매번 같은 케이스를 출력했습니다. 첫 번째 인자를 시드로 쓰세요."},
     {"the generator repeats itself, and made few distinct cases.",
      "생성기가 같은 케이스를 되풀이해서 서로 다른 케이스가 얼마 없습니다."},
     {"neither the program nor the answers had any output.",
      "프로그램과 정답 모두 아무것도 출력하지 않았습니다."},
     by_front_end({"a --tolerance of 1 or more lets nearly any number pass. Did you mean a value "
                   "such as 1e-6?",
                   "--tolerance가 1 이상이면 거의 모든 수가 통과합니다. 1e-6 같은 값을 쓰려던 것은 "
                   "아닌가요?"},
                  {"an allowed error of 1 or more lets nearly any number pass. Did you mean a "
                   "value such as 1e-6?",
                   "허용 오차가 1 이상이면 거의 모든 수가 통과합니다. 1e-6 같은 값을 쓰려던 것은 "
                   "아닌가요?"}),
     by_front_end(
         {"the budget ran out before one kind of case was tried. Raise --budget or --cases.",
          "탐색 시간이나 케이스 수가 모자라 한 번도 돌리지 못한 종류의 케이스가 있습니다. "
          "--budget이나 --cases를 늘리세요."},
         {"the time ran out before one kind of case was tried. Raise the search time under Limits.",
          "시간이 모자라 한 번도 돌리지 못한 종류의 케이스가 있습니다. ‘제한’에서 탐색 시간을 "
          "늘리세요."}),
     by_front_end(
         {"only the supplied cases ran. New ones need a reference (--ref).",
          "주어진 케이스만 돌렸습니다. 새 케이스를 만들려면 정답 코드(--ref)가 필요합니다."},
         {"only the samples ran. New cases need an accepted program.",
          "예제만 돌렸습니다. 새 케이스를 만들려면 정답 코드가 필요합니다."}),
     {"only small inputs were tried, which cannot show slowness, overflow or deep recursion.",
      "작은 입력만 시험해서 시간 초과, 오버플로, 깊은 재귀는 드러나지 않습니다."},
     {"for one kind of case, no input was found that the validator and the reference accept.",
      "검증기와 정답 코드가 받아들이는 입력을 하나도 만들지 못한 종류의 케이스가 있습니다."},
     {"the reference was too slow or failed on some cases, so on those only time, memory and "
      "crashes were checked.",
      "정답 코드가 너무 느리거나 실패한 케이스에서는 시간, 메모리, 런타임 에러만 검사했습니다."},
     {"no case of the largest size that the format allows was run.",
      "형식이 허용하는 가장 큰 크기의 케이스는 하나도 돌리지 못했습니다."},
     {"no case reached these limits of the format: {0}.",
      "형식의 다음 한계값에 이른 케이스가 없습니다: {0}."},
     by_front_end(
         {"there is no reference, so answers to new cases were not compared. Only crashes, "
          "undefined behaviour, overflow, time and memory were checked. Add --ref to compare them.",
          "정답 코드가 없어 새 케이스의 답은 비교하지 않았습니다. 런타임 에러, 정의되지 않은 동작, "
          "오버플로, 시간, 메모리만 검사했습니다. 답을 비교하려면 --ref를 주세요."},
         {"there is no accepted program, so answers to new cases were not compared. Only crashes, "
          "overflow, time and memory were checked.",
          "정답 코드가 없어 새 케이스의 답은 비교하지 않았습니다. 런타임 에러, 오버플로, 시간, "
          "메모리만 검사했습니다."}),
     {"the statement accepts several answers, so whole answers were not compared with the "
      "reference's. Crashes, time and memory were checked.",
      "정답이 여러 개인 문제라서 답 전체를 정답 코드와 비교하지는 않았습니다. 런타임 에러, 시간, "
      "메모리는 검사했습니다."}}};
inline constexpr Phrase every_input{"Every valid input was tried.",
                                    "조건에 맞는 입력을 모두 시험했습니다."};
inline constexpr Phrase cut_short{
    "Note: the counterexample is real, but shrinking stopped early: {0}",
    "참고: 반례는 유효하지만 줄이는 작업이 중단되었습니다: {0}"};
inline constexpr Phrase shrinking_late{"its time ran out, so a smaller one may exist.",
                                       "시간이 다 되었습니다. 더 작은 반례가 있을 수 있습니다."};
inline constexpr Phrase left_out{
    "Note: {0} was not used, because its compiler or interpreter is missing: {1}",
    "참고: 실행 도구가 없어 {0} 파일은 쓰지 않았습니다. 설치 방법: {1}"};
inline constexpr Phrase no_sanitizers = by_machine(
    {"Note: ASan and UBSan could not be built or started here, so those checks were skipped.",
     "참고: 이 컴퓨터에서는 ASan과 UBSan을 빌드하거나 실행하지 못해 그 검사는 건너뛰었습니다."},
    {"The checks for undefined behaviour could not be built, and were skipped.",
     "정의되지 않은 동작(UB) 검사는 빌드하지 못해 건너뛰었습니다."});

inline constexpr Phrase reference{"reference", "정답 코드"};
inline constexpr Phrase generator{"generator", "생성기"};
inline constexpr Phrase validator{"validator", "검증기"};
inline constexpr Phrase checker{"checker", "체커"};
inline constexpr Phrase fixed_case{"case", "테스트 케이스"};
inline constexpr Phrase part_fault{"the error is in the {0} {1}, not in your program: it {2}\n{3}",
                                   "내 코드가 아니라 {0}({1})의 문제입니다. {2}\n{3}"};
inline constexpr Phrase does_not_compile =
    by_machine({"does not compile", "컴파일되지 않습니다"},
               {"does not compile in the browser", "브라우저에서 컴파일되지 않습니다"});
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
    "{0} has no reference: it needs a correct* program, --ref, or .in files with .out or .ans "
    "files",
    "{0} 폴더에 정답이 없습니다. correct* 프로그램, --ref, 또는 .in 파일과 짝이 되는 .out이나 .ans "
    "파일이 필요합니다"};
inline constexpr Phrase needs_checker{
    "{0} accepts several answers and has no checker, so it cannot be judged. Give --checker, or "
    "--tolerance if it only allows an error",
    "{0} 문제는 정답이 여러 개인데 체커가 없어 채점할 수 없습니다. --checker를 주거나, 오차만 "
    "허용하는 문제라면 --tolerance를 주세요"};
inline constexpr Phrase no_cases{
    "{0} has no cases: it needs a generator*, a singlegen*, a format.txt or .in files",
    "{0} 폴더에 테스트 케이스가 없습니다. generator*, singlegen*, format.txt, .in 파일 중 하나가 "
    "필요합니다"};
inline constexpr Phrase no_answer_for{"there is no reference to answer this input",
                                      "이 입력의 답을 구할 정답 코드가 없습니다"};
inline constexpr Phrase no_testlib{
    "{0} needs testlib.h, which was not found; name it with --testlib",
    "{0}에 필요한 testlib.h를 찾지 못했습니다. --testlib으로 위치를 알려 주세요"};

}  // namespace myosu::check::text
