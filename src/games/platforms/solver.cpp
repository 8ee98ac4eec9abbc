// Turns the search's yes-or-no questions into answers, lines of play and hints.
#include "games/platforms/solver.hpp"

#include <algorithm>

#include "games/platforms/rules.hpp"
#include "games/platforms/team.hpp"

namespace myosu::platforms {
namespace {

// Numbers the cells for the bitboards, turning the board if that takes fewer bits.
class Layout {
 public:
  /// A `masked` layout has an unused column only where the stride needs one to be odd.
  Layout(const Board& board, bool masked)
      : masked_(masked),
        turned_(span(board.cols, board.rows) < span(board.rows, board.cols)),
        stride_(stride_for(turned_ ? board.rows : board.cols)),
        span_(std::min(span(board.cols, board.rows), span(board.rows, board.cols))) {}

  [[nodiscard]] bool narrow() const { return span_ < 128 && stride_ < 127; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] Spot spot(Cell cell) const {
    return turned_ ? cell.col * stride_ + cell.row : cell.row * stride_ + cell.col;
  }
  [[nodiscard]] Cell cell(Spot spot) const {
    return turned_ ? Cell{spot % stride_, spot / stride_} : Cell{spot / stride_, spot % stride_};
  }

 private:
  [[nodiscard]] int stride_for(int cols) const { return (masked_ ? cols : cols + 1) | 1; }
  [[nodiscard]] int span(int rows, int cols) const { return (rows - 1) * stride_for(cols) + cols; }

  bool masked_;
  bool turned_;
  int stride_;
  int span_;
};

// Higher is better for the mover. An undecided move comes after the wins and before the losses.
int merit(const Hint& hint, Player mover) {
  if (!hint.winner) return 0;
  const int weight = 2 * max_cells - hint.length.value_or(max_cells + 1);
  return hint.winner == mover ? weight : -weight;
}

template <class Word, bool Masked>
class Solver {
 public:
  Solver(const Board& board, Budget& budget, const Tuning& tuning)
      : board_(board),
        layout_(board, Masked),
        budget_(budget),
        search_(layout_.stride(), table_bytes(board, budget), budget, tuning) {}

  /// Keeps the budget's progress up to date with what is proved.
  int answer() {
    Progress& proved = budget_.progress();
    const State<Word> state = state_of(board_);
    int least = 0;
    proved.max_length = state.open.count() + 2;
    // Ruling out the shortest games is nearly free, and gives a long search a lower bound to show.
    while (!trivial(board_) && state.open.count() > 64 && proved.nodes < 5000 &&
           search_.ask(state, least) == never)
      ++least;
    proved.min_length = least;
    const int length = exact_length(board_, some_length(board_), [&](int within) {
      proved.winner = winner_after(board_.turn, within);
      proved.min_length = least + (least + within) % 2;
      proved.max_length = within;
    });
    proved.min_length = length;
    return length;
  }

  Solution solve(int length) {
    Solution solution{length, winner_after(board_.turn, length)};
    Board board = board_;
    for (; length > 0; --length) {
      solution.moves.push_back(optimal_move(board, length));
      board = play(std::move(board), solution.moves.back());
    }
    return solution;
  }

  /// Fills `hints` as it goes, every winner before any length, so that it is of use if cut short.
  void hint(std::vector<Hint>& hints) {
    std::vector<int> lengths;
    for (Hint& hint : hints) {
      lengths.push_back(some_length(play(board_, hint.to)));
      hint.winner = winner_after(board_.turn, lengths.back() + 1);
    }
    for (std::size_t i = 0; i < hints.size(); ++i) {
      hints[i].length = exact_length(play(board_, hints[i].to), lengths[i], [](int) {}) + 1;
    }
  }

 private:
  static constexpr int never = Search<Word, Masked>::never;

  // Few platforms mean few positions, and then even reserving a big table would take too long.
  static std::size_t table_bytes(const Board& board, const Budget& budget) {
    const auto platforms = static_cast<int>(std::ranges::count(board.cells, true));
    const std::uint64_t enough = std::uint64_t{1} << std::min(platforms * 3 / 10 + 8, 40);
    return static_cast<std::size_t>(std::min<std::uint64_t>(enough, budget.table_bytes(1024)));
  }

