// Draws who wins from each pair of starts on the full 7x7 board: `winners > winners.svg`.
// Each small board is one start of A, and each of its cells is one start of B.
#include <iostream>
#include <myosu/platforms.hpp>
#include <thread>

int main() try {
  constexpr int side = 7;
  constexpr int cell = 17;
  constexpr int panel = side * cell + 12;
  const myosu::Limits limits{.threads = static_cast<int>(std::thread::hardware_concurrency())};
  std::cout
      << R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="10" text-anchor="middle" width=")"
      << side * panel + 12 << R"(" height=")" << side * panel + 40
      << R"("><rect width="100%" height="100%" fill="white"/>)" << '\n';
  int a_wins = 0;
  for (int i = 0; i < side * side * side * side; ++i) {
    const myosu::Cell a{i / (side * side * side), i / (side * side) % side};
    const myosu::Cell b{i / side % side, i % side};
    const int moves =
        myosu::platforms::answer({side, side, std::vector(side * side, true), a, b}, limits);
    a_wins += moves % 2;
    const int x = 12 + a.col * panel + b.col * cell;
    const int y = 12 + a.row * panel + b.row * cell;
    const char* fill = a == b ? "#000" : moves % 2 == 1 ? "#2563b0" : "#fbd9a5";
    std::cout << "<path d=\"M" << x << ' ' << y << "h16v16h-16z\" fill=\"" << fill
              << "\"/><text x=\"" << x + 8 << "\" y=\"" << y + 12
              << (moves % 2 == 1 ? R"(" fill="#fff">)" : "\">")
              << (a == b ? "A" : std::to_string(moves)) << "</text>\n";
  }
  std::cout << R"(<text x="50%" y=")" << side * panel + 24
            << R"(" font-size="12">A starts on the black cell, B on another. )"
            << "The number is the game's length: odd and dark if A wins (" << a_wins
            << " of 2401), even and light if B does.</text></svg>\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
