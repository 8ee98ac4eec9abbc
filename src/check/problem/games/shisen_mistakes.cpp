#include <algorithm>

#include "check/problem/games/game_problem.hpp"
#include "games/shisen/blockers.hpp"
#include "games/shisen/rules.hpp"
#include "messages/mistakes.hpp"

namespace myosu::shisen {
namespace {

enum class Slip : std::uint8_t {
  two_bends,
  row_first,
  column_first,
  bend_unchecked,
  walls_ignored,
  no_restart
};

bool linked(const Board& board, Cell a, Cell b, Slip slip) {
  return std::ranges::any_of(blocked_paths(board, a, b), [&](const BlockedPath& way) {
    const bool bent = way.path.size() > 2;
    if (bent && slip == (way.path[1].row == a.row ? Slip::column_first : Slip::row_first))
      return false;
    return std::ranges::all_of(way.blockers, [&](Cell cell) {
      return (slip == Slip::bend_unchecked && cell == way.path[1]) ||
             (slip == Slip::walls_ignored && board.cells[index_of(board, cell)] == "*");
    });
  });
}

// The usual greedy loop, and one slip.
std::optional<std::string> output(const std::string& input, Slip slip) {
  const Board start = parse(input);
  if (start.cells.size() > 400) return {};
  Board board = start;
  if (slip == Slip::two_bends) board.rules = {.classic = true, .margin = false};
  std::string order;
  for (std::size_t before = 1; before != order.size();) {
    before = order.size();
    for (const auto& [face, cells] : tiles_by_face(start)) {
      if (order.find(face) != std::string::npos || !linked(board, cells[0], cells[1], slip))
        continue;
      for (const Cell cell : cells) board.cells[index_of(board, cell)] = ".";
      order += face;
      if (slip != Slip::no_restart) break;
    }
  }
  return cleared(board) ? order : "IMPOSSIBLE";
}

}  // namespace

std::vector<check::Mistake> known_mistakes() {
  const auto model = [](const problems::text::Lesson& lesson, Slip slip) {
    return check::Mistake{lesson.idea, lesson.flaw,
                          [slip](const std::string& input) { return output(input, slip); }};
  };
  return {model(problems::text::two_bends, Slip::two_bends),
          model(problems::text::one_corner, Slip::row_first),
          model(problems::text::one_corner, Slip::column_first),
          model(problems::text::bend_unchecked, Slip::bend_unchecked),
          model(problems::text::walls_ignored, Slip::walls_ignored),
          model(problems::text::no_restart, Slip::no_restart)};
}

}  // namespace myosu::shisen
