#include "games/shisen/features.hpp"

namespace myosu::shisen {
namespace {

constexpr int far = 6;  // a sum of this over all faces fits in a byte

// How many tiles must go until a tile sees each of three margins.
struct Cover {
  Bytes before, after, behind;
};
using Covers = std::array<Cover, PackedDeal::most_tiles>;
using Sums = std::array<Bytes, feature_count>;

Bytes excess(Bytes a, Bytes b) { return most(a, b) - b; }

void add(Features& features, Feature feature, Bytes counts) {
  const auto bytes = std::bit_cast<std::array<std::uint8_t, Batch::size>>(counts);
  for (std::size_t i = 0; i < Batch::size; ++i) features[feature][i] += bytes[i];
}

void count_lanes(const PackedDeal& deal, const Batch& batch, int half, Features& features,
                 Covers& covers) {
  const int lines = deal.lines;
  std::array<Bytes, PackedDeal::most_lines> highest_after{};
  for (int line = lines - 1; line > 0; --line)
    highest_after[line - 1] = most(highest_after[line], batch.height(half, line));
  Bytes highest_before{};
  for (int line = 0; line < lines; ++line) {
    const Bytes height = batch.height(half, line);
    const int inside = std::min(line, lines - 1 - line);
    if (inside < 2) add(features, inside == 0 ? outer_tiles : second_tiles, height);
    const auto heights = std::bit_cast<std::array<std::uint8_t, Batch::size>>(height);
    for (std::size_t i = 0; i < Batch::size; ++i)
      features[height_squares][i] += static_cast<std::uint16_t>(heights[i] * heights[i]) / 8;
    if (line > 0) add(features, height_steps, difference(height, batch.height(half, line - 1)));
    add(features, front_tiles, least(height, all(4)));
    add(features, buried_tiles, least(height, least(highest_before, highest_after[line])));
    if (inside > 0) {
      const Bytes beside = least(batch.height(half, line - 1), batch.height(half, line + 1));
      add(features, enclosed_tiles, least(height, beside));
    }
    for (const int index : deal.lanes[half][line]) {
      const Bytes place = batch.tile(index).place;
      covers[index] = {excess(highest_before, place), excess(highest_after[line], place),
                       height - place - 1};
    }
    highest_before = most(highest_before, height);
  }
}

Bytes side_distance(const Cover& a, const Cover& b) {
  return least(least(most(a.before, b.before), most(a.after, b.after)), all(far));
}

Bytes distance(const PackedDeal& deal, const Batch& batch, const Covers& covers,
               std::size_t index) {
  const PackedDeal::Match& match = deal.matches[index];
  const Cover& a = covers[match.pair.a];
  const Cover& b = covers[match.pair.b];
  const Bytes place_a = batch.tile(match.pair.a).place;
  const Bytes place_b = batch.tile(match.pair.b).place;
  Bytes found = side_distance(a, b);
  if (!match.across) {
    found = least(found, a.behind + b.behind);
    if (match.lines_apart < 2)
      found = least(found, difference(place_a, place_b) - all(1 - match.lines_apart));
  }
  // Two bottoms meet in the front margin, or across the middle.
  if (deal.halves == 1 || (match.across && match.lines_apart == 0))
    found = least(found, place_a + place_b);
  return found & ~batch.linked(index);
}

// Takes the face whose matches start at `first`, and returns where those of the next face start.
std::size_t count_face(const PackedDeal& deal, const Batch& batch, const Census& census,
                       const Covers& covers, std::size_t first, Sums& sums, Features& features) {
  const int face = deal.matches[first].face;
  const std::size_t matches = deal.first_tiles[face + 1] - deal.first_tiles[face] == 4 ? 6 : 1;
  const Bytes four = batch.has_four(face);
  std::array<Bytes, 6> apart{};
  Census::MatchRarity rarity{};
  for (std::size_t nth = 0; nth < matches; ++nth) {
    const std::size_t i = first + nth;
    const PackedDeal::Match& match = deal.matches[i];
    const Batch::Tile& a = batch.tile(match.pair.a);
    const Batch::Tile& b = batch.tile(match.pair.b);
    const Bytes last = a.present & b.present & ~four;
    apart[nth] = distance(deal, batch, covers, i);
    sums[other_moves] -= batch.linked(i) & four;
    // The positions of a batch are alike, so many pairs are last in none of them.
    if (none(last)) continue;
    sums[last_pairs] -= last;
    sums[last_moves] -= batch.linked(i) & last;
    sums[distances] += last & apart[nth];
    sums[near_misses] -= last & mask(apart[nth] == 1);
    sums[front_distances] += last & least(a.place + b.place, all(far));
    const auto nearest = [](const Cover& c) { return least(least(c.before, c.after), c.behind); };
    const Cover& cover_a = covers[match.pair.a];
    const Cover& cover_b = covers[match.pair.b];
    sums[split_distances] +=
        last & excess(side_distance(cover_a, cover_b), most(nearest(cover_a), nearest(cover_b)));
    rarity.linked |= last & census.match(i).linked;
    rarity.linked_if_present |= last & census.match(i).linked_if_present;
    const auto outer = [&](int tile) {
      return deal.tiles[tile].line == 0 || deal.tiles[tile].line == deal.lines - 1;
    };
    if (outer(match.pair.a) || outer(match.pair.b)) sums[outer_last] -= last;
    if (match.across) {
      sums[across] -= last;
    } else if (match.lines_apart == 0) {
      sums[same_lane] -= last;
      sums[same_lane_gaps] += last & least(difference(a.place, b.place), all(far));
    } else if (match.lines_apart <= 2) {
      sums[match.lines_apart == 1 ? next_lane : lane_between] -= last;
    }
  }
  add(features, link_rarities, rarity.linked);
  add(features, present_rarities, rarity.linked_if_present);
  if (matches == 6) {
    // Matches n and 5 - n have no tile in common.
    add(features, best_pairings,
        four & least(least(apart[0] + apart[5], apart[1] + apart[4]), apart[2] + apart[3]));
    Bytes best = apart[0];
    for (const Bytes other : apart) best = least(best, other);
    sums[best_pairs] += four & best;
  }
  return first + matches;
}

void count_rarities(const PackedDeal& deal, const Batch& batch, const Census& census,
                    Features& features) {
  for (int face = 0; face < deal.faces(); ++face) {
    Bytes sum{};
    for (int tile = deal.first_tiles[face]; tile < deal.first_tiles[face + 1]; ++tile)
      sum += ~batch.tile(tile).present & census.tile(tile);
    add(features, tile_rarities, sum);
  }
}

}  // namespace

Features count_features(const PackedDeal& deal, const Batch& batch, const Census& census) {
  Features features{};
  Covers covers;
  for (int half = 0; half < deal.halves; ++half) count_lanes(deal, batch, half, features, covers);
  count_rarities(deal, batch, census, features);
  Sums sums{};
  for (std::size_t first = 0; first < deal.matches.size();)
    first = count_face(deal, batch, census, covers, first, sums, features);
  sums[first_moves] = least(sums[last_moves] + sums[other_moves], all(8));
  for (int feature = last_pairs; feature < feature_count; ++feature)
    add(features, static_cast<Feature>(feature), sums[feature]);
  return features;
}

}  // namespace myosu::shisen
