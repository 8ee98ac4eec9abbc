// Disappearing platforms: two players walk until one cannot.
// Every function throws Error on an invalid board. Searches take exponential time.
#pragma once

#include <myosu/common.hpp>
#include <string_view>

namespace myosu::platforms {

inline constexpr int max_cells = 128;

struct Board {
  int rows = 0;
  int cols = 0;
  std::vector<bool> cells;  ///< row by row: true for a platform
  Cell a;
  Cell b;
  Player turn = Player::a;
  bool fallen = false;  ///< the platform under the player to move has just vanished
};

struct Solution {
  int answer = 0;  ///< the moves that remain when the winner hurries and the loser stalls
  Player winner = Player::b;
  std::vector<Cell> moves;  ///< the cells moved to, each move optimal
};

/// `winner` and `length` are empty only if a limit came before their proof.
struct Hint {
  Cell to;
  std::optional<Player> winner;
  std::optional<int> length;  ///< this move included
};

/// Reads the text form, a JSON object, or the judge's argument list.
Board parse(std::string_view text);

/// The answer alone, without the search for a line of play.
int answer(const Board& board, const Limits& limits = {});
Solution solve(const Board& board, const Limits& limits = {});
/// Every move, best first.
std::vector<Hint> hint(const Board& board, const Limits& limits = {});
Explanation explain(const Board& board, Language language, const Limits& limits = {});
/// A connected board with up to a fifth of its cells gaps.
Board generate(Size size, std::uint64_t seed);

/// Where the player to move can step. With no move, that player has lost.
std::vector<Cell> moves(const Board& board);
Board play(Board board, Cell to);

}  // namespace myosu::platforms
