// The lines along which tiles slide. All that the rest knows of a shift mode comes from here.
#pragma once

#include <array>
#include <myosu/shisen.hpp>
#include <span>

namespace myosu::shisen {

/// In the order of `Shift`.
inline constexpr std::array<std::string_view, 9> shift_names{
    "none", "down", "up", "left", "right", "in-rows", "out-rows", "in-cols", "out-cols"};

/// The shift that applies. Under the judge's rules there is none.
Shift shift_of(const Rules& rules);

/// Whether tiles slide along columns.
constexpr bool upright(Shift shift) {
  using enum Shift;
  return shift == down || shift == up || shift == in_cols || shift == out_cols;
}

/// Neighbouring cells with no wall among them. Tiles slide towards the first, which is the front.
using Lane = std::span<const Cell>;

/// Every cell but the walls. Where nothing slides, each is a lane by itself.
class Lanes {
 public:
  explicit Lanes(const Board& board);
  Lanes(const Lanes&) = delete;
  Lanes& operator=(const Lanes&) = delete;

  [[nodiscard]] auto begin() const { return lanes_.begin(); }
  [[nodiscard]] auto end() const { return lanes_.end(); }
  /// Lane by lane.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

 private:
  std::vector<Cell> cells_;
  std::vector<Lane> lanes_;  // into `cells_`
};

void settle(Board& board);

}  // namespace myosu::shisen
