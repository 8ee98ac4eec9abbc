// The dealer plays the shuffled board itself. Whenever it needs a move, it swaps the faces of tiles
// that are still there. The moves before did not depend on those faces, so its game stays a win.
#include "games/shisen/dealer.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "games/shisen/rules.hpp"

namespace myosu::shisen {
namespace {

class Dealer {
 public:
  Dealer(const Board& board, Random& random, Budget& budget)
      : board_(board),
        start_(board, budget),
        now_(start_),
        random_(random),
        budget_(budget),
        left_(start_.tiles()) {
    std::iota(left_.begin(), left_.end(), 0);
    for (int tile = now_.tiles() - 1; tile > 0; --tile)
      now_.swap_faces(tile, random.below(tile + 1));
  }

  // Two faces stand crosswise where play arrives last, and their other tiles tend to lie where it
  // starts. A player who spends all of those too early cannot open the square.
  void lay_traps(int strength) {
    std::vector<int> faces(now_.faces());
    std::iota(faces.begin(), faces.end(), 0);
    std::erase_if(faces, [&](int face) { return now_.left_of(face) < 4; });
    random_.shuffle(faces);
    std::ranges::stable_sort(faces, {}, [&](int face) { return now_.left_of(face); });

    const int count = std::min<int>(strength > 70 ? random_.between(1, 3) : 1,
                                    static_cast<int>(faces.size()) / 2);
    Cell corner{now_.gravity() ? board_.rows - 2 : (board_.rows - 1) / 2,
                board_.cols / 2 - count + random_.between(-board_.cols / 8, board_.cols / 8)};
    for (int square = 0; square < count; ++square, corner.col += 2) {
      for (const Cell offset : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}, Cell{1, 0}}) {
        const Cell cell = step(corner, offset);
        if (inside(board_, cell) && now_.tile_at(cell) != Layout::none)
          traps_.push_back(now_.tile_at(cell));
      }
      traps_.resize(traps_.size() / 4 * 4);
    }

    std::vector<std::pair<int, int>> by_depth;
    for (const int tile : left_) {
      const auto [row, col] = now_.cell(tile);
      const int depth =
          now_.gravity() ? row : std::min({row, col, board_.rows - 1 - row, board_.cols - 1 - col});
      const int noise = random_.below(100 + 2 * board_.rows * (100 - strength));
      if (!trapped(tile)) by_depth.emplace_back(depth * strength + noise, tile);
    }
    std::ranges::sort(by_depth);
    auto shallowest = by_depth.begin();
    for (std::size_t i = 0; 2 * i < traps_.size(); ++i) {
      std::vector<int> tiles{traps_[2 * i], traps_[2 * i + 1]};
      while (std::ssize(tiles) < now_.left_of(faces[i])) tiles.push_back(shallowest++->second);
      give(tiles, faces[i]);
    }
  }

  bool play(int ease) {
    while (!left_.empty()) {
      if (!(random_.percent(ease) && play_four()) && !play_pair() && !force_pair()) return false;
    }
    return true;
  }

  [[nodiscard]] Deal result() const {
    std::vector<std::string> names(start_.faces());
    for (const int tile : std::views::iota(0, start_.tiles()))
      names[start_.face(tile)] = board_.cells[index_of(board_, start_.cell(tile))];
    Board board = board_;
    for (const int tile : std::views::iota(0, start_.tiles()))
      board.cells[index_of(board, start_.cell(tile))] = names[now_.face(tile)];
    return {board, start_.replay(board, line_)};
  }

 private:
  void remove(Pair pair) {
    now_.remove(pair);
    line_.push_back(pair);
    std::erase_if(left_, [&](int tile) { return tile == pair.a || tile == pair.b; });
  }

  // Moves `face` onto `tiles` from other tiles that are left.
  void give(const std::vector<int>& tiles, int face) {
    std::vector<int> donors;
    for (const int tile : left_) {
      if (now_.face(tile) == face && std::ranges::count(tiles, tile) == 0) donors.push_back(tile);
    }
    random_.shuffle(donors);
    for (const int tile : tiles) {
      if (now_.face(tile) == face) continue;
      now_.swap_faces(tile, donors.back());
      donors.pop_back();
    }
  }

  [[nodiscard]] bool trapped(int tile) const { return std::ranges::count(traps_, tile) > 0; }

  [[nodiscard]] bool springs_trap(Pair pair) const {
    if (now_.left_of(now_.face(pair.a)) != 4 || trapped(pair.a) || trapped(pair.b)) return false;
    for (std::size_t first = 0; first < traps_.size(); first += 4) {
      const auto square = std::span(traps_).subspan(first, 4);
      if (now_.face(square[0]) == now_.face(pair.a) &&
          std::ranges::all_of(square, [&](int tile) { return now_.present(tile); }))
        return true;
    }
    return false;
  }

  bool play_pair() {
    std::vector<Pair> moves;
    now_.list_moves(moves);
    budget_.spend(left_.size() + moves.size());
    std::erase_if(moves, [&](Pair pair) { return springs_trap(pair); });
    if (!moves.empty()) remove(random_.pick(moves));
    return !moves.empty();
  }

  // Up to `count` tiles that are all linked with each other, whatever their faces. They do not
  // start side by side if `apart`, which keeps the board looking shuffled.
  std::vector<int> linked_group(std::size_t count, bool apart) {
    random_.shuffle(left_);
    std::vector<int> loose = left_;
    if (apart)
      std::erase_if(loose, [&](int tile) {
        return (now_.field().exposed(now_.cell(tile).row) >> now_.cell(tile).col & 1) == 0;
      });
    std::vector<int> group;
    for (auto first = loose.begin(); first != loose.end() && group.size() < count; ++first) {
      budget_.spend(loose.size());
      group = {*first};
      for (auto tile = first + 1; tile != loose.end() && group.size() < count; ++tile) {
        const auto fits = [&](int member) {
          return (!apart || distance(start_.cell(member), start_.cell(*tile)) > 1) &&
                 now_.linked({member, *tile});
        };
        if (std::ranges::all_of(group, fits)) group.push_back(*tile);
      }
    }
    return group;
  }

  bool force_pair() {
    std::vector<int> pair = linked_group(2, true);
    if (pair.size() < 2) pair = linked_group(2, false);
    if (pair.size() < 2) return false;
    give(pair, now_.face(pair[0]));
    remove({pair[0], pair[1]});
    return true;
  }

  // Four tiles that are all linked can be paired in any way, so they forgive mistakes.
  bool play_four() {
    const std::vector<int> four = linked_group(4, true);
    const auto donor =
        std::ranges::find_if(left_, [&](int tile) { return now_.left_of(now_.face(tile)) >= 4; });
    if (four.size() < 4 || donor == left_.end()) return false;
    give(four, now_.face(*donor));
    remove({four[0], four[1]});
    if (now_.linked({four[2], four[3]})) remove({four[2], four[3]});
    return true;
  }

  const Board& board_;
  Layout start_;
  Layout now_;
  Random& random_;
  Budget& budget_;
  std::vector<int> left_;
  std::vector<int> traps_;  // four tiles a square: one diagonal, then the other
  std::vector<Pair> line_;
};

}  // namespace

std::optional<Deal> make_winnable(const Board& board, int hardness, Random& random,
                                  Budget& budget) {
  Dealer dealer(board, random, budget);
  if (hardness > 0) dealer.lay_traps(hardness);
  return dealer.play(-hardness) ? std::optional(dealer.result()) : std::nullopt;
}

}  // namespace myosu::shisen
