// Deals classic boards until one measures as hard as was asked.
#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/seed.hpp"
#include "games/shisen/dealer.hpp"
#include "games/shisen/rating.hpp"
#include "games/shisen/rules.hpp"
#include "games/shisen/shapes.hpp"
#include "games/shisen/tile_set.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

// Whatever would change a deal of this dealer needs a new number, with this one kept beside it.
constexpr int latest_dealer = 1;

// Bounds in work, not time, so that a seed gives the same board everywhere.
constexpr std::uint64_t most_work = 500'000'000;
constexpr int most_deals = 12'000;
constexpr int most_in_pack = 10'000;

class LevelSearch {
 public:
  LevelSearch(const Recipe& recipe, std::uint64_t seed, const Limits& limits)
      : recipe_(recipe),
        target_(target_for(recipe)),
        tiles_(unshuffled(recipe)),
        budget_(limits),
        start_(tiles_, budget_),
        seed_(seed),
        random_(seed) {}

  Level run() {
    refuse_odd_rooms(tiles_);
    lean_.hardness = recipe_.grade.value_or(recipe_.difficulty == Difficulty::hard ? 100 : 0);
    if (std::optional<Level> level = search(0.3)) return std::move(*level);
    // A name promises its band of `win_rate` on any board, and the other band only where it can.
    if (!recipe_.grade) target_ = {.random = target_.random};
    if (Candidate* best = measure_again(); best != nullptr && best->rating.excess == 0)
      return level_of(*best);
    last_resort_ = true;
    if (std::optional<Level> level = search(1)) return std::move(*level);
    const Candidate* best = measure_again();
    if (best == nullptr) fail(text::no_deal);
    if (const Rating& rating = best->rating; rating.excess != 0 && !recipe_.closest) {
      fail(say(text::no_level, decimal(100 * rating.random, 1), decimal(100 * rating.sensible, 0),
               decimal(100 - 100 * rating.sensible, 0)));
    }
    return level_of(*best);
  }

 private:
  struct Candidate {
    Deal deal;
    Rating rating;
  };

  static double miss(const Candidate& one) { return std::abs(one.rating.excess); }

  std::optional<Deal> next_deal() {
    constexpr int failures_before_care = 50;
    const bool stuck = nearest_.empty() && failures_ >= failures_before_care;
    if (stuck && deals_ == failures_before_care) refuse_unclearable(tiles_, budget_.limits());
    lean_.careful = stuck && deals_ % 2 == 0;
    lean_.squares = last_resort_ && !recipe_.grade && deals_ % 8 != 0;
    std::optional<Deal> deal = make_winnable(start_, lean_, random_, budget_);
    failures_ += deal ? 0 : 1;
    return deal;
  }

  // Until this share of the work is done.
  std::optional<Level> search(double share) {
    constexpr std::size_t most_kept = 4;
    for (; deals_ < share * most_deals &&
           static_cast<double>(budget_.progress().nodes) < share * most_work;
         ++deals_) {
      std::optional<Deal> deal = next_deal();
      if (!deal) continue;
      const Rating rating = rate(deal->layout, target_, random_, budget_);
      if (rating.excess == 0) return level_of({std::move(*deal), rating});
      nearest_.push_back({std::move(*deal), rating});
      std::ranges::stable_sort(nearest_, {}, miss);
      if (nearest_.size() > most_kept) nearest_.pop_back();
      const int step = random_.between(1, 15);
      lean_.hardness = std::clamp(lean_.hardness + (rating.excess > 0 ? step : -step), -100, 100);
    }
    return {};
  }

  // The ratings of the nearest deals were cut short, and the best of many are lucky ones.
  Candidate* measure_again() {
    for (auto& [deal, rating] : nearest_) {
      rating = rate(deal.layout, {}, random_, budget_);
      rating.excess = recipe_.grade ? target_.sensible.excess(rating.sensible)
                                    : target_.random.excess(rating.random);
    }
    return nearest_.empty() ? nullptr : &*std::ranges::min_element(nearest_, {}, miss);
  }

  // Each face has the names that its tiles had, which differ in a group.
  Level level_of(const Candidate& chosen) {
    const auto& [deal, rating] = chosen;
    std::vector<std::vector<std::string>> names(start_.faces());
    for (int tile = 0; tile < start_.tiles(); ++tile)
      names[start_.face(tile)].push_back(tiles_.cells[index_of(tiles_, start_.cell(tile))]);
    for (std::vector<std::string>& own : names) random_.shuffle(own);
    Board board = tiles_;
    for (int tile = 0; tile < start_.tiles(); ++tile) {
      std::vector<std::string>& own = names[deal.layout.face(tile)];
      board.cells[index_of(board, start_.cell(tile))] = std::move(own.back());
      own.pop_back();
    }
    return {board,
            deal.layout.replay(board, deal.line),
            rating.random,
            rating.sensible,
            rating.excess != 0,
            seed_,
            latest_dealer,
            recipe_.grade};
  }

  const Recipe& recipe_;
  Target target_;
  Board tiles_;
  Budget budget_;
  Layout start_;
  std::uint64_t seed_;
  Random random_;
  std::vector<Candidate> nearest_;
  Lean lean_;
  bool last_resort_ = false;
  int deals_ = 0;
  int failures_ = 0;
};

}  // namespace

Level deal(const Recipe& recipe, std::uint64_t seed, const Limits& limits) {
  if (recipe.dealer.value_or(latest_dealer) != latest_dealer)
    fail(say(text::no_such_dealer, *recipe.dealer, latest_dealer));
  return LevelSearch(recipe, seed, limits).run();
}

Level reshuffle(const Board& board, std::uint64_t seed, Difficulty difficulty,
                const Limits& limits) {
  return deal({.difficulty = difficulty, .reshuffle = board}, seed, limits);
}

std::vector<Level> pack(const Recipe& recipe, int first, int last, int count, std::uint64_t seed,
                        const Limits& limits) {
  if (count < 0 || count > most_in_pack)
    fail(say(msg::out_of_range, text::levels, 0, most_in_pack, count));
  Recipe own = recipe;
  for (const int grade : {first, last}) {
    own.grade = grade;
    target_for(own);
  }
  std::vector<Level> levels;
  for (int i = 0; i < count; ++i) {
    own.grade = first + (last - first) * i / std::max(count - 1, 1);
    Limits counted = limits;
    if (limits.on_progress) {
      counted.on_progress = [&](Progress progress) {
        progress.level = i + 1;
        return limits.on_progress(progress);
      };
      if (!counted.on_progress({}))
        throw GaveUp(to_error(say(msg::gave_up, decimal(0, 2))), {.level = i + 1});
    }
    levels.push_back(deal(own, nth_seed(seed, i), counted));
  }
  std::ranges::stable_sort(levels, {}, [&](const Level& level) {
    return first <= last ? -level.sensible_win_rate : level.sensible_win_rate;
  });
  return levels;
}

std::uint64_t seed_from(std::string_view text) { return seed_of_text(text); }

}  // namespace myosu::shisen
