#include "games/shisen/forms.hpp"

#include <algorithm>

#include "games/shisen/lanes.hpp"
#include "games/shisen/rules.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

constexpr std::size_t most_values = 11'000;
constexpr std::size_t most_letters = 4096;  // in a row of text: far more than any legal one has

struct Token {
  std::string text;
  Place place;
};

// A row read both ways, until the whole board shows which is meant.
struct Row {
  std::vector<Token> letters;
  std::vector<Token> words;
  Place end;
  bool listed = false;  // it came as a JSON list

  [[nodiscard]] bool has_long_words() const { return letters.size() != words.size(); }
};

Row read_row(Scanner& in) {
  Row row;
  while (!in.at_line_end() && row.letters.size() < most_letters) {
    row.words.push_back({"", in.place()});
    while (in.peek() != ' ' && in.peek() != '\n' && in.peek() != Scanner::end &&
           row.letters.size() < most_letters) {
      const Place place = in.place();
      row.letters.push_back({to_utf8(in.take()), place});
      row.words.back().text += row.letters.back().text;
    }
  }
  row.end = in.place();
  return row;
}

Board assemble(Size size, const Rules& rules, const std::vector<Row>& rows, bool named) {
  Board board{size.rows, size.cols, {}, rules};
  std::vector<Place> places;
  for (const Row& row : rows) {
    const std::vector<Token>& cells = named || row.listed ? row.words : row.letters;
    if (std::ssize(cells) < size.cols) fail(row.end, say(msg::short_row, cells.size(), size.cols));
    if (std::ssize(cells) > size.cols) fail(cells[size.cols].place, say(msg::long_row, size.cols));
    for (const Token& cell : cells) {
      board.cells.push_back(cell.text);
      places.push_back(cell.place);
    }
  }
  if (const auto fault = find_fault(board)) fail(places[fault->index], fault->cause);
  return board;
}

Board read_text(Scanner& in, const Rules& rules) {
  const Size size = read_size(in, size_limit(rules));
  std::vector<Row> rows;
  std::ptrdiff_t votes_for_names = 0;
  while (std::ssize(rows) < size.rows) {
    begin_row(in, static_cast<int>(rows.size()), size.rows);
    const Row& row = rows.emplace_back(read_row(in));
    if (row.letters.size() == most_letters) fail(row.end, say(msg::long_row, size.cols));
    // The reading that gives the header's width, or else comes nearer to it, is the one meant.
    const auto miss = [&](const std::vector<Token>& cells) {
      return std::ssize(cells) == size.cols ? -1000 : std::abs(std::ssize(cells) - size.cols);
    };
    votes_for_names += miss(row.letters) - miss(row.words);
  }
  end_rows(in, size.rows);
  return assemble(size, rules, rows, votes_for_names > 0);
}

Board from_rows(const Json& grid, const Rules& rules) {
  const SizeLimit limit = size_limit(rules);
  if (std::ssize(grid.list()) > limit.side)
    fail(grid.place, size_fault(std::ssize(grid.list()), 1, limit));
  std::vector<Row> rows;
  bool named = false;
  for (const Json& item : grid.list()) {
    if (item.is<Json::List>()) {
      Row& row = rows.emplace_back(Row{.end = item.place, .listed = true});
      for (const Json& cell : item.list()) row.words.push_back({cell.text(), cell.place});
    } else {
      Scanner in = item.scan();
      const Row& row = rows.emplace_back(read_row(in));
      if (row.letters.size() < most_letters) in.expect_end();
      named = named || (rules.classic && row.words.size() > 1 && row.has_long_words());
    }
  }
  const auto cols =
      rows.empty() ? 0 : std::ssize(named || rows[0].listed ? rows[0].words : rows[0].letters);
  if (const Sentence fault = size_fault(std::ssize(rows), cols, limit); !fault.empty())
    fail(grid.place, fault);
  return assemble({static_cast<int>(rows.size()), static_cast<int>(cols)}, rules, rows, named);
}

// Adds the object's own rules to the flags.
RuleFlags with_keys(RuleFlags flags, const Json& json) {
  const auto merge = [&](std::string_view key, auto& flag, const auto& value_of) {
    const Json* found = json.find(key);
    if (found == nullptr) return;
    if (flag && *flag != value_of(*found)) fail(found->place, say(text::contradiction, key));
    flag = value_of(*found);
  };
  merge("rules", flags.rules, [](const Json& value) {
    if (value.text() != "judge" && value.text() != "classic")
      value.fail_expecting(text::a_rule_set);
    return value.text();
  });
  merge("bends", flags.bends,
        [](const Json& value) { return value.number(text::bends, 0, most_bends); });
  merge("margin", flags.margin, std::mem_fn(&Json::boolean));
  merge("gravity", flags.gravity, std::mem_fn(&Json::boolean));
  merge("shift", flags.shift, [](const Json& value) {
    if (std::ranges::count(shift_names, value.text()) == 0) value.fail_expecting(text::a_shift);
    return value.text();
  });
  merge("groups", flags.groups, to_groups);
  return flags;
}

Json read_object(Scanner& in) {
  static constexpr std::array<std::string_view, 7> keys{"board",   "rules", "bends", "margin",
                                                        "gravity", "shift", "groups"};
  return read_json(in, {keys, most_values});
}

