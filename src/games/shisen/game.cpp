// Shisen-Sho as the list of games sees it.
#include "games/game.hpp"

#include "core/numbers.hpp"
#include "games/shisen/forms.hpp"
#include "games/shisen/rules.hpp"
#include "games/shisen/solver.hpp"
#include "games/shisen/story.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

void write_move(const Move& move, JsonWriter& out) {
  out.field("face", move.face);
  if (!move.other_face.empty()) out.field("other_face", move.other_face);
  out.field("path", move.path);
}

void write_moves(const std::vector<Move>& moves, JsonWriter& out) {
  out.key("moves").list(moves,
                        [&](const Move& move) { out.object([&] { write_move(move, out); }); });
}

class ShisenPosition : public Playable {
 public:
  explicit ShisenPosition(Board board) : board_(std::move(board)) {}

  void write(JsonWriter& out) const override { shisen::write(board_, out); }
  [[nodiscard]] std::string judge_input() const override { return shisen::judge_input(board_); }
  [[nodiscard]] std::string judge_output(const Limits& limits) const override {
    return shisen::solve(board_, limits).answer + "\n";
  }
  void solve(Budget& budget, JsonWriter& out) const override {
    const Solution solution = shisen::solve(board_, budget);
    out.field("answer", solution.answer);
    write_moves(solution.moves, out);
  }
  [[nodiscard]] render::Story explain(const Limits& limits) const override {
    return tell(board_, limits);
  }
  [[nodiscard]] render::Tour tour(const Limits& limits) const override {
    return shisen::tour(board_, limits);
  }
  Hints hint(const Limits& limits, JsonWriter& out) const override {
    constexpr double most_seconds_over = 0.3;  // for putting a huge list into words
    const Stopwatch clock;
    const HintList list = list_hints(board_, limits);
    Hints hints;
    out.key("moves").list(list.hints, [&](const Hint& hint) {
      if (limits.seconds && clock.seconds() > *limits.seconds + most_seconds_over) return;
      out.object([&] {
        write_move(hint.move, out);
        out.field("solvable", hint.solvable);
      });
      const Phrase verdict = !hint.solvable   ? msg::undecided
                             : *hint.solvable ? text::winning
                                              : text::losing;
      hints.lines.push_back(
          say(msg::hint_line,
              say(text::pair, names_of(hint.move), hint.move.path.front(), hint.move.path.back()),
              verdict));
      hints.complete = hints.complete && hint.solvable.has_value();
    });
    if (list.cut_short || hints.lines.size() < list.hints.size()) {
      out.field("all_listed", false);
      hints.complete = hints.all_listed = false;
    }
    return hints;
  }
  void moves(JsonWriter& out) const override { write_moves(shisen::moves(board_), out); }
  void play(const Json& move, JsonWriter& out) const override {
    const Json& path = move.is<Json::Object>() ? move.at("path") : move;
    if (path.list().size() < 2) path.fail_expecting(text::a_path);
    const ShisenPosition next(
        shisen::play(board_, path.list().front().cell(), path.list().back().cell()));
    write_outcome(next, shisen::moves(next.board_).empty(),
                  cleared(next.board_) ? std::optional(Player::a) : std::nullopt, out);
  }

 private:
  Board board_;
};

class DealtPosition final : public ShisenPosition {
 public:
  explicit DealtPosition(Level level) : ShisenPosition(level.board), level_(std::move(level)) {}

  void write(JsonWriter& out) const override {
    ShisenPosition::write(out);
    write_moves(level_.moves, out);
    out.field("win_rate", level_.win_rate);
    out.field("sensible_win_rate", level_.sensible_win_rate);
    if (level_.grade) out.field("difficulty", *level_.grade);
    if (level_.missed) out.field("missed", true);
    // As text, because a JavaScript number cannot hold every seed.
    out.field("seed", std::to_string(level_.seed));
    out.field("dealer", level_.dealer);
  }
  [[nodiscard]] std::string judge_output(const Limits& /*limits*/) const override {
    return "SOLVABLE\n";
  }

 private:
  Level level_;
};

constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};
constexpr std::string_view range_mark = "..";

// At an end of a range, a name stands for a grade within its band.
int grade_of(std::string_view word) {
  constexpr std::array grades{5, 55, 95};
  const auto* name = std::ranges::find(difficulty_names, word);
  if (name != difficulty_names.end()) return grades.at(name - difficulty_names.begin());
  const auto number = parse_number<int>(word);
  if (!number) fail(say(msg::expected, text::a_difficulty, printable(word)));
  return *number;
}

// Nothing under the judge's rules. A range of difficulties is left to the caller.
std::optional<Recipe> recipe_for(const Order& order) {
  Recipe recipe{.size = order.size.value_or(Recipe{}.size),
                .faces = order.faces,
                .layout = order.layout.value_or(""),
                .names = order.names.value_or(std::vector<std::string>()),
                .closest = order.closest,
                .dealer = order.dealer};
  if (order.reshuffle) {
    if (order.size || order.faces || order.layout || order.names) fail(text::not_with_reshuffle);
    Scanner in(*order.reshuffle);
    recipe.reshuffle = read(in, order.rules);
  } else if (recipe.rules = rules_from(order.rules); !recipe.rules.classic) {
    if (const std::string_view flag = order.dealing_flag(); !flag.empty())
      fail(say(text::needs_classic, flag.substr(2)));
    return {};
  }
  if (order.layout && order.size) fail(text::not_with_layout);
  if (order.layout && order.layout->empty()) fail(text::no_tiles);
  if (!order.difficulty || order.difficulty->find(range_mark) != std::string::npos) return recipe;
  const auto* name = std::ranges::find(difficulty_names, *order.difficulty);
  if (name == difficulty_names.end()) {
    recipe.grade = grade_of(*order.difficulty);
  } else {
    recipe.difficulty = static_cast<Difficulty>(name - difficulty_names.begin() + 1);
  }
  return recipe;
}

std::unique_ptr<Position> fill_order(const Order& order, std::uint64_t seed) {
  if (const std::optional<Recipe> recipe = recipe_for(order))
    return std::make_unique<DealtPosition>(deal(*recipe, order.own_seed, order.limits));
  return std::make_unique<ShisenPosition>(generate(order.size.value_or(Size{5, 5}), seed));
}

std::optional<Positions> fill_pack(const Order& order, std::uint64_t count) {
  const std::string range = order.difficulty.value_or("");
  const std::size_t mark = range.find(range_mark);
  const std::optional<Recipe> recipe = mark == std::string::npos ? std::nullopt : recipe_for(order);
  if (!recipe) return {};
  const int first = grade_of(range.substr(0, mark));
  const int last = grade_of(range.substr(mark + range_mark.size()));
  Positions positions;
  for (Level& level :
       pack(*recipe, first, last, static_cast<int>(count), order.own_seed, order.limits))
    positions.push_back(std::make_unique<DealtPosition>(std::move(level)));
  return positions;
}

}  // namespace

extern const Game game{
    .name = "shisen",
    .site = "programmers",
    .number = "1836",
    .title = text::title,
    .has_rule_flags = true,
    .read = [](Scanner& in, const RuleFlags& flags) -> std::unique_ptr<Position> {
      return std::make_unique<ShisenPosition>(read(in, flags));
    },
    .generate = fill_order,
    .pack = fill_pack};

}  // namespace myosu::shisen
