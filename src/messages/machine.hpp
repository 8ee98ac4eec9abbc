// What `check` says when the machine or a toolchain is at fault.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase machine_at_fault{"the error is in this machine, not in your program: {0}",
                                         "프로그램이 아니라 이 컴퓨터의 문제입니다: {0}"};
inline constexpr Phrase cannot_run{"cannot run programs ({0})",
                                   "프로그램을 실행할 수 없습니다 ({0})"};
inline constexpr Phrase cannot_start{"cannot start {0} ({1})",
                                     "{0} 파일을 실행할 수 없습니다 ({1})"};
inline constexpr Phrase no_scratch{
    "cannot make a temporary folder in {0} ({1}). Set TMPDIR to a folder that you can write to",
    "{0}에 임시 폴더를 만들 수 없습니다 ({1}). TMPDIR을 쓸 수 있는 폴더로 지정하세요"};
inline constexpr Phrase scratch_full{
    "the temporary folder {0} is full or nearly so. Free some space, or set TMPDIR to another",
    "임시 폴더 {0}에 남은 공간이 부족합니다. 공간을 비우거나 TMPDIR을 다른 폴더로 지정하세요"};
inline constexpr Phrase scratch_noexec{
    "the temporary folder {0} is mounted noexec, so no program can run from it. Set TMPDIR to "
    "another",
    "임시 폴더 {0}에는 noexec가 걸려 있어 프로그램을 실행할 수 없습니다. TMPDIR을 다른 폴더로 "
    "지정하세요"};
inline constexpr Phrase low_ulimit{
    "ulimit -{0} is {1}, and this may need {2}. Use a shell without that limit",
    "ulimit -{0} 값이 {1}인데 {2}까지 필요할 수 있습니다. 이 제한이 없는 셸에서 실행하세요"};

inline constexpr Phrase missing_toolchain{
    "{0} is needed and is not on the PATH. To install it: {1}",
    "{0} 프로그램이 필요한데 PATH에 없습니다. 설치 방법: {1}"};
inline constexpr Phrase missing_sdk{"{0} is needed and is not installed. To install it: {1}",
                                    "{0} 설치가 필요합니다. 설치 방법: {1}"};
inline constexpr Phrase tool_fails{
    "{0} fails even without your program. Check its installation, and any --judge settings:\n{1}",
    "검사할 프로그램 없이도 {0} 실행에 실패합니다. 설치 상태와 --judge 설정을 확인하세요:\n{1}"};
inline constexpr Phrase mono_too_old{
    "Mono cannot compile this. Mono supports only C# 7, so the judge may still compile it. Install "
    "the .NET SDK to find out.\n{0}",
    "Mono로는 컴파일되지 않습니다. 다만 Mono는 C# 7까지만 지원하므로 채점 사이트에서는 될 수도 "
    "있습니다. 확실히 알려면 .NET SDK를 설치하세요.\n{0}"};
inline constexpr Phrase unlike_judges_compiler{
    "This compiler cannot compile the program. It is older than a judge's or lacks Linux's "
    "headers, so the judge may still compile it.\n{0}",
    "이 컴파일러로는 컴파일되지 않습니다. 다만 채점 서버보다 오래되었거나 Linux 전용 헤더가 없는 "
    "컴파일러이므로 채점 서버에서는 될 수도 있습니다.\n{0}"};
inline constexpr Phrase cannot_widen{
    "{0} depends on the width of long, which has 32 bits on Windows and 64 at the judge, and could "
    "not be compiled with 64. Write long long or int instead",
    "{0} 파일은 long의 크기에 영향을 받습니다. long은 Windows에서 32비트, 채점 서버에서 64비트인데 "
    "64비트로는 컴파일하지 못했습니다. long 대신 long long이나 int를 쓰세요"};
inline constexpr Phrase narrow_long{
    "Note: {0} uses long, which has 32 bits on Windows and 64 at the judge. It was checked with "
    "64, so your own build may print other answers. long long is the same on both.",
    "참고: {0} 파일이 쓰는 long은 Windows에서 32비트, 채점 서버에서 64비트입니다. 64비트로 "
    "검사했으므로 직접 빌드한 프로그램은 다른 답을 낼 수 있습니다. long long은 어디서나 같습니다."};
inline constexpr Phrase only_cold{
    "Note: on Windows, a C or C++ program starts again for each case, so fewer cases were tried. "
    "Use a larger --budget to try more.",
    "참고: Windows에서는 C, C++ 프로그램을 케이스마다 새로 실행하므로 시험하는 케이스가 "
    "적습니다. 더 찾아보려면 --budget을 늘리세요."};

}  // namespace myosu::check::text
