// A deal whose positions fit in 16 bytes, for the searches that keep millions of them.
#pragma once

#include "games/shisen/layout.hpp"

namespace myosu::shisen {

/// The tiles present, in three bits a face. A face always has an even number of tiles, so those
/// bits tell whether the fourth is there. A cleared board is all zeros.
struct Packed {
  Word64 low = 0, high = 0;

  friend Packed operator^(Packed a, Packed b) { return {a.low ^ b.low, a.high ^ b.high}; }
  friend bool operator==(Packed a, Packed b) { return (a ^ b).empty(); }
  [[nodiscard]] bool empty() const { return (low | high) == 0; }
  /// Its high bits are the best mixed.
  [[nodiscard]] Word64 hash() const {
    const Word64 sum = low * 0x9E3779B97F4A7C15 + high * 0xBF58476D1CE4E5B9;
    return (sum ^ sum >> 32) * 0x94D049BB133111EB;
  }
};

/// What never changes in a deal. A line is a row, or a column if tiles slide along columns. With an
/// inward shift each line has two lanes, one in each half. Otherwise half 1 is always empty.
struct PackedDeal {
  static constexpr int most_faces = 42;
  static constexpr int most_tiles = 4 * most_faces;
  static constexpr int most_lines = 12;

  struct Tile {
    int half = 0, line = 0;
  };
  struct Match {
    Pair pair;
    std::uint8_t face = 0;
    std::uint8_t lines_apart = 0;
    bool across = false;  ///< it has a tile in each half
    Packed change;        ///< what removing the pair does to a position
  };

  /// Whether tiles slide one way or inwards, along the longer side of the board. There must also be
  /// a margin, two bends, no wall, and at most four tiles to a face.
  static bool fits(const Layout& layout);
  explicit PackedDeal(const Layout& start);

  [[nodiscard]] int faces() const { return static_cast<int>(first_tiles.size()) - 1; }

  int lines = 0;
  int halves = 1;
  std::vector<Tile> tiles;
  std::vector<int> first_tiles;  ///< of each face, and then the number of tiles
  std::array<std::array<std::vector<int>, most_lines>, 2> lanes;  ///< their tiles, front first
  std::vector<Match> matches;                                     ///< all pairs of equal tiles
  Packed full;
  /// The first moves. They are listed on the board as given, where tiles may not have slid yet.
  std::vector<Match> openings;
};

}  // namespace myosu::shisen
