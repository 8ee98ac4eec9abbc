// What any reader or search may have to say.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::msg {

inline constexpr Phrase at_place{"line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 글자: {2}"};
inline constexpr Phrase not_utf8{"this is not UTF-8 text; save the file as UTF-8",
                                 "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장해 주세요"};
inline constexpr Phrase expected{"expected {0}, found {1}", "필요한 것: {0}. 실제 입력: {1}"};
inline constexpr Phrase end_of_line{"the end of the line", "줄의 끝"};
inline constexpr Phrase end_of_input{"the end of the input", "입력의 끝"};
inline constexpr Phrase out_of_range{"{0} must be from {1} to {2}, not {3}",
                                     "{0}: {1} 이상 {2} 이하여야 하는데 {3}입니다"};
inline constexpr Phrase row_count{"the number of rows", "행의 수"};
inline constexpr Phrase col_count{"the number of columns", "열의 수"};
inline constexpr Phrase too_many_cells{"a board of {0}x{1} is over the limit of {2} cells",
                                       "{0}x{1} 보드는 한도인 {2}칸을 넘습니다"};
inline constexpr Phrase short_row{"this row is too short: {0} of {1} cells",
                                  "행이 너무 짧습니다. {1}칸이어야 하는데 {0}칸입니다"};
inline constexpr Phrase long_row{"this row is too long: it should end after {0} cells",
                                 "행이 너무 깁니다. {0}칸에서 끝나야 합니다"};
inline constexpr Phrase too_few_rows{"too few rows: the input ends after {0} of {1}",
                                     "행이 모자랍니다. {1}행 중 {0}행에서 입력이 끝났습니다"};
inline constexpr Phrase too_many_rows{"too many rows: the first line says {0}",
                                      "행이 너무 많습니다. 첫 줄에 적힌 행의 수는 {0}입니다"};
inline constexpr Phrase wrong_cell_count{"a board of {0}x{1} cannot have {2} cells",
                                         "{0}x{1} 보드의 칸이 {2}개일 수는 없습니다"};
inline constexpr Phrase off_board{"{0} is off the board", "{0} 칸은 보드 밖입니다"};
inline constexpr Phrase illegal_move{"{0} is not a legal move here",
                                     "지금은 둘 수 없는 수입니다: {0}"};

inline constexpr Phrase bad_json{"invalid JSON ({0})", "올바른 JSON이 아닙니다 ({0})"};
inline constexpr Phrase json_too_deep{"JSON is nested more than {0} deep",
                                      "JSON이 {0}단계보다 깊게 중첩되어 있습니다"};
inline constexpr Phrase json_too_big{"the board is over this game's size limit",
                                     "보드가 이 게임의 크기 한도를 넘습니다"};
inline constexpr Phrase missing_key{"the key \"{0}\" is missing", "\"{0}\" 키가 없습니다"};
inline constexpr Phrase repeated_key{"the key \"{0}\" is given twice",
                                     "\"{0}\" 키가 두 번 나옵니다"};
inline constexpr Phrase argument_count{"expected {0} arguments ({1}), found {2}",
                                       "인자 {0}개({1})가 필요한데 {2}개입니다"};
inline constexpr Phrase a_whole_number{"a whole number", "정수"};
inline constexpr Phrase a_fraction{"a fraction or a huge number", "소수이거나 너무 큰 수"};
inline constexpr Phrase a_boolean{"true or false", "true 또는 false"};
inline constexpr Phrase a_string{"a string", "문자열"};
inline constexpr Phrase a_list{"a list", "배열"};
inline constexpr Phrase an_object{"an object", "객체"};
inline constexpr Phrase a_cell{"[row, column]", "[행, 열]"};
inline constexpr Phrase list_of{"a list of {0}", "원소가 {0}개인 배열"};

inline constexpr Phrase gave_up{"gave up after {0} s without an answer",
                                "{0}초 동안 답을 확정하지 못해 중단했습니다"};
inline constexpr Phrase proved_winner{"{0} wins, ", "{0} 승리, "};
inline constexpr Phrase proved_length{"{0} to {1} moves", "이동 {0}~{1}번"};
inline constexpr Phrase out_of_memory{"there is not enough memory for this input",
                                      "이 입력을 처리하기에는 메모리가 부족합니다"};
inline constexpr Phrase cannot_read{"cannot read {0}: {1}", "읽을 수 없습니다: {0} ({1})"};
inline constexpr Phrase cannot_write{"cannot write {0}: {1}", "쓸 수 없습니다: {0} ({1})"};
inline constexpr Phrase stream_failed{"the stream failed", "스트림 입출력에 실패했습니다"};

inline constexpr Phrase unknown_game{"there is no game \"{0}\"; choose from {1}",
                                     "\"{0}\" 게임은 없습니다. 다음 중에서 골라 주세요: {1}"};
inline constexpr Phrase no_moves_in{"{0} has no moves to list, play or hint at",
                                    "{0} 문제에는 둘 수가 없어서 힌트나 수 목록도 없습니다"};
inline constexpr Phrase not_for_game{"{0} does not apply to {1}",
                                     "{0} 옵션은 {1}에 쓸 수 없습니다"};
inline constexpr Phrase bad_option{"the option {0} must be {1}", "{0} 옵션에 필요한 값: {1}"};
inline constexpr Phrase bad_size{"the size must look like 8x18, not \"{0}\"",
                                 "크기는 8x18처럼 적어야 합니다. 입력한 값: \"{0}\""};
inline constexpr Phrase no_move_left{"There is no legal move.", "둘 수 있는 수가 없습니다."};
inline constexpr Phrase hint_line{"{0}  {1}", "{0}  {1}"};
inline constexpr Phrase undecided{"not decided in time", "시간 안에 판정하지 못함"};
inline constexpr Phrase steps_left_out{
    "Moves {0} to {1} are left out here; solve --json lists all.",
    "{0}~{1}번째 수는 생략합니다. 전체는 solve --json으로 볼 수 있습니다."};
inline constexpr Phrase partly_shown{"(part of a {0}x{1} board)", "({0}x{1} 보드의 일부)"};

/// "1 move" or "5 moves".
inline Sentence moves(std::int64_t count) {
  return say({count == 1 ? "{0} move" : "{0} moves", "{0}번"}, count);
}

}  // namespace myosu::msg
