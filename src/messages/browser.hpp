// What `check` says where the browser is not the judge.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase browser_stack{
    "on this input the program used up the browser's stack, which is far smaller than a judge's. "
    "If the recursion should be shallow here, it never stops. Such cases were not judged.",
    "이 입력에서 브라우저의 스택이 바닥났습니다. 브라우저의 스택은 채점 서버보다 훨씬 작습니다. "
    "재귀가 깊을 리 없는 입력이라면 재귀가 끝나지 않는 것입니다. 이런 케이스는 판정하지 "
    "않았습니다."};
inline constexpr Phrase browser_limit{
    "on this input the program needed what a judge has and the browser lacks, such as a 64-bit "
    "size, more memory or a C++ exception. Such cases were not judged.",
    "이 입력에서는 64비트 크기, 더 많은 메모리, C++ 예외처럼 채점 서버에는 있고 브라우저에는 없는 "
    "것이 필요했습니다. 이런 케이스는 판정하지 않았습니다."};
inline constexpr Phrase met_browser_limit{
    "reached a limit of the browser that a judge does not have",
    "채점 서버에는 없는 브라우저의 한계에 걸렸습니다"};
inline constexpr Phrase browser_lacks{
    "{0} is not available in the browser. This is not an error in the program.",
    "브라우저에서는 쓸 수 없는 기능입니다: {0}. 프로그램의 잘못은 아닙니다."};
inline constexpr Phrase browser_fails{
    "The browser could not run the programs. This is not an error in them: {0}",
    "브라우저에서 프로그램을 실행하지 못했습니다. 프로그램의 잘못은 아닙니다: {0}"};
inline constexpr Phrase clang_refuses{
    "The browser's compiler, clang with libc++, cannot compile this. A judge's gcc may compile it.",
    "브라우저의 컴파일러(clang, libc++)로는 컴파일되지 않습니다. 채점 서버의 gcc에서는 될 수도 "
    "있습니다."};
inline constexpr Phrase partly_judged{
    "No counterexample was found, but the browser could not judge every case.",
    "반례는 찾지 못했지만, 브라우저에서 판정할 수 없는 케이스가 있었습니다."};
inline constexpr Phrase none_found{
    "no counterexample (cases run: {0}). Your program may still be wrong.",
    "케이스 {0}개에서 반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다."};
inline constexpr Phrase time_scaled{
    "The browser is slower than a judge, so the program was given several times the limit. Times "
    "are estimates for a judge.",
    "브라우저는 채점 서버보다 느리므로 제한 시간의 몇 배를 기다렸습니다. 표시된 시간은 채점 서버 "
    "기준의 추정치입니다."};
inline constexpr Phrase other_compiler{
    "This was compiled for the browser. Undefined behaviour, and the order of ties in a sort or a "
    "hash table, may be different at a judge.",
    "브라우저용으로 컴파일한 결과입니다. 정의되지 않은 동작이나, 정렬과 해시 테이블에서 값이 같은 "
    "원소의 순서는 채점 서버와 다를 수 있습니다."};

}  // namespace myosu::check::text
