// The search by layers, and its move lister.
#include <gtest/gtest.h>

#include <thread>

#include "core/random.hpp"
#include "games/shisen/beam.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::shisen {
namespace {

constexpr std::size_t ample_bytes = std::size_t{64} << 20;

// Faces have four tiles, or two if `faces` is more than half of `pairs`.
Board lane_deal(Size size, Shift shift, int pairs, int faces, Random random) {
  Board board{size.rows, size.cols, {}, {.classic = true, .shift = shift}};
  for (int i = 0; i < 2 * pairs; ++i) board.cells.push_back(std::to_string(i / 2 % faces));
  board.cells.resize(size.rows * size.cols, ".");
  random.shuffle(board.cells);
  return board;
}

Board any_lane_deal(int least_lines, int most_lines, int most_length, int most_pairs) {
  using enum Shift;
  const Shift shift = std::array{left, right, in_rows, in_rows, down, up, in_cols}[draw(0, 6)];
  const int lines = draw(least_lines, most_lines);
  const int length = draw(lines + 1, most_length);
  const int pairs = std::clamp(lines * length / 2 - draw(0, 1) * draw(0, 3), 1, most_pairs);
  return lane_deal(upright(shift) ? Size{length, lines} : Size{lines, length}, shift, pairs,
                   std::min(draw((pairs + 1) / 2, pairs), PackedDeal::most_faces),
                   Random(draw(0, 1 << 30)));
}

struct BeamResult {
  std::optional<bool> won;
  std::vector<Pair> line;
  std::uint64_t nodes = 0;

