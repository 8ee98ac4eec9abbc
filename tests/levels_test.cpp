#include <gmock/gmock.h>

#include <algorithm>

#include "core/random.hpp"
#include "games/shisen/shapes.hpp"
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
    for (const Shift shift : {Shift::none, Shift::down}) {
      const Level level =
          deal({size, {.classic = true, .shift = shift}, size.rows * size.cols / 4}, 1);
      EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
      EXPECT_LE(equal_neighbours(level.board), 18);  // a fair shuffle has about 6
    }
  }
}

TEST(Levels, TheTwinMeasuresEachDifficultyWithinItsBand) {
  for (const Shift shift : {Shift::none, Shift::down}) {
    for (const auto& [difficulty, low, high] : {std::tuple(Difficulty::easy, 0.5, 1.0),
                                                {Difficulty::medium, 0.1, 0.3},
                                                {Difficulty::hard, 0.0, 0.02}}) {
      const Level level = deal({{6, 8}, {.classic = true, .shift = shift}, {}, difficulty}, 3);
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
      parse("3 5\nAB*CD\nBA.DC\n..*..", {.classic = true, .margin = false, .shift = Shift::down});
  const Level level = reshuffle(stuck, 5);
  EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
  EXPECT_TRUE(std::ranges::is_permutation(level.board.cells, stuck.cells));
  for (const int fixed : {2, 7, 10, 11, 12, 13, 14})
    EXPECT_EQ(level.board.cells[fixed], stuck.cells[fixed]);
}

std::string refusal_of(const Recipe& recipe) {
  try {
    deal(recipe, 1);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(Levels, EveryBuiltInLayoutIsWinnableUnderEveryShift) {
  for (const char* name : {"diamond", "gates", "heart", "pyramid", "ring"}) {
    for (int shift = 0; shift <= static_cast<int>(Shift::out_cols); ++shift) {
      const Rules rules{.classic = true, .shift = static_cast<Shift>(shift)};
      Level level = deal({.rules = rules, .layout = name}, shift);
      EXPECT_TRUE(naive::shisen_wins(level.board, level.moves)) << name << shift;
      std::ranges::replace_if(
          level.board.cells, [](const std::string& cell) { return cell.size() > 1; }, "#");
      EXPECT_EQ(level.board.cells, read_layout(name, rules).cells);
    }
  }
}

TEST(Levels, AHardLevelIsWinnableUnderEveryShift) {
  for (int shift = 0; shift <= static_cast<int>(Shift::out_cols); ++shift) {
    const Level level = deal({.rules = {.classic = true, .shift = static_cast<Shift>(shift)},
                              .difficulty = Difficulty::hard},
                             1);
    EXPECT_TRUE(naive::shisen_wins(level.board, level.moves)) << shift;
    EXPECT_LE(level.win_rate, 0.02);
    EXPECT_LE(level.sensible_win_rate, 0.15);
  }
}

TEST(Levels, NamesAndGroupsGiveTheFaces) {
  const Level level = deal({.size = {2, 4},
                            .rules = {.classic = true, .groups = {{"봄", "여름", "가을", "겨울"}}},
                            .names = {"봄", "cat"}},
                           1);
  EXPECT_THAT(level.board.cells, testing::UnorderedElementsAre("봄", "여름", "가을", "겨울", "cat",
                                                               "cat", "cat", "cat"));
  EXPECT_TRUE(naive::shisen_wins(level.board, level.moves));
}

TEST(Levels, ARefusalGivesItsReason) {
  const Rules straight{.classic = true, .bends = 0, .margin = false};
  const std::vector<std::pair<Recipe, std::string>> rows{
      {{.layout = "1 3\n###"}, "odd number of tiles (3)"},
      {{.layout = "1 2\n#x"}, "'#' (a tile)"},
      {{.layout = "hart"}, "heart"},
      {{.layout = "3 4\n***#\n*#**\n****"}, "walls shut off"},
      {{.rules = straight, .layout = "2 2\n#.\n.#"}, "no path leads from [0,0]"},
      {{.size = {2, 2}, .names = {"a", "b", "c"}}, "3 faces do not fit"},
      {{.names = {"a", "a"}}, "twice"},
      {{.size = {2, 2}, .grade = 90}, "which is difficulty 0"},
      {{.dealer = 2}, "no dealer 2"}};
  for (const auto& [recipe, reason] : rows)
    EXPECT_THAT(refusal_of(recipe), testing::HasSubstr(reason));
}

TEST(Levels, AShapeIsRefusedOnlyIfTheTwinCannotClearIt) {
  int refused = 0;
  for_all(60, [&] {
    std::string cells = std::string(2 * static_cast<std::size_t>(draw(1, 4)), '#') + "***";
    cells.resize(12, '.');
    Random(draw(0, 1 << 30)).shuffle(cells);
    const Recipe recipe{.rules = {.classic = true,
                                  .bends = draw(0, 1),
                                  .margin = false,
                                  .shift = static_cast<Shift>(draw(0, 8))},
                        .layout = "3 4\n" + cells.substr(0, 4) + "\n" + cells.substr(4, 4) + "\n" +
                                  cells.substr(8)};
    const bool clearable = naive::shisen(read_layout(recipe.layout, recipe.rules)) == "SOLVABLE";
    const std::string reason = refusal_of(recipe);
    REQUIRE(clearable ? reason.empty() : reason.starts_with("this shape can never be cleared"));
    refused += clearable ? 0 : 1;
  });
  EXPECT_GT(refused, 5);
}

TEST(Levels, TheClosestDealHasItsTrueRating) {
  const Level level = deal({.size = {2, 4}, .difficulty = Difficulty::hard, .closest = true}, 1);
  EXPECT_TRUE(level.missed);
  EXPECT_NEAR(level.win_rate, twin_win_rate(level.board, 1000), 0.08);
}

TEST(Levels, APackRisesAndEachLevelCanBeDealtAgain) {
  Recipe recipe{.size = {6, 8}};
  const std::vector<Level> levels = pack(recipe, 10, 90, 5, seed_from("spring pack"));
  ASSERT_EQ(levels.size(), 5U);
  for (int i = 0; i < 5; ++i) EXPECT_NEAR(levels[i].sensible_win_rate, 0.9 - 0.2 * i, 0.041);
  recipe.grade = levels[3].grade;
  EXPECT_EQ(deal(recipe, levels[3].seed).board.cells, levels[3].board.cells);
}

TEST(Levels, SaysSoWhenARequestCannotBeMet) {
  EXPECT_THROW(deal({{2, 2}, {.classic = true}, 1, Difficulty::hard}, 1), Error);
  EXPECT_THROW(deal({{3, 3}}, 1), Error);
  EXPECT_THROW(reshuffle(parse("1 3\nA*A", {.classic = true, .margin = false}), 1), Error);
}

}  // namespace
}  // namespace myosu::shisen
