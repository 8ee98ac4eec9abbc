// Times Myosu and a rival on the same work in one run, and reports their ratio.
#pragma once

#include <benchmark/benchmark.h>

#include "core/budget.hpp"

/// Both must return the same result.
void race(benchmark::State& state, const auto& ours, const auto& rival) {
  double our_seconds = 0;
  double rival_seconds = 0;
  for (auto _ : state) {
    const myosu::Stopwatch first;
    const auto result = ours();
    our_seconds += first.seconds();
    state.SetIterationTime(first.seconds());
    const myosu::Stopwatch second;
    if (rival() != result) state.SkipWithError("the answers differ");
    rival_seconds += second.seconds();
  }
  state.counters["times_faster"] = rival_seconds / our_seconds;
}

#define RACE(name, iterations) \
  BENCHMARK(name)->UseManualTime()->Iterations(iterations)->Unit(benchmark::kMillisecond)
