// The engine on the four games, with one planted fault of each kind that learners make. The
// programs are fakes, written apart from the solvers and from the models of known mistakes.
#include <gmock/gmock.h>

#include <map>
#include <numeric>

#include "api/api.hpp"
#include "check/problem/games/game_problem.hpp"
#include "check/report/wording.hpp"
#include "myosu/coin.hpp"
#include "myosu/platforms.hpp"
#include "myosu/sets.hpp"
#include "myosu/shisen.hpp"
#include "support/fakes.hpp"
#include "support/twins.hpp"

namespace myosu::learners {
namespace {

using check::Ending;
using check::Symptom;
using fake::Process;

void descend(Process& process, int depth, int deepest) {
  if (depth > deepest) process.end(Ending::exited, 1, Symptom::recursion_limit);
}

struct CoinLearner {
  Process& process;
  std::string_view fault;
  coin::Board board = coin::parse(process.input);
  std::vector<int> memo = std::vector<int>(board.cells.size());
  bool cycle = false;

  int go(int r, int c, int depth) {
    process.work();
    if (fault == "RecursionLimit" || fault == "EndlessRecursion") descend(process, depth, 1000);
    const bool swapped = fault == "RowsAndColumnsSwapped";
    if (cycle || r < 0 || c < 0 || r >= (swapped ? board.cols : board.rows) ||
        c >= (swapped ? board.rows : board.cols))
      return 0;
    if (r >= board.rows || c >= board.cols) process.crash();
    const int at = r * board.cols + c;
    if (board.cells[at] == 'H') return 0;
    cycle = memo[at] < 0 || (memo[at] > 0 && fault == "RevisitIsACycle");
    if (cycle || (memo[at] > 0 && fault != "NoMemo")) return memo[at];
    memo[at] = fault == "EndlessRecursion" ? 0 : -1;
    int best = 0;
    for (const auto& [dr, dc] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      Cell to{r, c};
      for (int left = board.cells[at] - '0'; left > 0; --left) {
        to = {to.row + dr, to.col + dc};
        if (fault == "HolesNotCounted" && inside(board, to) &&
            board.cells[index_of(board, to)] == 'H')
          ++left;
      }
      best = std::max(best, go(to.row, to.col, depth + 1));
    }
    return memo[at] = best + 1;
  }

  std::string run() {
    const int moves = go(0, 0, 0) - (fault == "LastMoveNotCounted" ? 1 : 0);
    for (int i = 0; fault == "UnreachableCycle" && i < std::ssize(memo); ++i)
      go(i / board.cols, i % board.cols, 0);
    return std::to_string(cycle ? -1 : moves);
  }
};

struct SetsLearner {
  Process& process;
  std::string_view fault;
  sets::Script script = sets::parse(process.input);
  std::vector<int> parent = std::vector<int>(script.n + 1);

  int find(int x) {
    if (fault == "ElementNCrashes" && x == script.n) process.crash();
    int root = x;
    int depth = 0;
    for (; parent[root] != root && depth <= script.n; ++depth) root = parent[root];
    if (fault.starts_with("DeepChain")) descend(process, depth, 100);
    if (fault == "NoCompression") process.work(depth);
    while (fault != "NoCompression" && x != root && depth-- > 0) x = std::exchange(parent[x], root);
    return root;
  }

  std::string run() {
    std::iota(parent.begin(), parent.end() - (fault == "ElementNLeftOut" ? 1 : 0), 0);
    if (fault == "ExplicitSets") process.hold(script.n / 4);
    std::string out;
    for (const auto& [query, a, b] : script.operations) {
      process.work(fault == "SlowInput" ? 100 : 0.01);
      if (query && fault == "ParentsCompared") {
        out += parent[a] == parent[b] ? "yes\n" : "no\n";
        continue;
      }
      const int x = find(a);
      const int y = find(b);
      if (fault == "DebugOutput") out += std::to_string(x) + " " + std::to_string(y) + "\n";
      if (query) out += x == y ? "yes\n" : "no\n";
      if (query || x == y) continue;
      if (fault == "Relabelling") process.work(script.n);
      if (fault == "ElementsLinked") {
        parent[b] = a;
      } else if (fault == "DeepChainTheOtherWay") {
        parent[x] = y;
      } else {
        parent[y] = x;
      }
    }
    return out;
  }
};

struct PlatformsLearner {
  Process& process;
  std::string_view fault;
  platforms::Board board = platforms::parse(process.input);

