// What the beam search counts in a position, to tell how promising it is.
#pragma once

#include "games/shisen/census.hpp"

namespace myosu::shisen {

/// The "last pair" of a face is its two remaining tiles. The "distance" of a pair is about how many
/// other tiles must go before it is linked, and at most 6.
enum Feature : std::uint8_t {
  outer_tiles,     ///< in the first and the last line
  second_tiles,    ///< in the lines next to those
  height_squares,  ///< of the lanes, over 8
  height_steps,    ///< between lanes side by side
  front_tiles,     ///< among the first four of a lane
  buried_tiles,    ///< that see neither margin
  enclosed_tiles,  ///< that have a tile on both sides
  tile_rarities,   ///< of the tiles that are gone: see Census
  last_pairs,
  last_moves,        ///< that take a last pair
  other_moves,       ///< that take two tiles of four
  first_moves,       ///< all moves, but at most eight
  same_lane,         ///< last pairs in one lane
  same_lane_gaps,    ///< the differences of their places, up to 6 each
  next_lane,         ///< last pairs in lanes side by side
  lane_between,      ///< last pairs with one lane between them
  across,            ///< last pairs with a tile in each half
  outer_last,        ///< last pairs with a tile in the first or the last line
  distances,         ///< of the last pairs
  near_misses,       ///< last pairs at distance 1
  front_distances,   ///< the tiles ahead of the last pairs, up to 6 each
  split_distances,   ///< what the last pairs lose because their tiles are near opposite margins
  link_rarities,     ///< of the last pairs: see Census
  present_rarities,  ///< the same, among the positions that have the pair
  best_pairings,     ///< the least sum of distances, for each face of four
  best_pairs,        ///< the least distance, for each face of four
  feature_count
};

/// Each feature of each position of a batch.
using Features = std::array<std::array<std::int16_t, Batch::size>, feature_count>;

Features count_features(const PackedDeal& deal, const Batch& batch, const Census& census);

}  // namespace myosu::shisen
