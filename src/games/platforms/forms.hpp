// A platforms board as text, as JSON and as the judge's arguments.
#pragma once

#include <myosu/platforms.hpp>

#include "core/json_writer.hpp"

namespace myosu::platforms {

Board read(Scanner& in);
void write(const Board& board, JsonWriter& out);
std::string judge_input(const Board& board);

}  // namespace myosu::platforms
