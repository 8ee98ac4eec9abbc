// Games played as by someone who has learned the game, and who does not search.
#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/shisen/layout.hpp"

namespace myosu::shisen {

class SensiblePlayer {
 public:
  /// How it chooses among the moves that show no trap: by chance, or by how many moves they open.
  enum class Temper : std::uint8_t { easygoing, greedy };

  SensiblePlayer(const Layout& start, Budget& budget)
      : start_(start), now_(start), budget_(budget) {}

  /// Plays one game to its end, and returns whether it cleared the board.
  bool play(Temper temper, Random& random);

 private:
  void list(std::vector<Pair>& moves);
  void play_harmless();
  void play_plenty(Random& random);
  Pair choose(Temper temper, Random& random);
  int appeal(Pair pair, Temper temper);
  bool is_dead_end();

  Layout start_;
  Layout now_;
  Budget& budget_;
  std::vector<Pair> moves_, next_, after_next_;
};

}  // namespace myosu::shisen
