// Explains a platforms board: what each first move leads to, and the optimal game.
#include "games/platforms/story.hpp"

#include "games/platforms/rules.hpp"
#include "games/platforms/solver.hpp"
#include "messages/platforms.hpp"

namespace myosu::platforms {
namespace {

using render::Grid;
using render::Mark;
using render::Step;
using render::Tile;

constexpr int most_frames = 26;  // as long as any game on the judge's boards

Mark mark_of(Player player) { return player == Player::a ? Mark::first : Mark::second; }

Grid draw(const Board& board) {
  const Size size{board.rows, board.cols};
  return render::make_grid(size, 0, {board.a, board.b}, size, [&](Cell cell) -> Tile {
    if (cell != board.a && cell != board.b)
      return {"", is_platform(board, cell) ? Mark::plain : Mark::empty};
    if (board.a == board.b) return {"AB", Mark::first};
    const Player player = cell == board.a ? Player::a : Player::b;
    return {{letter(player)}, is_platform(board, cell) ? mark_of(player) : Mark::danger};
  });
}

Step first_moves(const Board& board, const Analysis& analysis) {
  const Player winner = analysis.solution.winner;
  Sentence caption = say(text::verdict, analysis.solution.answer, letter(winner),
                         letter(other(winner)), letter(board.turn));
  Grid grid = draw(board);
  if (!analysis.hints.empty()) {
    caption += "\n";
    caption += text::first_moves;
  }
  for (const Hint& hint : analysis.hints) {
    const bool best = hint.length == analysis.solution.answer;
    caption += "\n- ";
    caption += say(text::first_move, hint.to, outcome_of(hint), best ? text::best : Phrase{});
    Tile& tile = grid.tiles[index_of(board, hint.to)];
    if (tile.label.empty())
      tile = {std::to_string(hint.length.value_or(0)), best ? Mark::focus : Mark::plain};
    grid.strokes.push_back(
        {.points = {place_of(board, board.turn), hint.to}, .mark = mark_of(board.turn)});
  }
  return {caption, grid};
}

}  // namespace

Sentence outcome_of(const Hint& hint) {
  if (!hint.winner) return msg::undecided;
  return hint.length ? say(text::wins_in, letter(*hint.winner), msg::moves(*hint.length))
                     : say(text::wins, letter(*hint.winner));
}

render::Story tell(const Board& board, const Limits& limits) {
  const Analysis analysis = analyse(board, limits);
  const int length = analysis.solution.answer;
  Grid whole = draw(board);
  std::vector<Step> frames;
  Board now = board;
  for (const Cell to : analysis.solution.moves) {
    const Player player = now.turn;
    const Cell from = place_of(now, player);
    const int number = static_cast<int>(frames.size()) + 1;
    const std::string name = letter(player) + std::to_string(number);
    const render::Stroke stroke{.points = {from, to}, .mark = mark_of(player)};
    if (Tile& tile = whole.tiles[index_of(board, to)]; tile.label.empty()) tile.label = name;
    whole.strokes.push_back(stroke);
    now = play(std::move(now), to);
    Grid grid = draw(now);
    grid.strokes.push_back(stroke);
    frames.push_back({say(text::move, number, letter(player), from, to), grid,
                      length <= most_frames ? Step::Role::frame : Step::Role::aside, name});
  }
  const Sentence ending = say(now.fallen ? text::falls : text::stuck, letter(now.turn));
  render::Story story{std::to_string(length), {first_moves(board, analysis)}};
  Sentence& last = (frames.empty() ? story.steps : frames).back().caption;
  last += " ";
  last += ending;
  if (!frames.empty()) story.steps.push_back({say(text::whole_game, ending), whole});
  story.steps.insert(story.steps.end(), frames.begin(), frames.end());
  return story;
}

Explanation explain(const Board& board, Language language, const Limits& limits) {
  return to_explanation(tell(board, limits), language);
}

}  // namespace myosu::platforms
