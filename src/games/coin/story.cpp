// Explains a coin board: the route or the cycle, and the moves left from each cell.
#include "games/coin/story.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "games/coin/routes.hpp"
#include "games/coin/rules.hpp"
#include "messages/coin.hpp"

namespace myosu::coin {
namespace {

using render::Mark;
using render::Step;
using render::Tile;

constexpr Size overview{50, 50};
constexpr Size close_up{14, 14};
constexpr std::size_t most_drawn = 2500;  // moves in an overview
constexpr int first_told = 30;
constexpr int last_told = 10;

Sentence listed(std::span<const Cell> cells) {
  constexpr std::size_t most = 9;
  std::vector<Sentence> items(
      cells.begin(), cells.begin() + std::ssize(cells.first(std::min(cells.size(), most))));
  if (cells.size() > most) {
    const auto end = cells.last(std::min(cells.size() - most, most));
    items.insert(items.end(), end.begin(), end.end());
  }
  return join(items, " → ", most);
}

class Teller {
 public:
  Teller(const Board& board, Cell start, const Limits& limits)
      : board_(board),
        budget_(limits),
        routes_(board, budget_),
        length_(routes_.search(start)),
        path_(routes_.path(start)) {
    cycle_start_ =
        static_cast<int>(length_ == endless ? std::ranges::find(path_, path_.back()) - path_.begin()
                                            : std::ssize(path_));
  }

  [[nodiscard]] std::string answer() const { return std::to_string(length_); }
  [[nodiscard]] int overviews() const { return length_ == endless ? 1 : 2; }
  [[nodiscard]] int moves() const {
    return length_ == endless ? static_cast<int>(path_.size()) - 1 : length_;
  }
  /// The overviews come first, and then the moves.
  [[nodiscard]] Step step(int index) const {
    if (index >= overviews()) return jump(index - overviews());
    return index == 0 ? route() : Step{text::moves_left, map({path_[0]}, overview)};
  }

  [[nodiscard]] render::Story tell() const {
    render::Story story{answer()};
    for (int i = 0; i < overviews(); ++i) story.steps.push_back(step(i));
    const int count = moves();
    for (int move = 0; move < count; ++move) {
      story.steps.push_back(jump(move));
      if (move == first_told && count - last_told > move + 1) {
        story.steps.back().caption = say(msg::steps_left_out, move + 1, count - last_told);
        move = count - last_told - 1;
      }
    }
    return story;
  }

 private:
  [[nodiscard]] Tile tile(Cell cell) const {
    if (!holds_coin(board_, cell)) return {"H", Mark::wall};
    const std::string digit(1, board_.cells[index_of(board_, cell)]);
    if (length_ == endless) return {digit};
    const int left = routes_.known(cell);
    if (left == 0) return {digit, Mark::faded};
    return {digit, Mark::plain, "=" + std::to_string(left), static_cast<double>(left) / length_};
  }

  [[nodiscard]] render::Grid map(std::vector<Cell> focus, Size most) const {
    return render::make_grid({board_.rows, board_.cols}, 0, std::move(focus), most,
                             [&](Cell cell) { return tile(cell); });
  }

  [[nodiscard]] Mark mark_of(int move) const {
    return move < cycle_start_ ? Mark::focus : Mark::danger;
  }

  [[nodiscard]] Step route() const {
    // On a huge board, show where the cycle closes or where the route starts.
    const std::span<const Cell> path = path_;
    const std::size_t count = std::min(path.size(), most_drawn);
    const std::size_t first = length_ == endless ? path.size() - count : 0;
    std::map<Cell, int> order;
    for (std::size_t i = first; i < first + count; ++i) order.emplace(path[i], i);
    const Cell focus = length_ == endless ? path.back() : path.front();
    render::Grid grid =
        render::make_grid({board_.rows, board_.cols}, 0, {focus}, overview, [&](Cell cell) {
          Tile shown = tile(cell);
          const auto found = order.find(cell);
          shown.note = found == order.end() ? "" : "#" + std::to_string(found->second + 1);
          if (found != order.end()) shown.mark = mark_of(found->second);
          return shown;
        });
    for (std::size_t i = first; i + 1 < first + count; ++i) {
      grid.strokes.push_back(
          {.points = {path[i], path[i + 1]}, .mark = mark_of(static_cast<int>(i))});
    }
    if (length_ != endless) return {say(text::route, length_, listed(path)), grid};
    const Sentence way_in = cycle_start_ == 0
                                ? text::starts_on_cycle
                                : say(text::way_in, listed(path.first(cycle_start_ + 1)));
    return {say(text::cycle, listed(path.subspan(cycle_start_)), way_in), grid};
  }

  [[nodiscard]] Step jump(int move) const {
    const Cell from = path_[move];
    const bool last = move + 1 == std::ssize(path_);
    const Cell to = last ? from : path_[move + 1];
    render::Grid grid = map({from, to}, close_up);
    if (const auto at = grid.locate(from)) {
      grid.tiles[at->row * grid.cols.size() + at->col].mark = mark_of(move);
    }
    const auto targets = landings(board_, from);
    for (const Cell target : targets) {
      if (last || target == to)
        grid.strokes.push_back({.points = {from, target}, .mark = mark_of(move)});
    }
    const int digit = jump_at(board_, from);
    if (last) return {say(text::last_jump, move + 1, from, digit), grid, Step::Role::aside};
    const Phrase way = text::ways.at(std::ranges::find(targets, to) - targets.begin());
    const bool closes = length_ == endless && move + 2 == std::ssize(path_);
    return {say(closes ? text::jump_back : text::jump, move + 1, from, digit, way, to), grid,
            Step::Role::aside};
  }

  const Board& board_;
  Budget budget_;
  Routes routes_;
  int length_;
  std::vector<Cell> path_;
  int cycle_start_;  // an index into the path, or its size
};

}  // namespace

render::Story tell(const Board& board, const Limits& limits) {
  validate(board);
  if (!board.start) return {"0", {{text::already_over, render::Forest{}}}};
  return Teller(board, *board.start, limits).tell();
}

render::Tour tour(const Board& board, const Limits& limits) {
  validate(board);
  if (!board.start) return tour_of(tell(board, limits));
  const auto teller = std::make_shared<const Teller>(board, *board.start, limits);
  return {teller->answer(), static_cast<std::size_t>(teller->overviews() + teller->moves()),
          [teller](std::size_t index) { return teller->step(static_cast<int>(index)); }};
}

Explanation explain(const Board& board, Language language, const Limits& limits) {
  return to_explanation(tell(board, limits), language);
}

}  // namespace myosu::coin
