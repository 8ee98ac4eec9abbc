// Explains a shisen board: each pair with its path, or which tiles block which.
#include "games/shisen/story.hpp"

#include <algorithm>
#include <tuple>

#include "core/json.hpp"
#include "games/shisen/blockers.hpp"
#include "games/shisen/lanes.hpp"
#include "games/shisen/rules.hpp"
#include "games/shisen/solver.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

using render::Grid;
using render::Mark;
using render::Step;
using render::Stroke;
using render::Tile;

constexpr Size most_shown{32, 32};
constexpr std::size_t most_told = 240;  // moves: a whole 16x30 game
constexpr std::size_t most_blocked = 26;

Grid draw(const Board& board, std::vector<Cell> focus) {
  for (const auto& [face, cells] : tiles_by_face(board)) focus.push_back(cells[0]);
  const int margin = board.rules.classic && board.rules.margin ? 1 : 0;
  return render::make_grid(
      {board.rows, board.cols}, margin, std::move(focus), most_shown, [&](Cell cell) -> Tile {
        const std::string name = inside(board, cell) ? board.cells[index_of(board, cell)] : ".";
        if (is_tile(name)) return {name};
        return {"", name == "*" ? Mark::wall : Mark::empty};
      });
}

void mark(Grid& grid, Cell cell, Mark mark) {
  if (const auto at = grid.locate(cell)) {
    Tile& tile = grid.tiles[at->row * grid.cols.size() + at->col];
    if (tile.mark == Mark::wall) tile.label = "#";
    tile.mark = mark;
  }
}

Sentence listed(const std::vector<Cell>& path) {
  return join({path.begin(), path.end()}, " → ", 8);
}

Sentence faces_of(const Board& board) {
  std::vector<Sentence> names;
  const Matcher matcher(board.rules);
  for (const auto& [face, cells] : tiles_by_face(board)) names.push_back(matcher.label_of(face));
  return join(names, ", ", 42);
}

// Of move `index`, on the board before it.
Step removal(const Board& board, const Move& move, std::size_t index) {
  const std::string face = names_of(move);
  const std::vector<Cell>& path = move.path;
  Grid grid = draw(board, path);
  grid.strokes.push_back({path, Stroke::Shape::line});
  for (const Cell end : {path.front(), path.back()}) mark(grid, end, Mark::focus);
  return {say(text::removal, index + 1, face, listed(path)), grid,
          board.rows * board.cols <= 64 || index < 2 ? Step::Role::frame : Step::Role::aside,
          std::to_string(index + 1) + ". " + face};
}

// Adds a step for each move, as far as they are told, and returns the board after those.
Board add_moves(std::vector<Step>& steps, Board board, const std::vector<Move>& moves) {
  for (std::size_t i = 0; i < std::min(moves.size(), most_told + 1); ++i) {
    steps.push_back(removal(board, moves[i], i));
    if (i == most_told) steps.back().caption = say(msg::steps_left_out, i + 1, moves.size());
    board = play(std::move(board), moves[i].path.front(), moves[i].path.back());
  }
  return board;
}

Step opening(const Board& board, const Solution& solution) {
  return {solution.moves.empty() ? text::nothing_left
          : board.rules.classic  ? say(text::solvable, solution.moves.size())
                                 : say(text::judge_order, solution.answer),
          draw(board, {})};
}

Step blocked_pair(const Board& board, Cell a, Cell b) {
  const std::string face =
      names_of(move_of(board.cells[index_of(board, a)], board.cells[index_of(board, b)], {}));
  std::vector<BlockedPath> ways = blocked_paths(board, a, b);
  if (board.rules.classic && !ways.empty()) ways.resize(1);
  std::vector<Sentence> lines;
  std::vector<Cell> culprits;
  for (const BlockedPath& way : ways) {
    std::vector<Sentence> names;
    for (const Cell cell : way.blockers) {
      const std::string& name = board.cells[index_of(board, cell)];
      names.push_back(say(name == "*" ? text::wall_at : text::tile_at, cell, name));
      culprits.push_back(cell);
    }
    lines.push_back(say(text::blocked, face, listed(way.path), join(names, ", ", 4)));
  }
  culprits.insert(culprits.begin(), {a, b});
  Grid grid = draw(board, culprits);
  for (const BlockedPath& way : ways)
    grid.strokes.push_back({way.path, Stroke::Shape::line, Mark::danger});
  for (const Cell cell : culprits)
    mark(grid, cell, cell == a || cell == b ? Mark::focus : Mark::danger);
  return {ways.empty() ? say(text::not_in_line, face) : join(lines, "\n", 2), grid,
          board.rows * board.cols <= 64 ? Step::Role::frame : Step::Role::aside, face};
}

