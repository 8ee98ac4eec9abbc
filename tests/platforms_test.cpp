#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "games/platforms/rules.hpp"
#include "games/platforms/solver.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::platforms {
namespace {

Board full(int rows, int cols, Cell a, Cell b) {
  return {rows, cols, std::vector<bool>(rows * cols, true), a, b};
}

// A blob of few enough platforms for the twin, and as many specks that nobody can reach.
Board sparse(Size size, int platforms, Random& random) {
  Board board{size.rows, size.cols, std::vector<bool>(size.rows * size.cols)};
  std::vector<Cell> blob{cell_at(board, random.below(board.cells.size()))};
  board.cells[index_of(board, blob[0])] = true;
  while (std::ssize(blob) < std::min(platforms, size.rows * size.cols)) {
    const Cell cell = step(random.pick(blob), random.pick(directions));
    if (!inside(board, cell) || is_platform(board, cell)) continue;
    board.cells[index_of(board, cell)] = true;
    blob.push_back(cell);
  }
  for (int i = 0; i < 3; ++i) board.cells[random.below(board.cells.size())] = true;
  for (int i = 0; i < 2; ++i) board.cells[index_of(board, random.pick(blob))] = false;
  board.a = random.pick(blob);
  board.b = random.pick(blob);
  board.cells[index_of(board, board.a)] = board.cells[index_of(board, board.b)] = true;
  board.turn = random.percent(50) ? Player::a : Player::b;
  return board;
}

Board any_board() {
  Random random(draw(0, 1 << 30));
  const std::vector<Size> sizes{{4, 4},   {5, 5},  {4, 6},  {6, 5},   {10, 10},
                                {11, 11}, {8, 16}, {14, 9}, {2, 64},  {1, 128},
                                {128, 1}, {42, 3}, {9, 14}, {1, 127}, {10, 12}};
  return sparse(random.pick(sizes), draw(2, 24), random);
}

// The two have wandered about a full board, which leaves rings and corridors as real games do.
Board after_wandering(Size size, int platforms_left) {
  Random random(draw(0, 1 << 30));
  const auto anywhere = [&] { return cell_at(size, random.below(size.rows * size.cols)); };
  Board board = full(size.rows, size.cols, anywhere(), anywhere());
  while (std::ranges::count(board.cells, true) > platforms_left) {
    std::vector<Cell> options = moves(board);
    std::erase(options, place_of(board, other(board.turn)));
    board = options.empty() ? full(size.rows, size.cols, anywhere(), anywhere())
                            : play(board, random.pick(options));
  }
  return board;
}

Board turned(const Board& board) {
  const auto map = [&](Cell cell) { return Cell{cell.col, board.rows - 1 - cell.row}; };
  Board image{board.cols, board.rows, board.cells, map(board.a), map(board.b)};
  for (int i = 0; i < board.rows * board.cols; ++i)
    image.cells[index_of(image, map(cell_at(board, i)))] = board.cells[i];
  return image;
}

Board mirrored(const Board& board) {
  const auto map = [&](Cell cell) { return Cell{cell.row, board.cols - 1 - cell.col}; };
  Board image{board.rows, board.cols, board.cells, map(board.a), map(board.b)};
  for (int i = 0; i < board.rows * board.cols; ++i)
    image.cells[index_of(image, map(cell_at(board, i)))] = board.cells[i];
  return image;
}

TEST(Platforms, AnswersTheOfficialSamples) {
  EXPECT_EQ(answer(parse("[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]")), 5);
  EXPECT_EQ(answer(parse("[[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2]")), 4);
  EXPECT_EQ(answer(parse("[[1,1,1,1,1]], [0,0], [0,4]")), 4);
  EXPECT_EQ(answer(parse("[[1]], [0,0], [0,0]")), 0);
}

int answer_on_two_threads(const Board& board, std::optional<std::size_t> memory_mib = {}) {
  Budget budget({.memory_mib = memory_mib, .threads = 2});
  return answer(board, budget, {.alone_nodes = 0, .least_divided_cells = 0});
}

TEST(Platforms, AgreesWithItsTwinOnEveryPositionUpTo3x4) {
  for (int rows = 1; rows <= 3; ++rows) {
    for (int cols = 1; cols <= 4; ++cols) {
      const int cells = rows * cols;
      Board board = full(rows, cols, {}, {});
      for (int mask = 1; mask < 1 << cells; ++mask) {
        for (int i = 0; i < cells; ++i) board.cells[i] = (mask >> i & 1) != 0;
        for (int pair = 0; pair < cells * cells; ++pair) {
          if ((mask >> pair / cells & mask >> pair % cells & 1) == 0) continue;
          board.a = cell_at(board, pair / cells);
          board.b = cell_at(board, pair % cells);
          const int expected = naive::platforms(board);
          ASSERT_EQ(answer(board), expected) << rows << "x" << cols << " " << mask << " " << pair;
          ASSERT_EQ(answer(board, {.memory_mib = 0, .threads = 2}), expected);
        }
      }
    }
  }
}

TEST(Platforms, EveryMoveOfTheLineAndEveryHintIsExact) {
  for_all(600, [] {
    Board board = any_board();
    const Solution solution = solve(board);
    const std::vector<Hint> hints = hint(board);
    REQUIRE(hints.size() == moves(board).size());
    REQUIRE(hints.empty() || hints[0].length == solution.answer);
    for (const Hint& move : hints) {
      const int length = naive::platforms(play(board, move.to)) + 1;
      REQUIRE(move.length == length && (move.winner == board.turn) == (length % 2 == 1));
    }
    int left = naive::platforms(board);
    REQUIRE(solution.answer == left && std::ssize(solution.moves) == left);
    for (const Cell to : solution.moves) {
      board = play(board, to);
      REQUIRE(naive::platforms(board) == --left);
    }
    REQUIRE(moves(board).empty() && board.turn != solution.winner);
  });
}

TEST(Platforms, AgreesWithItsTwinOnSparseBoardsWhateverTheTable) {
  for_all(3000, [] {
    const Board board = any_board();
    const int expected = naive::platforms(board);
    REQUIRE(answer(board) == expected);
    REQUIRE(answer(board, {.memory_mib = 0}) == expected);
  });
}

TEST(Platforms, AgreesWithItsTwinInMiddleGames) {
  for_all(3000, [] {
    const Board board = after_wandering({draw(4, 6), draw(5, 6)}, draw(14, 25));
    const int expected = naive::platforms(board);
    REQUIRE(answer(board) == expected);
    // The script cache now has one slot, so scripts are also replayed where they do not belong.
    REQUIRE(answer(board, {.memory_mib = 0}) == expected);
    Budget budget({});
    REQUIRE(answer(board, budget, {.lanes = false}) == expected);
  });
}

// These boards fit words of 64 bits only without an unused column. So the end of a row is next to
// the start of the next row in the word. The platforms run along both sides.
TEST(Platforms, NoStepLeavesOneSideOfTheBoardForTheOther) {
  for_all(1000, [] {
    const Size size = std::array<Size, 3>{{{11, 11}, {14, 9}, {25, 5}}}[draw(0, 2)];
    Board board{size.rows, size.cols, std::vector<bool>(size.rows * size.cols)};
    const int top = draw(0, size.rows - 3);
    const auto near_a_side = [&] {
      return Cell{draw(top, std::min(top + 4, size.rows - 1)),
                  (size.cols + draw(-2, 1)) % size.cols};
    };
    for (int i = 0; i < 30; ++i) board.cells[index_of(board, near_a_side())] = true;
    board.a = near_a_side();
    board.b = near_a_side();
    board.cells[index_of(board, board.a)] = board.cells[index_of(board, board.b)] = true;
    REQUIRE(answer(board) == naive::platforms(board));
  });
}

TEST(Platforms, ABoardAgreesWithItsCopyInTheCornerOf11x11) {
  for_all(200, [] {
    const Board board = after_wandering({7, 7}, draw(30, 42));
    const auto shifted = [](Cell cell) { return Cell{cell.row + 4, cell.col + 4}; };
    Board copy{11, 11, std::vector<bool>(121), shifted(board.a), shifted(board.b), board.turn};
    for (int i = 0; i < 49; ++i)
      copy.cells[index_of(copy, shifted(cell_at(board, i)))] = board.cells[i];
    copy.fallen = board.fallen;
    REQUIRE(answer(copy) == answer(board));
  });
}

TEST(Platforms, LanesChangeNeitherTheAnswerNorTheNodes) {
  for_all(200, [] {
    const Board board = after_wandering({draw(6, 7), draw(7, 8)}, draw(30, 42));
    Budget with({});
    Budget without({});
    REQUIRE(answer(board, with) == answer(board, without, {.lanes = false}));
    REQUIRE(with.progress().nodes == without.progress().nodes);
  });
}

TEST(Platforms, ReplayingScriptsChangesNoAnswer) {
  std::array<std::uint64_t, 2> nodes{};
  for_all(300, [&] {
    const Board board = after_wandering({7, draw(7, 8)}, draw(30, 40));
    Budget with({});
    Budget without({});
    const int expected = answer(board, without, {.replay = false});
    REQUIRE(answer(board, with) == expected);
    nodes[0] += with.progress().nodes;
    nodes[1] += without.progress().nodes;
  });
  EXPECT_LT(nodes[0], nodes[1]);
}

TEST(Platforms, MeetingHeadOnChangesNoAnswer) {
  std::array<std::uint64_t, 2> nodes{};
  for_all(1000, [&] {
    const Board board = after_wandering({7, draw(7, 8)}, draw(30, 40));
    Budget with({});
    Budget without({});
    REQUIRE(answer(board, with) == answer(board, without, {.head_on = false}));
    nodes[0] += with.progress().nodes;
    nodes[1] += without.progress().nodes;
  });
  EXPECT_LT(nodes[0], nodes[1]);
}

TEST(Threads, AgreeWithTheTwinOnSparseBoards) {
  for_all(2000, [] {
    const Board board = any_board();
    REQUIRE(answer_on_two_threads(board, draw(0, 1)) == naive::platforms(board));
  });
}

TEST(Threads, ChangeNeitherTheAnswerNorTheLine) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Board board = generate({8, 8}, seed);
    const Solution alone = solve(board);
    EXPECT_EQ(solve(board, {.threads = 2}).moves, alone.moves);
    EXPECT_EQ(solve(board, {.memory_mib = 1, .threads = 3}).moves, alone.moves);
    EXPECT_EQ(answer_on_two_threads(board), alone.answer);
  }
}