  [[nodiscard]] State<Word> state_of(const Board& board) const {
    State<Word> state{.mover = layout_.spot(place_of(board, board.turn)),
                      .waiter = layout_.spot(place_of(board, other(board.turn)))};
    for (Cell cell; cell.row < board.rows; ++cell.row) {
      for (cell.col = 0; cell.col < board.cols; ++cell.col) {
        if (is_platform(board, cell) && cell != board.a && cell != board.b) {
          state.open = state.open | Cells<Word>::only(layout_.spot(cell));
        }
      }
    }
    return state;
  }

  // On a shared platform, the first to step off wins.
  static bool trivial(const Board& board) { return board.fallen || board.a == board.b; }

  // A number of moves within which the winner can win.
  int some_length(const Board& board) {
    if (trivial(board)) return moves(board).empty() ? 0 : 1;
    const State<Word> state = state_of(board);
    const int beyond_any_game = (state.open.count() + 3) | 1;
    const int length = search_.ask(state, beyond_any_game);
    return length == never ? beyond_any_game + 1 : length;
  }

  // From above: proving a slower win is cheap, and only the last question is refuted.
  int exact_length(const Board& board, int length, const auto& on_bound) {
    const State<Word> state = state_of(board);
    for (int shorter = length; shorter != never;
         shorter = length < 2 ? never : search_.ask(state, length - 2)) {
      length = shorter;
      on_bound(length);
    }
    return length;
  }

  // The first optimal move in an order that depends on the position alone, so that neither the
  // table's size nor the threads can change the line.
  Cell optimal_move(const Board& board, int length) {
    const auto options = search_.order().on_reflection(state_of(board), length, nullptr);
    if (options.begin() == options.end()) return moves(board).front();
    const auto optimal = [&](const auto& move) {
      if (length <= 2) return length == 2 || trivial(board) || search_.ask(move.next, 0) != never;
      return length % 2 == 1 ? search_.ask(move.next, length - 1) != never
                             : search_.ask(move.next, length - 3) == never;
    };
    return layout_.cell(std::find_if(options.begin(), options.end() - 1, optimal)->next.waiter);
  }

  const Board& board_;
  Layout layout_;
  Budget& budget_;
  Team<Word, Masked> search_;
};

auto with_solver(const Board& board, Budget& budget, const auto& job, const Tuning& tuning = {}) {
  validate(board);
  if (Layout(board, false).narrow()) return job(Solver<Word64, false>(board, budget, tuning));
  if (Layout(board, true).narrow()) return job(Solver<Word64, true>(board, budget, tuning));
  return job(Solver<Word128, false>(board, budget, tuning));
}

std::vector<Hint> undecided_hints(const Board& board) {
  std::vector<Hint> hints;
  for (const Cell to : moves(board)) hints.push_back({to});
  return hints;
}

void rank(std::vector<Hint>& hints, Player mover) {
  std::ranges::stable_sort(hints, std::greater{},
                           [&](const Hint& hint) { return merit(hint, mover); });
}

}  // namespace

int answer(const Board& board, Budget& budget, const Tuning& tuning) {
  return with_solver(board, budget, [](auto&& solver) { return solver.answer(); }, tuning);
}

int answer(const Board& board, const Limits& limits) {
  Budget budget(limits);
  return answer(board, budget);
}

Solution solve(const Board& board, const Limits& limits) {
  Budget budget(limits);
  return solve(board, budget);
}

Solution solve(const Board& board, Budget& budget) {
  return with_solver(board, budget, [](auto&& solver) { return solver.solve(solver.answer()); });
}

std::vector<Hint> hint(const Board& board, const Limits& limits) {
  std::vector<Hint> hints = undecided_hints(board);
  Budget budget(limits);
  try {
    with_solver(board, budget, [&](auto&& solver) { solver.hint(hints); });
  } catch (const GaveUp&) {  // NOLINT(bugprone-empty-catch): what is not proved stays empty
  }
  rank(hints, board.turn);
  return hints;
}

Analysis analyse(const Board& board, const Limits& limits) {
  Budget budget(limits);
  return with_solver(board, budget, [&](auto&& solver) {
    Analysis analysis{solver.solve(solver.answer()), undecided_hints(board)};
    solver.hint(analysis.hints);
    rank(analysis.hints, board.turn);
    return analysis;
  });
}

}  // namespace myosu::platforms
