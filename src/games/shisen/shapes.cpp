#include "games/shisen/shapes.hpp"

#include <algorithm>

#include "core/scanner.hpp"
#include "games/shisen/ordering.hpp"
#include "games/shisen/rules.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

struct BuiltIn {
  std::string_view name, text;
};

// A dealer's number promises that these never change.
constexpr std::array<BuiltIn, 5> built_in{{{"diamond", R"(10 14
.....####.....
....######....
...########...
.############.
##############
##############
.############.
...########...
....######....
.....####.....)"},
                                           {"gates", R"(8 16
#####*####*#####
#####*####*#####
################
################
################
################
#####*####*#####
#####*####*#####)"},
                                           {"heart", R"(10 14
..####..####..
.############.
##############
##############
##############
.############.
..##########..
...########...
....######....
......##......)"},
                                           {"pyramid", R"(8 18
.......####.......
......######......
.....########.....
....##########....
...############...
..##############..
.################.
##################)"},
                                           {"ring", R"(8 14
##############
##############
##..........##
##..........##
##..........##
##..........##
##############
##############)"}}};

std::string cell_for(Scanner& in) {
  const Place place = in.place();
  std::string cell = to_utf8(in.take());
  if (cell != blank_tile && is_tile(cell))
    fail(place, say(msg::expected, text::a_layout_cell, "'" + printable(cell) + "'"));
  return cell;
}

// The tiles that paths and slides can reach from `start`. The margin counts as one cell.
int count_room(const Board& board, Cell start, std::vector<bool>& seen) {
  int tiles = 0;
  std::vector<Cell> open;
  const auto enter = [&](Cell cell) {
    const int index = index_of(board, cell);
    if (seen[index] || board.cells[index] == "*") return;
    seen[index] = true;
    tiles += is_tile(board.cells[index]) ? 1 : 0;
    open.push_back(cell);
  };
  bool outside = false;
  for (enter(start); !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Cell direction : directions) {
      if (inside(board, step(cell, direction))) {
        enter(step(cell, direction));
      } else if (board.rules.margin && !std::exchange(outside, true)) {
        for (int i = 0; i < board.rows * board.cols; ++i) {
          const auto [row, col] = cell_at(board, i);
          if (row == 0 || col == 0 || row == board.rows - 1 || col == board.cols - 1)
            enter({row, col});
        }
      }
    }
  }
  return tiles;
}

}  // namespace

bool is_built_in_layout(std::string_view name) {
  return std::ranges::count(built_in, name, &BuiltIn::name) > 0;
}

Board read_layout(std::string_view name_or_text, const Rules& rules) {
  const auto* known = std::ranges::find(built_in, name_or_text, &BuiltIn::name);
  Scanner in(known == built_in.end() ? name_or_text : known->text);
  if (const auto first = in.skip_blank_lines(); first < '0' || first > '9') {
    std::vector<Sentence> names;
    for (const BuiltIn& one : built_in) names.emplace_back(one.name);
    fail(say(text::no_layout, join(names, ", ", names.size())));
  }
  const Size size = read_size(in, size_limit(rules));
  Board board{size.rows, size.cols, {}, rules};
  for (int row = 0; row < size.rows; ++row) {
    begin_row(in, row, size.rows);
    int cols = 0;
    for (; !in.at_line_end(); ++cols) {
      if (cols == size.cols) fail(in.place(), say(msg::long_row, size.cols));
      board.cells.push_back(cell_for(in));
    }
    if (cols < size.cols) fail(in.place(), say(msg::short_row, cols, size.cols));
  }
  end_rows(in, size.rows);
  const auto tiles = std::ranges::count(board.cells, blank_tile);
  if (tiles == 0) fail(text::no_tiles);
  if (tiles % 2 != 0) fail(say(text::odd_tiles, tiles));
  return board;
}

void refuse_odd_rooms(const Board& board) {
  std::vector<bool> seen(board.cells.size());
  for (int i = 0; i < board.rows * board.cols; ++i) {
    if (seen[i] || !is_tile(board.cells[i])) continue;
    const int tiles = count_room(board, cell_at(board, i), seen);
    if (tiles % 2 != 0) fail(say(text::odd_room, cell_at(board, i), tiles));
  }
}

// Faces can be given out along any win of the board on which all tiles match, and only so.
void refuse_unclearable(Board board, const Limits& limits) {
  constexpr std::uint64_t most_work = 20'000'000;
  const auto tiles = static_cast<std::uint64_t>(std::ranges::count_if(board.cells, is_tile));
  if (shift_of(board.rules) == Shift::none) {
    Board walls = board;
    std::ranges::replace_if(walls.cells, is_tile, ".");
    const Field<Word64> field(walls);
    std::vector<Cell> cells;
    for (const auto& [face, own] : tiles_by_face(board))
      cells.insert(cells.end(), own.begin(), own.end());
    for (const Cell cell : cells) {
      if (std::ranges::none_of(
              cells, [&](Cell other) { return other != cell && field.linked(cell, other); }))
        fail(say(text::out_of_reach, cell, board.rules.bends));
    }
  }
  std::ranges::replace_if(board.cells, is_tile, blank_tile);
  Budget budget(limits);
  OrderSearch search(Layout(board, budget), budget);
  std::optional<bool> won;
  for (int round = 0; !won && (budget.progress().nodes + tiles) * tiles < most_work / 8; ++round)
    won = search.attempt(round);
  if (won == false) fail(text::unclearable);
}

}  // namespace myosu::shisen
