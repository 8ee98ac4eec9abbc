// The cases and shrinking passes of shisen under the judge's rules.
#include <algorithm>
#include <cmath>

#include "check/problem/games/game_problem.hpp"
#include "games/shisen/forms.hpp"
#include "games/shisen/rules.hpp"

namespace myosu::shisen {
namespace {

using namespace problems;

constexpr int side = 100;

Board board_of(Size size, std::string_view cells) {
  Board board{size.rows, size.cols};
  for (const char cell : cells) board.cells.emplace_back(1, cell);
  return board;
}

// A tile that has lost its partner goes too.
std::string whole_pairs(Board board) {
  std::vector<Cell> lonely;
  for (const auto& [face, cells] : tiles_by_face(board)) {
    if (cells.size() == 1) lonely.push_back(cells[0]);
  }
  for (const Cell cell : lonely) board.cells[index_of(board, cell)] = ".";
  return cleared(board) ? "" : judge_input(board);
}

// Trying every order of the free pairs before giving up takes factorial time.
std::string free_pairs_and_a_deadlock(double fraction) {
  const std::string free = std::string("ABCDEFGHIJKLMNOPQRSTUVWX")
                               .substr(0, std::max(static_cast<int>(26 * fraction) - 2, 0));
  return judge_input(board_of({2, static_cast<int>(free.size()) + 2}, free + "YZ" + free + "ZY"));
}

// Every face that is left still has both its tiles.
Steps delete_bands(const std::string& input) {
  const auto board = std::make_shared<const Board>(parse(input));
  Steps steps;
  for_each_band(*board, [&](Band band) {
    steps.emplace_back([=] { return whole_pairs(without(*board, band)); });
  });
  return steps;
}

// The size stays, and every face that is left still has both its tiles.
Steps clear_cells(const std::string& input) {
  const auto board = std::make_shared<const Board>(parse(input));
  Steps steps;
  check::for_each_chunk(board->cells.size(), [&](std::ptrdiff_t from, std::ptrdiff_t to) {
    steps.emplace_back([=] {
      Board changed = *board;
      std::fill(changed.cells.begin() + from, changed.cells.begin() + to, ".");
      return whole_pairs(changed);
    });
  });
  return steps;
}

// The faces become A, B, C and so on, and keep their order.
Steps rename_faces(const std::string& input) {
  const auto board = std::make_shared<const Board>(parse(input));
  Steps steps;
  steps.emplace_back([=] {
    Board renamed = *board;
    char letter = 'A';
    for (const auto& [face, cells] : tiles_by_face(*board)) {
      renamed.cells[index_of(renamed, cells[0])] = renamed.cells[index_of(renamed, cells[1])] =
          letter++;
    }
    return judge_input(renamed);
  });
  return steps;
}

class ShisenProblem final : public GameProblem {
 public:
  explicit ShisenProblem(const Game& game) : GameProblem(game) {
    small_size = 20;
    large_size = 400;
  }

  [[nodiscard]] std::size_t size(const std::string& input) const override {
    return parse(input).cells.size();
  }
  [[nodiscard]] std::size_t clutter(const std::string& input) const override {
    return input.size() - std::ranges::count(input, '.');
  }

  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const override {
    const Board board = parse(input);
    const auto part = [&](int lines) { return static_cast<int>(lines * std::sqrt(fraction)); };
    return whole_pairs(without(without(board, {true, part(board.rows), board.rows}),
                               {false, part(board.cols), board.cols}));
  }

  [[nodiscard]] std::vector<check::Pass> passes() const override {
    return {{"delete bands", delete_bands},
            {"clear cells", clear_cells},
            {"rename faces", rename_faces}};
  }

 private:
  [[nodiscard]] bool within_judge_limits(const std::string& input) const override {
    const Board board = parse(input);
    return !board.rules.classic && !cleared(board);
  }

  [[nodiscard]] Inputs samples() const override {
    return {"1 2\nAA",
            "2 2\nAB\nBA",
            "2 4\nNRYN\nARYA",
            "3 3\nDBA\nC*A\nCDB",
            "4 4\n.ZI.\nM.**\nMZU.\n.IU.",
            "2 1\nZ\nZ",
            "1 3\nA*A",
            "1 6\nABCCBA"};
  }

  [[nodiscard]] Inputs tiny() const override {
    Inputs inputs;
    for (const Size size :
         {Size{1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {1, 4}, {4, 1}, {2, 3}, {3, 2}}) {
      for_each_word("AB.*C", size.rows * size.cols, [&](const std::string& cells) {
        const auto count = [&](char letter) { return std::ranges::count(cells, letter); };
        const bool paired = count('A') == 2 &&
                            (count('B') == 2 ? count('C') % 2 == 0 : count('B') + count('C') == 0);
        if (paired) inputs.push_back(judge_input(board_of(size, cells)));
      });
    }
    return inputs;
  }

  static std::string scattered(Size size, int pairs, int wall_percent, Random& random) {
    std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    random.shuffle(letters);
    std::string cells = letters.substr(0, pairs) + letters.substr(0, pairs);
    while (std::ssize(cells) < size.rows * size.cols)
      cells += random.percent(wall_percent) ? '*' : '.';
    random.shuffle(cells);
    return judge_input(board_of(size, cells));
  }

  [[nodiscard]] std::string random_input(int cells, Random& random) const override {
    const Size size = random_size(std::max(cells, 2), side, random);
    if (random.percent(50)) return judge_input(generate(size, random.next()));
    const int pairs = random.between(1, std::min(size.rows * size.cols / 2, 26));
    return scattered(size, pairs, random.below(40), random);
  }

  [[nodiscard]] std::vector<check::Family> worst(Random& random) const override {
    std::vector<check::Family> families{free_pairs_and_a_deadlock};
    const auto add = [&](const std::string& input) {
      families.emplace_back([this, input](double fraction) { return scaled(input, fraction); });
    };
    for (const Size size :
         {Size{side, side}, {side, side}, {1, side}, {side, 1}, {7, side}, {side, 7}})
      add(judge_input(generate(size, random.next())));
    for (const int wall_percent : {0, 1}) add(scattered({side, side}, 26, wall_percent, random));
    add(judge_input(board_of({side, side}, "A" + std::string(side * side - 2, '.') + "A")));
    return families;
  }
};

}  // namespace

check::Problem check_problem(const Game& game) {
  check::Problem problem = problem_from(std::make_shared<ShisenProblem>(game), known_mistakes());
  problem.limits.seconds = 10;
  problem.signature = check::Signature::of_solution(3);
  problem.output.bare_word = problem.output.stale_state_fails = true;
  return problem;
}

}  // namespace myosu::shisen
