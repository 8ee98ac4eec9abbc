#include <algorithm>
#include <numeric>

#include "naive/naive.hpp"
#include "race.hpp"
#include "shisen_deals.hpp"

namespace {

using namespace myosu;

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
// The other three take seconds, and undecided/main.cpp measures them.
void every_shift(benchmark::internal::Benchmark* timed) {
  using enum shisen::Shift;
  for (const shisen::Shift shift : {none, down, up, out_rows, in_cols, out_cols})
    timed->Args({8, 18, static_cast<int>(shift), 1000});
}
BENCHMARK(shisen_solve)->Apply(once)->Apply(every_size)->Apply(every_shift);
BENCHMARK(shisen_hint)->Apply(once)->Args({8, 18, 0, 500})->Args({8, 18, 1, 100});

}  // namespace
