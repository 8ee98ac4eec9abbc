#include "games/shisen/rating.hpp"

#include "games/shisen/playout.hpp"
#include "games/shisen/sensible.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

// In work, not time, so that a seed gives the same deal everywhere. Only large boards reach it.
constexpr std::uint64_t most_work_a_player = 100'000'000;

bool is_clearly_outside(Band band, double rate, int games) {
  const double excess = band.excess(rate);
  const double nearest = rate - excess;
  return excess * excess * games > 3 * nearest * (1 - nearest);
}

class Score {
 public:
  /// `each_half` is for the even games and for the odd ones.
  Score(Band band, Band each_half, int batch) : band_(band), each_half_(each_half), batch_(batch) {}

  /// Plays on until it has `games`. False as soon as the rate is clearly outside the band.
  bool extend(int games, Budget& budget, const auto& play) {
    while (games_ < games && work_ < most_work_a_player) {
      const std::uint64_t before = budget.progress().nodes;
      for (int i = 0; i < batch_; ++i, ++games_) wins_.at(games_ % 2) += play(games_ % 2) ? 1 : 0;
      work_ += budget.progress().nodes - before;
      if (is_clearly_outside(band_, rate(), games_) ||
          is_clearly_outside(each_half_, rate(0), games_ / 2) ||
          is_clearly_outside(each_half_, rate(1), games_ / 2))
        return false;
    }
    return true;
  }
  [[nodiscard]] double rate() const {
    return static_cast<double>(wins_[0] + wins_[1]) / std::max(games_, 1);
  }
  [[nodiscard]] double excess() const {
    for (const double excess :
         {band_.excess(rate()), each_half_.excess(rate(0)), each_half_.excess(rate(1))}) {
      if (excess != 0) return excess;
    }
    return 0;
  }

 private:
  [[nodiscard]] double rate(int half) const { return 2.0 * wins_.at(half) / games_; }

  Band band_, each_half_;
  int batch_;
  int games_ = 0;
  std::array<int, 2> wins_{};
  std::uint64_t work_ = 0;
};

}  // namespace

// The named bands are narrower than those promised, so that measuring again agrees.
Target target_for(const Recipe& recipe) {
  constexpr int leeway = 4;
  if (recipe.grade) {
    if (*recipe.grade < 0 || *recipe.grade > 100)
      fail(say(msg::out_of_range, text::grade, 0, 100, *recipe.grade));
    const int wins = 100 - *recipe.grade;
    return {.sensible = {(wins - leeway) / 100.0, (wins + leeway) / 100.0}};
  }
  constexpr std::array<Target, 4> targets{{{},
                                           {{0.55, 1}, {0.9, 1}, {0.86, 1}, 150},
                                           {{0.13, 0.265}, {0.34, 0.49}, {0.28, 0.56}},
                                           {{0, 0.009}, {0, 0.06}, {0, 0.1}, 150}}};
  return targets.at(static_cast<std::size_t>(recipe.difficulty));
}

Rating rate(const Layout& layout, const Target& target, Random& random, Budget& budget) {
  constexpr int glance = 60;
  constexpr int random_games = 1000;
  Playouts playouts(layout, budget);
  SensiblePlayer player(layout, budget);
  const auto at_random = [&](int) { return playouts.play(random); };
  const auto sensibly = [&](int half) {
    return player.play(static_cast<SensiblePlayer::Temper>(half), random);
  };
  Score careless(target.random, {}, 20);
  Score sensible(target.sensible, target.each_temper, 6);
  const auto rating = [&](double excess) {
    return Rating{careless.rate(), sensible.rate(), excess};
  };
  // Most deals miss by far, so both players glance before either measures.
  if (!careless.extend(glance, budget, at_random)) return rating(careless.excess());
  if (!sensible.extend(glance, budget, sensibly)) return rating(sensible.excess());
  if (!careless.extend(random_games, budget, at_random) || careless.excess() != 0)
    return rating(careless.excess());
  sensible.extend(target.sensible_games, budget, sensibly);
  return rating(sensible.excess());
}

}  // namespace myosu::shisen
