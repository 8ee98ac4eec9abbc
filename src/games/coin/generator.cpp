#include "games/coin/generator.hpp"

#include <algorithm>

#include "games/coin/routes.hpp"
#include "games/coin/rules.hpp"

namespace myosu::coin {
namespace {

// The best way found to bring the route to one cell of a row.
struct Arrival {
  int score = -1;
  int from = -1;
  unsigned trail = 0;  // bit d: the route stands d cells back
};

// Lays the route along one row, from `entry` towards the far side, and returns the cell where
// it lands below. No jump may reach an earlier cell of the route, and so there is no cycle.
Cell lay_row(Board& board, Cell entry, bool short_cuts, Random& random, Budget& budget) {
  const int sense = 2 * entry.col < board.cols ? 1 : -1;
  const auto usable = [&](Cell cell) {
    for (int jump = 1; jump <= 9 && !short_cuts; ++jump) {
      const Cell above = step(cell, {-1, 0}, jump);
      if (holds_coin(board, above) && jump_at(board, above) == jump) return false;
    }
    return true;
  };
  const int length = sense > 0 ? board.cols - entry.col : entry.col + 1;
  const auto cell = [&](int i) { return step(entry, {0, sense}, i); };
  std::vector<Arrival> best(length);
  best[0].score = 0;
  const auto allowed = [&](int i, int jump) {
    return (best[i].trail >> jump & 1) == 0 && !holds_coin(board, step(cell(i), {-1, 0}, jump));
  };
  int exit = -1;
  int exit_jump = 0;
  int exit_score = INT32_MIN;
  for (int i = 0; i < length; ++i) {
    budget.spend();
    for (int jump = 1; best[i].score >= 0 && jump <= 9; ++jump) {
      if (!allowed(i, jump)) continue;
      const int score = best[i].score + 16 + random.below(3);
      if (i + jump < length && score > best[i + jump].score && usable(cell(i + jump))) {
        best[i + jump] = {score, i, (best[i].trail | 1) << jump};
      }
      // Leaving by a long jump wastes whole rows.
      const int leaving = score - (jump - 1) * std::min(board.cols, 1 << 20) * 4;
      if (leaving > exit_score && usable(step(cell(i), {1, 0}, jump)))
        std::tie(exit, exit_jump, exit_score) = std::tuple(i, jump, leaving);
    }
  }
  if (exit < 0) return {board.rows, 0};
  for (int i = exit, jump = exit_jump; i >= 0; jump = i - best[i].from, i = best[i].from) {
    board.cells[index_of(board, cell(i))] = static_cast<char>('0' + jump);
  }
  return step(cell(exit), {1, 0}, exit_jump);
}

Board lay_rows(Size size, Random& random, Budget& budget) {
  Board board{size.rows, size.cols,
              std::string(static_cast<std::size_t>(size.rows) * size.cols, hole)};
  for (Cell at; at.row < size.rows;) at = lay_row(board, at, true, random, budget);
  return board;
}

// Changes one cell at a time and keeps what does not shorten the game. This hides the pattern.
void stir(Board& board, Random& random, Budget& budget) {
  const int cells = board.rows * board.cols;
  const int rounds = std::min(30 * cells, 3'000'000 / cells);
  for (int round = 0, best = 0; round < rounds; ++round) {
    budget.spend(cells);
    const int at = random.below(cells);
    const char before = board.cells[at];
    const int reach = std::clamp(std::max(board.rows, board.cols) - 1, 1, 9);
    board.cells[at] =
        at > 0 && random.percent(10) ? hole : static_cast<char>('1' + random.below(reach));
    const int length = answer(board);
    if (length < best) board.cells[at] = before;
    best = std::max(best, length);
  }
}

// Lets the last cell of the route that can do so jump back onto the route.
void close_a_cycle(Board& board, Budget& budget) {
  Routes routes(board, budget);
  routes.search({});
  const std::vector<Cell> path = routes.path({});
  for (auto i = std::ssize(path) - 1; i > 0; --i) {
    if (i == 1 || i % 3 == 0) {
      board.cells[index_of(board, path[i])] = board.cells[index_of(board, path[i - 1])];
      return;
    }
  }
}

}  // namespace

Board lattice(Size size) {
  Board board{size.rows, size.cols};
  for (int i = 0; i < size.rows * size.cols; ++i) {
    board.cells += "12H"[(i / size.cols + i % size.cols) % 3];
  }
  return board;
}

Board serpentine(Size size, Random& random) {
  Budget unlimited({});
  return lay_rows(size, random, unlimited);
}

Board single_route(Size size, int moves, Random& random) {
  const int cells = size.rows * size.cols;
  Board best{size.rows, size.cols, std::string(cells, hole)};
  Budget unlimited({});
  std::vector<Cell> entries{Cell{}};
  const auto length = [&](const Board& board) {
    return cells - std::ranges::count(board.cells, hole);
  };
  // Lay the route again from one of its rows on, and keep it if it is no shorter.
  for (int round = 0; round < 5000 && length(best) < moves; ++round) {
    Board board = best;
    std::vector<Cell> laid(entries.begin(), entries.begin() + 1 + random.below(entries.size()));
    std::fill(board.cells.begin() + laid.back().row * size.cols, board.cells.end(), hole);
    for (Cell at = laid.back();
         (at = lay_row(board, at, false, random, unlimited)).row < size.rows;)
      laid.push_back(at);
    if (length(board) >= length(best)) std::tie(best, entries) = std::pair(board, laid);
  }
  return best;
}

Board generate(Size size, std::uint64_t seed, Budget& budget) {
  validate_size(size, size_limit);
  Random random(seed);
  Board board = lay_rows(size, random, budget);
  stir(board, random, budget);
  if (random.percent(25)) close_a_cycle(board, budget);
  return board;
}

Board generate(Size size, std::uint64_t seed) {
  Budget unlimited({});
  return generate(size, seed, unlimited);
}

}  // namespace myosu::coin