  friend bool operator==(const BeamResult&, const BeamResult&) = default;
};

BeamResult by_beam(const Board& board, std::size_t width, std::size_t bytes = ample_bytes,
                   const Limits& limits = {}) {
  Budget budget(limits);
  const Layout start(board, budget);
  REQUIRE(PackedDeal::fits(start));
  BeamSearch search(start, budget, bytes);
  const std::optional<bool> won = search.run(width);
  REQUIRE(won != true || naive::shisen_wins(board, start.replay(board, search.line())));
  return {won, search.line(), budget.progress().nodes};
}

TEST(ShisenBeam, ABatchListsTheMovesOfTheTwin) {
  for_all(150, [] {
    Board board = any_lane_deal(1, 12, 18, 84);
    settle(board);
    Budget budget({});
    Layout now(board, budget);
    const PackedDeal deal(now);
    Batch batch(deal);
    Random random(draw(0, 1 << 30));
    std::array<Packed, Batch::size> positions{};
    // Any equal tiles are taken, linked or not, so that every game reaches its thin end.
    for (Packed position = deal.full; now.left() > 0;) {
      const int own = random.below(positions.size());
      positions[own] = position;
      batch.load(positions);
      std::vector<Pair> listed;
      std::vector<PackedDeal::Match> present;
      for (std::size_t i = 0; i < deal.matches.size(); ++i) {
        const Pair pair = deal.matches[i].pair;
        if (batch.linked(i)[own] != 0) listed.push_back(pair);
        if (now.present(pair.a) && now.present(pair.b)) present.push_back(deal.matches[i]);
      }
      std::vector<Pair> expected;
      for (const auto& [a, b] : naive::shisen_pairs(board))
        expected.emplace_back(now.tile_at(a), now.tile_at(b));
      REQUIRE(std::ranges::is_permutation(listed, expected));
      const PackedDeal::Match match = random.pick(present);
      board = naive::shisen_after(board, now.cell(match.pair.a), now.cell(match.pair.b));
      now.remove(match.pair);
      position = position ^ match.change;
    }
  });
}

TEST(ShisenBeam, ASweepAgreesWithTheTwinAndABeamNeverDisagrees) {
  int impossible = 0;
  int undecided = 0;
  for_all(600, [&] {
    const Board board = any_lane_deal(1, 4, 6, 12);
    const bool solvable = naive::shisen(board) == "SOLVABLE";
    REQUIRE(by_beam(board, BeamSearch::no_width).won == solvable);
    const std::optional<bool> narrow = by_beam(board, draw(1, 4)).won;
    REQUIRE(narrow != !solvable);
    REQUIRE(by_beam(board, BeamSearch::no_width, draw(0, 4000)).won != !solvable);
    impossible += solvable ? 0 : 1;
    undecided += narrow ? 0 : 1;
  });
  EXPECT_GT(impossible, 20);
  EXPECT_GT(undecided, 5);
}

TEST(ShisenBeam, ASweepWithoutRoomProvesNoLoss) {
  const Board board = lane_deal({8, 18}, Shift::left, 72, 36, Random(1));
  EXPECT_NE(by_beam(board, BeamSearch::no_width, 1 << 16).won, false);
  Budget shared({}, 2);
  BeamSearch search(Layout(board, shared), shared, 1 << 16);
  EXPECT_THROW(search.run(BeamSearch::no_width), NeedsAllMemory);
}

TEST(ShisenBeam, ACensusRatesATileByHowSeldomItIsGone) {
  Budget budget({});
  const PackedDeal deal(Layout(lane_deal({4, 6}, Shift::left, 12, 12, Random(1)), budget));
  // The first pair is gone in all eight positions, and each of the next eight pairs in one.
  Layer layer(64);
  Layer::Writer writer;
  for (int i = 1; i <= 8; ++i)
    writer.add(layer, std::array{deal.full ^ deal.matches[0].change ^ deal.matches[i].change});
  writer.flush(layer);
  layer.seal(0);
  Batch batch(deal);
  Census census(deal);
  census.add(layer, batch);
  EXPECT_EQ(census.tile(deal.matches[0].pair.a)[0], 0);
  EXPECT_NEAR(census.tile(deal.matches[1].pair.a)[0], 3 * 3, 1);
  EXPECT_EQ(census.tile(deal.matches[9].pair.b)[0], 48);
}

TEST(ShisenBeam, TheFittedWeightsWinMoreThanChanceAlone) {
  for (const Shift shift : {Shift::left, Shift::in_rows}) {
    int fitted = 0;
    int by_chance = 0;
    for (int seed = 0; seed < 30; ++seed) {
      const Board board = lane_deal({8, 18}, shift, 72, 36, Random(seed));
      fitted += by_beam(board, 64).won == true ? 1 : 0;
      Budget budget({});
      BeamSearch search(Layout(board, budget), budget, ample_bytes);
      by_chance += search.run(64, {}, {}) == true ? 1 : 0;
    }
    EXPECT_GT(fitted, 2 * by_chance + 2);
  }
}

TEST(Threads, ChangeNothingInAShisenBeam) {
  for (const Shift shift : {Shift::left, Shift::in_rows}) {
    const Board board = lane_deal({6, 12}, shift, 36, 18, Random(1));
    const BeamResult alone = by_beam(board, 3000);
    EXPECT_GT(alone.nodes, 50'000);
    EXPECT_EQ(by_beam(board, 3000, ample_bytes, {.threads = 3}), alone);
    EXPECT_EQ(by_beam(board, BeamSearch::no_width, 1 << 20, {.threads = 2}),
              by_beam(board, BeamSearch::no_width, 1 << 20));
  }
}

TEST(Threads, AShisenSweepStopsWhenItsCallerAsks) {
  const Board board = lane_deal({8, 18}, Shift::left, 72, 36, Random(1));
  const auto stop = [caller = std::this_thread::get_id()](const Progress&) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    return false;
  };
  Budget budget({.threads = 2, .on_progress = stop});
  BeamSearch search(Layout(board, budget), budget, ample_bytes);
  EXPECT_THROW(while (true) search.run(BeamSearch::no_width), GaveUp);
}

}  // namespace
}  // namespace myosu::shisen
