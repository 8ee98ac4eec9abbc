// What `check` says of problems whose judge calls a function or a class.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase stdin_only{
    "this problem calls a function, and {0} programs can only read standard input",
    "함수를 호출하는 문제인데, {0} 프로그램은 표준 입력 방식만 지원합니다"};
inline constexpr Phrase not_nodes{
    "argument {0} of {1} is not a linked list, a tree or a node as LeetCode writes them",
    "{1}의 {0}번째 인자가 LeetCode 표기법에 맞는 연결 리스트, 트리, 노드가 아닙니다"};
inline constexpr Phrase stray_null{"argument {0} of {1} contains null, but is not a binary tree",
                                   "{1}의 {0}번째 인자는 이진 트리가 아닌데 null이 들어 있습니다"};
inline constexpr Phrase not_calls{
    "expected a list of methods that starts with \"{0}\", and an equally long list of their "
    "arguments",
    "\"{0}\"부터 시작하는 메서드 목록과, 같은 길이의 인자 목록이 필요합니다"};
inline constexpr Phrase unknown_method{"{0} is not a method of {1} that the judge calls",
                                       "{1}에서 채점 사이트가 호출하는 메서드가 아닙니다: {0}"};

inline constexpr Phrase unsupported{"this problem cannot be checked, whatever the program: {0}",
                                    "검사할 수 없는 문제입니다. 프로그램의 잘못은 아닙니다. {0}"};
inline constexpr Phrase is_sql{"SQL, pandas and shell problems are not supported",
                               "SQL, pandas, 셸 문제는 지원하지 않습니다"};
inline constexpr Phrase is_interactive{"interactive problems are not supported",
                                       "인터랙티브 문제는 지원하지 않습니다"};
inline constexpr Phrase other_kattis_type{"problems of the type {0} are not supported",
                                          "{0} 유형의 문제는 지원하지 않습니다"};
inline constexpr Phrase has_graph_nodes{
    "{0}() takes or returns a Node, and graphs of nodes are not supported. Only ListNode and "
    "TreeNode are",
    "{0}() 함수가 Node를 주고받는데, 노드로 이루어진 그래프는 지원하지 않습니다. ListNode와 "
    "TreeNode만 지원합니다"};
inline constexpr Phrase has_judges_class{
    "{0}() takes or returns {1}, a class that only the judge has. Interactive problems and such "
    "classes are not supported",
    "{0}() 함수가 채점 사이트에만 있는 클래스({1})를 주고받습니다. 인터랙티브 문제와 이런 클래스는 "
    "지원하지 않습니다"};
inline constexpr Phrase judge_builds_arguments{
    "the example has {1} values, and {0}() takes {2}. If both are right, the judge builds the "
    "arguments in its own way, as for a cycle, shared nodes or an interactive problem. That is not "
    "supported",
    "예제의 값은 {1}개인데 {0}() 함수의 인자는 {2}개입니다. 둘 다 맞다면 사이클, 공유 노드, "
    "인터랙티브 문제처럼 채점 사이트가 인자를 따로 만들어 주는 문제이며, 이런 문제는 지원하지 "
    "않습니다"};

inline constexpr Phrase other_argument_count{
    "the first sample has {0} values, and solution() in {1} takes {2}. A sample's input is the "
    "arguments alone, without the result. No program was judged",
    "첫 번째 예제의 값은 {0}개인데 {1}의 solution() 함수는 인자를 {2}개 받습니다. 예제 입력에는 "
    "결과를 빼고 인자만 적어야 합니다. 채점은 하지 않았습니다"};
inline constexpr Phrase judge_drives_class{
    "the sample is not a list of calls of the class {0}, so the judge uses that class in its own "
    "way. That is not supported",
    "예제가 {0} 클래스의 호출 목록이 아닙니다. 채점 사이트가 클래스를 자기 방식대로 쓰는 문제는 "
    "지원하지 않습니다"};

inline constexpr Phrase never_called{
    "Note: {0}() was not tested. No sample calls it, so its arguments are not known. Add a sample "
    "that does.",
    "참고: {0}() 메서드는 검사하지 않았습니다. 호출하는 예제가 없어 어떤 인자를 받는지 알 수 "
    "없습니다. 이 메서드를 호출하는 예제를 추가하세요."};

inline constexpr Phrase tree_named{"{0} as a tree:", "{0} 트리:"};
inline constexpr Phrase argument_number{"Argument {0}", "{0}번째 인자"};
inline constexpr Phrase right_answer{"The answer", "정답"};
inline constexpr Phrase own_answer{"Yours", "내 답"};
inline constexpr Phrase first_wrong_call{
    "They first differ at call {0}, {1}: expected {2}, got {3}.",
    "{0}번째 호출 {1}부터 다릅니다. 정답은 {2}, 출력은 {3}입니다."};
inline constexpr Phrase is_prefix{
    "Each answer is the returned length, and that many values from the start of the first "
    "argument.",
    "답은 반환한 길이와, 첫 번째 인자의 앞에서부터 그 길이만큼의 값입니다."};

}  // namespace myosu::check::text
