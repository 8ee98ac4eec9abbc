#include "games/shisen/evaluation.hpp"

#include "core/random.hpp"

namespace myosu::shisen {
namespace {

// The "last pair" of a face is its two remaining tiles.
enum Feature : std::uint8_t {
  outer_tiles,     // in the first and the last line
  second_tiles,    // in the lines next to those
  height_squares,  // of the lanes, over 8
  height_steps,    // between lanes side by side
  front_tiles,     // among the first four of a lane
  buried_tiles,    // that see neither margin
  last_pairs,
  last_moves,      // that take a last pair
  other_moves,     // that take two tiles of four
  first_moves,     // all moves, but at most four
  same_lane,       // last pairs in one lane
  same_lane_gaps,  // the distances between their tiles, up to 6 each
  next_lane,       // last pairs in lanes side by side
  next_lane_gaps,
  near_misses,   // those of them that one slide would bring together
  near_fours,    // pairs of a face of four that two slides would bring together
  lane_between,  // last pairs with one lane between them
  feature_count
};

struct Weight {
  int early, late;
};
// Fitted by least squares, on uniform 8x18 deals that slide left, to how far a narrow beam gets
// from a position.
constexpr std::array<Weight, feature_count> weights{{
    {-15, 17},    // outer_tiles
    {-14, 10},    // second_tiles
    {59, -1},     // height_squares
    {-25, 4},     // height_steps
    {45, 19},     // front_tiles
    {-68, -12},   // buried_tiles
    {-137, -87},  // last_pairs
    {201, 138},   // last_moves
    {58, 34},     // other_moves
    {339, 92},    // first_moves
    {143, 107},   // same_lane
    {-19, -14},   // same_lane_gaps
    {93, 34},     // next_lane
    {-4, -2},     // next_lane_gaps
    {31, 28},     // near_misses
    {17, 9},      // near_fours
    {43, 5},      // lane_between
}};
constexpr int most_luck = 6;  // the sum over all faces must fit in a byte
constexpr int luck_weight = 15;
constexpr int position_luck = 150;
constexpr int stuck_penalty = 2000;

using Counts = std::array<std::array<std::int16_t, Batch::size>, feature_count>;

void add(std::array<std::int16_t, Batch::size>& sums, Bytes counts) {
  const auto bytes = std::bit_cast<std::array<std::uint8_t, Batch::size>>(counts);
  for (std::size_t i = 0; i < Batch::size; ++i) sums[i] += bytes[i];
}

void count_heights(const PackedDeal& deal, const Batch& batch, Counts& counts) {
  const int lines = deal.lines;
  for (int half = 0; half < deal.halves; ++half) {
    std::array<Bytes, PackedDeal::most_lines> highest_after{};
    for (int line = lines - 1; line > 0; --line)
      highest_after[line - 1] = most(highest_after[line], batch.height(half, line));
    Bytes highest_before{};
    for (int line = 0; line < lines; ++line) {
      const Bytes height = batch.height(half, line);
      const int inside = std::min(line, lines - 1 - line);
      if (inside < 2) add(counts[inside == 0 ? outer_tiles : second_tiles], height);
      const auto heights = std::bit_cast<std::array<std::uint8_t, Batch::size>>(height);
      for (std::size_t i = 0; i < Batch::size; ++i)
        counts[height_squares][i] += static_cast<std::uint16_t>(heights[i] * heights[i]) / 8;
      if (line > 0) add(counts[height_steps], difference(height, batch.height(half, line - 1)));
      add(counts[front_tiles], least(height, all(4)));
      add(counts[buried_tiles], least(height, least(highest_before, highest_after[line])));
      highest_before = most(highest_before, height);
    }
  }
}

// Returns the luck of the last pairs.
Bytes count_pairs(const PackedDeal& deal, const Batch& batch, std::span<const Bytes> luck,
                  Counts& counts) {
  Bytes all_luck{};
  std::array<Bytes, feature_count> sums{};
  for (std::size_t i = 0; i < deal.matches.size(); ++i) {
    const PackedDeal::Match& match = deal.matches[i];
    const Batch::Tile& a = batch.tile(match.pair.a);
    const Batch::Tile& b = batch.tile(match.pair.b);
    const Bytes four = batch.has_four(match.face);
    const Bytes last = a.present & b.present & ~four;
    sums[last_pairs] -= last;
    sums[last_moves] -= batch.linked(i) & last;
    sums[other_moves] -= batch.linked(i) & four;
    all_luck += luck[i] & last;
    if (match.across) continue;
    if (match.lines_apart == 0) {
      sums[same_lane] -= last;
      sums[same_lane_gaps] += last & least(difference(a.place, b.place), all(6));
    } else if (match.lines_apart == 1) {
      const Bytes gap = difference(a.place, b.place);
      sums[next_lane] -= last;
      sums[next_lane_gaps] += last & least(gap, all(6));
      sums[near_misses] -= last & ~batch.linked(i) & mask(gap == 1);
      sums[near_fours] -= four & below(gap, all(3));
    } else if (match.lines_apart == 2) {
      sums[lane_between] -= last;
    }
  }
  sums[first_moves] = least(sums[last_moves] + sums[other_moves], all(4));
  for (int feature = last_pairs; feature < feature_count; ++feature)
    add(counts[feature], sums[feature]);
  return all_luck;
}

}  // namespace

Evaluation::Evaluation(const PackedDeal& deal, std::uint64_t seed) : deal_(deal) {
  Random random(seed);
  salt_ = random.next();
  while (luck_.size() < deal.matches.size()) luck_.push_back(all(random.between(0, most_luck)));
}

Evaluation::Scores Evaluation::of(const Batch& batch, int moves) const {
  Counts counts{};
  count_heights(deal_, batch, counts);
  const Bytes luck = count_pairs(deal_, batch, luck_, counts);
  // The weights move from early to late over the first two thirds of a game.
  const int span = static_cast<int>(deal_.tiles.size()) / 3 + 1;
  const int done = std::min(moves, span);
  Scores scores{};
  for (int feature = 0; feature < feature_count; ++feature) {
    const auto [early, late] = weights[feature];
    const auto weight = static_cast<std::int16_t>(early + (late - early) * done / span);
    for (std::size_t i = 0; i < Batch::size; ++i) scores[i] += weight * counts[feature][i];
  }
  for (std::size_t i = 0; i < batch.positions().size(); ++i) {
    scores[i] += Random(salt_ ^ batch.positions()[i].hash()).below(position_luck);
    scores[i] += luck_weight * (luck[i] - most_luck / 2 * counts[last_pairs][i]);
    scores[i] -= counts[first_moves][i] == 0 ? stuck_penalty : 0;
  }
  return scores;
}

}  // namespace myosu::shisen
