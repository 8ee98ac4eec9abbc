// The cases and shrinking passes of the coin game.
#include <algorithm>
#include <cmath>

#include "check/problem/games/game_problem.hpp"
#include "games/coin/forms.hpp"
#include "games/coin/generator.hpp"
#include "games/coin/rules.hpp"

namespace myosu::coin {
namespace {

using namespace problems;

constexpr int side = 50;

std::string cropped(const Board& board, double fraction) {
  const auto part = [&](int lines) {
    return std::max(static_cast<int>(lines * std::sqrt(fraction)), 1);
  };
  return judge_input(without(without(board, {true, part(board.rows), board.rows}),
                             {false, part(board.cols), board.cols}));
}

// Jumps along the longest route that cross the band get shorter, so that they land as before.
Board squeezed(Board board, Band band) {
  const std::vector<Cell> path = solve(board).path;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const int from = band.line(path[i - 1]);
    const int to = band.line(path[i]);
    if (std::min(from, to) < band.from && std::max(from, to) >= band.to) {
      char& digit = board.cells[index_of(board, path[i - 1])];
      digit = static_cast<char>(digit - (band.to - band.from));
    }
  }
  return without(board, band);
}

// The board stays a rectangle, with the start at its top left.
Steps delete_bands(const std::string& input) {
  const auto board = std::make_shared<const Board>(parse(input));
  Steps steps;
  for_each_band(*board, [&](Band band) {
    steps.emplace_back([=] { return judge_input(without(*board, band)); });
    steps.emplace_back([=] { return judge_input(squeezed(*board, band)); });
  });
  return steps;
}

// The size stays, and each cell stays or becomes a hole or a lower digit.
Steps simplify_cells(const std::string& input) {
  constexpr std::size_t most_single_cells = 64;
  const auto board = std::make_shared<const Board>(parse(input));
  Steps steps;
  const auto fill = [&](std::size_t from, std::size_t to, char cell) {
    steps.emplace_back([=] {
      Board changed = *board;
      changed.cells.replace(from, to - from, to - from, cell);
      return judge_input(changed);
    });
  };
  check::for_each_chunk(board->cells.size(),
                        [&](std::size_t from, std::size_t to) { fill(from, to, hole); });
  for (std::size_t i = 0; i < std::min<std::size_t>(board->cells.size(), most_single_cells); ++i) {
    for (char digit = '1'; board->cells[i] != hole && digit < board->cells[i]; ++digit)
      fill(i, i + 1, digit);
  }
  return steps;
}

class CoinProblem final : public GameProblem {
 public:
  explicit CoinProblem(const Game& game) : GameProblem(game) {}

  [[nodiscard]] std::size_t size(const std::string& input) const override {
    Scanner in(input);
    const std::int64_t rows = in.number({}, 0, side);
    return rows * in.number({}, 0, side);
  }
  [[nodiscard]] std::size_t clutter(const std::string& input) const override {
    return input.size() - std::ranges::count(input, hole);
  }
  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const override {
    return cropped(parse(input), fraction);
  }

  [[nodiscard]] std::vector<check::Pass> passes() const override {
    return {{"delete bands", delete_bands}, {"simplify cells", simplify_cells}};
  }

 private:
  [[nodiscard]] bool within_judge_limits(const std::string& input) const override {
    const Board board = parse(input);
    return board.rows <= side && board.cols <= side && board.start == Cell{};
  }

  [[nodiscard]] Inputs samples() const override {
    return {"1 1\n9",
            "1 10\n2H3HH4HHH5",
            "4 4\n3994\n9999\n9999\n2924",
            "3 7\n3942178\n1234567\n9123532",
            "4 6\n123456\n234567\n345678\n456789",
            "3 7\n2H9HH11\nHHHHH11\n9HHHH11",
            "1 10\n9HHHHHHHH9",
            "10 1\n9\nH\nH\nH\nH\nH\nH\nH\nH\n1",
            judge_input(lattice({4, 5}))};
  }

  [[nodiscard]] Inputs tiny() const override {
    Inputs inputs;
    for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {1, 4}, {4, 1}}) {
      for_each_word("12H3", size.rows * size.cols, [&](const std::string& cells) {
        if (cells[0] != hole) inputs.push_back(judge_input({size.rows, size.cols, cells}));
      });
    }
    return inputs;
  }

  [[nodiscard]] std::string random_input(int cells, Random& random) const override {
    const Size size = random_size(cells, side, random);
    Board board = random.percent(50) ? serpentine(size, random) : lattice(size);
    const int reach = random.between(2, std::clamp(std::max(size.rows, size.cols), 2, 9));
    const int holes = random.below(50);
    const int changed = random.pick(std::array{2, 15, 100, 100});
    for (char& cell : board.cells) {
      if (!random.percent(changed)) continue;
      cell = &cell != board.cells.data() && random.percent(holes)
                 ? hole
                 : static_cast<char>('1' + random.below(reach));
    }
    return judge_input(board);
  }

  [[nodiscard]] std::vector<check::Family> worst(Random& random) const override {
    Random fixed(1);  // deep enough for Python's recursion limit, whatever the user's seed
    const Board longest = single_route({side, side}, 1010, fixed);
    std::vector<check::Family> families;
    for (const Board& board :
         {lattice({side, side}), longest, serpentine({side, side}, random), lattice({1, side}),
          lattice({side, 1}), serpentine({side, 17}, random), serpentine({17, side}, random),
          Board{side, side, std::string(side * side, '1')},
          Board{side, side, std::string(side * side, '9')}}) {
      families.emplace_back([board](double fraction) { return cropped(board, fraction); });
    }
    return families;
  }
};

}  // namespace

check::Problem check_problem(const Game& game) {
  return problem_from(std::make_shared<CoinProblem>(game), known_mistakes());
}

}  // namespace myosu::coin
