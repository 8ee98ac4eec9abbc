// A coin board as text and as JSON.
#pragma once

#include <myosu/coin.hpp>

#include "core/json_writer.hpp"

namespace myosu::coin {

Board read(Scanner& in);
void write(const Board& board, JsonWriter& out);
std::string judge_input(const Board& board);

}  // namespace myosu::coin
