// Shisen-Sho: remove pairs of equal tiles that a path with few bends can join.
// Every function throws Error on an invalid board. Classic searches can take exponential time.
#pragma once

#include <myosu/common.hpp>
#include <string_view>

namespace myosu::shisen {

/// Where tiles slide after each removal. `in_rows` is along each half of a row towards the middle.
enum class Shift : std::uint8_t {
  none,
  down,
  up,
  left,
  right,
  in_rows,
  out_rows,
  in_cols,
  out_cols
};

struct Rules {
  /// False is the judge's game: one bend, no margin, no shift and two tiles a letter.
  bool classic = false;
  // The rest count only if `classic`.
  int bends = 2;
  bool margin = true;
  Shift shift = Shift::none;                       ///< Shift::down is gravity
  std::vector<std::vector<std::string>> groups{};  ///< faces that match one another
};

struct Board {
  int rows = 0;
  int cols = 0;
  std::vector<std::string> cells;  ///< row by row: "." is empty, "*" a wall, the rest are faces
  Rules rules;
};

struct Move {
  std::string face;        ///< of the first tile
  std::vector<Cell> path;  ///< a tile, the bends, the other tile; -1, rows and cols are the margin
  std::string other_face{};  ///< of the other tile, if that is another face of the same group
};

struct Solution {
  bool solvable = false;
  std::string answer;       ///< the judge's order of letters, "SOLVABLE" or "IMPOSSIBLE"
  std::vector<Move> moves;  ///< a win, in the coordinates of each moment; empty if there is none
};

struct Hint {
  Move move;
  std::optional<bool> solvable;  ///< after this move; empty only if a limit came before the proof
};

/// The share of games that random play wins: 0.5 or more, 0.1 to 0.3, and 0.02 or less. Where the
/// board allows, a sensible player wins 0.8 or more, 0.3 to 0.6, and 0.15 or less.
enum class Difficulty : std::uint8_t { any, easy, medium, hard };

struct Recipe {
  Size size{8, 18};
  Rules rules{.classic = true};
  std::optional<int> faces;  ///< by default four tiles a face, and at most 42 faces
  Difficulty difficulty = Difficulty::any;
  /// In place of `difficulty`: how many of 100 games a sensible player should lose, give or take 4.
  std::optional<int> grade{};
  /// In place of `size`: the name of a built-in layout, or the text of a layout file.
  std::string layout{};
  std::vector<std::string> names{};  ///< of the faces
  /// In place of the size, rules, faces, layout and names: these tiles, on these cells.
  std::optional<Board> reshuffle{};
  bool closest = false;  ///< give the nearest deal if none has the difficulty
  /// With a number, a recipe and a seed give the same deal in every release, on every platform.
  std::optional<int> dealer{};
};

struct Level {
  Board board;
  std::vector<Move> moves;  ///< a win
  double win_rate = 0;      ///< measured by playing uniformly among the removable pairs
  /// By taking safe moves first, avoiding the traps that can be seen, and looking two moves ahead.
  double sensible_win_rate = 0;
  bool missed = false;  ///< it is only the closest to the difficulty
  // With these in the recipe, `deal` makes it again.
  std::uint64_t seed = 0;
  int dealer = 0;
  std::optional<int> grade{};
};

/// Reads the text form, a JSON object, or the judge's argument list. Rules in a JSON object come
/// before `rules`.
Board parse(std::string_view text, const Rules& rules = {});

Solution solve(const Board& board, const Limits& limits = {});
/// Every removable pair, the winning ones first. Throws GaveUp only if the time limit comes before
/// all are listed.
std::vector<Hint> hint(const Board& board, const Limits& limits = {});
Explanation explain(const Board& board, Language language, const Limits& limits = {});

/// A board for the judge's rules. About one in five is impossible.
Board generate(Size size, std::uint64_t seed);
/// A winnable classic board. Throws Error if a bounded amount of work finds none that fits.
Level deal(const Recipe& recipe, std::uint64_t seed, const Limits& limits = {});
/// `count` levels whose grades run evenly from `first` to `last`, in the order of their ratings.
std::vector<Level> pack(const Recipe& recipe, int first, int last, int count, std::uint64_t seed,
                        const Limits& limits = {});
/// The seed for a date or any other text. A decimal number stands for itself.
std::uint64_t seed_from(std::string_view text);
/// The same tiles on the same cells, rearranged so that the classic game can be won.
Level reshuffle(const Board& board, std::uint64_t seed, Difficulty difficulty = Difficulty::any,
                const Limits& limits = {});

/// The removable pairs. With none, the game is over: won if `cleared`, else lost.
std::vector<Move> moves(const Board& board);
Board play(Board board, Cell first, Cell second);
bool cleared(const Board& board);

}  // namespace myosu::shisen
