// Lists the moves of 16 positions at once, with one byte of a vector for each position.
//
// Each half of the board is a skyline (see skyline.hpp): two of its tiles are linked if they touch,
// or see a lane in common. Tiles of any halves are linked if both look along their lines to the
// same margin. A top does that, and so does a bottom whose line is empty in the other half. A path
// between the halves can only cross the middle along a line. So there are three more links: two
// bottoms that touch, a bottom that looks down an empty lane which the other tile sees, and two
// tiles that see the same empty line. The margins count as empty lines.
#pragma once

#include "games/shisen/packed.hpp"

namespace myosu::shisen {

using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

// A mask has 255 where a comparison holds, and 0 elsewhere. To subtract a mask is to count it.
inline Bytes mask(auto comparison) { return std::bit_cast<Bytes>(comparison); }
inline bool none(Bytes set) { return std::bit_cast<Word128>(set) == 0; }
inline Bytes all(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }
inline Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }
inline Bytes most(Bytes a, Bytes b) { return a > b ? a : b; }
inline Bytes difference(Bytes a, Bytes b) { return most(a, b) - least(a, b); }
/// For values below 128, which one instruction can compare.
inline Bytes below(Bytes a, Bytes b) {
  using Signed [[gnu::vector_size(16)]] = std::int8_t;
  return mask(std::bit_cast<Signed>(a) < std::bit_cast<Signed>(b));
}

class Batch {
 public:
  static constexpr std::size_t size = sizeof(Bytes);

  struct Tile {
    Bytes present;    ///< a mask
    Bytes top;        ///< a mask: no tile is behind it
    Bytes place;      ///< how many tiles are ahead of it
    Bytes low, high;  ///< the first and last lane that it sees, where the margin is lane 0
    Bytes margins;    ///< bit h: it looks along its line to the margin of half h
    Bytes low_empty, high_empty;  ///< how many empty lines lie before `low`, and up to `high`
  };

  /// `deal` must outlive this.
  explicit Batch(const PackedDeal& deal);

  /// Finds the moves of up to `size` positions. They must stay in place until the next `load`.
  void load(std::span<const Packed> positions);
  /// Loads any number of positions, one batch after another, and calls `work()` with each loaded.
  void load_each(std::span<const Packed> positions, const auto& work) {
    for (std::size_t first = 0; first < positions.size(); first += size) {
      load(positions.subspan(first, std::min(size, positions.size() - first)));
      work();
    }
  }
  /// The position after each move, except that a move which cannot lose hides the others of its
  /// position. It is valid until the next call.
  std::span<const Packed> children();

  [[nodiscard]] std::span<const Packed> positions() const { return positions_; }
  /// A mask of the positions in which a match is a move.
  [[nodiscard]] Bytes linked(std::size_t match) const { return linked_[match]; }
  [[nodiscard]] const Tile& tile(int index) const { return tiles_[index]; }
  [[nodiscard]] Bytes height(int half, int line) const { return heights_[half][line]; }
  /// A mask of the positions in which the face has four tiles.
  [[nodiscard]] Bytes has_four(int face) const { return has_four_[face]; }

 private:
  static constexpr std::size_t most_matches = 256;

  struct Link {
    Pair pair;
    unsigned match;
  };
  // A byte for each of eight positions, with a bit for each of eight matches.
  struct Moves {
    Word64 bits;
    unsigned first_position, first_match;
  };

  void unpack();
  template <bool inward>
  void look(int half, int line);
  [[nodiscard]] Bytes link_across(Pair pair) const;
  void link();

  const PackedDeal& deal_;
  std::span<const Packed> positions_;
  std::array<Tile, PackedDeal::most_tiles> tiles_{};
  std::array<std::array<Bytes, PackedDeal::most_lines>, 2> heights_{};
  std::array<Bytes, PackedDeal::most_faces> has_four_{};
  std::array<Bytes, most_matches> linked_{};
  std::array<Bytes, most_matches> uncovered_{};  // masks: taking the match slides no other tile
  std::array<std::vector<Link>, 4> links_;       // in one lane, side by side, further apart, across
  std::array<std::uint8_t, most_matches> faces_{};
  std::vector<Packed> children_;
  std::vector<Moves> queue_;
};

}  // namespace myosu::shisen
