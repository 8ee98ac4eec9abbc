#include "games/shisen/layout.hpp"

#include <utility>

#include "games/shisen/rules.hpp"

namespace myosu::shisen {

Layout::Layout(const Board& board)
    : size_{board.rows, board.cols},
      height_(board.rows + 2),
      rules_(board.rules),
      field_(board),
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
  key_.resize(left_ / 64 + 1);
  for (int tile = 0; tile < left_; ++tile) key_[tile / 64] |= Word64{1} << tile % 64;
}

void Layout::list_moves(std::vector<Pair>& moves) {
  for (std::size_t word = 0; word < key_.size(); ++word) {
    for (Word64 rest = key_[word]; rest != 0; rest &= rest - 1) {
      const int tile = static_cast<int>(word) * 64 + lowest_bit(rest);
      for (const int offset : {1, height_}) {
        const int next = at_[slot(cell_[tile]) + offset];
        if (face_[std::max(next, 0)] == face_[tile] && next >= 0) moves.emplace_back(tile, next);
      }
    }
  }
  // Tiles that do not touch need a free neighbour each.
  exposed_.clear();
  last_exposed_.assign(left_of_.size(), none);
  for (int row = 0; row < size_.rows; ++row) {
    for (Word64 rest = field_.exposed(row) & ((Word64{1} << size_.cols) - 1); rest != 0;
         rest &= rest - 1) {
      const Cell cell{row, lowest_bit(rest)};
      const int tile = at_[slot(cell)];
      if (tile < 0) continue;
      const auto view = field_.view(cell);
      int& last = last_exposed_[face_[tile]];
      for (int i = last; i != none; i = exposed_[i].previous) {
        const Exposed& other = exposed_[i];
        if (field_.linked(other.view, view) && distance(other.view.cell, view.cell) > 1)
          moves.emplace_back(other.tile, tile);
      }
      exposed_.push_back({view, tile, std::exchange(last, static_cast<int>(exposed_.size()))});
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
    at_[here] = at_[here - 1];
    ++cell_[at_[here]].row;
  }
  at_[here] = none;
  field_.toggle(freed);
  key_[tile / 64] ^= Word64{1} << tile % 64;
  --left_of_[face_[tile]];
  --left_;
}

void Layout::restore(int tile) {
  Cell filled = cell_[tile];
  auto lifted = static_cast<std::int16_t>(tile);
  for (int here = slot(filled); (lifted = std::exchange(at_[here], lifted)) != none;
       --here, --filled.row) {
    --cell_[lifted].row;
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
      std::swap(at_[now], at_[now + 1]);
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
