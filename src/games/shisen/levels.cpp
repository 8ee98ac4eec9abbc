// Deals classic boards until one measures within the wanted band of difficulty.
#include <algorithm>

#include "games/shisen/dealer.hpp"
#include "games/shisen/playout.hpp"
#include "games/shisen/rules.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

// Bounds in work, not time, so that a seed gives the same board everywhere.
constexpr std::uint64_t most_work = 1'500'000'000;
constexpr std::uint64_t most_work_to_measure = 300'000'000;
constexpr int most_deals = 8000;
constexpr int full_measure = 1000;

// Narrower than the promised bands by two standard errors or more, so that measuring again agrees.
struct Band {
  double low, high;
};
Band band_of(Difficulty difficulty) {
  constexpr std::array<Band, 4> bands{{{0, 1}, {0.55, 1}, {0.135, 0.255}, {0, 0.004}}};
  return bands.at(static_cast<std::size_t>(difficulty));
}

// Stops early once the rate is clearly outside the band.
double win_rate(const Board& board, Band band, Random& random, Budget& budget) {
  Playouts playouts(Layout(board, budget), budget);
  const std::uint64_t work_limit = budget.progress().nodes + most_work_to_measure;
  int wins = 0;
  int games = 0;
  while (games < full_measure && (games < 20 || budget.progress().nodes < work_limit)) {
    wins += playouts.play(random) ? 1 : 0;
    const double rate = static_cast<double>(wins) / ++games;
    const double nearest = std::clamp(rate, band.low, band.high);
    const double miss = (rate - nearest) * (rate - nearest) * games;
    if (games % 20 == 0 && miss > 3 * nearest * (1 - nearest)) break;
  }
  return static_cast<double>(wins) / games;
}

Level find_level(const Board& tiles, Difficulty difficulty, std::uint64_t seed,
                 const Limits& limits) {
  Budget budget(limits);
  Random random(seed);
  Band band = band_of(difficulty);
  Band seen{1, 0};
  int hardness = 0;
  for (int deals = 0; deals < most_deals && budget.progress().nodes < most_work; ++deals) {
    // A small board has too few moves to go wrong in nearly always. Settle for less margin.
    if (difficulty == Difficulty::hard && deals == most_deals / 4) band.high = 0.009;
    std::optional<Deal> deal = make_winnable(tiles, hardness, random, budget);
    if (!deal) continue;
    const double rate = win_rate(deal->board, band, random, budget);
    if (rate >= band.low && rate <= band.high)
      return {std::move(deal->board), std::move(deal->moves), rate};
    seen = {std::min(seen.low, rate), std::max(seen.high, rate)};
    hardness =
        std::clamp(hardness + random.between(1, 15) * (rate > band.high ? 1 : -1), -100, 100);
  }
  if (seen.low > seen.high) fail(text::no_deal);
  fail(say(text::no_level, decimal(100 * seen.low, 0), decimal(100 * seen.high, 0)));
}

// The first 45 faces go round five suits, a1 to e9. The next 45 are f1 to j9, and so on.
std::string face_name(int face) {
  std::string name = std::to_string(face % 45 / 5 + 1);
  for (int suit = face / 45 * 5 + face % 5; suit >= 0; suit = suit / 26 - 1)
    name.insert(0, 1, static_cast<char>('a' + suit % 26));
  return name;
}

}  // namespace

Level deal(const Recipe& recipe, std::uint64_t seed, const Limits& limits) {
  if (!recipe.rules.classic) fail(say(text::needs_classic, "deal"));
  validate(recipe.rules);
  validate_size(recipe.size, size_limit(recipe.rules));
  const int cells = recipe.size.rows * recipe.size.cols;
  if (cells % 2 != 0) fail(say(text::odd_cells, recipe.size.rows, recipe.size.cols));
  const int faces = recipe.faces.value_or(std::clamp(cells / 4, 1, 42));
  if (faces < 1 || faces > cells / 2)
    fail(say(msg::out_of_range, text::faces, 1, cells / 2, faces));
  // Groups of four go round the faces. With more faces than groups, pairs do.
  const int group = faces <= (cells + 2) / 4 ? 4 : 2;
  Board tiles{recipe.size.rows, recipe.size.cols, {}, recipe.rules};
  for (int i = 0; i < cells; ++i) tiles.cells.push_back(face_name(i / group % faces));
  return find_level(tiles, recipe.difficulty, seed, limits);
}

Level reshuffle(const Board& board, std::uint64_t seed, Difficulty difficulty,
                const Limits& limits) {
  if (!board.rules.classic) fail(say(text::needs_classic, "reshuffle"));
  validate(board);
  return find_level(board, difficulty, seed, limits);
}

}  // namespace myosu::shisen
