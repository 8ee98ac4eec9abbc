#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "games/shisen/blockers.hpp"
#include "games/shisen/ordering.hpp"
#include "games/shisen/rules.hpp"
#include "naive/naive.hpp"
#include "support/property.hpp"

namespace myosu::shisen {
namespace {

Board shuffled(Size size, const Rules& rules, int pairs, int faces, int walls, Random random) {
  Board board{size.rows, size.cols, {}, rules};
  for (int i = 0; i < 2 * pairs; ++i)
    board.cells.emplace_back(1, static_cast<char>('A' + i / 2 % faces));
  board.cells.insert(board.cells.end(), walls, "*");
  board.cells.resize(size.rows * size.cols, ".");
  random.shuffle(board.cells);
  return board;
}

Board any_board(bool classic) {
  const Size size{draw(1, 5), draw(2, 5)};
  const Rules rules{classic, draw(0, 4), draw(0, 1) == 1,
                    draw(0, 1) == 1 ? Shift::down : Shift::none};
  const int pairs = std::clamp(size.rows * size.cols / 2 - draw(0, 2), 1, 9);
  return shuffled(size, rules, pairs, classic ? draw(1, pairs) : pairs, draw(0, 3),
                  Random(draw(0, 1 << 30)));
}

void require_exact(const Board& board) {
  const Solution solution = solve(board);
  REQUIRE(solution.answer == naive::shisen(board));
  REQUIRE(solve(board, {.memory_mib = 0}).answer == solution.answer);
  REQUIRE(solution.solvable ? naive::shisen_wins(board, solution.moves) : solution.moves.empty());
  const std::vector<Hint> hints = hint(board);
  REQUIRE(hints.size() == naive::shisen_pairs(board).size());
  REQUIRE(std::ranges::is_sorted(hints, std::greater{}, &Hint::solvable));
  for (const auto& [move, solvable] : hints) {
    REQUIRE(naive::shisen_legal(board, move));
    const Board next = play(board, move.path.front(), move.path.back());
    REQUIRE(next.cells == naive::shisen_after(board, move.path.front(), move.path.back()).cells);
    REQUIRE(solvable == (naive::shisen(next) != "IMPOSSIBLE"));
  }
}

TEST(Shisen, AnswersTheOfficialSamples) {
  EXPECT_EQ(solve(parse("3 3\nDBA\nC*A\nCDB")).answer, "ABCD");
  EXPECT_EQ(solve(parse("2 4\nNRYN\nARYA")).answer, "RYAN");
  EXPECT_EQ(solve(parse("4 4\n.ZI.\nM.**\nMZU.\n.IU.")).answer, "MUZI");
  EXPECT_EQ(solve(parse("2 2\nAB\nBA")).answer, "IMPOSSIBLE");
}

TEST(Shisen, JudgeRulesAgreeWithTheTwin) {
  for_all(1000, [] { require_exact(any_board(false)); });
}

TEST(Shisen, ClassicRulesAgreeWithTheTwin) {
  int impossible = 0;
  for_all(2500, [&] {
    const Board board = any_board(true);
    require_exact(board);
    impossible += solve(board).solvable ? 0 : 1;
  });
  EXPECT_GT(impossible, 500);
}

std::optional<bool> by_orders(const Board& board, DeadParts::Effort effort,
                              std::uint64_t* nodes = nullptr) {
  Budget budget({});
  const Layout start(board, budget);
  OrderSearch orders(start, budget, effort);
  std::optional<bool> won;
  for (int round = 0; !won; ++round) won = orders.attempt(round);
  REQUIRE(!*won || naive::shisen_wins(board, start.replay(board, orders.line())));
  if (nodes != nullptr) *nodes += budget.progress().nodes;
  return won;
}

TEST(Shisen, EveryShiftAgreesWithTheTwin) {
  for (int shift = 1; shift <= static_cast<int>(Shift::out_cols); ++shift) {
    int impossible = 0;
    for_all(400, [&] {
      Board board = any_board(true);
      board.rules.shift = static_cast<Shift>(shift);
      if (draw(0, 3) == 0) board.rules.groups = {{"C", "A", "Z"}};
      require_exact(board);
      REQUIRE(by_orders(board, DeadParts::Effort::full) == solve(board).solvable);
      impossible += solve(board).solvable ? 0 : 1;
    });
    EXPECT_GT(impossible, 50) << shift;
  }
}

TEST(Shisen, DeadPartsAndGhostsChangeNoAnswer) {
  int impossible = 0;
  for_all(3000, [&] {
    const Rules rules{
        .classic = true, .margin = draw(0, 1) == 1, .shift = static_cast<Shift>(draw(0, 8))};
    const int walls = draw(0, 2);
    const Board board =
        shuffled({6, 7}, rules, 21 - walls, draw(7, 14), walls, Random(draw(0, 1 << 30)));
    const std::optional<bool> won = by_orders(board, DeadParts::Effort::none);
    REQUIRE(by_orders(board, DeadParts::Effort::full) == won);
    impossible += won == false ? 1 : 0;
  });
  EXPECT_GT(impossible, 200);
  EXPECT_LT(impossible, 2800);
}

TEST(Shisen, GhostsChangeNoAnswerWhereEveryFaceHasFourTiles) {
  int impossible = 0;
  for_all(4000, [&] {
    const Rules rules{.classic = true,
                      .bends = draw(1, 3),
                      .margin = draw(0, 1) == 1,
                      .shift = static_cast<Shift>(draw(0, 8))};
    const Board board = shuffled({6, 7}, rules, 20, 10, draw(0, 2), Random(draw(0, 1 << 30)));
    const std::optional<bool> won = by_orders(board, DeadParts::Effort::none);
    REQUIRE(by_orders(board, DeadParts::Effort::sparing) == won);
    impossible += won == false ? 1 : 0;
  });
  EXPECT_GT(impossible, 400);
}

TEST(Shisen, NewMovesAreAllTheMoves) {
  for_all(500, [] {
    const Rules rules{.classic = true,
                      .bends = draw(0, 3),
                      .margin = draw(0, 1) == 1,
                      .shift = static_cast<Shift>(draw(0, 8))};
    Random random(draw(0, 1 << 30));
    Budget budget({});
    Layout now(shuffled({8, 11}, rules, draw(30, 41), draw(4, 20), draw(0, 5), random), budget);
    now.settle();
    NewMoves new_moves(now);
    std::vector<Pair> listed;
    now.list_moves(listed);
    while (!listed.empty()) {
      std::vector<Pair> updated = listed;
      const Pair last = random.pick(listed);
      now.remove(last);
      new_moves.append(now, last, 0, updated);
      updated.erase(updated.begin(), updated.begin() + std::ssize(listed));
      listed.clear();
      now.list_moves(listed);
      REQUIRE(std::ranges::is_permutation(updated, listed));
    }
  });
}

TEST(Shisen, TheSkylineListsAllTheMoves) {
  std::size_t compared = 0;
  for_all(1500, [&] {
    const Rules rules{.classic = true, .shift = static_cast<Shift>(draw(1, 4))};
    Random random(draw(0, 1 << 30));
    const Size size{draw(1, 12), draw(2, 24)};
    const int pairs = std::clamp(size.rows * size.cols / 2 - draw(0, 8), 1, 96);
    const int faces = std::min(draw((pairs + 1) / 2, pairs), 48);
    Board board{size.rows, size.cols, {}, rules};
    for (int i = 0; i < 2 * pairs; ++i) board.cells.push_back(std::to_string(i / 2 % faces));
    board.cells.resize(size.rows * size.cols, ".");
    random.shuffle(board.cells);
    Budget budget({});
    Layout now(board, budget);
    now.settle();
    if (!Skyline::fits(now)) return;
    Skyline skyline(now);
    std::vector<Pair> line;
    for (int step = 0; step < 200; ++step, ++compared) {
      std::vector<Pair> listed;
      std::vector<Pair> seen;
      now.list_moves(listed);
      skyline.follow(line);
      skyline.list_moves(seen);
      REQUIRE(std::ranges::is_permutation(seen, listed));
      if (listed.empty() && line.empty()) break;
      if (listed.empty() || (!line.empty() && random.percent(10))) {
        now.restore(line.back());
        line.pop_back();
      } else {
        now.remove(line.emplace_back(random.pick(listed)));
      }
    }
  });
  EXPECT_GT(compared, 100'000);
}

TEST(Shisen, TheSkylineFitsNoOtherRules) {
  const auto fits = [](const Rules& rules, int faces, int walls) {
    Board board{2, 6, {}, rules};
    for (int i = 0; i < 8; ++i) board.cells.push_back(std::to_string(i % faces));
    board.cells.resize(8 + walls, "*");
    board.cells.resize(12, ".");
    Budget budget({});
    return Skyline::fits(Layout(board, budget));
  };
  const Rules down{.classic = true, .shift = Shift::down};
  EXPECT_TRUE(fits(down, 2, 0));
  EXPECT_FALSE(fits(down, 1, 0));
  EXPECT_FALSE(fits(down, 2, 1));
  EXPECT_FALSE(fits({.classic = true}, 2, 0));
  EXPECT_FALSE(fits({.classic = true, .shift = Shift::in_cols}, 2, 0));
  EXPECT_FALSE(fits({.classic = true, .bends = 3, .shift = Shift::down}, 2, 0));
  EXPECT_FALSE(fits({.classic = true, .margin = false, .shift = Shift::down}, 2, 0));
}

TEST(Shisen, UpSearchesAsDownDoesOnTheMirrorImage) {
  for_all(30, [] {
    const Board down = shuffled({6, 10}, {.classic = true, .shift = Shift::down}, 30, 15, 0,
                                Random(draw(0, 1 << 30)));
    Board up{6, 10, {}, {.classic = true, .shift = Shift::up}};
    for (int i = 0; i < 60; ++i) up.cells.push_back(down.cells[(5 - i / 10) * 10 + i % 10]);
    std::array<std::uint64_t, 2> nodes{};
    REQUIRE(by_orders(down, DeadParts::Effort::sparing, &nodes[0]) ==
            by_orders(up, DeadParts::Effort::sparing, &nodes[1]));
    REQUIRE(nodes[0] == nodes[1]);
  });
}

// Too big for the twin, and slow enough to be won or lost under a guide.
TEST(Shisen, RestartsChangeNoAnswerAlongLongRows) {
  int impossible = 0;
  for_all(60, [&] {
    const Rules rules{
        .classic = true, .margin = false, .shift = draw(0, 1) == 1 ? Shift::left : Shift::in_rows};
    const Board board = shuffled({5, 14}, rules, 34, 17, 0, Random(draw(0, 1 << 30)));
    Budget budget({});
    OrderSearch one_attempt(Layout(board, budget), budget, DeadParts::Effort::none);
    const std::optional<bool> won = one_attempt.attempt((1 << 30) - 1);
    REQUIRE(by_orders(board, DeadParts::Effort::sparing) == won);
    impossible += won == false ? 1 : 0;
  });
  EXPECT_GT(impossible, 5);
  EXPECT_LT(impossible, 55);
}

// Too big for the twin. Some of these outlast the first turn of the depth-first search.
TEST(Shisen, TurnsGiveTheAnswerOfOneSearchOnAnyThreads) {
  int long_searches = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Board board =
        shuffled({8, 14}, {.classic = true, .shift = Shift::left}, 56, 28, 0, Random(seed));
    std::uint64_t nodes = 0;
    const Solution solution = solve(board);
    EXPECT_EQ(by_orders(board, DeadParts::Effort::sparing, &nodes), solution.solvable);
    EXPECT_TRUE(!solution.solvable || naive::shisen_wins(board, solution.moves));
    EXPECT_TRUE(std::ranges::equal(solve(board, {.threads = 2}).moves, solution.moves, {},
                                   &Move::path, &Move::path));
    long_searches += nodes > 200'000 ? 1 : 0;
  }
  EXPECT_GT(long_searches, 0);
}

TEST(Shisen, AReplayRefusesAnIllegalMove) {
  const Board board = parse("2 3\nABC\nBAC", {.classic = true, .margin = false});
  Budget budget({});
  const Layout start(board, budget);
  const auto replay = [&](const std::vector<Pair>& line) { return start.replay(board, line); };
  EXPECT_EQ(replay({{4, 5}}).size(), 1);
  EXPECT_THROW(replay({{0, 1}}), std::logic_error);
  EXPECT_THROW(replay({{0, 2}}), std::logic_error);
  EXPECT_THROW(replay({{4, 5}, {4, 5}}), std::logic_error);
}

TEST(Shisen, AGroupsFacesMatchAndKeepTheirNames) {
  const Board board = parse(
      R"({"rules": "classic", "groups": [["spring", "fall"]], "board": [["fall", "spring"]]})");
  const Move move = solve(board).moves.at(0);
  EXPECT_EQ(move.face + " " + move.other_face, "fall spring");
  EXPECT_EQ(explain(board, Language::english).steps.back().caption,
            "1. Remove fall/spring: [0,0] → [0,1]");
  for (const char* rules :
       {R"("groups": [["A", "B"], ["B"]])", R"("groups": [["*"]])", R"("shift": "sideways")",
        R"("shift": "up", "gravity": true)", R"("shift": "down", "gravity": false)"}) {
    EXPECT_THROW(parse(R"({"rules": "classic", "board": ["AA"], )" + std::string(rules) + "}"),
                 Error)
        << rules;
  }
}

TEST(Shisen, TheKeyGravityIsTheShiftDown) {
  const auto shift_after = [](const std::string& gravity, Shift before) {
    return parse(R"({"board": ["AA"], "gravity": )" + gravity + "}",
                 {.classic = true, .shift = before})
        .rules.shift;
  };
  EXPECT_EQ(shift_after("true", Shift::none), Shift::down);
  EXPECT_EQ(shift_after("true", Shift::left), Shift::down);
  EXPECT_EQ(shift_after("false", Shift::down), Shift::none);
  EXPECT_EQ(shift_after("false", Shift::left), Shift::left);
}

// Too big for the twin, and tight enough to make the pairing search learn.
TEST(Shisen, ThePairingAndOrderSearchesAgree) {
  int impossible = 0;
  for_all(400, [&] {
    const Board board = shuffled({8, 8}, {.classic = true, .margin = false}, 32, draw(10, 18), 0,
                                 Random(draw(0, 1 << 30)));
    Budget budget({});
    OrderSearch orders(Layout(board, budget), budget);
    std::optional<bool> won;
    for (int round = 0; !won; ++round) won = orders.attempt(round);
    const Solution solution = solve(board);
    REQUIRE(solution.solvable == *won && solve(board, {.memory_mib = 0}).solvable == *won);
    REQUIRE(!*won || naive::shisen_wins(board, solution.moves));
    impossible += *won ? 0 : 1;
  });
  EXPECT_GT(impossible, 20);
}

TEST(Shisen, SolvesTheLargestBoards) {
  for (const Shift shift : {Shift::none, Shift::down}) {
    const Board board =
        shuffled({60, 60}, {.classic = true, .shift = shift}, 1800, 26, 0, Random(1));
    EXPECT_TRUE(naive::shisen_wins(board, solve(board).moves));
  }
  const Board wide = shuffled({100, 100}, {}, 26, 26, 0, Random(1));
  EXPECT_TRUE(naive::shisen_wins(wide, solve(wide).moves));
}

// A limit that has always passed shows how much is done before the clock is first read.
TEST(Shisen, SlowStepsLookAtTheClockThemselves) {
  for (const auto& [bends, faces] : {std::pair(3, 26), {2, 1}}) {
    const Board board =
        shuffled({60, 60}, {.classic = true, .bends = bends}, 540, faces, 0, Random(1));
    Budget budget({.seconds = 0});
    std::vector<Pair> pairs;
    EXPECT_THROW(Layout(board, budget).list_moves(pairs), GaveUp);
    std::vector<Move> listed;
    EXPECT_THROW(list_moves(board, budget, listed), GaveUp);
    EXPECT_TRUE(listed.empty());
  }
  Budget budget({.seconds = 0});
  const Board small = parse("2 2\nAB\nBA", {.classic = true, .bends = 3});
  EXPECT_THROW(std::ignore = Layout(small, budget).linked({0, 1}), GaveUp);
}

TEST(Shisen, ALockIsImpossibleAndNeedsEachOfItsFaces) {
  for_all(500, [] {
    Board board = any_board(true);
    board.rules.shift = Shift::none;
    if (solve(board).solvable) return;
    Budget budget({});
    const Board lock = smallest_lock(board, budget);
    REQUIRE(naive::shisen(lock) == "IMPOSSIBLE");
    for (const auto& [face, cells] : tiles_by_face(lock)) {
      Board without = lock;
      std::ranges::replace(without.cells, std::string(face), std::string("."));
      REQUIRE(naive::shisen(without) == "SOLVABLE");
    }
  });
}

TEST(Shisen, NamesTheTilesThatBlockAPair) {
  EXPECT_EQ(explain(parse("2 3\nAB.\n*AB"), Language::english).steps.back().caption,
            "2. Remove A: [0,0] → [0,1] → [1,1]");
  EXPECT_EQ(explain(parse("2 2\nAB\nBA"), Language::english).steps.at(1).caption,
            "A: the path [0,0] → [1,0] → [1,1] is blocked by B at [1,0].\n"
            "A: the path [0,0] → [0,1] → [1,1] is blocked by B at [0,1].");
}

}  // namespace
}  // namespace myosu::shisen
