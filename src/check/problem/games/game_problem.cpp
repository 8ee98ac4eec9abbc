#include "check/problem/games/game_problem.hpp"

#include "messages/check.hpp"

namespace myosu::problems {
namespace {

check::Case case_of(const Game& game, const std::string& text) {
  Scanner in(text);
  const auto position = game.read(in, {});
  return {position->judge_input(), position->judge_output({})};
}

}  // namespace

std::vector<check::Stage> GameProblem::stages(std::uint64_t seed) {
  using check::Origin;
  const auto listed = [this](Origin origin, const Inputs& inputs, double until) {
    return check::Stage{origin, inputs.size(), until,
                        [this, inputs](std::size_t i, const check::Worker&) {
                          return check::Drawn{case_of(game_, inputs[i])};
                        }};
  };
  const auto drawn = [this, seed](std::size_t count, double until, int size) {
    const auto draw = [this, seed, size](std::size_t i, const check::Worker&) {
      Random random(seed, i * 8191 + size);
      return check::Drawn{case_of(game_, random_input(random.between(size / 5, size), random))};
    };
    return check::Stage{Origin::random, count, until, draw, size <= small_size};
  };
  Random random(seed);
  const std::vector<check::Family> families = worst(random);
  const auto draw_worst = [this, families](std::size_t i, const check::Worker&) {
    return check::Drawn{case_of(game_, families[i](1)), families[i]};
  };
  // The tiny and random stages get little time, so that a slow language still reaches the worst
  // cases.
  return {listed(Origin::supplied, samples(), check::Stage::whole),
          listed(Origin::tiny, tiny(), 0.2),
          drawn(2000, 0.35, small_size),
          {Origin::worst, families.size(), 1, draw_worst, false},
          drawn(1000, 0.8, small_size - 1),
          drawn(400, 1, large_size)};
}

check::Case GameProblem::parse_case(const std::string& text, const check::Worker& /*worker*/) {
  if (!within_judge_limits(text)) fail(check::text::past_judge_limits);
  return case_of(game_, text);
}

std::optional<check::Case> GameProblem::try_make_case(const std::string& input,
                                                      const check::Worker& worker) {
  try {
    return parse_case(input, worker);
  } catch (const Error&) {
    return {};
  }
}

std::string GameProblem::guess(const std::string& best, std::size_t index) const {
  Random random(index);
  const int most = std::min(static_cast<int>(size(best)) - 1, small_size);
  return most < 1 ? "" : random_input(random.between((most + 1) / 2, most), random);
}

std::vector<check::Axis> GameProblem::axes(const std::string& input) const {
  return {{[this](const std::string& other) { return size(other); },
           [this, input](double fraction) { return scaled(input, fraction); }}};
}

check::Problem problem_from(const std::shared_ptr<GameProblem>& game,
                            std::vector<check::Mistake> mistakes) {
  return {.cases = game, .model = game, .mistakes = std::move(mistakes)};
}

check::Problem problem_for(const Game& game) {
#define MYOSU_GAME(id) \
  if (game.name == #id) return id::check_problem(game);
#include "games/list.inc"
#undef MYOSU_GAME
  fail(say(msg::not_for_game, "check", game.name));
}

Size random_size(int cells, int side, Random& random) {
  cells = std::max(cells, 1);
  int root = 1;
  while ((root + 1) * (root + 1) <= cells && root < side) ++root;
  const int narrow = std::max(random.between(1, root), random.between(1, root));
  const int wide = std::min(cells / narrow, side);
  return random.percent(50) ? Size{narrow, wide} : Size{wide, narrow};
}

void for_each_word(std::string_view letters, int length,
                   const std::function<void(const std::string&)>& take) {
  if (length == 0) return take("");
  for_each_word(letters, length - 1, [&](const std::string& start) {
    for (const char letter : letters) take(start + letter);
  });
}

}  // namespace myosu::problems
