// Shisen-Sho as the list of games sees it.
#include "games/game.hpp"

#include "games/shisen/forms.hpp"
#include "games/shisen/solver.hpp"
#include "games/shisen/story.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

void write_move(const Move& move, JsonWriter& out) {
  out.field("face", move.face);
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
      hints.lines.push_back(say(
          msg::hint_line,
          say(text::pair, hint.move.face, hint.move.path.front(), hint.move.path.back()), verdict));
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
  }
  [[nodiscard]] std::string judge_output(const Limits& /*limits*/) const override {
    return "SOLVABLE\n";
  }

 private:
  Level level_;
};

Difficulty difficulty_of(const Order& order) {
  if (!order.difficulty) return Difficulty::any;
  if (order.difficulty == "easy") return Difficulty::easy;
  if (order.difficulty == "medium") return Difficulty::medium;
  if (order.difficulty == "hard") return Difficulty::hard;
  fail(say(msg::expected, text::a_difficulty, printable(*order.difficulty)));
}

std::unique_ptr<Position> fill_order(const Order& order, std::uint64_t seed) {
  if (order.reshuffle) {
    if (order.size || order.faces) fail(text::not_with_reshuffle);
    Scanner in(*order.reshuffle);
    return std::make_unique<DealtPosition>(
        reshuffle(read(in, order.rules), seed, difficulty_of(order), order.limits));
  }
  if (const Rules rules = rules_from(order.rules); rules.classic) {
    const Recipe recipe{order.size.value_or(Recipe{}.size), rules, order.faces,
                        difficulty_of(order)};
    return std::make_unique<DealtPosition>(deal(recipe, seed, order.limits));
  }
  if (order.faces || order.difficulty)
    fail(say(text::needs_classic, order.faces ? "faces" : "difficulty"));
  return std::make_unique<ShisenPosition>(generate(order.size.value_or(Size{5, 5}), seed));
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
    .generate = fill_order};

}  // namespace myosu::shisen
