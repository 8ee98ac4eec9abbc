// What every game in the list must do.
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>

#include "api/api.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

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

TEST_P(EveryGame, SummarisesABigInput) {
  const Size size = game.name == "platforms" ? Size{2, 64}
                    : game.name == "shisen"  ? Size{100, 100}
                                             : Size{600, 2000};
  const render::Story story = api::generate(game, {.size = size}, 1, 0)->explain({});
  EXPECT_LT(std::ranges::count(to_text(story, {}), '\n'), 300);
  EXPECT_LT(api::explain(game, story, Language::english).json.size(), 5'000'000U);
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::ValuesIn(api::all_games().begin(), api::all_games().end()),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace myosu
