// Solves a board, then deals a level of Shisen-Sho and plays it by hints, as a game would.
#include <iostream>
#include <myosu/platforms.hpp>
#include <myosu/shisen.hpp>

int main() try {
  namespace platforms = myosu::platforms;
  const platforms::Board board = platforms::parse("[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]");
  std::cout << "platforms: " << platforms::solve(board).answer << " moves\n";

  namespace shisen = myosu::shisen;
  const shisen::Level level =
      shisen::deal({.size = {8, 18},
                    .rules = {.classic = true, .shift = shisen::Shift::down},
                    .difficulty = shisen::Difficulty::medium},
                   /*seed=*/7);
  shisen::Board now = level.board;
  while (!shisen::cleared(now)) {
    const shisen::Hint best = shisen::hint(now, {.seconds = 5}).front();
    if (best.solvable != true) return 1;
    now = shisen::play(now, best.move.path.front(), best.move.path.back());
  }
  std::cout << "shisen: cleared a deal that random play wins " << 100 * level.win_rate
            << "% of the time\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
