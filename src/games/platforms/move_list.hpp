#pragma once

#include <array>
#include <utility>

namespace myosu::platforms {

/// Up to four moves, kept in falling order of their `score`.
template <class Move>
class MoveList {
 public:
  void add(const Move& move) {
    int i = size_++;
    for (; i > 0 && moves_[i - 1].score < move.score; --i) moves_[i] = moves_[i - 1];
    moves_[i] = move;
  }
  /// Moves the `chosen` one to the front, whatever its score.
  void put_first(const auto& chosen) {
    for (int i = size_ - 1; i > 0; --i) {
      if (chosen(moves_[i])) std::swap(moves_[i], moves_[i - 1]);
    }
  }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, 4> moves_;
  int size_ = 0;
};

}  // namespace myosu::platforms
