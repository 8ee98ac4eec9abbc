#include "games/shisen/layout.hpp"

#include <cstring>
#include <utility>

#include "games/shisen/rules.hpp"

namespace myosu::shisen {

Layout::Layout(const Board& board, Budget& budget)
    : size_{board.rows, board.cols},
      height_(board.rows + 2),
      rules_(board.rules),
      field_(board, &budget),
      at_(static_cast<std::size_t>(height_) * (board.cols + 2), wall) {
  for (int i = 0; i < board.rows * board.cols; ++i) {
    if (board.cells[i] == ".") at_[slot(cell_at(board, i))] = none;
  }
  for (const auto& [name, cells] : tiles_by_face(board)) {
    for (const Cell cell : cells) {
      at_[slot(cell)] = static_cast<std::int16_t>(left_++);
      cell_.push_back(cell);
      face_.push_back(static_cast<std::int16_t>(left_of_.size()));
      if (rules_.gravity && at_[slot(cell) + 1] == none) settled_ = false;
    }
    left_of_.push_back(static_cast<int>(cells.size()));
  }
  face_at_.assign(at_.size() + lanes, none);
  for (int tile = 0; tile < left_; ++tile) face_at_[slot(cell_[tile])] = face_[tile];
  key_.resize(left_ / 64 + 1);
  for (int tile = 0; tile < left_; ++tile) key_[tile / 64] |= Word64{1} << tile % 64;
}

// Compares the faces with those one slot and one column further on, eight at a time.
void Layout::list_neighbours(std::vector<Pair>& moves) const {
  using Faces [[gnu::vector_size(16)]] = std::int16_t;
  const auto load = [&](int slot) {
    Faces faces;
    std::memcpy(&faces, &face_at_[slot], sizeof faces);
    return faces;
  };
  for (int first = height_; first < height_ * (size_.cols + 1); first += lanes) {
    const Faces here = load(first);
    const Faces below = (here == load(first + 1)) & (here >= 0);
    const Faces beside = (here == load(first + height_)) & (here >= 0);
    if (std::bit_cast<Word128>(below | beside) == 0) continue;
    for (int i = 0; i < lanes; ++i) {
      if (below[i] != 0) moves.emplace_back(at_[first + i], at_[first + i + 1]);
      if (beside[i] != 0) moves.emplace_back(at_[first + i], at_[first + i + height_]);
    }
  }
}

void Layout::list_moves(std::vector<Pair>& moves) {
  constexpr int many_tiles = 256;  // their pairs can take milliseconds to list
  if (left_ > many_tiles) field_.check_time();
  list_neighbours(moves);
  // Tiles that do not touch need a free neighbour each. Those are chained by face, and then only
  // the chains of two or more are walked.
  exposed_.resize(cell_.size());
  repeated_.resize(cell_.size());
  last_exposed_.assign(left_of_.size(), none);
  int count = 0;
  int repeats = 0;
  for (int row = 0; row < size_.rows; ++row) {
    for (Word64 rest = field_.exposed(row) & ((Word64{1} << size_.cols) - 1); rest != 0;
         rest &= rest - 1) {
      const Cell cell{row, lowest_bit(rest)};
      const int face = face_at_[slot(cell)];
      if (face < 0) continue;
      exposed_[count] = {field_.view(cell), at_[slot(cell)], last_exposed_[face]};
      repeated_[repeats] = count;
      repeats += last_exposed_[face] != none ? 1 : 0;
      last_exposed_[face] = count++;
    }
  }
  for (const int index : std::span(repeated_).first(repeats)) {
    const Exposed& own = exposed_[index];
    for (int i = own.previous; i != none; i = exposed_[i].previous) {
      const Exposed& other = exposed_[i];
      if (field_.linked(other.view, own.view) && distance(other.view.cell, own.view.cell) > 1)
        moves.emplace_back(other.tile, own.tile);
    }
  }
}

std::vector<Pair> Layout::all_pairs() const {
  std::vector<std::vector<int>> members(left_of_.size());
  std::vector<Pair> pairs;
  for (int tile = 0; tile < tiles(); ++tile) {
    if (!present(tile)) continue;
    for (const int other : members[face_[tile]]) pairs.emplace_back(other, tile);
    members[face_[tile]].push_back(tile);
  }
  return pairs;
}

std::int64_t Layout::pair_count() const {
  std::int64_t count = 0;
  for (const std::int64_t tiles : left_of_) count += tiles * (tiles - 1) / 2;
  return count;
}

// A B   Each pair needs three bends to get round the other, so neither can go first. Under
// B A   gravity that lasts only if the square stands on the floor.
bool Layout::crossed() const {
  if (rules_.bends > 2 || !settled_ || size_.rows < 2) return false;
  const auto last_two = [&](int a, int b) {
    return a >= 0 && b >= 0 && face_[a] == face_[b] && left_of_[face_[a]] == 2;
  };
  for (int col = 0; col + 1 < size_.cols; ++col) {
    const int here = slot({size_.rows - 1, col});
    if (last_two(at_[here], at_[here + height_ - 1]) &&
        last_two(at_[here - 1], at_[here + height_]))
      return true;
  }
  return false;
}

void Layout::remove(int tile) {
  Cell freed = cell_[tile];
  int here = slot(freed);
  for (; rules_.gravity && settled_ && at_[here - 1] >= 0; --here, --freed.row) {
    put(here, at_[here - 1]);
    ++cell_[at_[here]].row;
  }
  put(here, none);
  field_.toggle(freed);
  key_[tile / 64] ^= Word64{1} << tile % 64;
  --left_of_[face_[tile]];
  --left_;
}

void Layout::restore(int tile) {
  Cell filled = cell_[tile];
  for (int here = slot(filled), rising = tile;; --here, --filled.row) {
    const int next = at_[here];
    put(here, rising);
    if (next == none) break;
    --cell_[rising = next].row;
  }
  field_.toggle(filled);
  key_[tile / 64] ^= Word64{1} << tile % 64;
  ++left_of_[face_[tile]];
  ++left_;
}

void Layout::remove(Pair pair) {
  remove(pair.a);
  remove(pair.b);
  if (!settled_) settle();
}

void Layout::restore(Pair pair) {
  restore(pair.b);
  restore(pair.a);
}

void Layout::settle() {
  for (int here = static_cast<int>(at_.size()) - 1; here >= 0; --here) {
    const int tile = at_[here];
    for (int now = here; tile >= 0 && at_[now + 1] == none; ++now) {
      put(now, none);
      put(now + 1, tile);
      field_.toggle(cell_[tile]);
      ++cell_[tile].row;
      field_.toggle(cell_[tile]);
    }
  }
  settled_ = true;
}

std::vector<Move> Layout::replay(const Board& board, std::span<const Pair> pairs) const {
  Layout now = *this;
  std::vector<Move> moves;
  for (const Pair pair : pairs) {
    const auto [from, to] = std::minmax(now.cell_[pair.a], now.cell_[pair.b]);
    moves.push_back({board.cells[index_of(board, cell_[pair.a])], now.field_.path(from, to)});
    now.remove(pair);
  }
  return moves;
}

}  // namespace myosu::shisen
