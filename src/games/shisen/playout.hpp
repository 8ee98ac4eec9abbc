// Games played by choosing uniformly among the removable pairs.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class Playouts {
 public:
  Playouts(const Layout& start, Budget& budget)
      : start_(start), now_(start), pairs_(start.all_pairs()), budget_(budget) {}

  /// Plays one game to its end, and returns whether it cleared the board.
  bool play(Random& random) {
    now_ = start_;
    line_.clear();
    // The first removable pair in a random order is a uniform choice. Spent pairs go to the back.
    for (std::size_t alive = pairs_.size(), tried = 0; tried < alive && now_.left() > 0;
         budget_.spend()) {
      std::swap(pairs_[tried], pairs_[tried + random.below(alive - tried)]);
      const Pair pair = pairs_[tried];
      if (!now_.present(pair.a) || !now_.present(pair.b)) {
        std::swap(pairs_[tried], pairs_[--alive]);
      } else if (now_.linked(pair)) {
        now_.remove(pair);
        line_.push_back(pair);
        tried = 0;
      } else {
        ++tried;
      }
    }
    return now_.left() == 0;
  }
  /// The moves of the last game.
  [[nodiscard]] const std::vector<Pair>& line() const { return line_; }

 private:
  Layout start_;
  Layout now_;
  std::vector<Pair> pairs_;
  std::vector<Pair> line_;
  Budget& budget_;
};

}  // namespace myosu::shisen
