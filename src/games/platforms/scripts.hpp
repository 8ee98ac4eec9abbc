// A script is one fixed walk that works whatever the opponent does. The opponent is replaced by a
// flood that holds every cell it could have reached by now, so a script that succeeds is a proof,
// and one that fails shows nothing.
#pragma once

#include <algorithm>

#include "games/platforms/corridors.hpp"
#include "games/platforms/hunches.hpp"
#include "games/platforms/walks.hpp"

namespace myosu::platforms {

template <class Word>
class Scripts {
 public:
  using Set = Cells<Word>;
  static constexpr int never = Walks<Word>::never;

  Scripts(const Geometry<Word>& geometry, Walks<Word>& walks, Hunches& hunches,
          std::uint64_t& nodes, bool head_on)
      : geometry_(geometry), walks_(walks), hunches_(hunches), nodes_(nodes), head_on_(head_on) {}

  /// If the mover can win while the waiter makes at most `cap` moves, a number of moves, at most
  /// `cap`, that the waiter cannot pass. Else `never`.
  int hunts(const State<Word>& state, const Split<Word>& split, int cap) {
    return attempt(state, split, cap, never) ? foe_moves_ : never;
  }
  /// Whether the mover can make more than `cap` moves, or win.
  bool lasts(const State<Word>& state, const Split<Word>& split, int cap) {
    return attempt(state, split, never / 2, cap + 1);
  }

 private:
  struct Flood {
    Set cells;
    Word front = 0;  // its next steps
    int colour = 0;
  };
  // The cells that each player reaches first. The foe's include those already flooded.
  struct Step {
    int score;
    bool walled_off;
    Walker<Word> own;
    Set foe;
  };

  bool attempt(const State<Word>& state, const Split<Word>& split, int cap, int enough) {
    cap_ = cap;
    enough_ = enough;
    foe_ = state.waiter;
    bold_ = head_on_ && is_bold(state.mover, state.waiter);
    // More where more is at stake.
    tries_ = 24 + (1 << std::clamp(state.open.count() / 5 - 5, 0, 12));
    MoveList<Step> start;
    offer({split.mover, state.mover}, split.waiter, 0, start);
    return std::ranges::any_of(start, [&](const Step& step) {
      return extend(step, state.open, 0, {{}, geometry_.beside(foe_), 1 ^ colour_of(foe_)});
    });
  }

  // The moves to spare, if the player could keep all of its territory. It is a guess.
  [[nodiscard]] int slack(Walker<Word> own, Set foe, int made) const {
    if (bold_) {
      const Set held = own.cells | Set::only(own.spot);
      const Set entrances = geometry_.around(held) & foe;
      const Set narrow = narrow_cells(geometry_, held | foe | Set::only(foe_)) & foe;
      const Set gained = entrances | corridors_from(geometry_, entrances, narrow);
      own.cells = own.cells | gained;
      foe = foe ^ gained;
    }
    const int reach = made + walks_.bound(own);
    return std::max(std::min(cap_, reach - 1) - walks_.bound({foe, foe_}), reach - enough_);
  }

  // First come more slack, less border left to close, and hugging the walls.
  void offer(const Walker<Word>& own, Set foe, int made, MoveList<Step>& steps) const {
    const int margin = slack(own, foe, made);
    if (margin < 0) return;
    const int border = (geometry_.around(foe) & own.cells).count();
    const int exits = count_bits(geometry_.exits(own.cells | foe, own.spot));
    steps.add({2 * margin - 3 * border - 2 * exits, border == 0, own, foe});
  }

  // What walks that fare alike have in common: the territory, the spot, the score and the moves
  // still wanted. It is inverted, to keep it apart from the search's own hunches.
  [[nodiscard]] Word64 likeness_of(const Step& at, int made) const {
    const int left = enough_ == never ? 2 * (cap_ - made) : 2 * (enough_ - made) + 1;
    return ~Table<Word>::hash_of(
        {at.own.cells, static_cast<std::uint16_t>(at.own.spot + 256 * (left + 13 * at.score))});
  }

