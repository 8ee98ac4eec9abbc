// A script is one fixed walk that works whatever the opponent does. The opponent is replaced by a
// flood that holds every cell it could have reached by now, so a script that succeeds is a proof,
// and one that fails shows nothing.
#pragma once

#include <algorithm>

#include "games/platforms/corridors.hpp"
#include "games/platforms/history.hpp"
#include "games/platforms/script_cache.hpp"
#include "games/platforms/solver.hpp"
#include "games/platforms/walks.hpp"

namespace myosu::platforms {

template <class Word, bool Masked>
class Scripts {
 public:
  using Set = Cells<Word>;
  static constexpr int never = Walks<Word, Masked>::never;

  Scripts(const Geometry<Word, Masked>& geometry, Walks<Word, Masked>& walks, std::size_t bytes,
          std::uint64_t& nodes, const Tuning& tuning)
      : geometry_(geometry),
        walks_(walks),
        failures_(bytes / 4),
        cache_(bytes / 2),
        nodes_(nodes),
        head_on_(tuning.head_on),
        replay_(tuning.replay),
        use_lanes_(tuning.lanes && has_lanes()) {}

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
  template <class Count>
  struct Rating {
    Count slack;  // the moves to spare, if the player could keep all of its territory: a guess
    Count border;
    Count score;
  };

  bool attempt(const State<Word>& state, const Split<Word>& split, int cap, int enough) {
    cap_ = cap;
    enough_ = enough;
    foe_ = state.waiter;
    bold_ = head_on_ && is_bold(state.mover, state.waiter);
    const Rating<int> rating =
        rate(geometry_, split, colour_of(state.mover), Set::bit(state.mover), 0);
    if (rating.slack < 0) return false;
    const Step start{rating.score, rating.border == 0, {split.mover, state.mover}, split.waiter};
    const Word64 likeness = likeness_of(start, 0);
    if (failures_.find(likeness)) return false;

    // A script closes the border, so it mostly works again wherever the border is the same.
    const auto tag = static_cast<std::uint16_t>(4 * state.mover + 2 * (enough == never) + bold_);
    Script& cached = cache_.slot(Table<Word>::hash_of({geometry_.border(split), tag}));
    const Flood flood{{}, geometry_.beside(foe_), 1 ^ colour_of(foe_)};
    if (replay_ && cached.from == state.mover && replay(cached, state.open, flood)) return true;

    // More where more is at stake.
    tries_ = 24 + (1 << std::clamp(state.open.count() / 5 - 5, 0, 12));
    if (!try_steps(start, state.open, 0, flood)) {
      failures_.store(likeness, 0);
      return false;
    }
    script_.from = static_cast<std::uint8_t>(state.mover);
    if (script_.steps <= Script::most_steps) cached = script_;
    return true;
  }

  // Rates the player on the cell `at`, whose territory is `split.mover`, after `made` moves. First
  // come more slack, less border left to close, and hugging the walls.
  template <class Lane>
  [[nodiscard, gnu::always_inline]] auto rate(const Geometry<Lane, Masked>& geometry,
                                              const Split<Lane>& split, int colour, Lane at,
                                              int made) const {
    using LaneSet = Cells<Lane>;
    const LaneSet foe_cell = LaneSet::from(Set::only(foe_));
    auto [own, foe] = split;
    if (bold_) {
      const LaneSet held = own | LaneSet::on(colour, at);
      const LaneSet entrances = geometry.around(held) & foe;
      const LaneSet narrow = narrow_cells(geometry, held | foe | foe_cell) & foe;
      const LaneSet gained = entrances | corridors_from(geometry, entrances, narrow);
      own = own | gained;
      foe = foe ^ gained;
    }
    const auto reach = made + colour_bound(geometry, own, colour, at);
    const auto foe_reach = colour_bound(geometry, foe, colour_of(foe_), Lane(Set::bit(foe_)));
    const auto slack = lane_max(lane_min(reach - 1, cap_) - foe_reach, reach - enough_);
    const auto border = geometry.border(split).count();
    const auto exits = count_bits(geometry.spread(colour, at) & (own | foe).of(1 ^ colour));
    return Rating<std::remove_const_t<decltype(slack)>>{slack, border,
                                                        2 * slack - 3 * border - 2 * exits};
  }

