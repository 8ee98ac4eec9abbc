#include "games/shisen/rules.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>

#include "games/shisen/field.hpp"
#include "games/shisen/lanes.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

bool well_named(const std::string& name, const Rules& rules) {
  if (!rules.classic) return name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z';
  return !name.empty() && name.find_first_of(" \t\n") == std::string::npos &&
         printable(name) == name && utf8::distance(name.begin(), name.end()) <= 16;
}

void validate_groups(const Rules& rules) {
  std::set<std::string_view> seen;
  for (const std::vector<std::string>& group : rules.groups) {
    for (const std::string& name : group) {
      validate_name(name);
      if (!seen.insert(name).second) fail(say(text::in_two_groups, name));
    }
  }
}

}  // namespace

Matcher::Matcher(const Rules& rules) {
  if (!rules.classic) return;
  for (const std::vector<std::string>& group : rules.groups) {
    for (const std::string& name : group) groups_[name] = &group;
  }
}

std::string_view Matcher::face_of(std::string_view name) const {
  const auto found = groups_.find(name);
  return found == groups_.end() ? name : found->second->front();
}

Sentence Matcher::label_of(std::string_view face) const {
  const auto found = groups_.find(face);
  if (found == groups_.end()) return Sentence(face);
  return join({found->second->begin(), found->second->end()}, "/", 4);
}

std::map<std::string_view, std::vector<Cell>> tiles_by_face(const Board& board) {
  const Matcher matcher(board.rules);
  std::map<std::string_view, std::vector<Cell>> faces;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (!is_tile(board.cells[i])) continue;
    std::vector<Cell>& cells = faces[matcher.face_of(board.cells[i])];
    cells.reserve(4);
    cells.push_back(cell_at(board, i));
  }
  return faces;
}

Move move_of(const std::string& first, const std::string& second, std::vector<Cell> path) {
  return {first, std::move(path), second == first ? "" : second};
}

void validate_name(const std::string& name) {
  const Rules classic{.classic = true};
  if (!is_tile(name) || !well_named(name, classic))
    fail(say(msg::expected, text::a_name, "'" + printable(name.substr(0, 64)) + "'"));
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
    return Fault{index_of(board, cells.back()),
                 say(cells.size() % 2 == 1 ? text::odd_count : text::not_twice,
                     Matcher(board.rules).label_of(face), cells.size())};
  }
  return {};
}

void validate(const Rules& rules) {
  if (rules.bends < 0 || rules.bends > most_bends)
    fail(say(msg::out_of_range, text::bends, 0, most_bends, rules.bends));
  if (!rules.classic) return;
  if (rules.shift > Shift::out_cols)
    fail(say(msg::expected, text::a_shift, static_cast<int>(rules.shift)));
  validate_groups(rules);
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
        if (!field.linked(*a, *b)) continue;
        found.push_back(move_of(board.cells[index_of(board, *a)], board.cells[index_of(board, *b)],
                                field.path(*a, *b)));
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
  const Matcher matcher(board.rules);
  if (!inside(board, first) || !inside(board, second) || first == second || !is_tile(face(first)) ||
      matcher.face_of(face(first)) != matcher.face_of(face(second)) ||
      !Field<Word128>(board).linked(first, second)) {
    fail(say(msg::illegal_move, join({first, second}, "-", 2)));
  }
  face(first) = face(second) = ".";
  settle(board);
  return board;
}

bool cleared(const Board& board) { return std::ranges::none_of(board.cells, is_tile); }

}  // namespace myosu::shisen
