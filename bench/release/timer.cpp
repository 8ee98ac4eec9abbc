// timer GAME SEED COUNT LIMIT: the answer and the seconds for each of COUNT boards, or `none` past
// LIMIT seconds. It uses only the public library, so that it builds against any release.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <iostream>
#include <myosu/platforms.hpp>
#include <myosu/shisen.hpp>
#include <random>

namespace {

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}
double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void report(double (*seconds)(), const auto& solve) {
  const double start = seconds();
  try {
    std::cout << solve();
  } catch (const myosu::GaveUp&) {
    std::cout << "none";
  }
  std::cout << ' ' << seconds() - start << '\n';
}

template <int Side>
void time_platforms(std::mt19937& random, double limit) {
  const auto interior = [&] {
    return myosu::Cell{1 + static_cast<int>(random() % (Side - 2)),
                       1 + static_cast<int>(random() % (Side - 2))};
  };
  myosu::platforms::Board board{Side, Side, std::vector(Side * Side, true), interior(), interior()};
  while (board.b == board.a) board.b = interior();
  report(wall_seconds,
         [&] { return myosu::platforms::answer(board, {.seconds = limit, .threads = 2}); });
}

void time_shisen(std::mt19937& random, double limit) {
  // Releases differ in the members of Rules, but all of them read this JSON.
  const auto tiny =
      myosu::shisen::parse(R"({"rules": "classic", "gravity": true, "board": ["AA"]})");
  myosu::shisen::Board board{8, 18, {}, tiny.rules};
  for (int i = 0; i < 8 * 18; ++i) board.cells.push_back(std::to_string(i / 4));
  std::ranges::shuffle(board.cells, random);
  report(cpu_seconds, [&] { return myosu::shisen::solve(board, {.seconds = limit}).answer; });
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  std::mt19937 random(std::stoul(arguments.at(1)));
  const std::string& game = arguments.at(0);
  const auto time_one = game == "platforms"      ? time_platforms<10>
                        : game == "platforms-11" ? time_platforms<11>
                                                 : time_shisen;
  for (int left = std::stoi(arguments.at(2)); left > 0; --left)
    time_one(random, std::stod(arguments.at(3)));
}
