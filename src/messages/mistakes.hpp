// Each wrong idea completes "a program that ...", and is followed by what is wrong with it.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::problems::text {

struct Lesson {
  Phrase idea;
  Phrase flaw;
};

inline constexpr Lesson revisit_is_cycle{
    {"treats any cell that it has seen before as a cycle",
     "한 번 방문한 칸을 다시 만나면 사이클로 보는"},
    {"Two routes can lead to one cell. Only a cell on the current route closes a cycle.",
     "서로 다른 경로가 같은 칸에 닿을 수도 있습니다. 지금 따라가는 경로 위의 칸을 다시 밟을 때만 "
     "사이클입니다."}};
inline constexpr Lesson last_move{{"does not count the last move", "마지막 이동을 세지 않는"},
                                  {"The jump into a hole or off the board is a move too.",
                                   "구멍에 빠지거나 보드 밖으로 나가는 이동도 한 번으로 셉니다."}};
inline constexpr Lesson unreachable_cycle{
    {"looks for a cycle anywhere on the board", "보드 전체에서 사이클을 찾는"},
    {"A cycle counts only if the coin can reach it from the top left.",
     "왼쪽 위에서 출발한 동전이 닿을 수 있는 사이클만 따져야 합니다."}};
inline constexpr Lesson holes_skipped{
    {"leaves holes out of the distance of a jump", "이동 거리를 셀 때 구멍을 빼는"},
    {"A hole counts as a cell like any other. It matters only where the coin lands.",
     "구멍도 한 칸으로 셉니다. 구멍은 동전이 그 칸에 도착할 때만 문제가 됩니다."}};
inline constexpr Lesson sides_swapped{
    {"swaps rows and columns in its bounds check", "범위를 검사할 때 행과 열을 뒤바꾼"},
    {"The first number is the rows and the second the columns; a square board hides the mistake.",
     "첫 번째 수가 행, 두 번째 수가 열의 개수입니다. 정사각형 보드에서는 이 실수가 드러나지 "
     "않습니다."}};

inline constexpr Lesson element_n{{"leaves out element n", "원소 n을 빠뜨린"},
                                  {"The elements are 0 to n, so there are n + 1 of them.",
                                   "원소는 0부터 n까지 모두 n + 1개입니다."}};
inline constexpr Lesson links_elements{
    {"links an element instead of its root", "루트가 아니라 원소 자체를 연결하는"},
    {"That removes the element from its set. Find both roots, and link those.",
     "그러면 그 원소만 원래 집합에서 떨어져 나갑니다. 양쪽의 루트를 찾아 루트끼리 연결하세요."}};
inline constexpr Lesson compares_parents{
    {"compares parents instead of roots", "루트가 아니라 부모를 비교하는"},
    {"Two elements of one set can have different parents. Compare find(a) with find(b).",
     "같은 집합의 원소라도 부모는 다를 수 있습니다. find(a)와 find(b)를 비교하세요."}};

inline constexpr Lesson longest_game{
    {"returns the longest possible game", "가능한 가장 긴 게임의 길이를 답하는"},
    {"The players do not cooperate. The winner ends the game as early as possible, and the loser "
     "as late as possible.",
     "두 사람은 협력하지 않습니다. 이길 수 있는 쪽은 서두르고, 지는 쪽만 시간을 끕니다."}};
inline constexpr Lesson all_endings{{"lets the winner choose among all endings",
                                     "이기는 쪽이 모든 결말 중에서 가장 짧은 것을 고르는"},
                                    {"The shortest ending may be a loss. The winner takes the "
                                     "shortest among its winning moves only.",
                                     "가장 짧은 결말은 지는 결말일 수도 있습니다. 이기는 수 "
                                     "중에서만 가장 짧은 것을 골라야 합니다."}};
inline constexpr Lesson opponent_blocks{
    {"forbids stepping onto the opponent's platform", "상대가 선 발판으로는 가지 못하게 하는"},
    {"Both players may stand on one platform.", "두 사람이 같은 발판에 함께 설 수 있습니다."}};
inline constexpr Lesson shared_stays{
    {"lets a player go on after the shared platform is left",
     "함께 선 발판에서 한 명이 떠나도 남은 사람이 계속 움직이는"},
    {"That platform disappears too, and whoever still stands on it loses at once.",
     "그 발판도 사라지므로 남아 있던 사람은 바로 집니다."}};
inline constexpr Lesson square_board{
    {"assumes that the board is square", "보드를 정사각형으로 가정하는"},
    {"The number of columns can differ from the number of rows.",
     "행의 수와 열의 수는 다를 수 있습니다."}};

inline constexpr Lesson two_bends{
    {"allows a path two bends", "경로가 두 번 꺾이는 것을 허용하는"},
    {"That is classic Shisen-Sho. Here a path may bend only once.",
     "그것은 일반 사천성의 규칙입니다. 이 문제에서는 한 번만 꺾을 수 있습니다."}};
inline constexpr Lesson one_corner{
    {"tries only one of the two L shapes", "두 가지 ㄱ자 경로 중 하나만 확인하는"},
    {"A path can run along the row first or along the column first.",
     "가로로 먼저 가는 경로와 세로로 먼저 가는 경로를 모두 확인해야 합니다."}};
inline constexpr Lesson bend_unchecked{
    {"does not look at the cell where a path bends", "경로가 꺾이는 칸을 확인하지 않는"},
    {"That cell must be empty like the rest of the path.",
     "꺾이는 칸도 경로의 다른 칸처럼 비어 있어야 합니다."}};
inline constexpr Lesson walls_ignored{
    {"lets paths pass through walls", "경로가 벽을 지나가게 두는"},
    {"A '*' blocks every path, and never goes away.",
     "'*'는 경로를 막으며 끝까지 사라지지 않습니다."}};
inline constexpr Lesson no_restart{
    {"goes on to later letters after a removal", "한 쌍을 없앤 뒤 다음 글자부터 이어서 찾는"},
    {"A removal can free an earlier letter, so start again from A each time.",
     "한 쌍을 없애면 앞선 글자가 풀릴 수 있으므로 매번 A부터 다시 찾아야 합니다."}};

}  // namespace myosu::problems::text
