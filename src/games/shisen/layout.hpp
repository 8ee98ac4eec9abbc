// A classic board as the searches see it: numbered tiles that can be removed and put back.
#pragma once

#include <memory>
#include <span>

#include "games/shisen/field.hpp"
#include "games/shisen/lanes.hpp"

namespace myosu::shisen {

/// Two tiles, the lower number first.
struct Pair {
  std::uint16_t a = 0;
  std::uint16_t b = 0;

  Pair() = default;
  Pair(int first, int second)
      : a(static_cast<std::uint16_t>(std::min(first, second))),
        b(static_cast<std::uint16_t>(std::max(first, second))) {}
  friend auto operator<=>(const Pair&, const Pair&) = default;
};

class Layout {
 public:
  static constexpr int none = -1;
  static constexpr int many_tiles = 256;  ///< their pairs can take milliseconds to list

  /// Tiles are numbered face by face, then lane by lane. Steps that can be slow on a large board
  /// look at the budget's clock themselves, and may throw GaveUp.
  Layout(const Board& board, Budget& budget);
  /// Only to be assigned to.
  Layout() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int tiles() const { return static_cast<int>(slot_.size()); }
  [[nodiscard]] int faces() const { return static_cast<int>(left_of_.size()); }
  [[nodiscard]] int left() const { return left_; }
  [[nodiscard]] int left_of(int face) const { return left_of_[face]; }
  [[nodiscard]] int face(int tile) const { return face_[tile]; }
  /// A face's tiles run up to the first of the next face, unless `set_face` has been used.
  [[nodiscard]] int first_tile(int face) const { return map_->first_tiles[face]; }
  [[nodiscard]] bool began_with_four(int face) const {
    return first_tile(face + 1) - first_tile(face) == 4;
  }
  /// A removed tile keeps its last cell.
  [[nodiscard]] Cell cell(int tile) const { return site(slot_[tile]).cell; }
  [[nodiscard]] int tile_at(Cell cell) const { return std::max<int>(at_[slot(cell)], none); }
  [[nodiscard]] bool present(int tile) const { return (key_[tile / 64] >> tile % 64 & 1) != 0; }
  /// The tiles present. They decide the position, because the order of slides makes no difference.
  [[nodiscard]] std::span<const Word64> key() const { return key_; }
  [[nodiscard]] const Field<Word64>& field() const { return field_; }
  [[nodiscard]] int bends() const { return bends_; }
  [[nodiscard]] Shift shift() const { return shift_; }
  [[nodiscard]] bool shifts() const { return shift_ != Shift::none; }
  /// The rows, or the columns if tiles slide along those.
  [[nodiscard]] int lines() const { return upright(shift_) ? size_.cols : size_.rows; }
  [[nodiscard]] int line_length() const { return upright(shift_) ? size_.rows : size_.cols; }
  /// Whether it has a margin and no wall.
  [[nodiscard]] bool is_open() const { return open_; }
  /// False while some tile waits for the first removal to slide.
  [[nodiscard]] bool settled() const { return settled_; }
  /// The tile that would slide into this one's cell, or `none`.
  [[nodiscard]] int behind(int tile) const {
    return std::max<int>(at_[site(slot_[tile]).behind], none);
  }
  /// The tile that keeps this one from sliding, or `none`.
  [[nodiscard]] int ahead(int tile) const {
    return std::max<int>(at_[site(slot_[tile]).ahead], none);
  }
  /// The next cell of a lane, which must have one.
  [[nodiscard]] Cell cell_behind(Cell cell) const { return site(site(slot(cell)).behind).cell; }
  /// How many cells of its lane lie behind it.
  [[nodiscard]] int cover(int tile) const { return site(slot_[tile]).cover; }

