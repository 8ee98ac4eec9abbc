// The built-in games as problems for `check`.
#pragma once

#include "check/engine/problem.hpp"
#include "core/random.hpp"
#include "games/game.hpp"

// What each game's two files in this folder define.
#define MYOSU_GAME(name)                        \
  namespace myosu::name {                       \
  check::Problem check_problem(const Game&);    \
  std::vector<check::Mistake> known_mistakes(); \
  }
#include "games/list.inc"
#undef MYOSU_GAME

namespace myosu::problems {

using check::Steps;
using Inputs = std::vector<std::string>;

/// The game's own reader validates, and its solver is the reference.
class GameProblem : public check::CaseSource, public check::InputModel {
 public:
  explicit GameProblem(const Game& game) : game_(game) {}

  std::vector<check::Stage> stages(std::uint64_t seed) final;
  check::Case parse_case(const std::string& text, const check::Worker& worker) final;
  std::optional<check::Case> try_make_case(const std::string& input,
                                           const check::Worker& worker) final;
  [[nodiscard]] std::vector<check::Axis> axes(const std::string& input) const final;
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const final;

 protected:
  /// The same input at a fraction of its size.
  [[nodiscard]] virtual std::string scaled(const std::string& input, double fraction) const = 0;
  [[nodiscard]] virtual bool within_judge_limits(const std::string& input) const = 0;
  /// The official samples and the corners.
  [[nodiscard]] virtual Inputs samples() const = 0;
  /// Every tiny input, the smallest first.
  [[nodiscard]] virtual Inputs tiny() const = 0;
  /// A random input of about `size`, and no more unless none is that small.
  [[nodiscard]] virtual std::string random_input(int size, Random& random) const = 0;
  /// Inputs at the judge's limits, each with its smaller relatives.
  [[nodiscard]] virtual std::vector<check::Family> worst(Random& random) const = 0;

  int small_size = 30;
  int large_size = 2500;

 private:
  const Game& game_;
};

check::Problem problem_from(const std::shared_ptr<GameProblem>& game,
                            std::vector<check::Mistake> mistakes);
check::Problem problem_for(const Game& game);

/// A size with at most `cells` cells and `side` a side.
Size random_size(int cells, int side, Random& random);
/// Calls `take` with every string of `length` letters.
void for_each_word(std::string_view letters, int length,
                   const std::function<void(const std::string&)>& take);

/// Some neighbouring rows, or columns.
struct Band {
  bool rows;
  int from, to;

  [[nodiscard]] int line(Cell cell) const { return rows ? cell.row : cell.col; }
  [[nodiscard]] bool holds(Cell cell) const { return line(cell) >= from && line(cell) < to; }
};

void for_each_band(const auto& board, const auto& take) {
  for (const bool rows : {true, false}) {
    check::for_each_chunk(rows ? board.rows : board.cols, [&](std::size_t from, std::size_t to) {
      take(Band{rows, static_cast<int>(from), static_cast<int>(to)});
    });
  }
}

template <class Board>
Board without(const Board& board, Band band) {
  Board rest = board;
  (band.rows ? rest.rows : rest.cols) -= band.to - band.from;
  rest.cells.clear();
  for (int i = 0; i < board.rows * board.cols; ++i) {
    if (!band.holds(cell_at(board, i))) rest.cells.push_back(board.cells[i]);
  }
  return rest;
}

}  // namespace myosu::problems
