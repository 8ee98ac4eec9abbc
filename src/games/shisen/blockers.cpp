#include "games/shisen/blockers.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "games/shisen/rules.hpp"
#include "games/shisen/solver.hpp"

namespace myosu::shisen {

std::vector<BlockedPath> blocked_paths(const Board& board, Cell a, Cell b) {
  const int bends = board.rules.classic ? board.rules.bends : 1;
  const int margin = board.rules.classic && board.rules.margin ? 1 : 0;
  std::vector<BlockedPath> found;
  const auto offer = [&](Cell first, Cell second) {
    BlockedPath way{{a, first, second, b}};
    way.path.erase(std::unique(way.path.begin(), way.path.end()), way.path.end());
    const bool folded = first == second && first != a && first != b;
    if (folded || std::ssize(way.path) > bends + 2 ||
        std::ranges::count(found, way.path, &BlockedPath::path) > 0)
      return;
    for (Cell at = a; const Cell corner : way.path) {
      while (at != corner) {
        at = step(at,
                  {std::clamp(corner.row - at.row, -1, 1), std::clamp(corner.col - at.col, -1, 1)});
        if (at != b && inside(board, at) && board.cells[index_of(board, at)] != ".")
          way.blockers.push_back(at);
      }
    }
    found.push_back(std::move(way));
  };
  for (int col = -margin; col < board.cols + margin; ++col) offer({a.row, col}, {b.row, col});
  for (int row = -margin; row < board.rows + margin; ++row) offer({row, a.col}, {row, b.col});
  std::ranges::stable_sort(found, {}, [](const BlockedPath& way) { return way.blockers.size(); });
  return found;
}

// Where nothing slides, taking a face away can only help the rest. So a part that is still
// impossible proves the whole, and one pass leaves a set from which no face can be spared. Which
// set that is depends on the order, so a few are tried.
Board smallest_lock(const Board& board, Budget& budget) {
  std::vector<std::vector<Cell>> faces;
  for (auto& [face, cells] : tiles_by_face(board)) faces.push_back(std::move(cells));
  Board best = board;
  Random random(1);
  const std::uint64_t enough = budget.progress().nodes + 300'000;
  for (int pass = 0; pass < 8 && budget.progress().nodes < enough; ++pass, random.shuffle(faces)) {
    Board lock = board;
    for (const std::vector<Cell>& cells : faces) {
      Board without = lock;
      for (const Cell cell : cells) without.cells[index_of(board, cell)] = ".";
      if (!solve(without, budget).solvable) lock = std::move(without);
    }
    if (tiles_by_face(lock).size() < tiles_by_face(best).size()) best = std::move(lock);
  }
  return best;
}

}  // namespace myosu::shisen
