// The path finder for all rules. It keeps the blocked cells twice, as a word for each row and as a
// word for each column. Two rings go round the board: the margin, which is blocked if the rules
// have none, and a wall that ends every scan.
#pragma once

#include <algorithm>
#include <array>
#include <myosu/shisen.hpp>
#include <span>

#include "core/bits.hpp"
#include "core/budget.hpp"
#include "core/grid.hpp"

namespace myosu::shisen {

/// Line is Word64 for up to 60 cells a side, and Word128 for up to 124.
template <class Line>
class Field {
 public:
  static constexpr int rim = 2;

  Field() = default;
  /// An empty board.
  Field(Size size, const Rules& rules)
      : bends_(rules.classic ? rules.bends : 1),
        rows_(size.rows + 2 * rim, ~Line{0}),
        cols_(size.cols + 2 * rim, ~Line{0}) {
    const int margin = rules.classic && rules.margin ? 1 : 0;
    for (int row = -margin; row < size.rows + margin; ++row) {
      for (int col = -margin; col < size.cols + margin; ++col) toggle({row, col});
    }
  }
  /// With a budget, finding a path of more than two bends may throw GaveUp.
  explicit Field(const Board& board, Budget* budget = nullptr)
      : Field({board.rows, board.cols}, board.rules) {
    budget_ = budget;
    for (int i = 0; i < board.rows * board.cols; ++i) {
      if (board.cells[i] != std::string_view(".")) toggle(cell_at(board, i));
    }
  }

  void check_time() const {
    if (budget_ != nullptr) budget_->check_time();
  }

  /// Blocks a free cell, or frees a blocked one.
  void toggle(Cell cell) {
    rows_[cell.row + rim] ^= bit(cell.col + rim);
    cols_[cell.col + rim] ^= bit(cell.row + rim);
  }
  [[nodiscard]] bool blocked(Cell cell) const {
    return (rows_[cell.row + rim] & bit(cell.col + rim)) != 0;
  }
  /// The blocked cells of a row that have a free neighbour, with column 0 at bit 0.
  [[nodiscard]] Line exposed(int row) const {
    const Line line = rows_[row + rim];
    return (line & ~(line << 1 & line >> 1 & rows_[row + rim - 1] & rows_[row + rim + 1])) >> rim;
  }

  /// What a path can reach from a cell in one straight leg.
  struct View {
    Cell cell;  // counted from the outer ring
    Line across, down;
  };
  [[gnu::always_inline, nodiscard]] View view(Cell cell) const {
    const Cell at{cell.row + rim, cell.col + rim};
    return {at, run(rows_[at.row], at.col), run(cols_[at.col], at.row)};
  }

  /// The first blocked cell to the left, to the right, above and below.
  [[gnu::always_inline, nodiscard]] std::array<Cell, 4> sight(Cell cell) const {
    const auto [at, across, down] = view(cell);
    return {{{cell.row, lowest_bit(across) - rim - 1},
             {cell.row, highest_bit(across) - rim + 1},
             {lowest_bit(down) - rim - 1, cell.col},
             {highest_bit(down) - rim + 1, cell.col}}};
  }

  /// Whether a path joins two different cells. What stands on those two does not matter.
  [[gnu::always_inline, nodiscard]] bool linked(const View& a, const View& b) const {
    return bridge(middle_cols(a, b), cols_, a.cell.row, b.cell.row) >= 0 ||
           bridge(middle_rows(a, b), rows_, a.cell.col, b.cell.col) >= 0 ||
           (bends_ > 2 && !flood(a.cell, b.cell).empty());
  }
  [[nodiscard]] bool linked(Cell a, Cell b) const {
    if ((enclosed(a) || enclosed(b)) && distance(a, b) > 1) return false;
    return linked(view(a), view(b));
  }

