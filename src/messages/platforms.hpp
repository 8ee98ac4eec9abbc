#pragma once

#include "messages/input.hpp"

namespace myosu::platforms::text {

inline constexpr Phrase title{"Disappearing platforms", "사라지는 발판"};
inline constexpr Phrase a_cell{"0 or 1", "0 또는 1"};
inline constexpr Phrase cell{"a cell", "칸의 값"};
inline constexpr Phrase player_row{"a player's row", "플레이어의 행"};
inline constexpr Phrase player_col{"a player's column", "플레이어의 열"};
inline constexpr Phrase on_gap{"player {0} stands on a gap at {1}",
                               "{0}가 서 있는 {1} 칸에 발판이 없습니다"};
inline constexpr Phrase not_fallen{"a fallen player must be on a gap, next to the other player",
                                   "떨어진 플레이어는 상대 바로 옆의 빈칸에 있어야 합니다"};
inline constexpr Phrase a_turn{R"("A" or "B")", R"("A" 또는 "B")"};

inline constexpr Phrase wins_in{"{0} wins after {1}", "{1} 만에 {0} 승리"};
inline constexpr Phrase wins{"{0} wins", "{0} 승리"};
inline constexpr Phrase verdict{
    "The answer is {0}: {1} wins. {1} wins as soon as possible, and {2} lasts as long as possible. "
    "{3} moves first.",
    "답은 {0}이고 {1}가 이깁니다. {1}는 최대한 빨리 이기려 하고 {2}는 최대한 오래 버팁니다. "
    "{3}가 먼저 움직입니다."};
inline constexpr Phrase first_moves{"Each first move, with the winner and the moves in all:",
                                    "첫 수에 따른 승자와 전체 이동 횟수:"};
inline constexpr Phrase first_move{"to {0}: {1}{2}", "{0}: {1}{2}"};
inline constexpr Phrase best{" (best)", " (최선)"};
inline constexpr Phrase whole_game{
    "The optimal game. A1 is where A steps on move 1, and so on. {0}",
    "최선의 진행입니다. A1은 1번째 수에 A가 가는 칸이라는 뜻입니다. {0}"};
inline constexpr Phrase move{"Move {0}: {1} steps from {2} to {3}.",
                             "{0}번째 수: {1}가 {2}에서 {3} 칸으로 갑니다."};
inline constexpr Phrase stuck{"Then {0} cannot move, and loses.",
                              "이제 {0}는 움직일 수 없어서 집니다."};
inline constexpr Phrase falls{"Then the platform under {0} is gone, and {0} loses.",
                              "이제 {0}는 서 있던 발판이 사라져서 집니다."};

}  // namespace myosu::platforms::text
