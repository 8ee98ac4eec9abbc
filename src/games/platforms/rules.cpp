#include "games/platforms/rules.hpp"

#include <algorithm>

#include "messages/platforms.hpp"

namespace myosu::platforms {

Sentence player_fault(const Board& board, Player player) {
  const Cell cell = place_of(board, player);
  if (!inside(board, cell)) return say(msg::off_board, cell);
  if (board.fallen && player == board.turn) {
    const bool left_behind =
        inside(board, place_of(board, other(player))) && distance(board.a, board.b) == 1;
    return is_platform(board, cell) || !left_behind ? Sentence(text::not_fallen) : Sentence();
  }
  return is_platform(board, cell) ? Sentence() : say(text::on_gap, letter(player), cell);
}

void validate(const Board& board) {
  validate_shape(board, size_limit);
  for (const Player player : {Player::a, Player::b}) {
    if (const Sentence fault = player_fault(board, player); !fault.empty()) fail(fault);
  }
}

std::vector<Cell> moves(const Board& board) {
  validate(board);
  std::vector<Cell> targets;
  for (const Cell direction : directions) {
    const Cell to = step(place_of(board, board.turn), direction);
    if (!board.fallen && is_platform(board, to)) targets.push_back(to);
  }
  return targets;
}

Board play(Board board, Cell to) {
  if (std::ranges::count(moves(board), to) == 0) fail(say(msg::illegal_move, to));
  Cell& mover = board.turn == Player::a ? board.a : board.b;
  board.fallen = board.a == board.b;
  board.cells[index_of(board, mover)] = false;
  mover = to;
  board.turn = other(board.turn);
  return board;
}

}  // namespace myosu::platforms
