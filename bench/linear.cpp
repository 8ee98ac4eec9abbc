// coin and sets.
#include <boost/pending/disjoint_sets.hpp>

#include "games/coin/generator.hpp"
#include "naive/naive.hpp"
#include "race.hpp"

namespace {

using namespace myosu;

void coin_lattice_5000_vs_naive(benchmark::State& state) {
  const coin::Board board = coin::lattice({5000, 5000});
  race(state, [&] { return coin::answer(board); }, [&] { return naive::coin(board); });
}
RACE(coin_lattice_5000_vs_naive, 3);

sets::Script uniform_script(int size) {
  Random random(1);
  sets::Script script{size};
  for (int i = 0; i < size; ++i)
    script.operations.push_back(
        {random.percent(25), random.between(0, size), random.between(0, size)});
  return script;
}

void sets_1e7_vs_boost(benchmark::State& state) {
  const sets::Script script = uniform_script(10'000'000);
  const auto with_boost = [&] {
    boost::disjoint_sets_with_storage<> partition(script.n + 1);
    std::vector<bool> answers;
    for (const auto& [query, a, b] : script.operations) {
      query ? answers.push_back(partition.find_set(a) == partition.find_set(b))
            : partition.union_set(a, b);
    }
    return answers;
  };
  race(state, [&] { return sets::solve(script); }, with_boost);
}
RACE(sets_1e7_vs_boost, 3);

void sets_3e4_vs_naive(benchmark::State& state) {
  const sets::Script script = uniform_script(30'000);
  race(state, [&] { return sets::solve(script); }, [&] { return naive::sets(script); });
}
RACE(sets_3e4_vs_naive, 3);

}  // namespace
