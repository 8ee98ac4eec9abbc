#pragma once

#include <myosu/coin.hpp>

#include "core/grid.hpp"

namespace myosu::coin {

inline constexpr char hole = 'H';
inline constexpr SizeLimit size_limit{max_cells, max_cells};

constexpr bool is_cell(char c) { return (c >= '1' && c <= '9') || c == hole; }
inline int jump_at(const Board& board, Cell cell) {
  return board.cells[index_of(board, cell)] - '0';
}
inline bool holds_coin(const Board& board, Cell cell) {
  return inside(board, cell) && board.cells[index_of(board, cell)] != hole;
}
/// The four landings from a cell that holds the coin, in the order of `directions`.
std::array<Cell, 4> landings(const Board& board, Cell from);

void validate(const Board& board);

}  // namespace myosu::coin
