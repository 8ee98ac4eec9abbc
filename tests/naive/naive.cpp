#include "naive.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_set>

namespace naive {
namespace {

using myosu::shisen::Board;

constexpr std::array<Cell, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool within(const auto& board, Cell at, int margin = 0) {
  return at.row >= -margin && at.col >= -margin && at.row < board.rows + margin &&
         at.col < board.cols + margin;
}

int longest(const myosu::coin::Board& board, Cell at, std::vector<int>& memo) {
  if (!within(board, at) || board.cells[at.row * board.cols + at.col] == 'H') return 0;
  int& known = memo[at.row * board.cols + at.col];
  if (known != 0) return known;
  known = -1;
  const int jump = board.cells[at.row * board.cols + at.col] - '0';
  int best = 0;
  for (const Cell way : ways) {
    const int rest = longest(board, {at.row + way.row * jump, at.col + way.col * jump}, memo);
    if (rest < 0) return -1;
    best = std::max(best, rest);
  }
  return known = best + 1;
}

int minimax(const myosu::platforms::Board& board, std::vector<char>& cells, Cell mover,
            Cell waiter) {
  char& underfoot = cells[mover.row * board.cols + mover.col];
  if (underfoot == 0) return 0;
  int soonest_win = 1000;
  int latest_loss = 0;
  underfoot = 0;
  for (const Cell way : ways) {
    const Cell to{mover.row + way.row, mover.col + way.col};
    if (!within(board, to) || cells[to.row * board.cols + to.col] == 0) continue;
    const int moves = 1 + minimax(board, cells, waiter, to);
    moves % 2 == 1 ? soonest_win = std::min(soonest_win, moves)
                   : latest_loss = std::max(latest_loss, moves);
  }
  underfoot = 1;
  return soonest_win < 1000 ? soonest_win : latest_loss;
}

const std::string& face(const Board& board, Cell at) {
  return board.cells[at.row * board.cols + at.col];
}
bool tile(const std::string& cell) { return cell[0] != '.' && cell[0] != '*'; }
bool match(const Board& board, const std::string& a, const std::string& b) {
  return a == b ||
         (board.rules.classic && std::ranges::any_of(board.rules.groups, [&](const auto& group) {
            return std::ranges::count(group, a) > 0 && std::ranges::count(group, b) > 0;
          }));
}
Cell slide(const Board& board, Cell at) {
  const int in_row = at.col < board.cols / 2 ? 1 : -1;
  const int in_col = at.row < board.rows / 2 ? 1 : -1;
  const std::array<Cell, 9> slides{{{0, 0},
                                    {1, 0},
                                    {-1, 0},
                                    {0, -1},
                                    {0, 1},
                                    {0, in_row},
                                    {0, -in_row},
                                    {in_col, 0},
                                    {-in_col, 0}}};
  return slides.at(board.rules.classic ? static_cast<int>(board.rules.shift) : 0);
}
int bends(const Board& board) { return board.rules.classic ? board.rules.bends : 1; }
bool passable(const Board& board, Cell at) {
  return within(board, at) ? face(board, at)[0] == '.'
                           : board.rules.classic && board.rules.margin && within(board, at, 1);
}

bool walks(const Board& board, Cell at, Cell way, int turns, Cell goal) {
  while (true) {
    at = {at.row + way.row, at.col + way.col};
    if (at == goal) return true;
    if (!passable(board, at)) return false;
    if (turns > 0 && (walks(board, at, {way.col, way.row}, turns - 1, goal) ||
                      walks(board, at, {-way.col, -way.row}, turns - 1, goal)))
      return true;
  }
}

bool first_order(const Board& board, std::unordered_set<std::string>& seen, std::string& order) {
  if (shisen_cleared(board)) return true;
  std::string key;
  for (const std::string& cell : board.cells) key.append(cell).append(" ");
  if (!seen.insert(key).second) return false;
  for (const auto& [a, b] : shisen_pairs(board)) {
    if (first_order(shisen_after(board, a, b), seen, order)) {
      order.insert(0, face(board, a));
      return true;
    }
  }
  return false;
}

}  // namespace

int coin(const myosu::coin::Board& board, Cell from) {
  std::vector<int> memo(board.cells.size());
  return longest(board, from, memo);
}

std::vector<bool> sets(const myosu::sets::Script& script) {
  std::vector<int> label(script.n + 1);
  std::iota(label.begin(), label.end(), 0);
  std::vector<bool> answers;
  for (const auto& [query, a, b] : script.operations) {
    const int from = label[a];
    const int to = label[b];
    query ? answers.push_back(from == to) : std::replace(label.begin(), label.end(), from, to);
  }
  return answers;
}

int platforms(const myosu::platforms::Board& board) {
  std::vector<char> cells(board.cells.begin(), board.cells.end());
  return board.turn == myosu::Player::a ? minimax(board, cells, board.a, board.b)
                                        : minimax(board, cells, board.b, board.a);
}

std::string shisen(const Board& board) {
  std::unordered_set<std::string> seen;
  std::string order;
  if (!first_order(board, seen, order)) return "IMPOSSIBLE";
  return board.rules.classic ? "SOLVABLE" : order;
}

std::vector<std::pair<Cell, Cell>> shisen_pairs(const Board& board) {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (int i = 0; i < board.rows * board.cols; ++i) {
    for (int j = i + 1; tile(board.cells[i]) && j < board.rows * board.cols; ++j) {
      if (!match(board, board.cells[i], board.cells[j])) continue;
      const Cell a{i / board.cols, i % board.cols};
      const Cell b{j / board.cols, j % board.cols};
      if (std::ranges::any_of(ways,
                              [&](Cell way) { return walks(board, a, way, bends(board), b); }))
        pairs.emplace_back(a, b);
    }
  }
  std::ranges::stable_sort(pairs, {}, [&](const auto& pair) { return face(board, pair.first); });
  return pairs;
}

Board shisen_after(Board board, Cell a, Cell b) {
  for (const Cell at : {a, b}) board.cells[at.row * board.cols + at.col] = ".";
  const auto cell = [&](Cell at) -> std::string& {
    return board.cells[at.row * board.cols + at.col];
  };
  for (bool slid = true; slid;) {
    slid = false;
    for (int i = 0; i < board.rows * board.cols; ++i) {
      const Cell from{i / board.cols, i % board.cols};
      const Cell way = slide(board, from);
      const Cell to{from.row + way.row, from.col + way.col};
      if (!tile(cell(from)) || !within(board, to) || cell(to) != "." || slide(board, to) != way)
        continue;
      cell(from).swap(cell(to));
      slid = true;
    }
  }
  return board;
}

bool shisen_legal(const Board& board, const myosu::shisen::Move& move) {
  const std::vector<Cell>& path = move.path;
  if (path.size() < 2 || std::ssize(path) > bends(board) + 2 || path.front() == path.back())
    return false;
  const std::string& other = move.other_face.empty() ? move.face : move.other_face;
  if (!within(board, path.front()) || !within(board, path.back()) || !tile(move.face) ||
      face(board, path.front()) != move.face || face(board, path.back()) != other ||
      !match(board, move.face, other))
    return false;
  Cell last_way;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell way{std::clamp(path[i].row - path[i - 1].row, -1, 1),
                   std::clamp(path[i].col - path[i - 1].col, -1, 1)};
    if (std::ranges::count(ways, way) == 0 || way.row * last_way.row + way.col * last_way.col != 0)
      return false;
    for (Cell at = path[i - 1]; at != path[i];) {
      at = {at.row + way.row, at.col + way.col};
      if (!passable(board, at) && (at != path.back() || i + 1 < path.size())) return false;
    }
    last_way = way;
  }
  return true;
}

bool shisen_cleared(const Board& board) { return std::ranges::none_of(board.cells, tile); }

bool shisen_wins(Board board, const std::vector<myosu::shisen::Move>& moves) {
  for (const auto& move : moves) {
    if (!shisen_legal(board, move)) return false;
    board = shisen_after(board, move.path.front(), move.path.back());
  }
  return shisen_cleared(board);
}

}  // namespace naive
