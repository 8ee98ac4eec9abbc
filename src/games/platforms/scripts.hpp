// A script is one fixed walk that works whatever the opponent does. The opponent is replaced by a
// flood that holds every cell it could have reached by now, so a script that succeeds is a proof,
// and one that fails shows nothing.
#pragma once

#include <algorithm>

#include "games/platforms/walks.hpp"

namespace myosu::platforms {

template <class Word>
class Scripts {
 public:
  using Set = Cells<Word>;

  Scripts(const Geometry<Word>& geometry, Walks<Word>& walks, std::uint64_t& nodes)
      : geometry_(geometry), walks_(walks), nodes_(nodes) {}

  /// Whether the mover can win while the waiter makes at most `cap` moves.
  bool hunts(const State<Word>& state, const Split<Word>& split, int cap) {
    return attempt(state, split, true, cap);
  }
  /// Whether the mover can make more than `cap` moves, or win.
  bool lasts(const State<Word>& state, const Split<Word>& split, int cap) {
    return attempt(state, split, false, cap) || attempt(state, split, true, 128);
  }

 private:
  struct Flood {
    Set cells;
    Word front = 0;  // its next steps
    int colour = 0;
  };
  struct Move {
    int score;
    Spot to;
    bool walled_off;
    Split<Word> split;
  };

  bool attempt(const State<Word>& state, const Split<Word>& split, bool hunting, int cap) {
    hunting_ = hunting;
    cap_ = cap;
    foe_ = state.waiter;
    tries_ =
        24 + (1 << std::clamp(state.open.count() / 5 - 5, 0, 12));  // more where more is at stake
    return slack({split.mover, state.mover}, 0, split.waiter) >=
               border(split.waiter, split.mover) &&
           extend(state.open, state.mover, 0, {{}, geometry_.beside(foe_), 1 ^ colour_of(foe_)});
  }

  // Each open cell of the border tends to cost one move to close. Giving up on that guess is safe.
  [[nodiscard]] int border(Set foe_cells, Set own_cells) const {
    return (geometry_.around(foe_cells) & own_cells).count();
  }

  // The moves to spare, if the player could keep all of its territory.
  [[nodiscard]] int slack(const Walker<Word>& own, int made, Set foe_cells) const {
    const int reach = made + walks_.bound(own);
    return hunting_ ? std::min(cap_, reach - 1) - walks_.bound({foe_cells, foe_})
                    : reach - cap_ - 1;
  }

  bool extend(Set open, Spot spot, int made, const Flood& flood) {
    if (!hunting_ && made > cap_) return true;
    if (tries_-- <= 0) return false;
    ++nodes_;
    MoveList<Move> moves;
    for (Word exits = geometry_.exits(open, spot); exits != 0; exits &= exits - 1) {
      const Spot to = geometry_.first_exit(exits, spot);
      const Split<Word> split = geometry_.split(open ^ Set::only(to), flood.colour, flood.front,
                                                colour_of(spot), geometry_.beside(to));
      const int margin = slack({split.waiter, to}, made + 1, flood.cells | split.mover);
      const int open_border = border(split.mover, split.waiter);
      if (margin >= open_border)
        moves.add({2 * margin - 3 * open_border, to, open_border == 0, split});
    }
    return std::ranges::any_of(moves, [&](const Move& move) {
      const Walker<Word> own{move.split.waiter, move.to};
      if (!move.walled_off) {
        const Set rest = open ^ Set::only(move.to);
        const Word wave = flood.front & rest.of(flood.colour);
        const Set taken = Set::on(flood.colour, wave);
        return extend(
            rest ^ taken, move.to, made + 1,
            {flood.cells | taken, geometry_.spread(flood.colour, wave), 1 ^ flood.colour});
      }
      if (!hunting_) return walks_.can_walk(own, cap_ - made);
      // The prey may spend one more move by stepping onto the wall builder, hence `least`.
      return walks_.outlast(own, {flood.cells | move.split.mover, foe_}, cap_, -made, made + 1) !=
             walks_.never;
    });
  }

  const Geometry<Word>& geometry_;
  Walks<Word>& walks_;
  std::uint64_t& nodes_;
  bool hunting_ = false;
  int cap_ = 0;
  Spot foe_ = 0;
  int tries_ = 0;
};

}  // namespace myosu::platforms