  /// The corners of a path with the fewest bends, ends included. Empty if there is none.
  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const {
    const View a = view(from);
    const View b = view(to);
    std::vector<Cell> best;
    best.reserve(4);
    const auto cost = [](std::span<const Cell> corners) {
      int length = 0;
      for (std::size_t i = 1; i < corners.size(); ++i)
        length += distance(corners[i - 1], corners[i]);
      return std::pair(corners.size(), length);
    };
    const auto offer = [&](Cell first, Cell second) {
      std::array cells{a.cell, first, second, b.cell};
      const std::span corners(cells.begin(), std::unique(cells.begin(), cells.end()));
      if (best.empty() || cost(corners) < cost(best)) best.assign(corners.begin(), corners.end());
    };
    for (Line m = middle_cols(a, b); m != 0; m &= m - 1) {
      const int col = bridge(m & -m, cols_, a.cell.row, b.cell.row);
      if (col >= 0) offer({a.cell.row, col}, {b.cell.row, col});
    }
    for (Line m = middle_rows(a, b); m != 0; m &= m - 1) {
      const int row = bridge(m & -m, rows_, a.cell.col, b.cell.col);
      if (row >= 0) offer({row, a.cell.col}, {row, b.cell.col});
    }
    if (best.empty() && bends_ > 2) best = flood(a.cell, b.cell);
    for (Cell& corner : best) corner = {corner.row - rim, corner.col - rim};
    return best;
  }

 private:
  using Lines = std::vector<Line>;

  static Line bit(int i) { return Line{1} << i; }
  // Position `i` of a line and the free cells on both sides of it.
  static Line run(Line line, int i) {
    const Line above = line & ~Line{1} << i;
    return ((above & -above) - 1) & ~Line{1} << highest_bit(line & (bit(i) - 1));
  }
  [[nodiscard]] bool enclosed(Cell cell) const {
    return (rows_[cell.row + rim] >> (cell.col + rim - 1) &
            cols_[cell.col + rim] >> (cell.row + rim - 1) & 5) == 5;
  }

  // A path of up to two bends is a leg from each end and a middle leg across them. With fewer
  // bends, the middle leg must start at one of the ends, or at both.
  [[nodiscard]] Line middles(Line shared, int a, int b) const {
    if (bends_ >= 2) return shared;
    return shared & (bends_ == 1 ? bit(a) | bit(b) : bit(a) & bit(b));
  }
  [[nodiscard]] Line middle_cols(const View& a, const View& b) const {
    return middles(a.across & b.across, a.cell.col, b.cell.col);
  }
  [[nodiscard]] Line middle_rows(const View& a, const View& b) const {
    return middles(a.down & b.down, a.cell.row, b.cell.row);
  }
  // The first of the `candidates` among `lines` that is free between two positions, or -1.
  [[gnu::always_inline]] static int bridge(Line candidates, const Lines& lines, int a, int b) {
    const Line between = (bit(std::max(a, b)) - 1) & ~Line{1} << std::min(a, b);
    for (; candidates != 0; candidates &= candidates - 1) {
      if ((lines[lowest_bit(candidates)] & between) == 0) return lowest_bit(candidates);
    }
    return -1;
  }

  // Any number of bends: layer k holds the cells that k legs reach.
  [[nodiscard]] std::vector<Cell> flood(Cell from, Cell to) const {
    check_time();
    Lines walls = rows_;
    walls[from.row] &= ~bit(from.col);
    walls[to.row] &= ~bit(to.col);
    std::vector<Lines> layers{Lines(walls.size())};
    layers[0][from.row] = bit(from.col);
    const auto holds = [](const Lines& lines, Cell cell) {
      return (lines[cell.row] & bit(cell.col)) != 0;
    };
    while (!holds(layers.back(), to)) {
      const Lines& last = layers.back();
      Lines next(walls.size());
      Line falling = 0;
      Line rising = 0;
      for (std::size_t row = 0, mirror = walls.size() - 1; row < walls.size(); ++row, --mirror) {
        for (Line m = last[row]; m != 0;) {
          const Line reached = run(walls[row], lowest_bit(m));
          next[row] |= reached;
          m &= ~reached;
        }
        next[row] |= falling = (falling | last[row]) & ~walls[row];
        next[mirror] |= rising = (rising | last[mirror]) & ~walls[mirror];
      }
      if (next == last || std::ssize(layers) > bends_ + 1) return {};
      layers.push_back(std::move(next));
    }
    std::vector<Cell> corners{to};
    for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
      for (const Cell direction : directions) {
        Cell at = corners.back();
        while (!holds(walls, at) && !holds(layers.back(), at)) at = step(at, direction);
        if (holds(walls, at)) continue;
        corners.push_back(at);
        break;
      }
    }
    std::ranges::reverse(corners);
    return corners;
  }

  int bends_ = 0;
  Lines rows_;
  Lines cols_;
  Budget* budget_ = nullptr;
};

}  // namespace myosu::shisen
