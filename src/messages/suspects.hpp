// Where a fault is, and the loop of saving and checking.
#pragma once

#include <array>

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase locating{"looking for the faulty line", "틀린 줄을 찾는 중"};
inline constexpr Phrase fixing{"testing an edit", "고친 코드를 시험하는 중"};
inline constexpr Phrase suspects{"Suspect lines, most likely first:",
                                 "의심스러운 줄 (가능성이 높은 순서):"};
inline constexpr Phrase suspects_if_legal{
    "Suspect lines, if that input is valid, most likely first:",
    "위 입력이 올바르다면 의심스러운 줄 (가능성이 높은 순서):"};
inline constexpr Phrase crashes_here{"The program crashes here.",
                                     "프로그램이 이 줄에서 비정상 종료합니다."};
inline constexpr Phrase undefined_here{"The behaviour is undefined here.",
                                       "이 줄에서 정의되지 않은 동작이 일어납니다."};
inline constexpr Phrase overflows_here{"An integer overflows here.",
                                       "이 줄에서 정수 오버플로가 일어납니다."};
/// By Edit::Kind. They name the place, and do not give the answer away.
inline constexpr std::array<Phrase, 16> edit_kinds{
    {{"Changing a size", "크기를 바꾸면"},
     {"Changing a type", "자료형을 바꾸면"},
     {"Changing a comparison", "비교를 바꾸면"},
     {"Resetting a variable", "변수를 초기화하면"},
     {"Changing what is copied", "복사하는 방식을 바꾸면"},
     {"Changing the text", "문자열을 바꾸면"},
     {"Changing a constant", "상수를 바꾸면"},
     {"Changing a value by one", "값을 1만큼 바꾸면"},
     {"Changing a condition", "조건을 바꾸면"},
     {"Changing an operation", "연산을 바꾸면"},
     {"Changing an order", "순서를 바꾸면"},
     {"Adding a check", "검사를 추가하면"},
     {"Changing what runs", "실행하는 문장을 바꾸면"},
     {"Using another variable", "다른 변수를 쓰면"},
     {"Making the same change elsewhere and", "같은 수정을 여러 곳에 함께 하면"},
     {"Making one change elsewhere and another", "다른 수정 하나와 함께 고치면"}}};
inline constexpr Phrase edit_mends{
    "{0} here fixes {1} of {2} failing cases, and breaks {3} of {4} passing ones.",
    "여기서 {0} 틀리던 케이스 {2}개 중 {1}개가 맞고, 맞던 케이스 {4}개 중 {3}개가 틀립니다."};
inline constexpr Phrase edit_sways{
    "A small edit here changes the wrong output, and none of {0} right ones.",
    "여기를 조금 고치면 틀린 출력은 달라지고, 맞던 출력 {0}개는 그대로입니다."};
inline constexpr Phrase run_by_failures{
    "It runs in {0} of {1} failing cases, and in only {2} of {3} passing ones.",
    "틀린 케이스는 {1}개 중 {0}개가 이 줄을 지나고, 맞은 케이스는 {3}개 중 {2}개만 지납니다."};
inline constexpr Phrase hot_line{"This line took {0}% of the time, in {1} runs.",
                                 "이 줄이 {1}번 실행되면서 전체 시간의 {0}%를 썼습니다."};
inline constexpr Phrase hot_once{"This line took {0}% of the time.",
                                 "이 줄이 전체 시간의 {0}%를 썼습니다."};
inline constexpr Phrase hot_loop{
    "This loop took {0}% of the time, and had repeated {1} times when it was stopped.",
    "이 반복문이 전체 시간의 {0}%를 썼고, 멈출 때까지 {1}번 돌았습니다."};
inline constexpr Phrase hot_recursion{
    "This recursion took {0}% of the time, and had run this call {1} times when it was stopped.",
    "이 재귀가 전체 시간의 {0}%를 썼고, 멈출 때까지 이 호출을 {1}번 실행했습니다."};
inline constexpr Phrase endless_loop{
    "This loop does not end: it was still running when the program was stopped.",
    "이 반복문이 끝나지 않습니다. 프로그램을 멈출 때까지 계속 돌고 있었습니다."};
inline constexpr Phrase stuck_here{"The program was still in this line when it was stopped.",
                                   "프로그램을 멈출 때까지 이 줄이 끝나지 않았습니다."};
inline constexpr Phrase allocates_here{
    "This takes {0}% of the memory, and had {1} MB when the program was stopped.",
    "여기서 메모리의 {0}%를 씁니다. 프로그램을 멈췄을 때 {1} MB였습니다."};
inline constexpr Phrase out_of_memory_here{"The memory runs out in this line.",
                                           "이 줄에서 메모리가 바닥납니다."};
inline constexpr Phrase ten_times{"Ten times the input makes the program about {0} times slower.",
                                  "입력이 10배가 되면 프로그램은 약 {0}배 느려집니다."};