// Plays until nothing can go, and then shows what is in each face's way.
void add_dead_end(std::vector<Step>& steps, Board board, const Sentence& verdict, Budget& budget) {
  int played = 0;
  for (std::vector<Move> open;; open.clear(), ++played) {
    list_moves(board, budget, open);
    if (open.empty()) break;
    budget.spend(board.cells.size());
    board = play(std::move(board), open[0].path.front(), open[0].path.back());
  }
  if (!verdict.empty() || played > 0) {
    steps.push_back(
        {verdict.empty() ? say(text::dead_end, msg::moves(played)) : verdict, draw(board, {})});
  }
  std::size_t told = 0;
  for (const auto& [face, cells] : tiles_by_face(board)) {
    if (told++ == most_blocked) break;
    steps.push_back(blocked_pair(board, cells[0], cells[1]));
    if (told == 1) steps.back().role = Step::Role::key;
  }
}

std::vector<Step> impossible(const Board& board, Budget& budget) {
  std::vector<Step> steps;
  if (!board.rules.classic) {
    std::vector<Step> removals;
    const Board rest = add_moves(removals, board, remove_greedily(board));
    add_dead_end(steps, rest, say(text::stuck, faces_of(rest)), budget);
    steps.insert(steps.begin() + 1, removals.begin(), removals.end());
  } else if (shift_of(board.rules) != Shift::none) {
    steps.push_back({text::exhausted, draw(board, {})});
    add_dead_end(steps, board, {}, budget);
  } else {
    const Board lock = smallest_lock(board, budget);
    Grid grid = draw(board, draw(lock, {}).focus);
    for (int i = 0; i < board.rows * board.cols; ++i) {
      if (is_tile(board.cells[i]))
        mark(grid, cell_at(board, i), is_tile(lock.cells[i]) ? Mark::danger : Mark::faded);
    }
    steps.push_back({say(text::lock, faces_of(lock)), grid});
    add_dead_end(steps, lock, {}, budget);
  }
  return steps;
}

}  // namespace

render::Story tell(const Board& board, const Limits& limits) {
  Budget budget(limits);
  const Solution solution = solve(board, budget);
  render::Story story{json_string(solution.answer)};
  if (!solution.solvable) {
    story.steps = impossible(board, budget);
    return story;
  }
  story.steps.push_back(opening(board, solution));
  add_moves(story.steps, board, solution.moves);
  return story;
}

render::Tour tour(const Board& board, const Limits& limits) {
  Budget budget(limits);
  const Solution solution = solve(board, budget);
  if (!solution.solvable)
    return render::tour_of({json_string(solution.answer), impossible(board, budget)});
  // It keeps the board of the last step, since the next one is most often asked for.
  return {json_string(solution.answer), solution.moves.size() + 1,
          [&board, solution, now = board, played = std::size_t{0}](std::size_t index) mutable {
            if (index-- == 0) return opening(board, solution);
            if (played > index) std::tie(now, played) = std::pair(board, 0);
            for (; played < index; ++played) {
              const std::vector<Cell>& path = solution.moves[played].path;
              now = play(std::move(now), path.front(), path.back());
            }
            return removal(now, solution.moves[index], index);
          }};
}

Explanation explain(const Board& board, Language language, const Limits& limits) {
  return to_explanation(tell(board, limits), language);
}

}  // namespace myosu::shisen
