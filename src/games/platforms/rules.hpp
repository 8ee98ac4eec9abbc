#pragma once

#include <myosu/platforms.hpp>

#include "core/grid.hpp"

namespace myosu::platforms {

inline constexpr SizeLimit size_limit{max_cells, max_cells};

constexpr Player other(Player player) { return player == Player::a ? Player::b : Player::a; }
constexpr char letter(Player player) { return player == Player::a ? 'A' : 'B'; }
inline Cell place_of(const Board& board, Player player) {
  return player == Player::a ? board.a : board.b;
}
inline bool is_platform(const Board& board, Cell cell) {
  return inside(board, cell) && board.cells[index_of(board, cell)];
}
/// The winner makes the last move.
constexpr Player winner_after(Player turn, int moves) {
  return moves % 2 == 1 ? turn : other(turn);
}

/// What is wrong with where a player stands, or an empty sentence.
Sentence player_fault(const Board& board, Player player);
void validate(const Board& board);

}  // namespace myosu::platforms
