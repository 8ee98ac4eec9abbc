// The dealer: what its levels cost, and how players that it does not know fare on them.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace {

using namespace myosu;
using namespace myosu::shisen;

constexpr int lost = -1'000'000;

std::vector<Pair> moves_of(Layout& layout) {
  std::vector<Pair> moves;
  layout.list_moves(moves);
  return moves;
}

std::vector<int> tiles_of(const Layout& layout, int face) {
  std::vector<int> tiles;
  for (int tile = 0; tile < layout.tiles(); ++tile) {
    if (layout.present(tile) && layout.face(tile) == face) tiles.push_back(tile);
  }
  return tiles;
}

// Each of these scores the position after it has taken `pair`.
using Taste = int (*)(Layout&, Pair pair);

int one_rule(Layout& after, Pair /*pair*/) { return after.crossed() ? lost : 0; }

int finishing(Layout& after, Pair pair) {
  const std::vector<int> rest = tiles_of(after, after.face(pair.a));
  return rest.empty() ? 2000 : rest.size() == 2 && after.linked({rest[0], rest[1]}) ? 1000 : 0;
}

// The most moves that it can have on offer after one more.
int planner(Layout& after, Pair pair) {
  int most = after.left() == 0 ? 0 : lost;
  for (const Pair next : moves_of(after)) {
    after.remove(next);
    const int open = static_cast<int>(moves_of(after).size());
    if (!after.crossed() && (open > 0 || after.left() == 0)) most = std::max(most, open);
    after.restore(next);
  }
  return most + finishing(after, pair);
}

// It keeps the tiles whose partners are buried.
int hoarder(Layout& after, Pair pair) {
  if (after.crossed() || (after.left() > 0 && moves_of(after).empty())) return lost;
  const std::vector<int> rest = tiles_of(after, after.face(pair.a));
  return finishing(after, pair) + static_cast<int>(std::ranges::count_if(
                                      rest, [&](int tile) { return after.exposed(tile); }));
}

struct Game {
  std::vector<Pair> line;
  bool won = false;
};

Game play_with(Taste taste, Layout layout, Random& random) {
  Game game;
  for (std::vector<Pair> moves; !(moves = moves_of(layout)).empty();) {
    random.shuffle(moves);
    game.line.push_back(std::ranges::max(moves, {}, [&](Pair pair) {
      layout.remove(pair);
      const int score = taste(layout, pair);
      layout.restore(pair);
      return score;
    }));
    layout.remove(game.line.back());
  }
  game.won = layout.left() == 0;
  return game;
}

// How many moves a lost game went on after the one that lost it. Without a shift only.
int moves_after_the_mistake(Board board, const Layout& start, const Game& game) {
  std::size_t played = 0;
  for (; solve(board).solvable; ++played)
    board = play(board, start.cell(game.line[played].a), start.cell(game.line[played].b));
  return static_cast<int>(game.line.size() - played);
}

Recipe recipe_of(const benchmark::State& state) {
  return {.rules = {.classic = true, .shift = static_cast<Shift>(state.range(0))},
          .difficulty = static_cast<Difficulty>(state.range(1))};
}

void shisen_players(benchmark::State& state) {
  constexpr int deals = 30;
  constexpr int games = 10;
  const Recipe recipe = recipe_of(state);
  Random random(1);
  std::vector<int> delays;
  for (auto _ : state) {
    for (int seed = 0; seed < deals; ++seed) {
      const Level level = deal(recipe, 1000 + seed);
      state.counters["random"].value += level.win_rate / deals;
      state.counters["sensible"].value += level.sensible_win_rate / deals;
      Budget budget({});
      const Layout start(level.board, budget);
      for (const auto& [name, taste] : {std::pair<const char*, Taste>("one_rule", one_rule),
                                        {"planner", planner},
                                        {"hoarder", hoarder}}) {
        for (int i = 0; i < games; ++i) {
          const Game game = play_with(taste, start, random);
          state.counters[name].value += game.won ? 1.0 / (deals * games) : 0;
          if (!game.won && taste == planner && !start.shifts() && i < 3)
            delays.push_back(moves_after_the_mistake(level.board, start, game));
        }
      }
    }
  }
  std::ranges::sort(delays);
  if (!delays.empty()) state.counters["median_delay"] = delays[delays.size() / 2];
}
BENCHMARK(shisen_players)
    ->ArgNames({"shift", "difficulty"})
    ->ArgsProduct({{0, 1}, {1, 2, 3}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

double seconds_to_deal(const Recipe& recipe, std::uint64_t seed) {
  const Stopwatch clock;
  benchmark::DoNotOptimize(deal(recipe, seed));
  return clock.seconds();
}

void shisen_deal(benchmark::State& state) {
  double worst = 0;
  std::uint64_t seed = 2000;
  for (auto _ : state) worst = std::max(worst, seconds_to_deal(recipe_of(state), ++seed));
  state.counters["worst_ms"] = 1000 * worst;
}
BENCHMARK(shisen_deal)
    ->ArgNames({"shift", "difficulty"})
    ->ArgsProduct({benchmark::CreateDenseRange(0, 8, 1), {3}})
    ->ArgsProduct({{0, 1}, {1, 2}})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

void shisen_deal_3600_over_360(benchmark::State& state) {
  Recipe recipe = recipe_of(state);
  double small = 0;
  double large = 0;
  std::uint64_t seed = 0;
  for (auto _ : state) {
    recipe.size = {12, 30};
    small += seconds_to_deal(recipe, ++seed);
    recipe.size = {60, 60};
    large += seconds_to_deal(recipe, seed);
  }
  state.counters["ratio"] = large / small;
}
BENCHMARK(shisen_deal_3600_over_360)
    ->ArgNames({"shift", "difficulty"})
    ->Args({0, 0})
    ->Args({1, 0})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

}  // namespace
