#include "games/shisen/layout.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

#include "games/shisen/rules.hpp"

namespace myosu::shisen {

Layout::Layout(const Board& board, Budget& budget)
    : size_{board.rows, board.cols},
      height_(board.rows + 2),
      bends_(board.rules.bends),
      shift_(shift_of(board.rules)),
      open_(board.rules.margin && std::ranges::count(board.cells, std::string_view("*")) == 0),
      field_(board, &budget),
      at_(static_cast<std::size_t>(height_) * (board.cols + 2), wall) {
  // Until the tiles are numbered, `at_` holds each slot's face.
  for (int i = 0; i < board.rows * board.cols; ++i) {
    if (board.cells[i] == std::string_view(".")) at_[slot(cell_at(board, i))] = none;
  }
  std::vector<int> next_tile;
  face_.reserve(board.cells.size());
  for (const auto& [name, cells] : tiles_by_face(board)) {
    for (const Cell cell : cells) at_[slot(cell)] = static_cast<std::int16_t>(faces());
    next_tile.push_back(std::exchange(left_, left_ + static_cast<int>(cells.size())));
    face_.resize(left_, static_cast<std::int16_t>(faces()));
    left_of_.push_back(static_cast<int>(cells.size()));
  }
  slot_.resize(left_);
  const Lanes lanes(board);
  map_ = std::make_shared<const Map>(map_of(lanes));
  sites_ = map_->sites.data();
  for (const Cell cell : lanes.cells()) {
    std::int16_t& held = at_[slot(cell)];
    if (held == none) continue;
    held = static_cast<std::int16_t>(next_tile[held]++);
    slot_[held] = static_cast<std::int16_t>(slot(cell));
    if (at_[site(slot(cell)).ahead] == none) settled_ = false;
  }
  face_at_.assign(at_.size() + at_once, wall);
  for (Cell cell{.col = -1}; cell.col <= size_.cols; ++cell.col) {
    for (cell.row = -1; cell.row <= size_.rows; ++cell.row) {
      if (!field_.blocked(cell)) face_at_[slot(cell)] = none;
    }
  }
  for (int tile = 0; tile < left_; ++tile) face_at_[slot_[tile]] = face_[tile];
  key_.resize(left_ / 64 + 1);
  for (int tile = 0; tile < left_; ++tile) key_[tile / 64] |= Word64{1} << tile % 64;
}

Layout::Map Layout::map_of(const Lanes& lanes) const {
  Map map{std::vector<Site>(at_.size()), {0}};
  for (const int tiles : left_of_) map.first_tiles.push_back(map.first_tiles.back() + tiles);
  for (const Lane lane : lanes) {
    for (std::size_t i = 0; i < lane.size(); ++i) {
      map.sites[slot(lane[i])] = {
          lane[i], static_cast<std::int16_t>(i == 0 ? 0 : slot(lane[i - 1])),
          static_cast<std::int16_t>(i + 1 == lane.size() ? 0 : slot(lane[i + 1])),
          static_cast<std::int16_t>(lane.size() - 1 - i)};
    }
  }
  for (int first = height_; first < height_ * size_.cols; ++first) {
    const std::array square{first, first + 1, first + height_, first + height_ + 1};
    const auto held = [&](int here) {
      const int ahead = map.sites[here].ahead;
      return at_[here] != wall && (ahead == 0 || std::ranges::count(square, ahead) > 0);
    };
    if (std::ranges::all_of(square, held)) map.still_squares.push_back(first);
  }
  return map;
}

// Compares the faces with those one slot and one column further on, eight at a time.
void Layout::list_neighbours(std::vector<Pair>& moves) const {
  using Faces [[gnu::vector_size(16)]] = std::int16_t;
  const auto load = [&](int slot) {
    Faces faces;
    std::memcpy(&faces, &face_at_[slot], sizeof faces);
    return faces;
  };
  for (int first = height_; first < height_ * (size_.cols + 1); first += at_once) {
    const Faces here = load(first);
    const Faces below = (here == load(first + 1)) & (here >= 0);
    const Faces beside = (here == load(first + height_)) & (here >= 0);
    if (std::bit_cast<Word128>(below | beside) == 0) continue;
    for (int i = 0; i < at_once; ++i) {
      if (below[i] != 0) moves.emplace_back(at_[first + i], at_[first + i + 1]);
      if (beside[i] != 0) moves.emplace_back(at_[first + i], at_[first + i + height_]);
    }
  }
}

void Layout::list_moves(std::vector<Pair>& moves) {
  if (left_ > many_tiles) field_.check_time();
  list_neighbours(moves);
  // Tiles that do not touch need a free neighbour each. Those are chained by face, and then only
  // the chains of two or more are walked.
  exposed_.resize(slot_.size());
  repeated_.resize(slot_.size());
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
  for (int face = 0; face < faces(); ++face) members[face].reserve(left_of_[face]);
  std::vector<Pair> pairs;
  pairs.reserve(pair_count());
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

// All tiles of a face have to go some time. A tile's cell depends only on the tiles ahead of it in
// its lane. So if the last two, or last four, can go now and no other tile is behind them, that
// moves no other tile, now or later, and only opens paths: any win can be reordered to start so.
// With a tile behind, the same move shifts a lane, and can lose.
std::optional<Pair> Layout::harmless_move(std::span<const Pair> moves) const {
  std::optional<Pair> lowest;
  for (const Pair pair : moves) {
    const int own = face(pair.a);
    if (left_of(own) > 4 || !uncovered(pair) || (lowest && *lowest < pair)) continue;
    const auto completes = [&](Pair other) {
      return face(other.a) == own && other.a != pair.a && other.a != pair.b && other.b != pair.a &&
             other.b != pair.b && uncovered(other);
    };
    if (left_of(own) == 2 || std::ranges::any_of(moves, completes)) lowest = pair;
  }
  return lowest;
}

// A B   Each pair needs three bends to get round the other, so neither can go first. That lasts
// B A   if no tile outside the square is ahead of one in it, for then none of the four can slide.
std::optional<std::array<int, 2>> Layout::crossed() const {
  if (bends_ > 2 || !settled_) return {};
  const auto last_two = [&](int a, int b) {
    return face_at_[a] == face_at_[b] && face_at_[a] >= 0 && left_of_[face_at_[a]] == 2;
  };
  for (const int first : map_->still_squares) {
    if (last_two(first, first + height_ + 1) && last_two(first + 1, first + height_))
      return std::array<int, 2>{face_at_[first], face_at_[first + 1]};
  }
  return {};
}

void Layout::remove(int tile) {
  int here = slot_[tile];
  for (; settled_ && at_[site(here).behind] >= 0; here = site(here).behind) {
    const int sliding = at_[site(here).behind];
    put(here, sliding);
    slot_[sliding] = static_cast<std::int16_t>(here);
  }
  put(here, none);
  field_.toggle(site(here).cell);
  key_[tile / 64] ^= Word64{1} << tile % 64;
  --left_of_[face_[tile]];
  --left_;
}

void Layout::restore(int tile) {
  int here = slot_[tile];
  for (int pushed = tile;;) {
    const int next = at_[here];
    put(here, pushed);
    if (next == none) break;
    here = site(here).behind;
    slot_[pushed = next] = static_cast<std::int16_t>(here);
  }
  field_.toggle(site(here).cell);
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
  for (int front = 0; front < std::ssize(at_); ++front) {
    if (at_[front] == wall || site(front).ahead != 0) continue;
    for (int here = front, free = front; here != 0; here = site(here).behind) {
      const int tile = at_[here];
      if (tile == none) continue;
      put(here, none);
      put(free, tile);
      slot_[tile] = static_cast<std::int16_t>(free);
      field_.toggle(site(here).cell);
      field_.toggle(site(free).cell);
      free = site(free).behind;
    }
  }
  settled_ = true;
}

std::vector<Move> Layout::replay(const Board& board, std::span<const Pair> pairs) const {
  Layout now = *this;
  std::vector<Move> moves;
  moves.reserve(pairs.size());
  for (const Pair pair : pairs) {
    const auto [from, to] =
        std::ranges::minmax({pair.a, pair.b}, {}, [&](int tile) { return now.cell(tile); });
    moves.push_back(move_of(board.cells[index_of(board, cell(from))],
                            board.cells[index_of(board, cell(to))],
                            now.field_.path(now.cell(from), now.cell(to))));
    if (!now.present(from) || !now.present(to) || face(from) != face(to) ||
        moves.back().path.empty())
      throw std::logic_error("a move breaks the rules");
    now.remove(pair);
  }
  return moves;
}

}  // namespace myosu::shisen
