// Disappearing platforms as the list of games sees it.
#include "games/game.hpp"

#include "games/platforms/forms.hpp"
#include "games/platforms/rules.hpp"
#include "games/platforms/solver.hpp"
#include "games/platforms/story.hpp"
#include "messages/platforms.hpp"

namespace myosu::platforms {
namespace {

class PlatformsPosition final : public Playable {
 public:
  explicit PlatformsPosition(Board board) : board_(std::move(board)) {}

  void write(JsonWriter& out) const override { platforms::write(board_, out); }
  [[nodiscard]] std::string judge_input() const override { return platforms::judge_input(board_); }
  [[nodiscard]] std::string judge_output(const Limits& limits) const override {
    return std::to_string(answer(board_, limits)) + "\n";
  }
  void solve(Budget& budget, JsonWriter& out) const override {
    const Solution solution = platforms::solve(board_, budget);
    out.field("answer", solution.answer);
    out.field("winner", solution.winner);
    out.field("moves", solution.moves);
  }
  [[nodiscard]] render::Story explain(const Limits& limits) const override {
    return tell(board_, limits);
  }
  Hints hint(const Limits& limits, JsonWriter& out) const override {
    Hints hints;
    out.key("moves").list(platforms::hint(board_, limits), [&](const Hint& move) {
      out.object([&] {
        out.field("to", move.to);
        out.field("winner", move.winner);
        out.field("length", move.length);
      });
      hints.lines.push_back(say(msg::hint_line, move.to, outcome_of(move)));
      hints.complete = hints.complete && move.length;
    });
    return hints;
  }
  void moves(JsonWriter& out) const override { write_targets(platforms::moves(board_), out); }
  void play(const Json& move, JsonWriter& out) const override {
    const PlatformsPosition next(platforms::play(board_, target_of(move)));
    const bool over = platforms::moves(next.board_).empty();
    write_outcome(next, over, over ? std::optional(board_.turn) : std::nullopt, out);
  }

 private:
  Board board_;
};

}  // namespace

extern const Game game{
    .name = "platforms",
    .site = "programmers",
    .number = "92345",
    .title = text::title,
    .read = [](Scanner& in, const RuleFlags&) -> std::unique_ptr<Position> {
      return std::make_unique<PlatformsPosition>(read(in));
    },
    .generate = [](const Order& order, std::uint64_t seed) -> std::unique_ptr<Position> {
      return std::make_unique<PlatformsPosition>(generate(order.size.value_or(Size{5, 5}), seed));
    }};

}  // namespace myosu::platforms
