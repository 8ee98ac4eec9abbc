#include "games/shisen/rules.hpp"

#include <utf8.h>

#include <algorithm>

#include "games/shisen/field.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

bool well_named(const std::string& name, const Rules& rules) {
  if (!rules.classic) return name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z';
  return !name.empty() && name.find_first_of(" \t\n") == std::string::npos &&
         printable(name) == name && utf8::distance(name.begin(), name.end()) <= 16;
}

void drop_tiles(Board& board) {
  for (int col = 0; col < board.cols; ++col) {
    for (int row = board.rows - 1, floor = row; row >= 0; --row) {
      std::string& cell = board.cells[index_of(board, {row, col})];
      if (cell == "*") floor = row - 1;
      if (is_tile(cell)) cell.swap(board.cells[index_of(board, {floor--, col})]);
    }
  }
}

}  // namespace

std::map<std::string_view, std::vector<Cell>> tiles_by_face(const Board& board) {
  std::map<std::string_view, std::vector<Cell>> faces;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (is_tile(board.cells[i])) faces[board.cells[i]].push_back(cell_at(board, i));
  }
  return faces;
}

std::optional<Fault> find_fault(const Board& board) {
  // A mistyped cell also leaves its partner alone, so names come before counts.
  const auto faces = tiles_by_face(board);
  for (const auto& [face, cells] : faces) {
    const int index = index_of(board, cells[0]);
    if (well_named(board.cells[index], board.rules)) continue;
    return Fault{index, say(msg::expected, board.rules.classic ? text::a_face : text::a_judge_cell,
                            "'" + printable(face.substr(0, 64)) + "'")};
  }
  for (const auto& [face, cells] : faces) {
    if (board.rules.classic ? cells.size() % 2 == 0 : cells.size() == 2) continue;
    return Fault{
        index_of(board, cells.back()),
        say(cells.size() % 2 == 1 ? text::odd_count : text::not_twice, face, cells.size())};
  }
  return {};
}

void validate(const Rules& rules) {
  if (rules.bends < 0 || rules.bends > most_bends)
    fail(say(msg::out_of_range, text::bends, 0, most_bends, rules.bends));
}

void validate(const Board& board) {
  validate(board.rules);
  validate_shape(board, size_limit(board.rules));
  if (const auto fault = find_fault(board)) {
    fail(say({"{0}: {1}", "{0}: {1}"}, cell_at(board, fault->index), fault->cause));
  }
}

void list_moves(const Board& board, Budget& budget, std::vector<Move>& found) {
  validate(board);
  const Field<Word128> field(board, &budget);
  for (const auto& [face, cells] : tiles_by_face(board)) {
    for (auto a = cells.begin(); a != cells.end(); ++a) {
      budget.check_time();
      for (auto b = a + 1; b != cells.end(); ++b) {
        if (field.linked(*a, *b)) found.push_back({std::string(face), field.path(*a, *b)});
      }
    }
  }
}

std::vector<Move> moves(const Board& board) {
  Budget unlimited({});
  std::vector<Move> found;
  list_moves(board, unlimited, found);
  return found;
}

Board play(Board board, Cell first, Cell second) {
  validate(board);
  const auto face = [&](Cell cell) -> std::string& { return board.cells[index_of(board, cell)]; };
  if (!inside(board, first) || !inside(board, second) || first == second || !is_tile(face(first)) ||
      face(first) != face(second) || !Field<Word128>(board).linked(first, second)) {
    fail(say(msg::illegal_move, join({first, second}, "-", 2)));
  }
  face(first) = face(second) = ".";
  if (board.rules.classic && board.rules.gravity) drop_tiles(board);
  return board;
}

bool cleared(const Board& board) { return std::ranges::none_of(board.cells, is_tile); }

}  // namespace myosu::shisen
