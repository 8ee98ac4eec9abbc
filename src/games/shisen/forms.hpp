// A shisen board and its rules as text, as JSON and as the judge's arguments.
#pragma once

#include <myosu/shisen.hpp>

#include "games/game.hpp"

namespace myosu::shisen {

Rules rules_from(const RuleFlags& flags);
Board read(Scanner& in, const RuleFlags& flags);
void write(const Board& board, JsonWriter& out);
std::string judge_input(const Board& board);

}  // namespace myosu::shisen
