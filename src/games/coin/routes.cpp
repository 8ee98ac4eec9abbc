#include "games/coin/routes.hpp"

#include <algorithm>
#include <utility>

#include "games/coin/rules.hpp"

namespace myosu::coin {
namespace {

// A state is 0 until its cell is met, and the cell's length once it is finished. In between it is
// negative: minus one, less the direction and distance of the jump that led to the cell.
//
// A search stops at the first cycle and leaves its path negative. Every such cell can reach the
// cycle, so to a later search a negative state still means "endless".
constexpr std::int32_t arrival(int way, int jump) { return -1 - (jump << 2 | way); }
constexpr std::int32_t at_root = arrival(0, 0);

}  // namespace

Routes::Routes(const Board& board, Budget& budget)
    : board_(board), budget_(budget), state_(board.cells.size(), Use::dense) {}

int Routes::search(Cell cell) {
  if (!holds_coin(board_, cell) || known(cell) != 0) return known(cell);
  const Size size{board_.rows, board_.cols};
  const char* const cells = board_.cells.data();
  std::int32_t* const state = state_.begin();
  state[index_of(size, cell)] = at_root;
  for (unsigned steps = 1;; ++steps) {
    if (steps % 4096 == 0) budget_.spend(4096);
    const int here = index_of(size, cell);
    const int jump = cells[here] - '0';
    int best = 0;
    bool cycle = false;
    // True if the landing is finished or ends the game. Otherwise the search goes there.
    const auto settled = [&](int way, bool on_board, int there) __attribute__((always_inline)) {
      if (!on_board || cells[there] == hole) return true;
      const std::int32_t length = state[there];
      best = std::max(best, length);
      if (length > 0) return true;
      cycle = length < 0;
      if (!cycle) state[there] = arrival(way, jump);
      cell = step(cell, directions[way], jump);
      return false;
    };
    // Across rows first. The search then dives once, and does the rest of its work along rows on
    // the way back, where the cache helps.
    if (settled(1, cell.row + jump < size.rows, here + jump * size.cols) &&
        settled(0, cell.row >= jump, here - jump * size.cols) &&
        settled(3, cell.col + jump < size.cols, here + jump) &&
        settled(2, cell.col >= jump, here - jump)) {
      const int back = -1 - std::exchange(state[here], best + 1);
      if (back == 0) return best + 1;
      cell = step(cell, directions[back & 3], -(back >> 2));
    } else if (cycle) {
      return endless;
    }
  }
}

int Routes::known(Cell cell) const {
  return inside(board_, cell) ? std::max(state_[index_of(board_, cell)], endless) : 0;
}

std::vector<Cell> Routes::path(Cell from) const {
  std::vector<Cell> cells;
  if (known(from) != endless) {
    cells.reserve(known(from));
    for (int left = known(from); left > 0; --left) {
      cells.push_back(from);
      from = std::ranges::max(landings(board_, from), {}, [&](Cell to) { return known(to); });
    }
    return cells;
  }
  // Every endless cell has an endless landing, so this walk must meet itself.
  std::vector<bool> seen(board_.cells.size());
  for (cells.push_back(from); !seen[index_of(board_, from)]; cells.push_back(from)) {
    seen[index_of(board_, from)] = true;
    from = std::ranges::min(landings(board_, from), {}, [&](Cell to) { return known(to); });
  }
  return cells;
}

int answer(const Board& board, const Limits& limits) {
  validate(board);
  Budget budget(limits);
  return board.start ? Routes(board, budget).search(*board.start) : 0;
}

Solution solve(const Board& board, const Limits& limits) {
  validate(board);
  if (!board.start) return {};
  Budget budget(limits);
  Routes routes(board, budget);
  const int length = routes.search(*board.start);
  return {length, routes.path(*board.start)};
}

std::vector<Hint> hint(const Board& board, const Limits& limits) {
  const std::vector<Cell> targets = moves(board);
  Budget budget(limits);
  Routes routes(board, budget);
  std::vector<Hint> hints;
  for (const Cell to : targets) {
    const int rest = routes.search(to);
    hints.push_back({to, rest == endless ? endless : rest + 1});
  }
  std::ranges::stable_sort(hints, std::greater{},
                           [](const Hint& hint) { return static_cast<unsigned>(hint.length); });
  return hints;
}

}  // namespace myosu::coin
