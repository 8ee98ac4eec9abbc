#include "games/shisen/lanes.hpp"

#include "games/shisen/rules.hpp"

namespace myosu::shisen {

Shift shift_of(const Rules& rules) { return rules.classic ? rules.shift : Shift::none; }

Lanes::Lanes(const Board& board) {
  using enum Shift;
  const Shift shift = shift_of(board.rules);
  const bool inward = shift == in_rows || shift == in_cols;
  const bool outward = shift == out_rows || shift == out_cols;
  const int length = upright(shift) ? board.rows : board.cols;
  cells_.reserve(board.cells.size());  // so that it never moves
  lanes_.reserve(board.cells.size());
  for (int line = 0; line < (upright(shift) ? board.cols : board.rows); ++line) {
    const auto add = [&](int begin, int end, bool to_the_end) {
      bool fresh = true;
      for (int i = begin; i < end; ++i) {
        const int at = to_the_end ? begin + end - 1 - i : i;
        const Cell cell = upright(shift) ? Cell{at, line} : Cell{line, at};
        const bool wall = board.cells[index_of(board, cell)] == std::string_view("*");
        if (!wall) {
          cells_.push_back(cell);
          if (fresh) lanes_.emplace_back();
          lanes_.back() = cells().last(lanes_.back().size() + 1);
        }
        fresh = wall || shift == none;
      }
    };
    if (inward || outward) {
      add(0, length / 2, inward);
      add(length / 2, length, outward);
    } else {
      add(0, length, shift == down || shift == right);
    }
  }
}

void settle(Board& board) {
  if (shift_of(board.rules) == Shift::none) return;
  for (const Lane lane : Lanes(board)) {
    auto free = lane.begin();
    for (const Cell cell : lane) {
      std::string& name = board.cells[index_of(board, cell)];
      if (is_tile(name)) name.swap(board.cells[index_of(board, *free++)]);
    }
  }
}

}  // namespace myosu::shisen
