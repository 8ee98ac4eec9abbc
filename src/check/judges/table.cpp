// Keep docs/judges.md in step with these tables.
#include "check/judges/judges.hpp"
#include "core/target.hpp"

namespace myosu::check {

// Where two judges' marks are on one page, the earlier judge wins.
std::span<const JudgeRules> all_judges() {
  static const std::vector<JudgeRules> judges{
      {.name = "baekjoon",
       .title = {"Baekjoon", "백준"},
       .page_marks = {"맞힌 사람", "예제 입력 1"},
       .addresses = {"acmicpc.net", "boj.kr"},
       .folder = "boj",
       .allowances = {{"java", {2, 1, 2, 16}},
                      {"kotlin", {2, 1, 2, 16}},
                      {"csharp", {2, 1, 2, 16}},
                      {"python", {3, 2, 2, 32}},
                      {"pypy", {3, 2, 2, 128}},
                      {"javascript", {3, 2, 2, 0}},
                      {"rust", {1, 0, 1, 16}},
                      {"go", {1, 2, 1, 512}}},
       .macros = {"ONLINE_JUDGE", "BOJ"},
       .java = {.main_class = "Main", .release = 11}},
      {.name = "koi",
       .title = {"KOI", "한국정보올림피아드"},
       .macros = {"ONLINE_JUDGE", "BOJ"},
       .java = {.main_class = "Main", .release = 11}},
      {.name = "swea",
       .title = {"SWEA", "SWEA"},
       .page_marks = {"sw expert", "테스트케이스를 합쳐서"},
       .addresses = {"swexpertacademy.com"},
       .limits = {10, 256},
       .macros = {"ONLINE_JUDGE"},
       .java = {.main_class = "Solution", .release = 8}},
      {.name = "programmers",
       .title = {"Programmers", "프로그래머스"},
       .page_marks = {"입출력 예"},
       .addresses = {"programmers.co.kr"},
       .limits = {10, 512},
       .macros = {"ONLINE_JUDGE"},
       .java = {.main_class = "Solution"},
       .form = Signature::Form::solution},
      {.name = "codeforces",
       .title = {"Codeforces", "Codeforces"},
       .page_marks = {"time limit per test", "inputcopy"},
       .addresses = {"codeforces."},
       .limits = {2, 256},
       .macros = {"ONLINE_JUDGE"},
       .ignores_spacing = true},
      {.name = "usaco",
       .title = {"USACO", "USACO"},
       .page_marks = {"input format ("},
       .addresses = {"usaco.org", "usaco.training"},
       .limits = {2, 256},
       .allowances = {{"java", {2}}, {"python", {2}}, {"pypy", {2}}}},
      {.name = "kattis",
       .title = {"Kattis", "Kattis"},
       .page_marks = {"kattis", "cpu time limit"},
       .addresses = {"kattis.com"},
       .limits = {2, 2048},
       .java = {.packages = true},
       .ignores_case = true,
       .ignores_spacing = true},
      {.name = "atcoder",
       .title = {"AtCoder", "AtCoder"},
       .page_marks = {"input is given from standard input", "標準入力から与えられ"},
       .addresses = {"atcoder.jp"},
       .limits = {2, 1024},
       .macros = {"ONLINE_JUDGE", "ATCODER"},
       .java = {.main_class = "Main"},
       .ignores_spacing = true},
      {.name = "leetcode",
       .title = {"LeetCode", "LeetCode"},
       .page_marks = {"example 1:"},
       .addresses = {"leetcode."},
       .allowances = {{"java", {2}}, {"python", {5}}, {"pypy", {5}}, {"javascript", {5}}},
       .macros = {"ONLINE_JUDGE"},
       .java = {.main_class = "Solution"},
       .form = Signature::Form::method,
       .tolerance = 1e-5}};
  return judges;
}

std::span<const Library> all_libraries() {
  constexpr std::string_view boost = on_windows ? "pacman -S mingw-w64-ucrt-x86_64-boost"
                                     : on_macos ? "brew install boost"
                                                : "sudo apt install libboost-dev";
  constexpr std::string_view uthash = on_windows ? "pacman -S mingw-w64-ucrt-x86_64-uthash"
                                      : on_macos ? "brew install uthash"
                                                 : "sudo apt install uthash-dev";
  static constexpr Library libraries[] = {
      {"cpp", "boost", "baekjoon koi atcoder", boost},
      {"cpp", "atcoder", "atcoder",
       "git clone https://github.com/atcoder/ac-library (docs/judges.md)"},
      {"c", "uthash.h", "leetcode", uthash},
      {"python", "atcoder", "atcoder", "pip install --user ac-library-python"},
      {"python", "numpy", "atcoder leetcode programmers", "pip install --user numpy"},
      {"python", "scipy", "atcoder", "pip install --user scipy"},
      {"python", "numba", "atcoder", "pip install --user numba"},
      {"python", "networkx", "atcoder", "pip install --user networkx"},
      {"python", "sympy", "atcoder", "pip install --user sympy"},
      {"python", "more_itertools", "atcoder", "pip install --user more-itertools"},
      {"python", "sortedcontainers", "atcoder leetcode", "pip install --user sortedcontainers"},
      {"javascript", "lodash", "atcoder leetcode", "npm install --global lodash"},
      {"javascript", "@datastructures-js", "leetcode",
       "npm install --global @datastructures-js/priority-queue @datastructures-js/queue "
       "@datastructures-js/deque"},
      {"rust", "proconio", "atcoder", "cargo add proconio (docs/judges.md)"},
      {"rust", "itertools", "atcoder", "cargo add itertools (docs/judges.md)"},
      {"rust", "ac_library", "atcoder", "cargo add ac-library-rs (docs/judges.md)"}};
  return libraries;
}

}  // namespace myosu::check
