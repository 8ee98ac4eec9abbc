// Measures how often two players win a deal, and how far that is from what was asked for.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

/// Of a share of games won.
struct Band {
  double low = 0, high = 1;

  /// Above zero if the deal is too easy, and below if it is too hard.
  [[nodiscard]] double excess(double rate) const { return rate - std::clamp(rate, low, high); }
};

struct Target {
  Band random, sensible;
  Band each_temper;          ///< of the sensible player
  int sensible_games = 300;  ///< a rate near 0 or 1 needs fewer
};
Target target_for(const Recipe& recipe);

struct Rating {
  double random = 0, sensible = 0;
  /// As `Band::excess`, of the first rate that misses. Unless it is zero, the rates are rough.
  double excess = 0;
};
/// It stops as soon as a rate is clearly outside its band.
Rating rate(const Layout& layout, const Target& target, Random& random, Budget& budget);

}  // namespace myosu::shisen
