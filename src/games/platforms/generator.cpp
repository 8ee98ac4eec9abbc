#include <algorithm>

#include "core/random.hpp"
#include "games/platforms/rules.hpp"

namespace myosu::platforms {

Board generate(Size size, std::uint64_t seed) {
  validate_size(size, size_limit);
  Random random(seed);
  const int cells = size.rows * size.cols;
  Board board{size.rows, size.cols, std::vector<bool>(cells)};
  // Growing from one cell keeps the platforms connected.
  std::vector<Cell> grown{cell_at(board, random.below(cells))};
  board.cells[index_of(board, grown[0])] = true;
  for (const int wanted = cells - random.between(0, cells / 5); std::ssize(grown) < wanted;) {
    const Cell from = random.pick(grown);  // compilers evaluate arguments in different orders
    const Cell cell = step(from, random.pick(directions));
    if (!inside(board, cell) || is_platform(board, cell)) continue;
    board.cells[index_of(board, cell)] = true;
    grown.push_back(cell);
  }
  random.shuffle(grown);
  board.a = grown.front();
  board.b = grown.back();
  return board;
}

}  // namespace myosu::platforms
