#pragma once

#include "messages/input.hpp"

namespace myosu::coin::text {

inline constexpr Phrase title{"The coin game", "게임 (동전 옮기기)"};
inline constexpr Phrase a_cell{"a digit from 1 to 9 or H", "1~9 사이의 숫자나 H"};
inline constexpr Phrase starts_in_hole{"the coin cannot start on a hole",
                                       "동전은 구멍에서 출발할 수 없습니다"};
inline constexpr Phrase for_ever{"the coin can move forever", "끝없이 움직일 수 있음"};
inline constexpr Phrase already_over{"The coin has fallen, so the answer is 0.",
                                     "동전이 이미 떨어졌으므로 답은 0입니다."};
inline constexpr Phrase route{
    "The answer is {0}. The longest route is {1}, and the move that ends the game counts too. #k "
    "marks where move k starts.",
    "답은 {0}입니다. 가장 긴 경로는 {1}이고, 게임을 끝내는 마지막 이동도 횟수에 들어갑니다. #k는 "
    "k번째 이동이 출발하는 칸입니다."};
inline constexpr Phrase moves_left{
    "No route is longer. =n gives the most moves left from each cell that the coin can reach: one "
    "more than from the best cell that it can jump to.",
    "이보다 긴 경로는 없습니다. =n은 동전이 닿을 수 있는 각 칸에서 최대 몇 번 더 움직일 수 "
    "있는지를 뜻하며, 다음 칸들의 값 중 최댓값에 1을 더한 것입니다."};
inline constexpr Phrase cycle{
    "The answer is -1. The coin can repeat {0} forever. {1} #k marks where move k starts.",
    "답은 -1입니다. 동전이 {0} 순서로 끝없이 돌 수 있습니다. {1} #k는 k번째 이동이 출발하는 "
    "칸입니다."};
inline constexpr Phrase way_in{"It gets there by {0}.", "이 사이클까지 가는 길은 {0}입니다."};
inline constexpr Phrase starts_on_cycle{"It starts on that cycle.",
                                        "출발 칸이 이미 사이클 위에 있습니다."};
inline constexpr Phrase jump{"Move {0}: from {1}, jump {2} {3} to {4}.",
                             "{0}번째 이동: {1}에서 {3} {2}칸 뛰어 {4}에 놓입니다."};
inline constexpr Phrase jump_back{
    "Move {0}: from {1}, jump {2} {3} to {4}. The coin has been here, so it can repeat itself.",
    "{0}번째 이동: {1}에서 {3} {2}칸 뛰면 이미 지나온 {4}입니다. 이제 같은 길을 계속 돌 수 "
    "있습니다."};
inline constexpr Phrase last_jump{
    "Move {0}: from {1}, every jump of {2} ends in a hole or off the board.",
    "{0}번째 이동: {1}에서는 어느 쪽으로 {2}칸을 뛰어도 구멍에 빠지거나 보드를 벗어납니다."};
inline constexpr std::array<Phrase, 4> ways{
    {{"up", "위로"}, {"down", "아래로"}, {"left", "왼쪽으로"}, {"right", "오른쪽으로"}}};

}  // namespace myosu::coin::text
