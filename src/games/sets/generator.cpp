#include "games/sets/generator.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "messages/sets.hpp"

namespace myosu::sets {

Script generate(int n, int operations, std::uint64_t seed, Budget& budget) {
  constexpr int most_operations = 20'000'000;
  if (n < 1 || n > max_element) fail(say(msg::out_of_range, text::largest, 1, max_element, n));
  if (operations < 1 || operations > most_operations) {
    fail(say(msg::out_of_range, text::count, 1, most_operations, operations));
  }
  // Uniform elements would nearly all be strangers, so merges grow a few clubs, and half of the
  // queries stay within one.
  Random random(seed);
  std::vector<std::vector<int>> clubs(std::clamp(std::min(n, operations) / 8, 2, 4096));
  const auto member = [&](std::vector<int>& club) {
    if (club.empty()) club.push_back(random.between(0, n));
    return random.pick(club);
  };
  Script script{n};
  for (int merges = 0; std::ssize(script.operations) < operations; budget.spend()) {
    std::vector<int>& club = clubs[random.below(clubs.size())];
    const int left = operations - static_cast<int>(script.operations.size());
    Operation operation{left == 1 || (club.size() > 1 && random.percent(50)) || merges > n,
                        member(club), random.between(0, n)};
    if (!operation.query) {
      ++merges;
      club.push_back(operation.b);
    } else if (random.percent(50)) {
      operation.b = member(club);
    }
    script.operations.push_back(operation);
  }
  return script;
}

Script generate(int n, int operations, std::uint64_t seed) {
  Budget unlimited({});
  return generate(n, operations, seed, unlimited);
}

}  // namespace myosu::sets