  [[nodiscard]] bool linked(Pair pair) const { return field_.linked(cell(pair.a), cell(pair.b)); }
  /// Whether it has a free neighbour.
  [[gnu::always_inline, nodiscard]] bool exposed(int tile) const {
    const std::int16_t* here = &face_at_[slot_[tile]];
    const int beside = (here[-1] == none ? 1 : 0) | (here[1] == none ? 1 : 0) |
                       (here[-height_] == none ? 1 : 0) | (here[height_] == none ? 1 : 0);
    return (beside & (*here != none ? 1 : 0)) != 0;
  }
  [[nodiscard]] bool touching(int a, int b) const {
    const int gap = std::abs(slot_[a] - slot_[b]);
    return gap == 1 || gap == height_;
  }
  /// For each side, the tile there if it has the same face. Else `none`.
  [[nodiscard]] std::array<int, 4> neighbours_alike(int tile) const {
    const auto alike = [&](int other) {
      return face_at_[other] == face_[tile] ? at_[other] : none;
    };
    const int here = slot_[tile];
    return {alike(here - 1), alike(here + 1), alike(here - height_), alike(here + height_)};
  }
  /// Appends every removable pair.
  void list_moves(std::vector<Pair>& moves);
  /// One of `moves` that cannot lose, if that is plain.
  [[nodiscard]] std::optional<Pair> harmless_move(std::span<const Pair> moves) const;
  /// All pairs of tiles of one face.
  [[nodiscard]] std::vector<Pair> all_pairs() const;
  [[nodiscard]] std::int64_t pair_count() const;
  /// Two faces whose last tiles stand crosswise where none of them can slide.
  [[nodiscard]] std::optional<std::array<int, 2>> crossed() const;
  /// Whether taking it slides no other tile.
  [[nodiscard]] bool uncovered(Pair pair) const {
    const auto last = [&](int tile, int partner) {
      const int next = behind(tile);
      return next == none || next == partner ? 1 : 0;
    };
    return (last(pair.a, pair.b) & last(pair.b, pair.a)) != 0;
  }

  void remove(Pair pair);
  /// Undoes the last `remove`, if the layout was settled before it.
  void restore(Pair pair);
  void remove(int tile);
  void restore(int tile);
  void settle();
  /// Of a tile that is present. The caller sees to it that each face keeps its number of tiles.
  void set_face(int tile, int face) {
    face_[tile] = static_cast<std::int16_t>(face);
    put(slot_[tile], tile);
  }
  void swap_faces(int a, int b) {
    const int first = face_[a];
    set_face(a, face_[b]);
    set_face(b, first);
  }

  /// Plays `pairs` from here, and gives each its path. `board` is the one this was built from.
  /// Throws std::logic_error if one is not a legal move.
  [[nodiscard]] std::vector<Move> replay(const Board& board, std::span<const Pair> pairs) const;

 private:
  static constexpr std::int16_t wall = -2;
  static constexpr int at_once = 8;

  // What is fixed about a slot. Past the end of a lane comes slot 0, which is a wall.
  struct Site {
    Cell cell;
    std::int16_t ahead = 0, behind = 0, cover = 0;
  };
  struct Map {
    std::vector<Site> sites;
    std::vector<int> first_tiles;
    std::vector<int> still_squares;  // the top left slot of each 2x2 that no other tile can move
  };

  // Column by column, with a ring of walls.
  [[nodiscard]] int slot(Cell cell) const { return (cell.col + 1) * height_ + cell.row + 1; }
  void put(int slot, int tile) {
    at_[slot] = static_cast<std::int16_t>(tile);
    face_at_[slot] = tile == none ? std::int16_t{none} : face_[tile];
  }
  [[nodiscard]] const Site& site(int slot) const { return sites_[slot]; }
  [[nodiscard]] Map map_of(const Lanes& lanes) const;
  void list_neighbours(std::vector<Pair>& moves) const;

  Size size_;
  int height_ = 0;
  int bends_ = 0;
  Shift shift_ = Shift::none;
  bool open_ = false;
  std::shared_ptr<const Map> map_;
  const Site* sites_ = nullptr;  // those of `map_`, one step nearer
  Field<Word64> field_;
  std::vector<std::int16_t> at_;
  std::vector<std::int16_t> face_at_;  // `none` wherever a path may run, the margin too
  std::vector<std::int16_t> slot_;
  std::vector<std::int16_t> face_;
  std::vector<int> left_of_;
  std::vector<Word64> key_;
  int left_ = 0;
  bool settled_ = true;

  // Scratch space of list_moves: the exposed tiles, chained by face.
  struct Exposed {
    Field<Word64>::View view;
    int tile, previous;
  };
  std::vector<Exposed> exposed_;
  std::vector<int> last_exposed_;
  std::vector<int> repeated_;
};

}  // namespace myosu::shisen