  int play(Cell me, Cell foe) {
    const int at = index_of(board, me);
    const bool stood = board.cells[at];
    if (!stood && fault != "SharedCellStays") return 0;
    board.cells[at] = false;
    std::vector<int> games;
    for (const Cell way : directions) {
      const Cell to = step(me, way);
      if (!inside(Size{board.rows, fault == "SquareAssumed" ? board.rows : board.cols}, to))
        continue;
      if (!inside(board, to)) process.crash();
      if (board.cells[index_of(board, to)] && (fault != "OpponentBlocks" || to != foe))
        games.push_back(1 + play(foe, to));
    }
    board.cells[at] = stood;
    std::ranges::sort(games);
    const auto win = std::ranges::find_if(games, [](int game) { return game % 2 == 1; });
    if (win == games.end() || fault == "LongestGame") return games.empty() ? 0 : games.back();
    return fault == "AllEndings" ? games[0] : *win;
  }

  std::string run() {
    if (fault == "GrowingGlobal" && !process.outcome.results.empty()) return "0";
    // Plain minimax on the largest boards would only slow the test.
    if (board.cells.size() > 16) return std::to_string(platforms::answer(board));
    return std::to_string(play(board.a, board.b));
  }
};

struct ShisenLearner {
  Process& process;
  std::string_view fault;
  shisen::Board board = shisen::parse(process.input);
  std::map<std::string, std::vector<Cell>> tiles{};

  [[nodiscard]] bool open(const std::string& face, const std::vector<Cell>& corners) const {
    Cell at = corners[0];
    for (const Cell corner : corners) {
      while (at != corner) {
        at = step(at,
                  {std::clamp(corner.row - at.row, -1, 1), std::clamp(corner.col - at.col, -1, 1)});
        const std::string& cell = board.cells[index_of(board, at)];
        if (cell != "." && cell != face && (fault != "WallsIgnored" || cell != "*") &&
            (fault != "BendUnchecked" || at != corner))
          return false;
      }
    }
    return true;
  }

  bool linked(const std::string& face) {
    process.work(20);
    const Cell a = tiles[face][0];
    const Cell b = tiles[face][1];
    for (int i = 0; i < std::max(board.rows, board.cols); ++i) {
      const bool any = fault == "TwoBends";
      if ((any ? i < board.rows : i == a.row) && open(face, {a, {i, a.col}, {i, b.col}, b}))
        return true;
      if ((any ? i < board.cols : i == a.col && fault != "OneCorner") &&
          open(face, {a, {a.row, i}, {b.row, i}, b}))
        return true;
    }
    return false;
  }

  void put(const std::string& face, const std::string& cell) {
    for (const Cell at : tiles[face]) board.cells[index_of(board, at)] = cell;
  }

  bool clear(std::string& order) {
    const std::size_t before = order.size();
    if (before == tiles.size()) return true;
    for (const auto& [face, cells] : tiles) {
      if (check::contains(order, face) || !linked(face)) continue;
      put(face, ".");
      order += face;
      if (fault == "NoRestart") continue;
      if (clear(order)) return true;
      if (fault != "Backtracking") return false;
      order.pop_back();
      put(face, face);
    }
    if (order.size() > before) return clear(order);
    if (fault == "NoExitWhenStuck") process.work(check::forever);
    return false;
  }

