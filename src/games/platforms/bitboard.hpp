// Sets of cells as two words, one for each colour of the chequerboard.
//
// Cells are numbered row by row with an odd stride and at least one unused column:
//
//      0  1  2  3  .        A cell's colour is the parity of its number, and its bit
//      5  6  7  8  .        in that colour's word is half of its number.
//     10 11 12 13  .
//
// Every step changes colour, so the front of a flood is a single word. The unused column stops a
// step at the end of a row. Boards up to 10x10 fit two words of 64 bits in this way. A board of odd
// width can do without that column, and use masks instead, so 11x11 fits too. The rest take 128.
#pragma once

#include <array>

#include "games/platforms/lanes.hpp"

namespace myosu::platforms {

/// A cell's number.
using Spot = int;
constexpr int colour_of(Spot spot) { return spot & 1; }

template <class Word>
struct Cells {
  std::array<Word, 2> side{};

  static Word bit(Spot spot) { return Word{1} << (spot >> 1); }
  /// Selects by masks: a colour is as hard to predict as a coin toss.
  static Cells on(int colour, Word word) {
    const Word odd = word & mask_if(colour);
    return {{word ^ odd, odd}};
  }
  /// The same cells in every lane.
  template <class Plain>
  static Cells from(Cells<Plain> cells) {
    return {{cells.side[0], cells.side[1]}};
  }
  [[nodiscard]] auto in_lane(int index) const {
    return Cells<decltype(lane(side[0], 0))>{{lane(side[0], index), lane(side[1], index)}};
  }
  static Cells only(Spot spot) { return on(colour_of(spot), bit(spot)); }
  [[nodiscard]] Word of(int colour) const {
    return side[0] ^ ((side[0] ^ side[1]) & mask_if(colour));
  }

  [[nodiscard]] bool any() const { return any_bit(side[0] | side[1]); }
  [[nodiscard]] auto count() const { return count_bits(side[0]) + count_bits(side[1]); }
  friend Cells operator|(Cells a, Cells b) {
    return {{a.side[0] | b.side[0], a.side[1] | b.side[1]}};
  }
  friend Cells operator&(Cells a, Cells b) {
    return {{a.side[0] & b.side[0], a.side[1] & b.side[1]}};
  }
  friend Cells operator^(Cells a, Cells b) {
    return {{a.side[0] ^ b.side[0], a.side[1] ^ b.side[1]}};
  }
  friend bool operator==(Cells a, Cells b) { return !(a ^ b).any(); }

 private:
  static Word mask_if(int bit) { return -static_cast<decltype(lane(Word{}, 0))>(bit); }
};

/// The cells that each of two players reaches before the other.
template <class Word>
struct Split {
  Cells<Word> mover, waiter;
};

/// `open` holds the platforms that nobody stands on.
template <class Word>
struct State {
  Cells<Word> open;
  Spot mover = 0;
  Spot waiter = 0;

  [[nodiscard]] State after(Spot to) const { return {open ^ Cells<Word>::only(to), waiter, to}; }
};

/// The cells of one colour with at least one, two and three neighbours in some set.
template <class Word>
struct Neighbours {
  Word one, two, three;
};

/// `Masked` is for a board with no unused column.
template <class Word, bool Masked>
class Geometry {
 public:
  using Set = Cells<Word>;

  explicit Geometry(int stride) : half_(stride / 2) {
    constexpr int spots = Masked ? 2 * 8 * sizeof(Word) : 0;
    for (Spot spot = 0; spot < spots; ++spot) {
      if (spot % stride != 0) not_first_ = not_first_ | Set::only(spot);
      if (spot % stride != stride - 1) not_last_ = not_last_ | Set::only(spot);
    }
  }
  /// The same board in every lane.
  template <class Plain>
  explicit Geometry(const Geometry<Plain, Masked>& plain)
      : half_(plain.half_),
        not_first_(Set::from(plain.not_first_)),
        not_last_(Set::from(plain.not_last_)) {}
  [[nodiscard]] int stride() const { return 2 * half_ + 1; }