// Any change to the cut-offs, the table or the move order shows here. After a deliberate one, run
// the benchmark, and write down the new count.
TEST(Platforms, TheNodeCountSignatureHolds) {
  Budget budget({});
  EXPECT_EQ(answer(full(7, 7, {1, 1}, {5, 3}), budget), 44);
  EXPECT_EQ(answer(full(8, 8, {1, 1}, {6, 5}), budget), 62);
  EXPECT_EQ(budget.progress().nodes, 523'966U);
}

TEST(Platforms, RotationsAndReflectionsAgreeOnBigBoards) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Board board = generate({7, 8}, seed);
    const int expected = answer(board);
    for (int turn = 0; turn < 4; ++turn) {
      board = turned(board);
      EXPECT_EQ(answer(board), expected);
      EXPECT_EQ(answer(mirrored(board)), expected);
    }
  }
}

TEST(Platforms, EveryMoveOfABigBoardsLineLeavesOneFewer) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Board board = generate({8, 8}, seed);
    const Solution solution = solve(board);
    int left = solution.answer;
    for (const Cell to : solution.moves) {
      board = play(board, to);
      ASSERT_EQ(answer(board), --left);
    }
    EXPECT_EQ(left, 0);
  }
}

TEST(Platforms, GivesUpWithWhatIsProved) {
  const Board board = full(11, 11, {4, 3}, {6, 6});
  try {
    answer(board, {.on_progress = [](const Progress& so_far) { return !so_far.min_length; }});
    FAIL();
  } catch (const GaveUp& reason) {
    EXPECT_GT(reason.progress().min_length, 10);
    EXPECT_EQ(reason.progress().max_length, 121);
  }
  EXPECT_THROW(answer(board, {.seconds = 0.05, .threads = 2}), GaveUp);

  for (const Hint& move : hint(board, {.seconds = 0.01})) EXPECT_FALSE(move.length);
}

TEST(Platforms, RefusesInvalidBoardsAndMoves) {
  EXPECT_THROW(answer({1, 2, {true, false}, {0, 0}, {0, 1}}), Error);
  EXPECT_THROW(answer(full(2, 2, {0, 0}, {2, 0})), Error);
  EXPECT_THROW(answer(full(12, 12, {0, 0}, {1, 1})), Error);
  EXPECT_THROW(play(full(2, 2, {0, 0}, {0, 1}), {1, 1}), Error);
}

}  // namespace
}  // namespace myosu::platforms
