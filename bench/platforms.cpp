#include "core/grid.hpp"
#include "core/random.hpp"
#include "games/platforms/solver.hpp"
#include "naive/naive.hpp"
#include "race.hpp"

namespace {

using namespace myosu;
using platforms::Board;

// Corner starts are misleadingly easy, so the players start at least `inset` from the edge.
std::vector<Board> boards(int count, int side, int gaps, int inset) {
  Random random(side);
  std::vector<Board> all;
  while (std::ssize(all) < count) {
    const auto start = [&] {
      return Cell{random.between(inset, side - 1 - inset), random.between(inset, side - 1 - inset)};
    };
    Board board{side, side, std::vector(side * side, true), start(), start()};
    for (int left = gaps; left > 0;) {
      const Cell cell = cell_at(board, random.below(side * side));
      if (cell == board.a || cell == board.b || !board.cells[index_of(board, cell)]) continue;
      board.cells[index_of(board, cell)] = false;
      --left;
    }
    if (board.a != board.b) all.push_back(board);
  }
  return all;
}

auto answers(const std::vector<Board>& all, const auto& solver) {
  return [&all, solver] {
    std::vector<int> found;
    for (const Board& board : all) found.push_back(solver(board));
    return found;
  };
}

void platforms_vs_naive(benchmark::State& state) {
  const auto all = boards(static_cast<int>(state.range(1)), static_cast<int>(state.range(0)), 0, 0);
  race(state, answers(all, [](const Board& board) { return platforms::solve(board).answer; }),
       answers(all, naive::platforms));
}
RACE(platforms_vs_naive, 1)->ArgNames({"side", "boards"})->Args({5, 2000})->Args({6, 8});

void platforms_two_threads_vs_one(benchmark::State& state) {
  const auto all = boards(static_cast<int>(state.range(2)), static_cast<int>(state.range(0)),
                          static_cast<int>(state.range(1)), 1);
  std::uint64_t nodes = 0;
  const auto alone = [&](const Board& board) {
    Budget budget({});
    const int answer = platforms::answer(board, budget);
    nodes += budget.progress().nodes;
    return answer;
  };
  race(state,
       answers(all, [](const Board& board) { return platforms::answer(board, {.threads = 2}); }),
       answers(all, alone));
  state.counters["nodes_on_one"] = static_cast<double>(nodes);
}
RACE(platforms_two_threads_vs_one, 1)
    ->ArgNames({"side", "gaps", "boards"})
    ->Args({8, 0, 20})
    ->Args({9, 0, 6})
    ->Args({10, 10, 10});

}  // namespace
