#pragma once

#include <myosu/shisen.hpp>

#include "core/random.hpp"

namespace myosu {

// Groups of four go round the faces, and the tiles are shuffled fairly.
inline std::vector<shisen::Board> uniform_deals(int count, Size size, int faces,
                                                std::int64_t shift) {
  Random random(size.rows);
  shisen::Board board{
      size.rows, size.cols, {}, {.classic = true, .shift = static_cast<shisen::Shift>(shift)}};
  for (int i = 0; i < size.rows * size.cols; ++i)
    board.cells.push_back(std::to_string(i / 4 % faces));
  std::vector<shisen::Board> deals;
  while (std::ssize(deals) < count) {
    random.shuffle(board.cells);
    deals.push_back(board);
    // So that `up` gets the very deals of `down`, and the two can be compared.
    if (board.rules.shift != shisen::Shift::up) continue;
    for (int i = 0; i < size.rows * size.cols; ++i)
      deals.back().cells[i] =
          board.cells[(size.rows - 1 - i / size.cols) * size.cols + i % size.cols];
  }
  return deals;
}

}  // namespace myosu
