#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "games/coin/generator.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::coin {
namespace {

Board any_board() {
  Board board{draw(1, 7), draw(1, 7)};
  const int holes = draw(0, 60);
  for (int i = 0; i < board.rows * board.cols; ++i)
    board.cells += i > 0 && draw(1, 100) <= holes ? 'H' : static_cast<char>('0' + draw(1, 5));
  return board;
}

bool replays(const Board& board, const Solution& solution) {
  const std::vector<Cell>& path = solution.path;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const char digit = board.cells.at(path[i].row * board.cols + path[i].col);
    if (digit == 'H' || path[i].col < 0 || path[i].col >= board.cols) return false;
    if (i + 1 == path.size()) break;
    const int down = std::abs(path[i + 1].row - path[i].row);
    const int across = std::abs(path[i + 1].col - path[i].col);
    if (down * across != 0 || down + across != digit - '0') return false;
  }
  const std::set<Cell> distinct(path.begin(), path.end() - 1);
  return path[0] == Cell{} && distinct.size() + 1 == path.size() &&
         (solution.answer == endless ? distinct.contains(path.back())
                                     : std::ssize(path) == solution.answer);
}

TEST(Coin, AnswersTheOfficialSamples) {
  EXPECT_EQ(answer(parse("3 7\n3942178\n1234567\n9123532")), 5);
  EXPECT_EQ(answer(parse("1 10\n2H3HH4HHH5")), 4);
  EXPECT_EQ(answer(parse("4 4\n3994\n9999\n9999\n2924")), -1);
  EXPECT_EQ(answer(parse("4 6\n123456\n234567\n345678\n456789")), 4);
  EXPECT_EQ(answer(parse("1 1\n9")), 1);
  EXPECT_EQ(answer(parse("3 7\n2H9HH11\nHHHHH11\n9HHHH11")), 2);
}

TEST(Coin, AgreesWithItsTwinAndReplays) {
  for_all(3000, [] {
    const Board board = any_board();
    const Solution solution = solve(board);
    REQUIRE(solution.answer == naive::coin(board));
    REQUIRE(replays(board, solution));
    const std::vector<Hint> hints = hint(board);
    REQUIRE(hints.size() == 4 && hints[0].length == solution.answer);
    for (const Hint& move : hints) {
      const int rest = naive::coin(board, move.to);
      REQUIRE(move.length == (rest < 0 ? endless : rest + 1));
      REQUIRE(answer(play(board, move.to)) == rest);
    }
  });
}

TEST(Coin, FollowsARouteOfAMillionMovesWithoutRecursion) {
  EXPECT_EQ(answer(lattice({50, 50})), 66);
  EXPECT_EQ(answer(lattice({1, 1'500'000})), 1'000'000);
}

TEST(Coin, GeneratesLongGamesAndSomeCycles) {
  int long_games = 0;
  int cycles = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Board board = generate({50, 50}, seed);
    const Solution solution = solve(board);
    EXPECT_TRUE(replays(board, solution));
    long_games += solution.answer > 1000 ? 1 : 0;
    cycles += solution.answer == endless ? 1 : 0;
  }
  EXPECT_GE(long_games, 6);
  EXPECT_GE(cycles, 1);
}

TEST(Coin, ASingleRouteOfOverAThousandMovesFitsTheJudgesBoard) {
  Random random(1);
  Board board = single_route({50, 50}, 1010, random);
  EXPECT_GE(answer(board), 1010);
  for (const Cell at : solve(board).path) {
    board.start = at;
    EXPECT_LE(std::ranges::count_if(moves(board),
                                    [&](Cell to) { return play(board, to).start.has_value(); }),
              1);
  }
}

TEST(Coin, RefusesInvalidBoardsAndMoves) {
  EXPECT_THROW(answer({2, 2, "111"}), Error);
  EXPECT_THROW(answer({1, 2, "10"}), Error);
  EXPECT_THROW(answer({1, 2, "H1"}), Error);
  EXPECT_THROW(play({1, 2, "11"}, {0, 2}), Error);
}

}  // namespace
}  // namespace myosu::coin