  /// The four shifts of a word of colour `From` onto the other colour: right, left, down, up.
  template <int From>
  [[nodiscard, gnu::always_inline]] std::array<Word, 4> shifts(Word x) const {
    if constexpr (From == 0) return onto(1, {x, x >> 1, x << half_, x >> (half_ + 1)});
    return onto(0, {x << 1, x, x << (half_ + 1), x >> half_});
  }
  template <int From>
  [[nodiscard, gnu::always_inline]] Word spread(Word x) const {
    const auto [right, left, down, up] = shifts<From>(x);
    return (right | left) | (down | up);
  }
  template <int From>
  [[nodiscard, gnu::always_inline]] Neighbours<Word> neighbours(Word x) const {
    const auto [right, left, down, up] = shifts<From>(x);
    const Word across = right | left;
    const Word along = down | up;
    return {across | along, (right & left) | (down & up) | (across & along),
            (right & left & along) | (down & up & across)};
  }
  /// Leaves the top bit of the odd word unused.
  [[nodiscard, gnu::always_inline]] Word spread(int from, Word x) const {
    x = x << from;
    const auto [right, left, down, up] = onto(1 ^ from, {x, x >> 1, x << half_, x >> (half_ + 1)});
    return (right | left) | (down | up);
  }
  [[nodiscard, gnu::always_inline]] Set around(Set cells) const {
    return {{spread<1>(cells.side[1]), spread<0>(cells.side[0])}};
  }
  [[nodiscard, gnu::always_inline]] Word beside(Spot spot) const {
    return spread(colour_of(spot), Set::bit(spot));
  }
  /// The cells of `open` next to `spot`, as a word of the other colour.
  [[nodiscard, gnu::always_inline]] Word exits(Set open, Spot spot) const {
    return beside(spot) & open.of(1 ^ colour_of(spot));
  }
  /// The lowest cell in a word of exits from `from`.
  static Spot first_exit(Word exits, Spot from) {
    return 2 * lowest_bit(exits) + (1 ^ colour_of(from));
  }
  /// Whether no cell is within reach of both. The mover wins ties, so the waiter itself counts.
  [[nodiscard, gnu::always_inline]] bool separated(const State<Word>& state,
                                                   const Split<Word>& split) const {
    return !(around(split.mover) & (split.waiter | Set::only(state.waiter))).any();
  }

  /// The mover's cells that touch the waiter's.
  [[nodiscard, gnu::always_inline]] Set border(const Split<Word>& split) const {
    return split.mover & around(split.waiter);
  }

  /// The cells of `open` that a walk from `spot` can reach.
  [[nodiscard]] Set region(Set open, Spot spot) const {
    Set rest = open;
    const Set first = Set::on(1 ^ colour_of(spot), exits(open, spot));
    rest = rest ^ first;
    Word even = first.side[0];
    for (Word odd = first.side[1];; even = 0) {
      even |= take(spread<1>(odd), rest.side[0]);
      odd = take(spread<0>(even), rest.side[1]);
      if (odd == 0) return open ^ rest;
    }
  }

  /// Two floods in turn. Each starts on a word of first steps, of the given colour.
  [[nodiscard, gnu::always_inline]] Split<Word> split(Set open, int mover_colour, Word mover,
                                                      int waiter_colour, Word waiter) const {
    if (mover_colour == 0) {
      return waiter_colour == 0 ? flood<0, 0>(open, mover, waiter)
                                : flood<0, 1>(open, mover, waiter);
    }
    return waiter_colour == 0 ? flood<1, 0>(open, mover, waiter) : flood<1, 1>(open, mover, waiter);
  }
  [[nodiscard]] Split<Word> split(Set open, Spot mover, Spot waiter) const {
    return split(open, 1 ^ colour_of(mover), beside(mover), 1 ^ colour_of(waiter), beside(waiter));
  }

 private:
  template <class, bool>
  friend class Geometry;

  // A step to the right cannot end in the first column, nor a step to the left in the last.
  [[nodiscard, gnu::always_inline]] std::array<Word, 4> onto(int colour,
                                                             std::array<Word, 4> ways) const {
    if constexpr (Masked) {
      ways[0] = ways[0] & not_first_.side[colour];
      ways[1] = ways[1] & not_last_.side[colour];
    }
    return ways;
  }
  static Word take(Word wanted, Word& from) {
    wanted = wanted & from;
    from = from ^ wanted;
    return wanted;
  }
  template <int A, int B>
  [[nodiscard, gnu::always_inline]] Split<Word> flood(Set open, Word a, Word b) const {
    Set rest = open;
    Set mover;
    for (;; a = spread<1 - A>(a), b = spread<1 - B>(b)) {
      a = take(a, rest.side[A]);
      b = take(b, rest.side[B]);
      mover.side[A] = mover.side[A] | a;
      a = take(spread<A>(a), rest.side[1 - A]);
      b = take(spread<B>(b), rest.side[1 - B]);
      mover.side[1 - A] = mover.side[1 - A] | a;
      if (!any_bit(a | b)) return {mover, open ^ rest ^ mover};
    }
  }

  int half_;
  Set not_first_;
  Set not_last_;
};

}  // namespace myosu::platforms
