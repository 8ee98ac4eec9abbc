// Boards for the judge's rules.
#include <algorithm>

#include "core/random.hpp"
#include "games/shisen/field.hpp"
#include "games/shisen/rules.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {

// Pairs are laid in the reverse of a winning order, where possible on the paths of those laid
// before, so that they have to go first.
Board generate(Size size, std::uint64_t seed) {
  validate_size(size, size_limit({}));
  const int cells = size.rows * size.cols;
  if (cells < 2) fail(text::too_small);
  Random random(seed);
  Board board{size.rows, size.cols, std::vector<std::string>(cells, ".")};
  Field<Word128> field(board);
  const auto put = [&](Cell cell, char name) {
    board.cells[index_of(board, cell)] = name;
    field.toggle(cell);
  };
  const auto anywhere = [&] { return cell_at(board, random.below(cells)); };

  std::string letters = std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, cells / 2);
  random.shuffle(letters);
  std::vector<Cell> tiles;
  std::vector<Cell> on_paths;
  for (int tries = 0; tiles.size() < 2 * letters.size() && (tries < 400 || tiles.empty());
       ++tries) {
    const Cell a = on_paths.empty() || random.percent(20) ? anywhere() : random.pick(on_paths);
    const Cell b = anywhere();
    if (a == b || field.blocked(a) || field.blocked(b) || !field.linked(a, b)) continue;
    if (distance(a, b) == 1 && tries < 100) continue;
    const std::vector<Cell> path = field.path(a, b);
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Cell way{std::clamp(path[i].row - path[i - 1].row, -1, 1),
                     std::clamp(path[i].col - path[i - 1].col, -1, 1)};
      for (Cell at = path[i - 1]; at != path[i]; at = step(at, way)) on_paths.push_back(at);
    }
    const char letter = letters[tiles.size() / 2];
    for (const Cell cell : {a, b}) {
      put(cell, letter);
      tiles.push_back(cell);
    }
  }
  for (int walls = cells / 8; walls > 0; --walls) {
    const Cell cell = anywhere();
    if (!field.blocked(cell) && std::ranges::count(on_paths, cell) == 0) put(cell, '*');
  }
  // Swapping two tiles usually spoils the deal.
  if (random.percent(30)) {
    const int first = index_of(board, random.pick(tiles));
    board.cells[first].swap(board.cells[index_of(board, random.pick(tiles))]);
  }
  return board;
}

}  // namespace myosu::shisen
