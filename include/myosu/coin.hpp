// The coin game: jump by the digit underfoot for as long as possible.
// Every function throws Error on an invalid board, and takes time linear in the cells.
#pragma once

#include <myosu/common.hpp>
#include <string_view>

namespace myosu::coin {

inline constexpr int endless = -1;
inline constexpr int max_cells = 100'000'000;

struct Board {
  int rows = 0;
  int cols = 0;
  std::string cells;                   ///< row by row: '1' to '9', or 'H' for a hole
  std::optional<Cell> start = Cell{};  ///< where the coin is; empty once it has fallen
};

struct Solution {
  int answer = 0;  ///< the most moves, or `endless`
  /// The cells that the coin stands on. An endless one stops at the first cell that it repeats.
  std::vector<Cell> path;
};

struct Hint {
  Cell to;         ///< may be a hole or off the board
  int length = 0;  ///< the most moves, this one included, or `endless`
};

/// Reads the judge's text or a JSON object.
Board parse(std::string_view text);

/// The answer alone, without the memory for a path.
int answer(const Board& board, const Limits& limits = {});
Solution solve(const Board& board, const Limits& limits = {});
/// Every move, best first.
std::vector<Hint> hint(const Board& board, const Limits& limits = {});
Explanation explain(const Board& board, Language language, const Limits& limits = {});
/// Three boards in four hold a long game without a cycle; the others hide a cycle deep inside.
Board generate(Size size, std::uint64_t seed);

/// Where the coin can land. The game is over when there is no move.
std::vector<Cell> moves(const Board& board);
Board play(Board board, Cell to);

}  // namespace myosu::coin
