// What every game in the list must do.
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>

#include "api/api.hpp"
#include "check/problem/games/game_problem.hpp"
#include "support/program.hpp"
#include "support/property.hpp"
#include "support/twins.hpp"

namespace myosu {
namespace {

class EveryGame : public testing::TestWithParam<const Game*> {
 protected:
  const Game& game = *GetParam();

  std::unique_ptr<Position> read(const std::string& text) {
    Scanner in(text);
    return game.read(in, {});
  }
  static std::string written(const Position& position) {
    return json_object([&](JsonWriter& out) { position.write(out); });
  }
  std::string solved(const Position& position) {
    Budget budget({});
    return api::solve(game, position, budget).json;
  }
  std::string example() {
    return read_text(in_source("examples/" + std::string(game.name) + ".txt"));
  }
};

TEST_P(EveryGame, IsFoundByNameAndByNumber) {
  EXPECT_EQ(api::find_game(game.name), &game);
  EXPECT_EQ(api::find_game(game.number), &game);
}

TEST_P(EveryGame, GeneratedBoardsDependOnTheSeedAloneAndReadBack) {
  EXPECT_NE(written(*api::generate(game, {}, 1, 0)), written(*api::generate(game, {}, 2, 0)));
  for (std::uint64_t index = 0; index < 20; ++index) {
    const auto position = api::generate(game, {}, 1, index);
    EXPECT_EQ(written(*position), written(*api::generate(game, {}, 1, index)));
    EXPECT_EQ(solved(*read(written(*position))), solved(*position));
    EXPECT_EQ(solved(*read(position->judge_input())), solved(*position));
  }
}

TEST_P(EveryGame, ForgivesHowAFileWasSaved) {
  for (const std::string& clean :
       {example(), written(*read(example())), read(example())->judge_input()}) {
    const auto swap = [&](const char* from, const char* to) {
      return std::regex_replace(clean, std::regex(from), to);
    };
    for (const std::string& text :
         {swap("\n", "\r\n"), swap("\n", "\r"), "\xEF\xBB\xBF" + clean, swap("\n", " \t\n\n  "),
          swap(" ", "\u00A0"), swap(" ", "\t"), swap(",", " ,\u00A0"), swap("\n$", ""),
          "\n\n" + clean, swap("H", " h ")}) {
      EXPECT_EQ(solved(*read(text)), solved(*read(clean))) << text;
    }
  }
}

TEST_P(EveryGame, PlacesEveryFault) {
  for (const std::string& clean : {example(), written(*read(example()))}) {
    for (std::size_t size = 0; size + 2 < clean.size(); ++size) {
      EXPECT_THAT(error_of([&] { read(clean.substr(0, size)); }), testing::StartsWith("line "))
          << clean.substr(0, size);
    }
    EXPECT_THAT(error_of([&] { read(clean + "?"); }), testing::StartsWith("line "));
  }
}

TEST_P(EveryGame, ExplainsInBothLanguages) {
  for (std::uint64_t index = 0; index < 10; ++index) {
    const auto position = api::generate(game, {}, 3, index);
    const render::Story story = position->explain({});
    EXPECT_THAT(solved(*position), testing::HasSubstr("\"answer\":" + story.answer));
    ASSERT_FALSE(story.steps.empty());
    for (const render::Step& step : story.steps) {
      EXPECT_NE(step.caption.english, step.caption.korean);
      EXPECT_THAT(to_svg(step, Language::korean),
                  testing::AllOf(testing::StartsWith("<svg"), testing::EndsWith("</svg>")));
    }
    std::istringstream text(to_text(story, {Language::korean}));
    for (std::string line; std::getline(text, line);) EXPECT_LE(display_width(line), 80) << line;
  }
}

TEST_P(EveryGame, ATourHasEveryStepInAnyOrder) {
  const Size size = game.name == "platforms" ? Size{4, 4}
                    : game.name == "shisen"  ? Size{10, 10}
                    : game.name == "coin"    ? Size{12, 12}
                                             : Size{40, 300};
  for (std::uint64_t index = 0; index < 3; ++index) {
    const auto position = api::generate(game, {.size = size}, 3, index);
    const render::Story story = position->explain({});
    const render::Tour tour = position->tour({});
    EXPECT_EQ(tour.answer, story.answer);
    EXPECT_GE(tour.count, story.steps.size());
    std::vector<std::string> pictures;
    for (std::size_t i = 0; i < tour.count; ++i)
      pictures.push_back(to_svg(tour.step_at(i), Language::english));
    for (std::size_t i = tour.count; i-- > 0;)
      EXPECT_EQ(to_svg(tour.step_at(i), Language::english), pictures[i]);
  }
}

TEST_P(EveryGame, SummarisesABigInput) {
  const Size size = game.name == "platforms" ? Size{2, 64}
                    : game.name == "shisen"  ? Size{100, 100}
                                             : Size{600, 2000};
  const render::Story story = api::generate(game, {.size = size}, 1, 0)->explain({});
  EXPECT_LT(std::ranges::count(to_text(story, {}), '\n'), 300);
  EXPECT_LT(api::explain(game, story, Language::english).json.size(), 5'000'000U);
}

TEST_P(EveryGame, DrawsLegalCasesThatTheTwinAgreesWith) {
  const check::Problem problem = problems::problem_for(game);
  const std::vector<check::Stage> stages = problem.cases->stages(7);
  EXPECT_EQ(stages.at(0).until, check::Stage::whole);
  for (const check::Stage& stage : stages) {
    ASSERT_GT(stage.count, 0U);
    for (std::size_t i = 0; i < stage.count; i += stage.count / 12 + 1) {
      const check::Case test = stage.draw(i, {}).test;
      EXPECT_EQ(stage.draw(i, {}).test.input, test.input);
      EXPECT_EQ(problem.cases->parse_case(test.input, {}).input, test.input);
      if (stage.small) {
        EXPECT_EQ(test.expected, twin_output(game.name, test.input));
      }
    }
  }
  EXPECT_FALSE(problem.cases->try_make_case("?", {}));
}

TEST_P(EveryGame, ShrinksByNamedPassesThatNeverGrowACase) {
  const check::Problem problem = problems::problem_for(game);
  const check::InputModel& model = *problem.model;
  const check::Stage random = problem.cases->stages(7).at(2);
  for (const check::Pass& pass : model.passes()) {
    int legal = 0;
    for (std::size_t i = 0; i < 20; ++i) {
      const std::string input = random.draw(i, {}).test.input;
      for (const auto& step : pass.steps(input)) {
        const std::string simpler = step();
        if (simpler.empty() || !problem.cases->try_make_case(simpler, {})) continue;
        legal += simpler != input ? 1 : 0;
        EXPECT_LE(model.size(simpler), model.size(input)) << pass.name;
      }
      const std::string half = model.axes(input).at(0).family(0.5);
      EXPECT_TRUE(half.empty() || model.size(half) <= model.size(input));
    }
    EXPECT_GT(legal, 0) << pass.name;
  }
}

TEST_P(EveryGame, EachKnownMistakeFailsSomeSmallCase) {
  const check::Problem problem = problems::problem_for(game);
  const check::Stage random = problem.cases->stages(7).at(2);
  for (const check::Mistake& mistake : problem.mistakes) {
    bool fooled = false;
    for (std::size_t i = 0; i < random.count && !fooled; ++i) {
      const check::Case test = random.draw(i, {}).test;
      const auto output = mistake.output(test.input);
      fooled = output && !problem.output.comparison.same(test.expected, *output);
    }
    EXPECT_TRUE(fooled) << mistake.idea.english;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::ValuesIn(api::all_games().begin(), api::all_games().end()),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace myosu
