#pragma once

#include "messages/input.hpp"

namespace myosu::shisen::text {

inline constexpr Phrase title{"Shisen-Sho", "리틀 프렌즈 사천성"};
inline constexpr Phrase a_judge_cell =
    by_front_end({"a capital letter, '.' or '*' (other faces need --rules classic)",
                  "대문자, '.', '*' 중 하나(다른 이름을 쓰려면 --rules classic)"},
                 {"a capital letter, '.' or '*' (other faces need the classic rules)",
                  "대문자, '.', '*' 중 하나(다른 이름은 클래식 규칙에서만 쓸 수 있습니다)"});
inline constexpr Phrase a_face{"a face name of 1 to 16 visible characters, '.' or '*'",
                               "1~16글자의 타일 이름이나 '.', '*'"};
inline constexpr Phrase not_twice = by_front_end(
    {"the judge's rules need exactly 2 tiles of {0}, but the board has {1} (--rules classic allows "
     "any even number)",
     "채점 규칙에서는 {0} 타일이 정확히 2개여야 하는데 {1}개입니다(--rules classic에서는 짝수 개면 "
     "됩니다)"},
    {"the judge's rules need exactly 2 tiles of {0}, but the board has {1} (the classic rules "
     "allow any even number)",
     "채점 규칙에서는 {0} 타일이 정확히 2개여야 하는데 {1}개입니다(클래식 규칙에서는 짝수 개면 "
     "됩니다)"});
inline constexpr Phrase odd_count{"the face {0} occurs an odd number of times ({1})",
                                  "{0} 타일이 홀수 개({1}개)입니다"};
inline constexpr Phrase a_rule_set{R"("judge" or "classic")", R"("judge" 또는 "classic")"};
inline constexpr Phrase a_difficulty{
    "easy, medium, hard, a number from 0 to 100, or a range such as 10..90",
    "easy, medium, hard, 0~100의 수, 또는 10..90 같은 범위"};
inline constexpr Phrase bends{"the number of bends", "꺾는 횟수"};
inline constexpr Phrase faces{"the number of faces", "타일 종류의 수"};
inline constexpr Phrase contradiction{"the board's \"{0}\" contradicts the option that was given",
                                      "보드에 적힌 \"{0}\" 값이 지정한 옵션과 다릅니다"};
inline constexpr Phrase needs_classic = by_front_end(
    {"\"{0}\" needs the classic rules (--rules classic)",
     "\"{0}\" 설정은 클래식 규칙(--rules classic)에서만 쓸 수 있습니다"},
    {"\"{0}\" needs the classic rules", "\"{0}\" 설정은 클래식 규칙에서만 쓸 수 있습니다"});
inline constexpr Phrase not_with_reshuffle{
    "--reshuffle keeps the board's size and faces; leave out --size, --faces, --layout and --names",
    "--reshuffle은 보드의 크기와 타일을 그대로 쓰므로 --size, --faces, --layout, --names와 함께 쓸 "
    "수 없습니다"};
inline constexpr Phrase a_path{"a path of at least two cells", "두 칸 이상의 경로"};
inline constexpr Phrase too_small{"a board needs at least two cells",
                                  "보드에는 칸이 둘 이상 있어야 합니다"};
inline constexpr Phrase odd_cells{
    "a board of {0}x{1} has an odd number of cells, so pairs cannot fill it",
    "{0}x{1} 보드는 칸이 홀수 개여서 짝을 맞춰 채울 수 없습니다"};
inline constexpr Phrase no_deal{"found no winnable arrangement of these cells under these rules",
                                "이 칸 배치와 규칙으로는 깰 수 있는 판을 찾지 못했습니다"};
inline constexpr Phrase no_level =
    by_front_end({"found no deal of that difficulty. On the nearest, random play wins {0}% and a "
                  "sensible player {1}%, which is difficulty {2}. Take it with --closest, or "
                  "change the size, the faces or the rules",
                  "그 난이도의 판을 찾지 못했습니다. 가장 가까운 판의 승률은 아무렇게나 두면 {0}%, "
                  "요령 있게 두면 {1}%입니다(난이도 {2}). --closest로 그 판을 받거나 크기, 타일 "
                  "종류의 수, 규칙을 바꿔 보세요"},
                 {"found no deal of that difficulty. On the nearest, random play wins {0}% and a "
                  "sensible player {1}%, which is difficulty {2}. Ask for the closest, or change "
                  "the size, the faces or the rules",
                  "그 난이도의 판을 찾지 못했습니다. 가장 가까운 판의 승률은 아무렇게나 두면 {0}%, "
                  "요령 있게 두면 {1}%입니다(난이도 {2}). 가장 가까운 판을 요청하거나 크기, 타일 "
                  "종류의 수, 규칙을 바꿔 보세요"});
inline constexpr Phrase no_such_dealer{
    "this release has no dealer {0}; its latest is {1}",
    "이 버전에는 {0}번 딜러가 없습니다. 가장 새로운 딜러는 {1}번입니다"};
inline constexpr Phrase grade{"the difficulty", "난이도"};
inline constexpr Phrase levels{"the number of levels in a pack", "한 묶음의 판 수"};

inline constexpr Phrase a_shift{
    "down, up, left, right, in-rows, out-rows, in-cols or out-cols",
    "down, up, left, right, in-rows, out-rows, in-cols, out-cols 중 하나"};
inline constexpr Phrase gravity_and_shift{
    "\"gravity\" and \"shift\" contradict each other: gravity is the shift \"down\"",
    "\"gravity\"와 \"shift\"가 서로 맞지 않습니다. gravity는 shift \"down\"과 같습니다"};
inline constexpr Phrase a_name{"a face name of 1 to 16 visible characters, other than '.' and '*'",
                               "'.'과 '*'가 아닌 1~16글자의 타일 이름"};
inline constexpr Phrase in_two_groups{"the face {0} is listed twice in the groups",
                                      "{0} 타일이 그룹에 두 번 나옵니다"};
inline constexpr Phrase named_twice{"the name {0} is listed twice", "{0} 이름이 두 번 나옵니다"};
inline constexpr Phrase too_many_names = by_front_end(
    {"{0} faces do not fit on {1} tiles; give fewer names, or use the first few with --faces",
     "타일 {1}개에 {0}종류를 다 넣을 수 없습니다. 이름을 줄이거나 --faces로 앞의 몇 개만 쓰세요"},
    {"{0} faces do not fit on {1} tiles; give fewer names",
     "타일 {1}개에 {0}종류를 다 넣을 수 없습니다. 이름을 줄여 주세요"});

inline constexpr Phrase not_with_layout{
    "a layout has its own size; leave out the size",
    "배치에 크기가 적혀 있으므로 크기를 따로 지정할 수 없습니다"};
inline constexpr Phrase no_layout{
    "a layout starts with its numbers of rows and columns, or is one of: {0}",
    "배치는 행과 열의 수로 시작하거나 다음 중 하나여야 합니다: {0}"};
inline constexpr Phrase a_layout_cell{"'#' (a tile), '.' (empty) or '*' (a wall)",
                                      "'#'(타일), '.'(빈칸), '*'(벽) 중 하나"};
inline constexpr Phrase no_tiles{"the layout has no tile ('#')",
                                 "배치에 타일('#')이 하나도 없습니다"};
inline constexpr Phrase odd_tiles{
    "the layout has an odd number of tiles ({0}), so pairs cannot fill it",
    "배치의 타일이 홀수 개({0}개)여서 짝을 맞춰 채울 수 없습니다"};
inline constexpr Phrase odd_room{
    "this shape can never be cleared: walls shut off an odd number of tiles ({1}), among them {0}",
    "이 모양은 깰 수 없습니다. {0} 칸이 있는 구역이 벽으로 막혀 있는데 그 안의 타일이 홀수 "
    "개({1}개)입니다"};
inline constexpr Phrase out_of_reach{
    "this shape can never be cleared: no path leads from {0} to another tile within the limit on "
    "bends ({1})",
    "이 모양은 깰 수 없습니다. {0} 칸에서는 {1}번 이하로 꺾어서 닿는 타일이 없습니다"};
inline constexpr Phrase unclearable{
    "this shape can never be cleared: even if all tiles matched, every order of moves would leave "
    "some that no path joins",
    "이 모양은 깰 수 없습니다. 타일이 모두 같은 종류라 해도, 어떤 순서로 없애든 이을 수 없는 "
    "타일이 남습니다"};

inline constexpr Phrase pair{"{0} {1}-{2}", "{0} {1}-{2}"};
inline constexpr Phrase winning{"winning", "깰 수 있음"};
inline constexpr Phrase losing{"losing", "깰 수 없음"};
inline constexpr Phrase judge_order{
    "The answer is {0}. Removing a pair never blocks another, so each step takes the first letter "
    "whose tiles a path with at most one bend joins.",
    "답은 {0}입니다. 한 쌍을 없앤다고 다른 쌍이 막히지는 않으므로, 한 번 이하로 꺾어서 이을 수 "
    "있는 "
    "글자 가운데 알파벳순으로 가장 앞선 것을 매번 없애면 됩니다."};
inline constexpr Phrase nothing_left{"No tile is left.", "남은 타일이 없습니다."};
inline constexpr Phrase solvable{"SOLVABLE: the {0} pairs can be removed in the order below.",
                                 "SOLVABLE: 아래 순서대로 {0}쌍을 모두 없앨 수 있습니다."};
inline constexpr Phrase removal{"{0}. Remove {1}: {2}", "{0}. {1} 제거: {2}"};
inline constexpr Phrase stuck{
    "IMPOSSIBLE. With every removable pair gone, these tiles are left: {0}.",
    "IMPOSSIBLE입니다. 없앨 수 있는 쌍을 모두 없애도 다음 타일이 남습니다: {0}."};
inline constexpr Phrase lock{
    "IMPOSSIBLE. These faces lock each other: {0}. Even with all other tiles gone, no way of "
    "pairing them clears them.",
    "IMPOSSIBLE입니다. 다음 타일들이 서로를 막고 있습니다: {0}. 나머지 타일이 모두 사라진다 해도, "
    "어떻게 짝을 짓든 이 타일들을 다 없앨 수 없습니다."};
inline constexpr Phrase exhausted{
    "IMPOSSIBLE. The search ruled out every order of moves, and each ends with tiles that cannot "
    "be paired.",
    "IMPOSSIBLE입니다. 가능한 순서를 모두 따져 보았고, 어느 순서로 없애든 짝을 지을 수 없는 타일이 "
    "남습니다."};
inline constexpr Phrase dead_end{"One such dead end, after {0}:", "{0} 없앤 뒤에 막히는 예입니다."};
inline constexpr Phrase blocked{"{0}: the path {1} is blocked by {2}.",
                                "{0}: {1} 경로를 막는 것은 {2}입니다."};
inline constexpr Phrase not_in_line{"{0}: its tiles share no row or column.",
                                    "{0}: 두 타일이 같은 행이나 열에 있지 않습니다."};
inline constexpr Phrase wall_at{"the wall at {0}", "{0}의 벽"};
inline constexpr Phrase tile_at{"{1} at {0}", "{0}의 {1}"};

}  // namespace myosu::shisen::text
