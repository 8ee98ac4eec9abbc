// Helpers for any board with `rows`, `cols` and row-by-row `cells`.
#pragma once

#include <array>
#include <cstdlib>
#include <myosu/common.hpp>

#include "messages/input.hpp"

namespace myosu {

inline constexpr std::array<Cell, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

constexpr Cell step(Cell from, Cell direction, int distance = 1) {
  return {from.row + direction.row * distance, from.col + direction.col * distance};
}
inline int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

constexpr bool inside(const auto& board, Cell cell) {
  return cell.row >= 0 && cell.row < board.rows && cell.col >= 0 && cell.col < board.cols;
}
constexpr int index_of(const auto& board, Cell cell) { return cell.row * board.cols + cell.col; }
constexpr Cell cell_at(const auto& board, int index) {
  return {index / board.cols, index % board.cols};
}

struct SizeLimit {
  int side = 0;
  int cells = 0;
};

/// What is wrong with a size, or an empty sentence.
inline Sentence size_fault(std::int64_t rows, std::int64_t cols, SizeLimit limit) {
  if (rows < 1 || rows > limit.side) {
    return say(msg::out_of_range, msg::row_count, 1, limit.side, rows);
  }
  if (cols < 1 || cols > limit.side) {
    return say(msg::out_of_range, msg::col_count, 1, limit.side, cols);
  }
  if (rows * cols > limit.cells) return say(msg::too_many_cells, rows, cols, limit.cells);
  return {};
}

inline void validate_size(Size size, SizeLimit limit) {
  if (const Sentence fault = size_fault(size.rows, size.cols, limit); !fault.empty()) fail(fault);
}

void validate_shape(const auto& board, SizeLimit limit) {
  validate_size({board.rows, board.cols}, limit);
  if (std::ssize(board.cells) != board.rows * board.cols) {
    fail(say(msg::wrong_cell_count, board.rows, board.cols, board.cells.size()));
  }
}

}  // namespace myosu
