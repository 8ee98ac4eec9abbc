// The cases and shrinking passes of disappearing platforms.
#include <algorithm>

#include "check/problem/games/game_problem.hpp"
#include "games/platforms/forms.hpp"
#include "games/platforms/rules.hpp"

namespace myosu::platforms {
namespace {

using namespace problems;

constexpr int side = 5;

// A player inside the band moves to the line next to it.
std::string cut(const Board& board, Band band) {
  Board rest = without(board, band);
  if (rest.cells.empty()) return {};
  for (Cell* player : {&rest.a, &rest.b}) {
    int& line = band.rows ? player->row : player->col;
    if (line >= band.from) line = std::max({line - (band.to - band.from), band.from - 1, 0});
    rest.cells[index_of(rest, *player)] = true;
  }
  return judge_input(rest);
}

// Both players stay on the board, each on a platform.
Steps delete_bands(const std::string& input) {
  const Board board = parse(input);
  Steps steps;
  for_each_band(board, [&](Band band) { steps.emplace_back([=] { return cut(board, band); }); });
  return steps;
}

// Removes one platform or moves one player. The size stays, and both stand on platforms.
Steps change_one_cell(const std::string& input) {
  const Board board = parse(input);
  Steps steps;
  for (int i = 0; i < board.rows * board.cols; ++i) {
    std::array<Board, 3> changed{board, board, board};
    changed[0].cells[i] = false;
    changed[1].a = changed[2].b = cell_at(board, i);
    for (const Board& other : changed) {
      if (is_platform(other, other.a) && is_platform(other, other.b))
        steps.emplace_back([=] { return judge_input(other); });
    }
  }
  return steps;
}

class PlatformsProblem final : public GameProblem {
 public:
  explicit PlatformsProblem(const Game& game) : GameProblem(game) {
    small_size = 16;
    large_size = 40;
  }

  [[nodiscard]] std::size_t size(const std::string& input) const override {
    return parse(input).cells.size();
  }

  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const override {
    Board board = parse(input);
    while (static_cast<double>(board.cells.size()) >
           std::max(fraction * static_cast<double>(size(input)), 1.0)) {
      const int lines = std::max(board.rows, board.cols);
      board = parse(cut(board, {board.rows == lines, lines - 1, lines}));
    }
    return judge_input(board);
  }

  [[nodiscard]] std::vector<check::Pass> passes() const override {
    return {{"delete bands", delete_bands}, {"change one cell", change_one_cell}};
  }

 private:
  [[nodiscard]] bool within_judge_limits(const std::string& input) const override {
    const Board board = parse(input);
    return board.rows <= side && board.cols <= side && board.turn == Player::a && !board.fallen;
  }

  [[nodiscard]] Inputs samples() const override {
    return {"[[1]], [0,0], [0,0]",
            "[[1,1,1,1,1]], [0,0], [0,4]",
            "[[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2]",
            "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]",
            "[[1],[1],[1],[1],[1]], [4,0], [1,0]",
            "[[1,1],[1,1]], [1,1], [1,1]"};
  }

  [[nodiscard]] Inputs tiny() const override {
    Inputs inputs;
    for (const Size size :
         {Size{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {1, 4}, {4, 1}, {2, 3}, {3, 2}}) {
      const int cells = size.rows * size.cols;
      for_each_word("10", cells, [&](const std::string& bits) {
        Board board{size.rows, size.cols};
        for (const char bit : bits) board.cells.push_back(bit == '1');
        for (int pair = 0; pair < cells * cells; ++pair) {
          board.a = cell_at(board, pair / cells);
          board.b = cell_at(board, pair % cells);
          if (is_platform(board, board.a) && is_platform(board, board.b))
            inputs.push_back(judge_input(board));
        }
      });
    }
    return inputs;
  }

  static std::string scattered(Size size, int gap_percent, Random& random) {
    Board board{size.rows, size.cols};
    for (int i = 0; i < size.rows * size.cols; ++i)
      board.cells.push_back(!random.percent(gap_percent));
    for (Cell* player : {&board.a, &board.b}) {
      *player = cell_at(board, random.below(board.cells.size()));
      board.cells[index_of(board, *player)] = true;
    }
    return judge_input(board);
  }

  [[nodiscard]] std::string random_input(int cells, Random& random) const override {
    const Size size = random_size(cells, side, random);
    return scattered(size, random.below(35), random);
  }

  [[nodiscard]] std::vector<check::Family> worst(Random& random) const override {
    std::vector<check::Family> families;
    for (int i = 0; i < 8; ++i) {
      const std::string full =
          i == 0 ? judge_input({side, side, std::vector(side * side, true), {0, 0}, {4, 4}})
                 : scattered({side, side}, 0, random);
      families.emplace_back([this, full](double fraction) { return scaled(full, fraction); });
    }
    return families;
  }
};

}  // namespace

check::Problem check_problem(const Game& game) {
  check::Problem problem = problem_from(std::make_shared<PlatformsProblem>(game), known_mistakes());
  problem.limits.seconds = 10;
  problem.signature = check::Signature::of_solution(3);
  problem.output.comparison.as_values = true;
  return problem;
}

}  // namespace myosu::platforms
