#pragma once

#include <map>
#include <myosu/shisen.hpp>

#include "core/budget.hpp"
#include "core/grid.hpp"

namespace myosu::shisen {

inline constexpr int most_bends = 10'000;

constexpr SizeLimit size_limit(const Rules& rules) {
  return rules.classic ? SizeLimit{60, 60 * 60} : SizeLimit{100, 100 * 100};
}
inline bool is_tile(std::string_view cell) { return cell != "." && cell != "*"; }

/// The cells of each face, in reading order.
std::map<std::string_view, std::vector<Cell>> tiles_by_face(const Board& board);

struct Fault {
  int index = 0;  ///< of the cell
  Sentence cause;
};
/// The first thing wrong with the cells of a board of the right shape.
std::optional<Fault> find_fault(const Board& board);
void validate(const Rules& rules);
void validate(const Board& board);
/// Appends the removable pairs. After GaveUp, `found` holds those that were listed in time.
void list_moves(const Board& board, Budget& budget, std::vector<Move>& found);

}  // namespace myosu::shisen