  // Both have made `made` moves. A walk that failed in a like position is not tried again.
  bool extend(const Step& at, Set open, int made, const Flood& flood) {
    if (made >= enough_) return true;
    const Word64 likeness = likeness_of(at, made);
    if (hunches_.find(likeness)) return false;
    if ((bold_ && ends_head_on(open, at.own.spot, made, flood.cells)) ||
        try_steps(at, open, made, flood))
      return true;
    if (tries_ > 0 || made == 0) hunches_.store(likeness, 0);
    return false;
  }

  bool try_steps(const Step& at, Set open, int made, const Flood& flood) {
    if (tries_-- <= 0) return false;
    ++nodes_;
    const Spot spot = at.own.spot;
    const Word all_exits = geometry_.exits(open, spot);
    MoveList<Step> steps;
    for (Word exits = all_exits; exits != 0; exits &= exits - 1) {
      const Spot to = geometry_.first_exit(exits, spot);
      if (is_single(all_exits)) {
        offer({at.own.cells ^ Set::only(to), to}, at.foe, made + 1, steps);
      } else {
        const Split<Word> split = geometry_.split(open ^ Set::only(to), flood.colour, flood.front,
                                                  colour_of(spot), geometry_.beside(to));
        offer({split.waiter, to}, flood.cells | split.mover, made + 1, steps);
      }
    }
    return std::ranges::any_of(steps, [&](const Step& step) {
      if (step.walled_off && ends_apart(step, made + 1)) return true;
      const Set rest = open ^ Set::only(step.own.spot);
      const Word wave = flood.front & rest.of(flood.colour);
      if (step.walled_off && !(bold_ && (geometry_.beside(step.own.spot) & wave) != 0))
        return false;
      const Set taken = Set::on(flood.colour, wave);
      return extend(step, rest ^ taken, made + 1,
                    {flood.cells | taken, geometry_.spread(flood.colour, wave), 1 ^ flood.colour});
    });
  }

  bool ends_apart(const Step& at, int made) {
    if (enough_ != never && walks_.can_walk(at.own, enough_ - made)) return true;
    // The foe may spend one more move by stepping onto the wall builder, hence `least`.
    foe_moves_ = walks_.outlast(at.own, {at.foe, foe_}, cap_, 1 - made, made);
    return foe_moves_ != never;
  }

  // A flooded cell beside the bold player was reached only just now, so it is free or the foe is on
  // it, and either way it gives a move. If it is narrow, so does its whole corridor, for n moves in
  // all. A foe that turns into that after k moves is met, and loses, once both have made half of
  // k + n.
  bool ends_head_on(Set open, Spot spot, int made, Set flooded) {
    Word entrances = geometry_.exits(flooded, spot);
    if (entrances == 0) return false;
    if (made + 1 >= enough_) return true;
    const Set all = open | flooded;
    const Set narrow = narrow_cells(geometry_, all | Set::only(spot) | Set::only(foe_)) & flooded;
    for (entrances = geometry_.exits(narrow, spot); entrances != 0; entrances &= entrances - 1) {
      const Set corridor =
          corridors_from(geometry_, Set::only(geometry_.first_exit(entrances, spot)), narrow);
      const int n = made + corridor.count();
      if (n >= enough_) return true;
      const int k = std::min(n - 1, 2 * cap_ - n + 1);
      foe_moves_ = (k + n) / 2;
      if (!walks_.can_walk({all ^ corridor, foe_}, k + 1)) return true;
    }
    return false;
  }

  const Geometry<Word>& geometry_;
  Walks<Word>& walks_;
  Hunches& hunches_;
  std::uint64_t& nodes_;
  bool head_on_;
  bool bold_ = false;
  int cap_ = 0;     // the most moves that the foe may make before it loses
  int enough_ = 0;  // so many moves succeed without a win
  int foe_moves_ = 0;
  Spot foe_ = 0;
  int tries_ = 0;
};

}  // namespace myosu::platforms
