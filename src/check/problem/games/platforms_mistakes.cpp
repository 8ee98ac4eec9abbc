#include <algorithm>

#include "check/problem/games/game_problem.hpp"
#include "games/platforms/rules.hpp"
#include "messages/mistakes.hpp"

namespace myosu::platforms {
namespace {

enum class Slip : std::uint8_t {
  longest,
  all_endings,
  all_endings_by_parity,
  opponent_blocks,
  never_falls,
  shared_stays,
  square_of_rows,
  square_of_cols
};

// The usual minimax, and one slip.
struct Model {
  Board board;
  Slip slip;
  bool crashed = false;

  struct Result {
    bool wins = false;
    int moves = 0;
  };

  bool can_enter(Cell to, Cell waiter) {
    const int side = slip == Slip::square_of_rows ? board.rows : board.cols;
    if (slip >= Slip::square_of_rows && !inside(Size{side, side}, to)) return false;
    crashed = crashed || (slip >= Slip::square_of_rows && !inside(board, to));
    return is_platform(board, to) && (slip != Slip::opponent_blocks || to != waiter);
  }

  Result play(Cell mover, Cell waiter) {
    const bool standing = is_platform(board, mover);
    if (!standing && slip != Slip::never_falls) return {};
    board.cells[index_of(board, mover)] = slip == Slip::shared_stays && mover == waiter;
    Result best;
    int shortest = max_cells;
    int longest = 0;
    for (const Cell direction : directions) {
      if (!can_enter(step(mover, direction), waiter)) continue;
      const Result reply = play(waiter, step(mover, direction));
      const Result own{slip == Slip::all_endings_by_parity ? reply.moves % 2 == 0 : !reply.wins,
                       reply.moves + 1};
      if (own.wins ? !best.wins || own.moves < best.moves : !best.wins && own.moves > best.moves)
        best = own;
      shortest = std::min(shortest, own.moves);
      longest = std::max(longest, own.moves);
    }
    board.cells[index_of(board, mover)] = standing;
    if (slip == Slip::longest) best.moves = longest;
    if (best.wins && (slip == Slip::all_endings || slip == Slip::all_endings_by_parity))
      best.moves = shortest;
    return best;
  }

  std::optional<std::string> output() {
    if (std::ranges::count(board.cells, true) > (slip == Slip::shared_stays ? 12 : 16)) return {};
    const int moves = play(board.a, board.b).moves;
    return crashed ? std::string(check::Mistake::crash) : std::to_string(moves);
  }
};

}  // namespace

std::vector<check::Mistake> known_mistakes() {
  const auto model = [](const problems::text::Lesson& lesson, Slip slip) {
    return check::Mistake{lesson.idea, lesson.flaw, [slip](const std::string& input) {
                            return Model{parse(input), slip}.output();
                          }};
  };
  return {model(problems::text::longest_game, Slip::longest),
          model(problems::text::all_endings, Slip::all_endings),
          model(problems::text::all_endings, Slip::all_endings_by_parity),
          model(problems::text::opponent_blocks, Slip::opponent_blocks),
          model(problems::text::shared_stays, Slip::never_falls),
          model(problems::text::shared_stays, Slip::shared_stays),
          model(problems::text::square_board, Slip::square_of_rows),
          model(problems::text::square_board, Slip::square_of_cols)};
}

}  // namespace myosu::platforms
