// What the search over orders carries from one attempt to the next.
#include <gtest/gtest.h>

#include "games/shisen/dead_ends.hpp"
#include "games/shisen/guide.hpp"

namespace myosu::shisen {
namespace {

TEST(ShisenRestarts, TheTableKeepsItsPositionsWhenItGrowsToTheLimit) {
  constexpr Word64 positions = 13'000;
  Budget budget({.memory_mib = 1});
  DeadEnds table(1, budget);
  const auto key_of = [](Word64 i) { return std::array{Random(i).next() & ~Word64{3}}; };
  for (Word64 i = 0; i < positions; ++i) table.insert(key_of(i), i);
  Word64 kept = 0;
  for (Word64 i = 0; i < positions; ++i) {
    const std::array before{key_of(i)[0] | 3};
    const Word64* notes = table.find(table.hash_of(key_of(i)), before, {0, 1});
    kept += notes != nullptr && *notes == i ? 1 : 0;
  }
  EXPECT_GT(kept, positions * 9 / 10);
}

// Tile i goes with tile i + `gap`.
std::vector<Pair> line_of_moves(int moves, int gap) {
  std::vector<Pair> line;
  line.reserve(moves);
  for (int tile = 0; tile < moves; ++tile) line.emplace_back(tile, tile + gap);
  return line;
}

TEST(ShisenRestarts, TheLongestLineGuidesUntilItHasFailedForLong) {
  const std::vector<Pair> longer = line_of_moves(30, 30);
  const std::vector<Pair> shorter = line_of_moves(20, 31);
  Guide guide(80);
  const auto times_favoured = [&](int attempts) {
    std::pair<int, int> times;
    for (int i = 0; i < attempts; ++i) {
      guide.begin_attempt(shorter);
      times.first += guide.favour(longer[0], 0) > 0 ? 1 : 0;
      times.second += guide.favour(shorter[0], 0) > 0 ? 1 : 0;
    }
    return times;
  };
  guide.begin_attempt(longer);
  EXPECT_EQ(times_favoured(5), std::pair(0, 0));
  const auto early = times_favoured(200);
  EXPECT_GT(early.first, 100);
  EXPECT_LT(early.first, 180);
  EXPECT_EQ(early.second, 0);
  times_favoured(100);
  const auto late = times_favoured(200);
  EXPECT_EQ(late.first, 0);
  EXPECT_GT(late.second, 100);
}

}  // namespace
}  // namespace myosu::shisen
