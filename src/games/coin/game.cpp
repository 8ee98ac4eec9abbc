// The coin game as the list of games sees it.
#include "games/game.hpp"

#include "games/coin/forms.hpp"
#include "games/coin/generator.hpp"
#include "games/coin/story.hpp"
#include "messages/coin.hpp"

namespace myosu::coin {
namespace {

class CoinPosition final : public Playable {
 public:
  explicit CoinPosition(Board board) : board_(std::move(board)) {}

  void write(JsonWriter& out) const override { coin::write(board_, out); }
  [[nodiscard]] std::string judge_input() const override { return coin::judge_input(board_); }
  [[nodiscard]] std::string judge_output(const Limits& limits) const override {
    return std::to_string(answer(board_, limits)) + "\n";
  }
  void solve(Budget& budget, JsonWriter& out) const override {
    const Solution solution = coin::solve(board_, budget.limits());
    out.field("answer", solution.answer);
    out.field("path", solution.path);
  }
  [[nodiscard]] render::Story explain(const Limits& limits) const override {
    return tell(board_, limits);
  }
  [[nodiscard]] render::Tour tour(const Limits& limits) const override {
    return coin::tour(board_, limits);
  }
  Hints hint(const Limits& limits, JsonWriter& out) const override {
    Hints hints;
    out.key("moves").list(coin::hint(board_, limits), [&](const Hint& move) {
      out.object([&] {
        out.field("to", move.to);
        out.field("length", move.length);
      });
      hints.lines.push_back(say(msg::hint_line, move.to,
                                move.length == endless ? text::for_ever : msg::moves(move.length)));
    });
    return hints;
  }
  void moves(JsonWriter& out) const override { write_targets(coin::moves(board_), out); }
  void play(const Json& move, JsonWriter& out) const override {
    const CoinPosition next(coin::play(board_, target_of(move)));
    write_outcome(next, !next.board_.start, {}, out);
  }

 private:
  Board board_;
};

}  // namespace

extern const Game game{
    .name = "coin",
    .site = "boj",
    .number = "1103",
    .title = text::title,
    .read = [](Scanner& in, const RuleFlags&) -> std::unique_ptr<Position> {
      return std::make_unique<CoinPosition>(read(in));
    },
    .generate = [](const Order& order, std::uint64_t seed) -> std::unique_ptr<Position> {
      Budget budget(order.limits);
      return std::make_unique<CoinPosition>(
          generate(order.size.value_or(Size{8, 8}), seed, budget));
    }};

}  // namespace myosu::coin
