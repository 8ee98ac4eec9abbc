#include "games/platforms/forms.hpp"

#include "games/platforms/rules.hpp"
#include "messages/platforms.hpp"

namespace myosu::platforms {
namespace {

constexpr std::array<std::string_view, 4> keys{"board", "aloc", "bloc", "turn"};
constexpr std::size_t most_values = 1024;

void check_player(const Board& board, Player player, Place place) {
  if (const Sentence fault = player_fault(board, player); !fault.empty()) fail(place, fault);
}

Board read_text(Scanner& in) {
  const Size size = read_size(in, size_limit);
  Board board{size.rows, size.cols};
  for (int row = 0; row < board.rows; ++row) {
    begin_row(in, row, board.rows);
    for (int col = 0; col < board.cols; ++col) {
      if (in.at_line_end()) fail(in.place(), say(msg::short_row, col, board.cols));
      if (in.peek() != '0' && in.peek() != '1') in.fail_expecting(text::a_cell);
      board.cells.push_back(in.take() == '1');
    }
    if (!in.at_line_end()) fail(in.place(), say(msg::long_row, board.cols));
  }
  for (const Player player : {Player::a, Player::b}) {
    in.skip_blank_lines();
    const Place place = in.place();
    (player == Player::a ? board.a : board.b) =
        Cell{static_cast<int>(in.number(text::player_row, 0, board.rows - 1)),
             static_cast<int>(in.number(text::player_col, 0, board.cols - 1))};
    check_player(board, player, place);
  }
  in.expect_end();
  return board;
}

Board from_json(const Json& json) {
  const Json& grid = json.at("board");
  const Json::List& rows = grid.list();
  Board board{static_cast<int>(rows.size()),
              rows.empty() ? 0 : static_cast<int>(rows[0].list().size())};
  const Sentence fault = size_fault(board.rows, board.cols, size_limit);
  if (!fault.empty()) fail(grid.place, fault);
  for (const Json& row : rows) {
    const auto count = std::ssize(row.list());
    if (count < board.cols) fail(row.place, say(msg::short_row, count, board.cols));
    if (count > board.cols) fail(row.list()[board.cols].place, say(msg::long_row, board.cols));
    for (const Json& cell : row.list()) board.cells.push_back(cell.number(text::cell, 0, 1) == 1);
  }
  board.a = json.at("aloc").cell();
  board.b = json.at("bloc").cell();
  if (const Json* turn = json.find("turn")) {
    if (turn->text() != "A" && turn->text() != "B") turn->fail_expecting(text::a_turn);
    board.turn = turn->text() == "A" ? Player::a : Player::b;
    // Only a game in progress can have left its mover in the air.
    board.fallen = inside(board, board.a) && inside(board, board.b) &&
                   distance(board.a, board.b) == 1 &&
                   !is_platform(board, place_of(board, board.turn));
  }
  check_player(board, Player::a, json.at("aloc").place);
  check_player(board, Player::b, json.at("bloc").place);
  return board;
}

std::vector<std::vector<int>> rows_of(const Board& board) {
  std::vector<std::vector<int>> rows;
  for (auto start = board.cells.begin(); start != board.cells.end(); start += board.cols) {
    rows.emplace_back(start, start + board.cols);
  }
  return rows;
}

}  // namespace

Board read(Scanner& in) {
  const char32_t first = in.skip_blank_lines();
  if (first == '{') return from_json(read_json(in, {keys, most_values}));
  if (first == '[') return from_json(read_arguments(in, std::span(keys).first(3), most_values));
  return read_text(in);
}

Board parse(std::string_view text) {
  Scanner in(text);
  return read(in);
}

void write(const Board& board, JsonWriter& out) {
  out.field("board", rows_of(board));
  out.field("aloc", board.a);
  out.field("bloc", board.b);
  out.field("turn", board.turn);
}

std::string judge_input(const Board& board) {
  return json_value(rows_of(board)) + ", " + json_value(board.a) + ", " + json_value(board.b) +
         "\n";
}

}  // namespace myosu::platforms
