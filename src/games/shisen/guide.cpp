// The numbers were tuned for the fewest nodes on uniform 8x18 deals that slide along their rows.
#include "games/shisen/guide.hpp"

namespace myosu::shisen {

void Guide::begin_attempt(std::span<const Pair> last) {
  constexpr int attempts_a_move = 25;
  constexpr int fresh_attempts = 8;  // most deals need no more, and a guide only slows those
  if (last.empty()) return;
  if (std::ssize(last) >= std::ssize(line_) - ++age_ / attempts_a_move) {
    line_.assign(last.begin(), last.end());
    age_ = 0;
  }
  std::ranges::fill(steps_, Step{});
  if (++attempts_ < fresh_attempts || random_.percent(30)) return;
  const int moves = static_cast<int>(line_.size());
  replayed_ = moves - random_.below(static_cast<int>(steps_.size()) * 3 / 4);
  for (int move = 0; move < moves; ++move) {
    if (move < replayed_ || random_.percent(95)) steps_[line_[move].a] = {line_[move].b, move};
  }
}

}  // namespace myosu::shisen
