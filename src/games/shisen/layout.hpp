// A classic board as the searches see it: numbered tiles that can be removed and put back.
#pragma once

#include <span>

#include "games/shisen/field.hpp"

namespace myosu::shisen {

struct Pair {
  std::uint16_t a = 0;
  std::uint16_t b = 0;

  Pair() = default;
  Pair(int first, int second)
      : a(static_cast<std::uint16_t>(first)), b(static_cast<std::uint16_t>(second)) {}
};

class Layout {
 public:
  static constexpr int none = -1;

  /// Tiles are numbered face by face. Steps that can be slow on a large board look at the budget's
  /// clock themselves, and may throw GaveUp.
  Layout(const Board& board, Budget& budget);

  [[nodiscard]] int tiles() const { return static_cast<int>(cell_.size()); }
  [[nodiscard]] int faces() const { return static_cast<int>(left_of_.size()); }
  [[nodiscard]] int left() const { return left_; }
  [[nodiscard]] int left_of(int face) const { return left_of_[face]; }
  [[nodiscard]] int face(int tile) const { return face_[tile]; }
  /// A removed tile keeps its last cell.
  [[nodiscard]] Cell cell(int tile) const { return cell_[tile]; }
  [[nodiscard]] int tile_at(Cell cell) const { return std::max<int>(at_[slot(cell)], none); }
  [[nodiscard]] bool present(int tile) const { return (key_[tile / 64] >> tile % 64 & 1) != 0; }
  /// The tiles present. They decide the position, because the order of falls makes no difference.
  [[nodiscard]] std::span<const Word64> key() const { return key_; }
  [[nodiscard]] const Field<Word64>& field() const { return field_; }
  [[nodiscard]] bool gravity() const { return rules_.gravity; }
  /// False while gravity has tiles waiting in the air for the first removal.
  [[nodiscard]] bool settled() const { return settled_; }

  [[nodiscard]] bool linked(Pair pair) const { return field_.linked(cell_[pair.a], cell_[pair.b]); }
  /// Appends every removable pair.
  void list_moves(std::vector<Pair>& moves);
  /// All pairs of tiles of one face.
  [[nodiscard]] std::vector<Pair> all_pairs() const;
  [[nodiscard]] std::int64_t pair_count() const;
  /// Whether the last tiles of two faces stand crosswise where neither can fall.
  [[nodiscard]] bool crossed() const;

  void remove(Pair pair);
  /// Undoes the last `remove`, if the layout was settled before it.
  void restore(Pair pair);
  void remove(int tile);
  void restore(int tile);
  /// Of two tiles that are present.
  void swap_faces(int a, int b) {
    std::swap(face_[a], face_[b]);
    for (const int tile : {a, b}) put(slot(cell_[tile]), tile);
  }

  /// Plays `pairs` from here, and gives each its path. `board` is the one this was built from.
  [[nodiscard]] std::vector<Move> replay(const Board& board, std::span<const Pair> pairs) const;

 private:
  static constexpr std::int16_t wall = -2;
  static constexpr int lanes = 8;

  // Column by column, with a ring of walls.
  [[nodiscard]] int slot(Cell cell) const { return (cell.col + 1) * height_ + cell.row + 1; }
  void put(int slot, int tile) {
    at_[slot] = static_cast<std::int16_t>(tile);
    face_at_[slot] = tile == none ? std::int16_t{none} : face_[tile];
  }
  void settle();
  void list_neighbours(std::vector<Pair>& moves) const;

  Size size_;
  int height_;
  Rules rules_;
  Field<Word64> field_;
  std::vector<std::int16_t> at_;
  std::vector<std::int16_t> face_at_;
  std::vector<Cell> cell_;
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