/// By Trap.
inline constexpr std::array<Phrase, 11> traps{
    {{"A search in a list looks at every item. Use a set, or a map (dict).",
      "리스트에서 찾으면 원소를 전부 살펴봅니다. 집합(set)이나 맵(dict)을 쓰세요."},
     {"Taking from the front of a list, or adding there, moves every other item. Use a deque, or "
      "keep an index.",
      "리스트의 맨 앞에서 빼거나 넣으면 나머지 원소가 전부 움직입니다. 덱(deque)을 쓰거나 인덱스만 "
      "옮기세요."},
     {"A LinkedList goes through its items one by one to reach an index. Use an ArrayList.",
      "LinkedList는 인덱스까지 하나씩 따라갑니다. ArrayList를 쓰세요."},
     {"It sorts again each time. Sort once, or use a heap (priority queue).",
      "매번 다시 정렬합니다. 한 번만 정렬하거나 힙(우선순위 큐)을 쓰세요."},
     {"Each call copies a whole container. Take it by reference, with &.",
      "호출할 때마다 컨테이너 전체를 복사합니다. &를 붙여 참조로 받으세요."},
     {"Each endl or flush writes the output at once. Print '\\n', and flush only at the end.",
      "endl이나 flush는 매번 출력을 바로 내보냅니다. '\\n'을 출력하고, flush는 마지막에만 하세요."},
     {"Each print writes by itself. Collect the lines, and print them once.",
      "한 줄씩 따로 출력하면 느립니다. 모아서 한 번에 출력하세요."},
     {"This way of reading is slow. Use sys.stdin.readline in Python, and BufferedReader in Java.",
      "이 입력 방식은 느립니다. Python은 sys.stdin.readline을, Java는 BufferedReader를 쓰세요."},
     {"Each time, this copies the whole string. Use a StringBuilder, a list and join, or += in "
      "C++.",
      "매번 문자열 전체를 복사합니다. StringBuilder나 리스트와 join을, C++에서는 +=를 쓰세요."},
     {"strlen and strcat scan the whole string each time. Keep its length in a variable.",
      "strlen과 strcat은 매번 문자열을 끝까지 훑습니다. 길이를 변수에 저장해 두세요."},
     {"Each time, this goes through a whole list. Keep a running value, such as a prefix sum.",
      "매번 리스트 전체를 훑습니다. 누적 합처럼 값을 이어서 갱신하세요."}}};
inline constexpr Phrase copy_not_built{
    "Myosu could not compile its own copy of your program. This is not an error in your program.",
    "Myosu가 만든 프로그램 사본을 컴파일하지 못했습니다. 프로그램의 잘못은 아닙니다."};
inline constexpr Phrase copy_does_not_fail{
    "Myosu's own copy of your program did not fail in the same way, or was too slow.",
    "Myosu가 만든 프로그램 사본에서는 같은 오류가 나지 않았거나 너무 느렸습니다."};
inline constexpr Phrase nothing_stands_out{
    "its lines were measured, and no line used much more than the others.",
    "줄마다 측정했지만 눈에 띄는 줄이 없었습니다."};
inline constexpr Phrase too_many_statements{
    "edits are tried only in a program of up to {0} statements.",
    "문장이 {0}개 이하인 프로그램에서만 수정을 시험합니다."};
inline constexpr Phrase edits_out_of_time = by_front_end(
    {"not all edits were tried in time. A larger --budget tries more.",
     "시간 안에 모든 수정을 시험하지 못했습니다. --budget을 늘리면 더 많이 시험합니다."},
    {"not all edits were tried in time. A longer search time tries more.",
     "시간 안에 모든 수정을 시험하지 못했습니다. 탐색 시간을 늘리면 더 많이 시험합니다."});
inline constexpr Phrase unlocated{"Note: the search for the faulty line stopped early: {0}",
                                  "참고: 틀린 줄을 찾다가 중단했습니다: {0}"};

inline constexpr Phrase fix_found{
    "This edit passed all supplied cases and a new search. It may still be wrong. Your file was "
    "not changed:",
    "이렇게 고치면 주어진 케이스와 새로 한 탐색을 모두 통과합니다. 정답이라는 증명은 아니며, "
    "파일은 바꾸지 않았습니다:"};
inline constexpr Phrase no_fix{"No small edit was found that passes.",
                               "조금만 고쳐서 통과하는 방법은 찾지 못했습니다."};
inline constexpr Phrase not_editable{
    "--fix takes up to 100 kB of C, C++, Python, Java or JavaScript.",
    "--fix는 100 kB 이하의 C, C++, Python, Java, JavaScript 코드에만 쓸 수 있습니다."};

inline constexpr Phrase watching{"Waiting for the next save of {0}. Press Ctrl-C to stop.",
                                 "{0} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."};
inline constexpr Phrase checking_again{"==== Checking {0} again ====", "==== {0} 다시 검사 ===="};

}  // namespace myosu::check::text
