// The commands on any game, with JSON results. The program and the WebAssembly build both call
// these.
#pragma once

#include <span>

#include "games/game.hpp"

namespace myosu::api {

std::span<const Game* const> all_games();
/// By name or by its judge's number. Null if there is none.
const Game* find_game(std::string_view name);
const Game& game_named(std::string_view name);

/// These two refuse flags that the game does not have.
void check_flags(const Game& game, const RuleFlags& flags);
std::unique_ptr<Position> generate(const Game& game, Order order, std::uint64_t seed,
                                   std::uint64_t index);
/// All the positions, if they cannot be made one at a time.
std::optional<Positions> pack(const Game& game, Order order, std::uint64_t seed,
                              std::uint64_t count);
Size parse_size(std::string_view text);
const Playable& playable(const Game& game, const Position& position);

/// One JSON object, and whether a limit cut the work short.
struct Reply {
  std::string json;
  std::optional<GaveUp> gave_up;
};

Reply solve(const Game& game, const Position& position, Budget& budget);
Reply explain(const Game& game, const render::Story& story, Language language);
Reply unanswered(const Game& game, const GaveUp& reason);
std::pair<std::string, Hints> hint(const Game& game, const Position& position,
                                   const Limits& limits);
std::string list_games(Language language);
/// The members that say how far a search came.
void write_progress(const Progress& progress, JsonWriter& out);
/// What is proved so far, or an empty sentence.
Sentence proved_so_far(const Progress& progress);

}  // namespace myosu::api
