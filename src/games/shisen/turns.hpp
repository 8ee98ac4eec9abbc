// Decides a deal that slides along long lanes, with two searches that take turns. The depth-first
// search is faster on easy deals, and the beam search on hard ones.
//
// A turn is measured in positions and not in seconds, so the same search wins on every machine.
#pragma once

#include "games/shisen/layout.hpp"

namespace myosu::shisen {

/// A win, or nothing if there is none. `start` must be one that PackedDeal fits.
std::optional<std::vector<Pair>> find_win_by_turns(const Layout& start, Budget& budget);

}  // namespace myosu::shisen
