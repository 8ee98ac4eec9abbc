#include <algorithm>

#include "check/problem/games/game_problem.hpp"
#include "games/coin/rules.hpp"
#include "messages/mistakes.hpp"

namespace myosu::coin {
namespace {

enum class Slip : std::uint8_t {
  revisit,
  last_move,
  anywhere,
  skips_holes,
  swapped,
  swapped_and_crashes
};

// The usual search with a memo, and one slip.
struct Model {
  Board board;
  Slip slip;
  std::vector<int> memo = std::vector<int>(board.cells.size());
  bool cycle = false;
  bool outside = false;

  [[nodiscard]] Cell landing(Cell at, Cell direction) const {
    for (int left = jump_at(board, at); left > 0;) {
      at = step(at, direction);
      if (slip != Slip::skips_holes || !inside(board, at) || holds_coin(board, at)) --left;
    }
    return at;
  }

  int longest(Cell at) {
    if (slip >= Slip::swapped && !inside(Size{board.cols, board.rows}, at)) return 0;
    outside = outside || (slip == Slip::swapped_and_crashes && !inside(board, at));
    if (!holds_coin(board, at)) return 0;
    int& known = memo[index_of(board, at)];
    cycle = cycle || known < 0 || (known > 0 && slip == Slip::revisit);
    if (known != 0) return known;
    known = -1;
    int best = 0;
    for (const Cell direction : directions) best = std::max(best, longest(landing(at, direction)));
    return known = best + 1;
  }

  std::optional<std::string> output() {
    const int moves = longest({}) - (slip == Slip::last_move ? 1 : 0);
    for (int i = 0; slip == Slip::anywhere && i < board.rows * board.cols; ++i)
      longest(cell_at(board, i));
    if (outside && cycle) return {};  // it depends on which the program meets first
    return outside ? std::string(check::Mistake::crash) : std::to_string(cycle ? endless : moves);
  }
};

}  // namespace

std::vector<check::Mistake> known_mistakes() {
  const auto model = [](const problems::text::Lesson& lesson, Slip slip) {
    return check::Mistake{lesson.idea, lesson.flaw, [slip](const std::string& input) {
                            return Model{parse(input), slip}.output();
                          }};
  };
  return {model(problems::text::revisit_is_cycle, Slip::revisit),
          model(problems::text::last_move, Slip::last_move),
          model(problems::text::unreachable_cycle, Slip::anywhere),
          model(problems::text::holes_skipped, Slip::skips_holes),
          model(problems::text::sides_swapped, Slip::swapped),
          model(problems::text::sides_swapped, Slip::swapped_and_crashes)};
}

}  // namespace myosu::coin