  std::string run() {
    for (int i = 0; i < std::ssize(board.cells); ++i) {
      if (board.cells[i] >= "A") tiles[board.cells[i]].push_back(cell_at(board, i));
    }
    std::string order;
    if (!clear(order)) return "\"IMPOSSIBLE\"";
    if (fault == "GlobalsNotReset" && !process.outcome.results.empty()) order.insert(0, "A");
    return '"' + order + '"';
  }
};

struct Planted {
  std::string game;
  std::string fault;
  std::string verdict;
  std::string cause;
  std::string message;
  std::size_t smallest = 0;  // the size of the smallest failing input, where it is known
};

class Learners : public testing::TestWithParam<Planted> {};

TEST_P(Learners, GetTheVerdictAndTheCause) {
  const Planted& planted = GetParam();
  fake::World world;
  fake::Program program(world, [&](Process& process) {
    if (planted.game == "coin") return CoinLearner{process, planted.fault}.run();
    if (planted.game == "sets") return SetsLearner{process, planted.fault}.run();
    if (planted.game == "shisen") return ShisenLearner{process, planted.fault}.run();
    return PlatformsLearner{process, planted.fault}.run();
  });
  const check::Problem problem = problems::problem_for(api::game_named(planted.game));
  const check::Settings settings{.limits = {2, problem.limits.memory_mib}, .budget_cases = 300};
  const check::Report report{run_check(problem, {program}, world, world, settings),
                             settings.limits};
  const check::Result& result = report.result;
  EXPECT_EQ(name_of(result.fault ? result.fault->trial.verdict : check::Verdict::pass),
            planted.verdict);
  if (!result.fault) {
    EXPECT_GT(result.coverage.cases_run, 300U);
    EXPECT_GT(result.coverage.distinct_cases.at(check::Origin::worst), 5U);
    ASSERT_EQ(result.warnings.size(), planted.cause.empty() ? 0U : 1U);
    if (result.warnings.empty()) return;
  }
  const check::Finding& finding = result.fault ? *result.fault : result.warnings[0];
  SCOPED_TRACE(finding.all_inputs().substr(0, 500));
  EXPECT_EQ(name_of(finding.cause).value_or(""), planted.cause);
  EXPECT_THAT(message_of(finding, report).english, testing::HasSubstr(planted.message));
  EXPECT_EQ(finding.earlier.size(), planted.cause == "stale-state" ? 1U : 0U);
  if (planted.smallest == 0) return;
  EXPECT_LE(result.size, 2 * planted.smallest);
  EXPECT_EQ(finding.test.expected, twin_output(planted.game, finding.test.input));
}

std::vector<Planted> planted_faults() {
  const std::string known = "known-mistake";
  return {{"coin", "RightCoin", "PASS"},
          {"coin", "RevisitIsACycle", "WA", known, "seen before", 4},
          {"coin", "LastMoveNotCounted", "WA", known, "last move", 1},
          {"coin", "UnreachableCycle", "WA", known, "anywhere", 3},
          {"coin", "HolesNotCounted", "WA", known, "holes", 3},
          {"coin", "RowsAndColumnsSwapped", "RE", known, "swaps", 2},
          {"coin", "NoMemo", "TLE", "exponential-time", "multiplies"},
          {"coin", "RecursionLimit", "RE", "stack-overflow", "setrecursionlimit"},
          {"coin", "EndlessRecursion", "RE", "stack-overflow", "recursion", 2},
          {"sets", "RightSets", "PASS"},
          {"sets", "ElementNLeftOut", "WA", known, "element n", 1},
          {"sets", "ElementNCrashes", "RE", known, "element n", 1},
          {"sets", "ElementsLinked", "WA", known, "links an element", 3},
          {"sets", "ParentsCompared", "WA", known, "compares parents", 3},
          {"sets", "DebugOutput", "WA", "extra-output", "extra output", 1},
          {"sets", "DeepChain", "RE", "stack-overflow", "recursion", 100},
          {"sets", "DeepChainTheOtherWay", "RE", "stack-overflow", "recursion", 100},
          {"sets", "NoCompression", "TLE", "slow", "power"},
          {"sets", "Relabelling", "TLE", "slow", "power"},
          {"sets", "SlowInput", "TLE", "slow", "power 1.0"},
          {"sets", "ExplicitSets", "MLE"},
          {"platforms", "RightPlatforms", "PASS"},
          {"platforms", "LongestGame", "WA", known, "longest", 4},
          {"platforms", "AllEndings", "WA", known, "all endings", 4},
          {"platforms", "OpponentBlocks", "WA", known, "opponent", 2},
          {"platforms", "SharedCellStays", "WA", known, "shared platform", 2},
          {"platforms", "SquareAssumed", "WA", known, "square", 2},
          {"platforms", "GrowingGlobal", "PASS", "stale-state", "earlier call"},
          {"shisen", "RightShisen", "PASS"},
          {"shisen", "TwoBends", "WA", known, "two bends", 6},
          {"shisen", "OneCorner", "WA", known, "L shapes", 4},
          {"shisen", "BendUnchecked", "WA", known, "bends", 4},
          {"shisen", "WallsIgnored", "WA", known, "walls", 3},
          {"shisen", "NoRestart", "WA", known, "later letters", 6},
          {"shisen", "GlobalsNotReset", "WA", "stale-state", "earlier call", 2},
          {"shisen", "Backtracking", "TLE", "exponential-time", "multiplies"},
          {"shisen", "NoExitWhenStuck", "TLE", "never-ends", "never", 3}};
}

INSTANTIATE_TEST_SUITE_P(Planted, Learners, testing::ValuesIn(planted_faults()),
                         [](const auto& test) { return test.param.fault; });

}  // namespace
}  // namespace myosu::learners
