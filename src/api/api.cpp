#include "api/api.hpp"

#include <myosu/games.hpp>

#include "core/numbers.hpp"
#include "core/seed.hpp"

namespace myosu {

#define MYOSU_GAME(name)  \
  namespace name {        \
  extern const Game game; \
  }
#include "games/list.inc"
#undef MYOSU_GAME

std::span<const Game* const> api::all_games() {
  static constexpr std::array list{
#define MYOSU_GAME(name) &name::game,
#include "games/list.inc"
#undef MYOSU_GAME
  };
  return list;
}

std::vector<GameInfo> games() {
  std::vector<GameInfo> list;
  for (const Game* game : api::all_games()) {
    list.push_back(
        {std::string(game->name), {std::string(game->number)}, std::string(game->title.english)});
  }
  return list;
}

namespace api {
namespace {

std::string result(const Game& game, const auto& body) {
  return json_object([&](JsonWriter& out) {
    out.field("game", game.name);
    body(out);
  });
}

void refuse(const Game& game, bool given, std::string_view flag) {
  if (given && !game.has_rule_flags) fail(say(msg::not_for_game, flag, game.name));
}

}  // namespace

const Game* find_game(std::string_view name) {
  for (const Game* game : all_games()) {
    if (game->name == name || game->number == name) return game;
  }
  return nullptr;
}

const Game& game_named(std::string_view name) {
  if (const Game* game = find_game(name)) return *game;
  std::vector<Sentence> names;
  for (const Game* game : all_games()) names.emplace_back(game->name);
  fail(say(msg::unknown_game, printable(name), join(names, ", ", names.size())));
}

void check_flags(const Game& game, const RuleFlags& flags) {
  refuse(game, flags.rules.has_value(), "--rules");
  refuse(game, flags.bends.has_value(), "--bends");
  refuse(game, flags.margin.has_value(), "--no-margin");
  refuse(game, flags.gravity.has_value(), "--gravity");
  refuse(game, flags.shift.has_value(), "--shift");
  refuse(game, flags.groups.has_value(), "--group");
}

std::unique_ptr<Position> generate(const Game& game, Order order, std::uint64_t seed,
                                   std::uint64_t index) {
  check_flags(game, order.rules);
  refuse(game, !order.dealing_flag().empty(), order.dealing_flag());
  order.own_seed = nth_seed(seed, index);
  return game.generate(order, Random(seed, index).next());
}

std::optional<Positions> pack(const Game& game, Order order, std::uint64_t seed,
                              std::uint64_t count) {
  order.own_seed = seed;
  return game.pack == nullptr ? std::nullopt : game.pack(order, count);
}

Size parse_size(std::string_view text) {
  const auto whole = [&](std::string_view digits) {
    const auto value = parse_number<int>(digits);
    if (!value) fail(say(msg::bad_size, printable(text)));
    return *value;
  };
  const std::size_t cross = text.find_first_of("xX");
  return {whole(text.substr(0, cross)),
          whole(cross == std::string_view::npos ? "" : text.substr(cross + 1))};
}

const Playable& playable(const Game& game, const Position& position) {
  const auto* with_moves = dynamic_cast<const Playable*>(&position);
  if (with_moves == nullptr) fail(say(msg::no_moves_in, game.name));
  return *with_moves;
}

Reply solve(const Game& game, const Position& position, Budget& budget) {
  try {
    return {result(game, [&](JsonWriter& out) { position.solve(budget, out); })};
  } catch (const GaveUp& reason) {
    return unanswered(game, reason);
  }
}

Reply explain(const Game& game, const render::Story& story, Language language) {
  return {result(game, [&](JsonWriter& out) {
    out.key("answer").raw(story.answer);
    out.key("steps").list(story.steps, [&](const render::Step& step) {
      out.object([&] {
        out.field("caption", step.caption.in(language));
        out.field("svg", to_svg(step, language));
      });
    });
  })};
}

Reply unanswered(const Game& game, const GaveUp& reason) {
  const auto body = [&](JsonWriter& out) {
    out.field("answer", nullptr);
    write_progress(reason.progress(), out);
  };
  return {result(game, body), reason};
}

std::pair<std::string, Hints> hint(const Game& game, const Position& position,
                                   const Limits& limits) {
  Hints hints;
  std::string json =
      result(game, [&](JsonWriter& out) { hints = playable(game, position).hint(limits, out); });
  return {std::move(json), std::move(hints)};
}

std::string list_games(Language language) {
  return json_object([&](JsonWriter& out) {
    out.key("games").list(all_games(), [&](const Game* game) {
      out.object([&] {
        out.field("name", game->name);
        out.field("aliases", std::array{game->number});
        out.field("title", Sentence(game->title).in(language));
      });
    });
  });
}

void write_progress(const Progress& progress, JsonWriter& out) {
  out.field("nodes", progress.nodes);
  if (progress.winner) out.field("winner", progress.winner);
  if (progress.min_length) out.field("min_length", progress.min_length);
  if (progress.max_length) out.field("max_length", progress.max_length);
  if (progress.level) out.field("level", progress.level);
}

Sentence proved_so_far(const Progress& progress) {
  if (!progress.min_length || !progress.max_length) return {};
  Sentence proved = progress.winner
                        ? say(msg::proved_winner, progress.winner == Player::a ? 'A' : 'B')
                        : Sentence();
  return proved += say(msg::proved_length, *progress.min_length, *progress.max_length);
}

}  // namespace api
}  // namespace myosu