  // The next steps that still have slack, best first.
  [[nodiscard]] MoveList<Step> steps_from(const Step& at, Set open, int made,
                                          const Flood& flood) const {
    MoveList<Step> steps;
    const Word exits = geometry_.exits(open, at.own.spot);
    const int colour = 1 ^ colour_of(at.own.spot);
    for_each_bit(exits, use_lanes_, [&]<class Lane>(Lane to, int count) {
      using LaneSet = Cells<Lane>;
      const Geometry<Lane, Masked> geometry(geometry_);
      const LaneSet cell = LaneSet::on(colour, to);
      // An only step is where the player's flood began, so it leaves the split as it is.
      Split<Lane> split{LaneSet::from(at.own.cells) ^ cell, LaneSet::from(at.foe)};
      if (!is_single(exits)) {
        const auto [foe, own] =
            geometry.split(LaneSet::from(open) ^ cell, flood.colour, flood.front, 1 ^ colour,
                           geometry.spread(colour, to));
        split = {own, foe | LaneSet::from(flood.cells)};
      }
      const auto rating = rate(geometry, split, colour, to, made + 1);
      for (int i = 0; i < count; ++i) {
        if (lane(rating.slack, i) < 0) continue;
        steps.add({lane(rating.score, i),
                   lane(rating.border, i) == 0,
                   {split.mover.in_lane(i), geometry_.first_exit(lane(to, i), at.own.spot)},
                   split.waiter.in_lane(i)});
      }
    });
    return steps;
  }

  // What walks that fare alike have in common: the territory, the spot, the score and the moves
  // still wanted. After the first step, only the cells beside the player or the foe count.
  [[nodiscard]] Word64 likeness_of(const Step& at, int made) const {
    const Set cells =
        made == 0 ? at.own.cells : at.own.cells & geometry_.around(at.foe | Set::only(at.own.spot));
    const int left = enough_ == never ? 2 * (cap_ - made) : 2 * (enough_ - made) + 1;
    return Table<Word>::hash_of(
        {cells, static_cast<std::uint16_t>(at.own.spot + 256 * (left + 13 * at.score))});
  }

  // The foe's move. The cells that it floods leave `open`.
  [[nodiscard]] Flood advance(const Flood& flood, Set& open) const {
    const Word wave = flood.front & open.of(flood.colour);
    const Set taken = Set::on(flood.colour, wave);
    open = open ^ taken;
    return {flood.cells | taken, geometry_.spread(flood.colour, wave), 1 ^ flood.colour};
  }

  // This is the same proof as a new script gets: each step must be onto a cell that the flood has
  // not reached, and the last must pass `take`. Only the choice among the steps is left out.
  bool replay(const Script& script, Set open, Flood flood) {
    if (script.steps == 0) return false;
    ++nodes_;
    tries_ = 0;
    for (int made = 0;; ++made) {
      const Spot to = script.to[made];
      if ((open.of(colour_of(to)) & Set::bit(to)) == 0) return false;
      const Set rest = open ^ Set::only(to);
      if (made + 1 == script.steps) {
        const auto [ahead, own] = geometry_.split(rest, flood.colour, flood.front,
                                                  1 ^ colour_of(to), geometry_.beside(to));
        const Set foe = flood.cells | ahead;
        return take({0, !geometry_.border({own, foe}).any(), {own, to}, foe}, open, made, flood);
      }
      open = rest;
      flood = advance(flood, open);
    }
  }

  // Both have made `made` moves.
  bool try_steps(const Step& at, Set open, int made, const Flood& flood) {
    --tries_;
    ++nodes_;
    return std::ranges::any_of(steps_from(at, open, made, flood),
                               [&](const Step& step) { return take(step, open, made, flood); });
  }

  // Whether the script can succeed with `step` as the move after `made` moves.
  bool take(const Step& step, Set open, int made, const Flood& before) {
    const Spot spot = step.own.spot;
    if (made < Script::most_steps) script_.to[made] = static_cast<std::uint8_t>(spot);
    script_.steps = static_cast<std::uint8_t>(++made);
    if (made >= enough_ || (step.walled_off && ends_apart(step, made))) return true;
    open = open ^ Set::only(spot);
    const Flood flood = advance(before, open);
    if (step.walled_off && !(bold_ && geometry_.exits(flood.cells ^ before.cells, spot) != 0))
      return false;
    // A walk that failed in a like position is not tried again.
    const Word64 likeness = likeness_of(step, made);
    if (failures_.find(likeness)) return false;
    if (bold_ && ends_head_on(open, spot, made, flood.cells)) return true;
    if (tries_ > 0 && try_steps(step, open, made, flood)) return true;
    if (tries_ > 0) failures_.store(likeness, 0);
    return false;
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
      if (!walks_.can_walk({geometry_.region(all ^ corridor, foe_), foe_}, k + 1)) return true;
    }
    return false;
  }

  const Geometry<Word, Masked>& geometry_;
  Walks<Word, Masked>& walks_;
  HistoryTable failures_;  // small, because an old failure often hides a script that works now
  ScriptCache cache_;
  std::uint64_t& nodes_;
  bool head_on_;
  bool replay_;
  bool use_lanes_;
  Script script_;  // the steps so far
  bool bold_ = false;
  int cap_ = 0;     // the most moves that the foe may make before it loses
  int enough_ = 0;  // so many moves succeed without a win
  int foe_moves_ = 0;
  Spot foe_ = 0;
  int tries_ = 0;
};

}  // namespace myosu::platforms
