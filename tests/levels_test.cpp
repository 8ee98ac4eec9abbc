#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::shisen {
namespace {

double twin_win_rate(const Board& start, int games) {
  Random random(99);
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    Board board = start;
    for (auto pairs = naive::shisen_pairs(board); !pairs.empty();
         pairs = naive::shisen_pairs(board)) {
      const auto [a, b] = random.pick(pairs);
      board = naive::shisen_after(board, a, b);
    }
    wins += naive::shisen_cleared(board) ? 1 : 0;
  }
  return static_cast<double>(wins) / games;
}

int equal_neighbours(const Board& board) {
  int count = 0;
  for (int i = 0; i < board.rows * board.cols; ++i) {
    count += i % board.cols > 0 && board.cells[i] == board.cells[i - 1] ? 1 : 0;
    count += i >= board.cols && board.cells[i] == board.cells[i - board.cols] ? 1 : 0;
  }
  return count;
}

TEST(Levels, EverySizeIsWinnableAndLooksShuffled) {
  for (const Size size : {Size{6, 14}, {9, 16}, {8, 18}, {12, 24}, {14, 26}, {16, 30}}) {
    for (const bool gravity : {false, true}) {
      const Level level =
          deal({size, {.classic = true, .gravity = gravity}, size.rows * size.cols / 4}, 1);
      EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
      EXPECT_LE(equal_neighbours(level.board), 18);  // a fair shuffle has about 6
    }
  }
}

TEST(Levels, TheTwinMeasuresEachDifficultyWithinItsBand) {
  for (const bool gravity : {false, true}) {
    for (const auto& [difficulty, low, high] : {std::tuple(Difficulty::easy, 0.5, 1.0),
                                                {Difficulty::medium, 0.1, 0.3},
                                                {Difficulty::hard, 0.0, 0.02}}) {
      const Level level = deal({{6, 8}, {.classic = true, .gravity = gravity}, {}, difficulty}, 3);
      EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
      for (const double rate : {level.win_rate, twin_win_rate(level.board, 1000)}) {
        EXPECT_GE(rate, low);
        EXPECT_LE(rate, high);
      }
    }
  }
}

TEST(Levels, ReshuffleKeepsCellsAndTiles) {
  const Board stuck =
      parse("3 5\nAB*CD\nBA.DC\n..*..", {.classic = true, .margin = false, .gravity = true});
  const Level level = reshuffle(stuck, 5);
  EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
  EXPECT_TRUE(std::ranges::is_permutation(level.board.cells, stuck.cells));
  for (const int fixed : {2, 7, 10, 11, 12, 13, 14})
    EXPECT_EQ(level.board.cells[fixed], stuck.cells[fixed]);
}

TEST(Levels, SaysSoWhenARequestCannotBeMet) {
  EXPECT_THROW(deal({{2, 2}, {.classic = true}, 1, Difficulty::hard}, 1), Error);
  EXPECT_THROW(deal({{3, 3}}, 1), Error);
  EXPECT_THROW(reshuffle(parse("1 3\nA*A", {.classic = true, .margin = false}), 1), Error);
}

}  // namespace
}  // namespace myosu::shisen
