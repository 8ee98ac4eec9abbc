#include "games/coin/rules.hpp"

#include <algorithm>

#include "messages/coin.hpp"

namespace myosu::coin {

void validate(const Board& board) {
  validate_shape(board, size_limit);
  unsigned char stray = 0;  // no early exit, so that the loop is vectorised
  for (const char c : board.cells) stray |= static_cast<unsigned char>(!is_cell(c));
  if (stray != 0) {
    const char found = *std::ranges::find_if_not(board.cells, is_cell);
    fail(say(msg::expected, text::a_cell, printable({&found, 1})));
  }
  if (!board.start) return;
  if (!inside(board, *board.start)) fail(say(msg::off_board, *board.start));
  if (!holds_coin(board, *board.start)) fail(text::starts_in_hole);
}

std::array<Cell, 4> landings(const Board& board, Cell from) {
  std::array<Cell, 4> cells = directions;
  for (Cell& cell : cells) cell = step(from, cell, jump_at(board, from));
  return cells;
}

std::vector<Cell> moves(const Board& board) {
  validate(board);
  if (!board.start) return {};
  const auto cells = landings(board, *board.start);
  return {cells.begin(), cells.end()};
}

Board play(Board board, Cell to) {
  if (std::ranges::count(moves(board), to) == 0) fail(say(msg::illegal_move, to));
  board.start = holds_coin(board, to) ? std::optional(to) : std::nullopt;
  return board;
}

}  // namespace myosu::coin
