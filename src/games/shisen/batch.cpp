#include "games/shisen/batch.hpp"

namespace myosu::shisen {

Batch::Batch(const PackedDeal& deal)
    : deal_(deal), children_(size * deal.matches.size()), queue_(children_.size() + 1) {
  for (unsigned i = 0; i < deal.matches.size(); ++i) {
    const PackedDeal::Match& match = deal.matches[i];
    faces_[i] = match.face;
    links_[match.across ? 3 : std::min<int>(match.lines_apart, 2)].push_back({match.pair, i});
  }
}

void Batch::unpack() {
  // Four perfect shuffles transpose the matrix. Then row i holds byte i of every position.
  std::array<Bytes, size> rows{};
  for (std::size_t i = 0; i < positions_.size(); ++i) rows[i] = std::bit_cast<Bytes>(positions_[i]);
  for (int pass = 0; pass < 4; ++pass) {
    const std::array<Bytes, size> old = rows;
    for (std::size_t i = 0; i < size / 2; ++i) {
      rows[2 * i] = __builtin_shufflevector(old[i], old[i + size / 2], 0, 16, 1, 17, 2, 18, 3, 19,
                                            4, 20, 5, 21, 6, 22, 7, 23);
      rows[2 * i + 1] = __builtin_shufflevector(old[i], old[i + size / 2], 8, 24, 9, 25, 10, 26, 11,
                                                27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
  }
  std::array<Bytes, 8> bits;
  for (int i = 0; i < 8; ++i) bits[i] = all(1 << i);
  const auto is_set = [&](unsigned i) { return mask((rows[i / 8] & bits[i % 8]) == bits[i % 8]); };
  for (int face = 0; face < deal_.faces(); ++face) {
    const Bytes a = is_set(3 * face);
    const Bytes b = is_set(3 * face + 1);
    const Bytes c = is_set(3 * face + 2);
    const int first = deal_.first_tiles[face];
    has_four_[face] = a & b & c;
    tiles_[first].present = a;
    tiles_[first + 1].present = b;
    if (deal_.first_tiles[face + 1] == first + 2) continue;
    tiles_[first + 2].present = c;
    tiles_[first + 3].present = a ^ b ^ c;
  }
}

// Finds what each tile of a lane sees. It sees a lane if no lane up to that one is as high as it.
template <bool inward>
void Batch::look(int half, int line) {
  const int lines = deal_.lines;
  std::array<Bytes, PackedDeal::most_lines> highest;  // from the next lane to each other one
  std::array<Bytes, PackedDeal::most_lines> empty;
  Bytes so_far{};
  for (int i = line - 1; i >= 0; --i) highest[i] = so_far = most(so_far, heights_[half][i]);
  const Bytes highest_before = so_far;
  so_far = Bytes{};
  for (int i = line + 1; i < lines; ++i) highest[i] = so_far = most(so_far, heights_[half][i]);
  const Bytes highest_after = so_far;
  const Bytes next_before = line > 0 ? highest[line - 1] : Bytes{};
  const Bytes next_after = line + 1 < lines ? highest[line + 1] : Bytes{};
  Bytes empty_lines = all(2);
  for (int i = 0; inward && i < lines; ++i)
    empty_lines -= empty[i] = mask((heights_[0][i] | heights_[1][i]) == 0);
  const Bytes top = heights_[half][line] - 1;
  const Bytes own_margin = all(1 << half);
  const Bytes other_margin = mask(heights_[1 - half][line] == 0) & all(2 >> half);
  const Bytes last_lane = all(lines + 1);
  const Bytes enclosed_below = least(least(next_before, next_after), top);
  const Bytes past_own = all(line + 2);
  const Bytes before_own = all(line);

  for (const int index : deal_.lanes[half][line]) {
    Tile& tile = tiles_[index];
    const Bytes place = tile.place;
    // Many tiles see nothing in any of the positions.
    if (none(~below(place, enclosed_below))) {
      tile.top = Bytes{};
      tile.low = past_own;
      tile.high = before_own;
      tile.margins = mask(place == 0) & other_margin;
      if constexpr (inward) tile.high_empty = Bytes{};
      continue;
    }
    // Start with all lanes, and take off those that are hidden.
    Bytes low = -below(place, highest_before);
    Bytes high = last_lane + below(place, highest_after);
    Bytes low_empty = low;
    Bytes high_empty = empty_lines + below(place, highest_after);
    for (int i = 0; i < line; ++i) {
      const Bytes hidden = below(place, highest[i]);
      low -= hidden;
      if constexpr (inward) low_empty -= hidden & empty[i];
    }
    for (int i = line + 1; i < lines; ++i) {
      const Bytes hidden = below(place, highest[i]);
      high += hidden;
      if constexpr (inward) high_empty += hidden & empty[i];
    }
    const Bytes is_top = tile.top = mask(place == top);
    tile.low = low - (below(place, next_before) & ~is_top);
    tile.high = high + (below(place, next_after) & ~is_top);
    tile.margins = (is_top & own_margin) | (mask(place == 0) & other_margin);
    if constexpr (inward) {
      tile.low_empty = low_empty;
      tile.high_empty = high_empty;
    }
  }
}

Bytes Batch::link_across(Pair pair) const {
  const auto looks_across = [&](int bottom, const Tile& other) {
    const auto [half, line] = deal_.tiles[bottom];
    return mask((tiles_[bottom].margins & all(2 >> half)) != 0) & below(other.low, all(line + 2)) &
           below(all(line), other.high);
  };
  const Tile& a = tiles_[pair.a];
  const Tile& b = tiles_[pair.b];
  const Bytes linked = mask((a.margins & b.margins) != 0) |
                       below(most(a.low_empty, b.low_empty), least(a.high_empty, b.high_empty)) |
                       looks_across(pair.a, b) | looks_across(pair.b, a);
  const bool one_line = deal_.tiles[pair.a].line == deal_.tiles[pair.b].line;
  return one_line ? linked | mask((a.place | b.place) == 0) : linked;
}

// The matches are taken kind by kind, so that no loop has a branch.
void Batch::link() {
  const auto for_each = [&](const std::vector<Link>& links, const auto& is_linked) {
    for (const auto [pair, match] : links) {
      const Tile& a = tiles_[pair.a];
      const Tile& b = tiles_[pair.b];
      Bytes uncovered = a.top & b.top;
      const Bytes linked = is_linked(pair, a, b, uncovered) & a.present & b.present;
      linked_[match] = linked;
      uncovered_[match] = uncovered & linked;
    }
  };
  const auto share_view = [](const Tile& a, const Tile& b) {
    return ~(mask((a.margins & b.margins) == 0) & below(least(a.high, b.high), most(a.low, b.low)));
  };
  for_each(links_[0], [&](Pair, const Tile& a, const Tile& b, Bytes& uncovered) {
    const Bytes touch = mask(difference(a.place, b.place) == 1);
    uncovered = touch & (a.top | b.top);
    return touch | share_view(a, b);
  });
  for_each(links_[1], [&](Pair, const Tile& a, const Tile& b, Bytes&) {
    return mask(a.place == b.place) | share_view(a, b);
  });
  for_each(links_[2], [&](Pair, const Tile& a, const Tile& b, Bytes&) { return share_view(a, b); });
  for_each(links_[3],
           [&](Pair pair, const Tile&, const Tile&, Bytes&) { return link_across(pair); });
}

void Batch::load(std::span<const Packed> positions) {
  positions_ = positions;
  unpack();
  for (int half = 0; half < deal_.halves; ++half) {
    for (int line = 0; line < deal_.lines; ++line) {
      Bytes height{};
      for (const int index : deal_.lanes[half][line]) {
        tiles_[index].place = height;
        height -= tiles_[index].present;
      }
      heights_[half][line] = height;
    }
  }
  for (int line = 0; line < deal_.lines; ++line) {
    if (deal_.halves == 1) {
      look<false>(0, line);
    } else {
      look<true>(0, line);
      look<true>(1, line);
    }
  }
  link();
}

std::span<const Packed> Batch::children() {
  // For every eight matches, a bit for each that is a move, and for each that is the only one
  // needed. The last two tiles of a face cannot lose if they slide nothing: see harmless_move.
  std::array<Bytes, most_matches / 8> moves;
  std::array<Bytes, most_matches / 8> harmless;
  const std::size_t groups = (deal_.matches.size() + 7) / 8;
  Bytes has_harmless{};
  for (std::size_t group = 0; group < groups; ++group) {
    Bytes linked{};
    Bytes first{};
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit) {
      const std::size_t i = 8 * group + 7 - bit;
      const Bytes safe = uncovered_[i] & ~(has_four_[faces_[i]] | has_harmless);
      has_harmless |= safe;
      linked = linked + linked - linked_[i];
      first = first + first - safe;
    }
    moves[group] = linked;
    harmless[group] = first;
  }

  // The bits are few and scattered, so a loop for each word would mispredict its end each time.
  // The words wait in a queue instead, and go back into it until they are empty.
  std::size_t end = 0;
  for (std::size_t group = 0; group < groups; ++group) {
    const auto words =
        std::bit_cast<std::array<Word64, 2>>((moves[group] & ~has_harmless) | harmless[group]);
    for (unsigned i = 0; i < 2; ++i) {
      queue_[end] = {words[i], 8 * i, static_cast<unsigned>(8 * group)};
      end += words[i] != 0 ? 1 : 0;
    }
  }
  Packed* const children = children_.data();
  Moves* const queue = queue_.data();
  const Packed* const positions = positions_.data();
  const PackedDeal::Match* const matches = deal_.matches.data();
  for (std::size_t i = 0; i < end; ++i) {
    const auto [bits, position, match] = queue[i];
    const unsigned bit = lowest_bit(bits);
    children[i] = positions[position + bit / 8] ^ matches[match + bit % 8].change;
    queue[end] = {bits & (bits - 1), position, match};
    end += is_single(bits) ? 0 : 1;
  }
  return {children, end};
}

}  // namespace myosu::shisen
