#include "games/coin/forms.hpp"

#include <algorithm>

#include "games/coin/rules.hpp"
#include "messages/coin.hpp"

namespace myosu::coin {
namespace {

// How many of the first bytes are cells. Whole blocks are tested without a branch for each byte.
std::size_t clean_prefix(std::string_view bytes) {
  constexpr std::size_t block = 64;
  std::size_t count = 0;
  for (; count + block <= bytes.size(); count += block) {
    unsigned char stray = 0;
    for (std::size_t i = 0; i < block; ++i) {
      stray |= static_cast<unsigned char>(!is_cell(bytes[count + i]));
    }
    if (stray != 0) break;
  }
  while (count < bytes.size() && is_cell(bytes[count])) ++count;
  return count;
}

// Appends the cells up to the end of the line, at most `most`, and returns how many there were.
int read_cells(Scanner& in, std::size_t most, std::string& cells) {
  const std::size_t start = cells.size();
  while (cells.size() - start < most && !in.at_line_end()) {
    const std::string_view bytes = in.window().substr(0, most - (cells.size() - start));
    if (const std::size_t count = clean_prefix(bytes); count > 0) {
      cells += bytes.substr(0, count);
      in.skip(count);
    } else if (in.peek() == 'h') {
      in.take();
      cells += hole;
    } else {
      in.fail_expecting(text::a_cell);
    }
  }
  return static_cast<int>(cells.size() - start);
}

void read_row(Scanner& in, Board& board) {
  const int count = read_cells(in, board.cols, board.cells);
  if (count < board.cols) fail(in.place(), say(msg::short_row, count, board.cols));
  if (!in.at_line_end()) fail(in.place(), say(msg::long_row, board.cols));
}

Board read_text(Scanner& in) {
  const Size size = read_size(in, size_limit);
  Board board{size.rows, size.cols};
  board.cells.reserve(static_cast<std::size_t>(size.rows) * size.cols);
  for (int row = 0; row < board.rows; ++row) {
    begin_row(in, row, board.rows);
    if (row == 0 && (in.peek() == hole || in.peek() == 'h')) fail(in.place(), text::starts_in_hole);
    read_row(in, board);
  }
  end_rows(in, board.rows);
  return board;
}

Board read_object(Scanner& in) {
  static constexpr std::array<std::string_view, 2> keys{"board", "start"};
  Board board;
  const auto add_row = [&](const Json& item) {
    Scanner row = item.scan();
    if (board.rows++ == 0) {
      board.cols = read_cells(row, max_cells + 1, board.cells);
    } else {
      read_row(row, board);
    }
    row.expect_end();
    const Sentence fault = size_fault(board.rows, board.cols, size_limit);
    if (!fault.empty()) fail(item.place, fault);
  };
  const Json json = read_json(in, {keys, 16, "board", add_row});
  const Json& rows = json.at("board");
  if (rows.list().empty() && board.rows == 0) fail(rows.place, size_fault(0, 0, size_limit));
  const Json* start = json.find("start");
  if (start != nullptr) {
    board.start = start->is<std::nullptr_t>() ? std::nullopt : std::optional(start->cell());
  }
  if (board.start && !holds_coin(board, *board.start)) {
    fail((start != nullptr ? *start : rows).place,
         inside(board, *board.start) ? text::starts_in_hole : say(msg::off_board, *board.start));
  }
  return board;
}

auto rows_of(const Board& board) {
  return std::views::iota(0, board.rows) | std::views::transform([&](int row) {
           return std::string_view(board.cells).substr(index_of(board, {row, 0}), board.cols);
         });
}

}  // namespace

Board read(Scanner& in) { return in.skip_blank_lines() == '{' ? read_object(in) : read_text(in); }

Board parse(std::string_view text) {
  Scanner in(text);
  return read(in);
}

void write(const Board& board, JsonWriter& out) {
  out.field("board", rows_of(board));
  if (board.start != Cell{}) out.field("start", board.start);
}

std::string judge_input(const Board& board) {
  std::string input = std::to_string(board.rows) + " " + std::to_string(board.cols) + "\n";
  for (const std::string_view row : rows_of(board)) input.append(row).append("\n");
  return input;
}

}  // namespace myosu::coin
