#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "naive/naive.hpp"
#include "race.hpp"

namespace {

using namespace myosu;

// Groups of four go round the faces, and the tiles are shuffled fairly.
std::vector<shisen::Board> uniform_deals(int count, Size size, int faces, std::int64_t shift) {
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

void shisen_4x8_vs_naive(benchmark::State& state) {
  const auto deals = uniform_deals(300, {4, 8}, 8, state.range(0));
  race(
      state,
      [&] {
        return std::ranges::count_if(
            deals, [](const shisen::Board& deal) { return shisen::solve(deal).solvable; });
      },
      [&] { return std::ranges::count(deals, "SOLVABLE", naive::shisen); });
}
RACE(shisen_4x8_vs_naive, 1)->ArgName("shift")->Arg(0)->Arg(1);

// `decide` returns whether it finished within the limit.
void time_each(benchmark::State& state, const auto& decide) {
  const auto argument = [&](std::size_t i) { return static_cast<int>(state.range(i)); };
  std::vector<double> ms;
  int undecided = 0;
  const auto deals = uniform_deals(argument(3), {argument(0), argument(1)}, 42, argument(2));
  for (auto _ : state) {
    for (const shisen::Board& deal : deals) {
      const Stopwatch clock;
      try {
        undecided += decide(deal, Limits{.seconds = 20}) ? 0 : 1;
      } catch (const GaveUp&) {
        ++undecided;
      }
      ms.push_back(1000 * clock.seconds());
    }
  }
  std::ranges::sort(ms);
  state.counters["mean_ms"] = std::reduce(ms.begin(), ms.end()) / static_cast<double>(ms.size());
  state.counters["p99_ms"] = ms[ms.size() * 99 / 100 - 1];
  state.counters["worst_ms"] = ms.back();
  state.counters["undecided"] = undecided;
}

void shisen_solve(benchmark::State& state) {
  time_each(state, [](const shisen::Board& deal, const Limits& limits) {
    return !shisen::solve(deal, limits).answer.empty();
  });
}

void shisen_hint(benchmark::State& state) {
  time_each(state, [](const shisen::Board& deal, const Limits& limits) {
    return std::ranges::all_of(shisen::hint(deal, limits),
                               [](const shisen::Hint& hint) { return hint.solvable.has_value(); });
  });
}

void once(benchmark::internal::Benchmark* timed) {
  timed->ArgNames({"rows", "cols", "shift", "deals"})->Iterations(1)->Unit(benchmark::kMillisecond);
}
void every_size(benchmark::internal::Benchmark* timed) {
  for (const int gravity : {0, 1}) {
    for (const Size size : {Size{6, 14}, {9, 16}, {8, 18}, {12, 24}, {14, 26}, {16, 30}})
      timed->Args({size.rows, size.cols, gravity, 100});
  }
}
void every_shift(benchmark::internal::Benchmark* timed) {
  using enum shisen::Shift;
  for (const shisen::Shift shift : {none, down, up, out_rows, in_cols, out_cols})
    timed->Args({8, 18, static_cast<int>(shift), 1000});
  // Some of these take their whole limit.
  for (const shisen::Shift shift : {left, right, in_rows})
    timed->Args({8, 18, static_cast<int>(shift), 200});
}
BENCHMARK(shisen_solve)->Apply(once)->Apply(every_size)->Apply(every_shift);
BENCHMARK(shisen_hint)->Apply(once)->Args({8, 18, 0, 500})->Args({8, 18, 1, 100});

}  // namespace