// Both start with two numbers, but only the arguments go on with a list.
bool at_arguments(Scanner& in) {
  for (std::size_t i = 0; i < 64 && i < in.window(i + 1).size(); ++i) {
    const char c = in.window()[i];
    if (c == ',' || c == '[') return true;
    if (c == '\n' || c == '\r') break;
  }
  return false;
}

Board read_call(Scanner& in, const Rules& rules) {
  static constexpr std::array<std::string_view, 3> names{"m", "n", "board"};
  const Json json = read_arguments(in, names, most_values);
  const int rows = json.at("m").number(msg::row_count, 1, size_limit(rules).side);
  const int cols = json.at("n").number(msg::col_count, 1, size_limit(rules).side);
  const Json& grid = json.at("board");
  const auto count = std::ssize(grid.list());
  if (count < rows) fail(in.place(), say(msg::too_few_rows, count, rows));
  if (count > rows) fail(grid.list()[rows].place, say(msg::too_many_rows, rows));
  Board board = from_rows(grid, rules);
  if (board.cols != cols) {
    fail(grid.list()[0].place,
         board.cols < cols ? say(msg::short_row, board.cols, cols) : say(msg::long_row, cols));
  }
  return board;
}

Board read_bare(Scanner& in, const Rules& rules) {
  return at_arguments(in) ? read_call(in, rules) : read_text(in, rules);
}

std::vector<std::string> rows_of(const Board& board, std::string_view separator) {
  std::vector<std::string> rows(board.rows);
  for (int i = 0; i < board.rows * board.cols; ++i) {
    rows[i / board.cols].append(i % board.cols == 0 ? "" : separator).append(board.cells[i]);
  }
  return rows;
}

// The flags that are given take the place of those in `rules`.
Rules classic_rules(const RuleFlags& flags, Rules rules) {
  rules.classic = true;
  rules.bends = flags.bends.value_or(rules.bends);
  rules.margin = flags.margin.value_or(rules.margin);
  rules.groups = flags.groups.value_or(rules.groups);
  if (flags.shift) {
    const auto* name = std::ranges::find(shift_names, *flags.shift);
    if (name == shift_names.end()) fail(say(msg::expected, text::a_shift, printable(*flags.shift)));
    rules.shift = static_cast<Shift>(name - shift_names.begin());
    if (flags.gravity && *flags.gravity != (rules.shift == Shift::down))
      fail(text::gravity_and_shift);
  } else if (flags.gravity == true) {
    rules.shift = Shift::down;
  } else if (flags.gravity == false && rules.shift == Shift::down) {
    rules.shift = Shift::none;
  }
  validate(rules);
  return rules;
}

}  // namespace

Rules rules_from(const RuleFlags& flags) {
  const std::string name = flags.rules.value_or("judge");
  if (name != "judge" && name != "classic")
    fail(say(msg::expected, text::a_rule_set, printable(name)));
  if (name == "judge") {
    if (flags.bends.value_or(1) != 1) fail(say(text::needs_classic, "bends"));
    if (flags.margin.value_or(false)) fail(say(text::needs_classic, "margin"));
    if (flags.gravity.value_or(false)) fail(say(text::needs_classic, "gravity"));
    if (flags.shift.value_or("none") != "none") fail(say(text::needs_classic, "shift"));
    if (flags.groups && !flags.groups->empty()) fail(say(text::needs_classic, "groups"));
    return {};
  }
  return classic_rules(flags, {});
}

Board read(Scanner& in, const RuleFlags& flags) {
  if (in.skip_blank_lines() != '{') return read_bare(in, rules_from(flags));
  const Json json = read_object(in);
  return from_rows(json.at("board"), rules_from(with_keys(flags, json)));
}

Board parse(std::string_view text, const Rules& rules) {
  validate(rules);
  Scanner in(text);
  if (in.skip_blank_lines() != '{') return read_bare(in, rules);
  const Json json = read_object(in);
  const RuleFlags keys = with_keys({}, json);
  const bool classic = keys.rules ? *keys.rules == "classic" : rules.classic;
  return from_rows(json.at("board"), classic ? classic_rules(keys, rules) : rules_from(keys));
}

void write(const Board& board, JsonWriter& out) {
  if (!board.rules.classic) {
    out.field("board", rows_of(board, ""));
    out.field("rules", "judge");
    return;
  }
  out.key("board").list(std::views::iota(0, board.rows), [&](int row) {
    out.value(std::span(board.cells).subspan(index_of(board, {row, 0}), board.cols));
  });
  out.field("rules", "classic");
  out.field("bends", board.rules.bends);
  out.field("margin", board.rules.margin);
  out.field("gravity", board.rules.shift == Shift::down);
  if (board.rules.shift != Shift::none)
    out.field("shift", shift_names.at(static_cast<std::size_t>(board.rules.shift)));
  if (!board.rules.groups.empty()) out.field("groups", board.rules.groups);
}

std::string judge_input(const Board& board) {
  const std::string rows = std::to_string(board.rows);
  const std::string cols = std::to_string(board.cols);
  if (!board.rules.classic)
    return rows + ", " + cols + ", " + json_value(rows_of(board, "")) + "\n";
  std::string input = rows + " " + cols + "\n";
  for (const std::string& row : rows_of(board, " ")) input.append(row).append("\n");
  return input;
}

}  // namespace myosu::shisen
