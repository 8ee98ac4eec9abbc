// Counts the uniform 8x18 shisen deals that are undecided at a time limit. The deals run one after
// another, each on all cores, and the naive twin replays every win.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "core/budget.hpp"
#include "games/shisen/lanes.hpp"
#include "naive/naive.hpp"
#include "shisen_deals.hpp"

namespace {

using namespace myosu;

int measure(const std::vector<shisen::Board>& deals, const Limits& limits) {
  int done = 0;
  int undecided = 0;
  double all_seconds = 0;
  for (const shisen::Board& deal : deals) {
    const Stopwatch clock;
    std::optional<shisen::Solution> solution;
    try {
      solution = shisen::solve(deal, limits);
    } catch (const GaveUp&) {
      ++undecided;
    }
    const double seconds = clock.seconds();
    all_seconds += seconds;
    std::printf("%4d  %-10s %6.2f s  %d undecided so far\n", ++done,
                solution ? solution->answer.c_str() : "undecided", seconds, undecided);
    std::fflush(stdout);
    if (solution && solution->solvable && !naive::shisen_wins(deal, solution->moves)) {
      std::puts("That win breaks the rules.");
      return 1;
    }
  }
  std::printf("%d of %d undecided, mean %.0f ms, threads: %d\n", undecided, done,
              1000 * all_seconds / done, limits.threads);
  return 0;
}

}  // namespace

int main(int count, char** words) {
  const auto& names = shisen::shift_names;
  if (count == 4 || count == 5) {
    const auto shift = std::ranges::find(names, std::string_view(words[1])) - names.begin();
    const int deals = std::atoi(words[2]);
    const double seconds = std::atof(words[3]);
    const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    const int threads = count == 5 ? std::atoi(words[4]) : cores;
    if (shift < std::ssize(names) && deals > 0 && seconds > 0 && threads > 0)
      return measure(uniform_deals(deals, {8, 18}, 42, shift),
                     {.seconds = seconds, .threads = threads});
  }
  std::fputs("usage: shisen_undecided SHIFT DEALS SECONDS [THREADS]\n", stderr);
  return 2;
}
