// The cells that a level is dealt on: layout files, the built-in layouts, and why one cannot be
// used.
#pragma once

#include <myosu/shisen.hpp>

#include "core/budget.hpp"

namespace myosu::shisen {

inline constexpr std::string_view blank_tile = "#";

bool is_built_in_layout(std::string_view name);
/// From a built-in layout's name or a layout file's text, with a `blank_tile` for each tile.
Board read_layout(std::string_view name_or_text, const Rules& rules);

/// Throws Error if walls shut in an odd number of tiles.
void refuse_odd_rooms(const Board& board);
/// Throws Error if a bounded search proves that no faces could clear these cells.
void refuse_unclearable(Board board, const Limits& limits);

}  // namespace myosu::shisen
