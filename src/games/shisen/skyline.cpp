#include "games/shisen/skyline.hpp"

#include <cstring>
#include <utility>

namespace myosu::shisen {
namespace {

constexpr int empty_lanes = 2;  // the margin, and one that stands for what is beyond it

}  // namespace

bool Skyline::fits(const Layout& layout) {
  const bool one_way = layout.shift() == Shift::down || layout.shift() == Shift::up ||
                       layout.shift() == Shift::left || layout.shift() == Shift::right;
  const int needed = (layout.lines() + 2 * empty_lanes) * (layout.line_length() + 1);
  bool fit = one_way && layout.bends() == 2 && layout.is_open() && needed <= places &&
             layout.faces() <= most_faces;
  for (int face = 0; fit && face < layout.faces(); ++face) fit = layout.left_of(face) <= 4;
  return fit;
}

Skyline::Skyline(const Layout& settled)
    : stride_(settled.line_length() + 1), faces_(settled.faces()) {
  for (int place = 0; place < places; ++place) lane_of_[place] = static_cast<Byte>(place / stride_);
  states_.reserve(settled.tiles() / 2 + 1);
  State& state = states_.emplace_back();
  state.low.fill(blind);
  state.seat_at.fill(no_seat);
  for (int tile = 0; tile < settled.tiles(); ++tile) {
    const int face = settled.face(tile);
    const auto seat = static_cast<Byte>((tile - settled.first_tile(face)) * most_faces + face);
    const int lane = upright(settled.shift()) ? settled.cell(tile).col : settled.cell(tile).row;
    seat_of_.push_back(seat);
    tile_of_[seat] = static_cast<Byte>(tile);
    state.place[seat] =
        static_cast<Byte>((lane + empty_lanes + 1) * stride_ - 1 - settled.cover(tile));
    state.seat_at[state.place[seat]] = seat;
  }
  const int last_lane = settled.lines() + empty_lanes;
  for (const Byte seat : seat_of_) {
    const int place = state.place[seat];
    const int own = lane_of_[place];
    const auto is_free = [&](int lane) {
      return state.seat_at[place + (lane - own) * stride_] == no_seat;
    };
    const bool is_top = state.seat_at[place + 1] == no_seat;
    state.ends[seat] = (is_top ? top : 0) | (place == own * stride_ + 1 ? bottom : 0);
    const auto see = [&](int lane) {
      state.low[seat] = std::min(state.low[seat], static_cast<Byte>(lane));
      state.high[seat] = std::max(state.high[seat], static_cast<Byte>(lane));
    };
    if (is_top) see(own);
    for (int lane = own - 1; lane > 0 && is_free(lane); --lane) see(lane);
    for (int lane = own + 1; lane <= last_lane && is_free(lane); ++lane) see(lane);
  }
}

// Each tile that slides takes over the view from its new place. What the top saw is now free, and
// open to the tiles at its two ends.
void Skyline::remove(State& state, Byte seat) const {
  Byte low = std::exchange(state.low[seat], blind);
  Byte high = std::exchange(state.high[seat], 0);
  Byte ends = std::exchange(state.ends[seat], 0);
  Byte place = std::exchange(state.place[seat], 0);
  for (; (seat = state.seat_at[place + 1]) != no_seat; ++place) {
    state.seat_at[place] = seat;
    state.place[seat] = place;
    std::swap(low, state.low[seat]);
    std::swap(high, state.high[seat]);
    std::swap(ends, state.ends[seat]);
  }
  state.seat_at[place] = no_seat;
  const auto widen = [&](int at, Byte from, Byte to) {
    const Byte viewer = state.seat_at[at];
    state.low[viewer] = std::min(state.low[viewer], from);
    state.high[viewer] = std::max(state.high[viewer], to);
  };
  const Byte lane = lane_of_[place];
  widen(place + (low - 1 - lane) * stride_, low, high);
  widen(place + (high + 1 - lane) * stride_, low, high);
  widen(place - 1, lane, lane);
  state.ends[state.seat_at[place - 1]] |= top;
}

void Skyline::follow(std::span<const Pair> line) {
  depth_ = line.size();
  if (line.empty()) return;
  if (depth_ == states_.size()) states_.emplace_back();
  State& state = states_[depth_] = states_[depth_ - 1];
  remove(state, seat_of_[line.back().a]);
  remove(state, seat_of_[line.back().b]);
}

void Skyline::list_moves(std::vector<Pair>& moves) const {
  constexpr int at_once = 16;
  using Bytes [[gnu::vector_size(at_once)]] = Byte;
  static constexpr std::array<std::pair<int, int>, 6> pairs{
      {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};
  const State& state = states_[depth_];
  std::array<Byte, most_faces> links;  // a bit for each of `pairs`
  Word64 linked_faces = 0;
  for (int first = 0; first < faces_; first += at_once) {
    const auto load = [&](const BySeat& values, int nth) {
      Bytes bytes;
      std::memcpy(&bytes, &values[nth * most_faces + first], sizeof bytes);
      return bytes;
    };
    const auto least = [](Bytes a, Bytes b) { return a < b ? a : b; };
    const auto most = [](Bytes a, Bytes b) { return a > b ? a : b; };
    Bytes found{};
#pragma GCC unroll 6
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const auto [a, b] = pairs[i];
      const Bytes step = load(state.place, a) - load(state.place, b);
      const Bytes gap = least(step, -step);
      const auto linked = (gap == 1) | (gap == static_cast<Byte>(stride_)) |
                          ((load(state.ends, a) & load(state.ends, b)) != 0) |
                          (most(load(state.low, a), load(state.low, b)) <=
                           least(load(state.high, a), load(state.high, b)));
      const auto bit = static_cast<Byte>(1 << i);
      found |= std::bit_cast<Bytes>(linked) & bit;
    }
    std::memcpy(&links[first], &found, sizeof found);
    // The product gathers the lowest bit of each byte in the highest byte.
    const auto [near, far] = std::bit_cast<std::array<Word64, 2>>((found != 0) & 1);
    constexpr Word64 gather = 0x0102040810204080;
    linked_faces |= (near * gather >> 56 | far * gather >> 56 << 8) << first;
  }
  while (linked_faces != 0) {
    const int face = lowest_bit(linked_faces);
    const auto [a, b] = pairs[lowest_bit(Word64{links[face]})];
    moves.emplace_back(tile_of_[face] + a, tile_of_[face] + b);
    links[face] &= links[face] - 1;
    linked_faces ^= Word64{links[face] == 0} << face;
  }
}

}  // namespace myosu::shisen
