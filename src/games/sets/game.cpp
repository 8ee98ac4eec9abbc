// Disjoint sets as the list of games sees them.
#include "games/game.hpp"

#include "games/sets/forms.hpp"
#include "games/sets/generator.hpp"
#include "games/sets/solver.hpp"
#include "games/sets/story.hpp"
#include "messages/sets.hpp"

namespace myosu::sets {
namespace {

class SetsPosition final : public Position {
 public:
  explicit SetsPosition(Script script) : script_(std::move(script)) {}

  void write(JsonWriter& out) const override { sets::write(script_, out); }
  [[nodiscard]] std::string judge_input() const override { return sets::judge_input(script_); }
  [[nodiscard]] std::string judge_output(const Limits& limits) const override {
    return sets::judge_output(sets::solve(script_, limits));
  }
  void solve(Budget& budget, JsonWriter& out) const override {
    out.field("answer", sets::solve(script_, budget.limits()));
  }
  [[nodiscard]] render::Story explain(const Limits& limits) const override {
    return tell(script_, limits);
  }
  [[nodiscard]] render::Tour tour(const Limits& limits) const override {
    return sets::tour(script_, limits);
  }

 private:
  Script script_;
};

}  // namespace

extern const Game game{
    .name = "sets",
    .site = "boj",
    .number = "1717",
    .title = text::title,
    .read = [](Scanner& in, const RuleFlags&) -> std::unique_ptr<Position> {
      return std::make_unique<SetsPosition>(read(in));
    },
    .generate = [](const Order& order, std::uint64_t seed) -> std::unique_ptr<Position> {
      const Size size = order.size.value_or(Size{11, 14});
      Budget budget(order.limits);
      return std::make_unique<SetsPosition>(generate(size.rows, size.cols, seed, budget));
    },
    .stream = stream};

}  // namespace myosu::sets
