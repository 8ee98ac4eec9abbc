// Sets of cells as two words, one for each colour of the chequerboard.
//
// Cells are numbered row by row with an odd stride and at least one unused column:
//
//      0  1  2  3  .        A cell's colour is the parity of its number, and its bit
//      5  6  7  8  .        in that colour's word is half of its number.
//     10 11 12 13  .
//
// Every step changes colour, so the front of a flood is a single word, and the unused column
// makes masks needless. Boards up to 10x10 fit two words of 64 bits; the rest take 128.
#pragma once

#include <array>

#include "core/bits.hpp"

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
    const Word odd = word & -static_cast<Word>(colour);
    return {{word ^ odd, odd}};
  }
  static Cells only(Spot spot) { return on(colour_of(spot), bit(spot)); }
  [[nodiscard]] Word of(int colour) const { return colour != 0 ? side[1] : side[0]; }

  [[nodiscard]] bool any() const { return (side[0] | side[1]) != 0; }
  [[nodiscard]] int count() const { return count_bits(side[0]) + count_bits(side[1]); }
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

template <class Word>
class Geometry {
 public:
  using Set = Cells<Word>;

  explicit Geometry(int stride) : half_(stride / 2) {}
  [[nodiscard]] int stride() const { return 2 * half_ + 1; }

  /// The four shifts of a word of colour `From` onto the other colour: right, left, down, up.
  template <int From>
  [[nodiscard]] std::array<Word, 4> shifts(Word x) const {
    if constexpr (From == 0) return {x, x >> 1, x << half_, x >> 1 >> half_};
    return {x << 1, x, x << 1 << half_, x >> half_};
  }
  template <int From>
  [[nodiscard]] Word spread(Word x) const {
    const auto [right, left, down, up] = shifts<From>(x);
    return (right | left) | (down | up);
  }
  /// Leaves the top bit of the odd word unused.
  [[nodiscard]] Word spread(int from, Word x) const { return spread<0>(x << from); }
  [[nodiscard]] Set around(Set cells) const {
    return {{spread<1>(cells.side[1]), spread<0>(cells.side[0])}};
  }
  [[nodiscard]] Word beside(Spot spot) const { return spread(colour_of(spot), Set::bit(spot)); }
  /// The cells of `open` next to `spot`, as a word of the other colour.
  [[nodiscard]] Word exits(Set open, Spot spot) const {
    return beside(spot) & open.of(1 ^ colour_of(spot));
  }
  /// The lowest cell in a word of exits from `from`.
  static Spot first_exit(Word exits, Spot from) {
    return 2 * lowest_bit(exits) + (1 ^ colour_of(from));
  }
  /// Whether no cell is within reach of both. The mover wins ties, so the waiter itself counts.
  [[nodiscard]] bool separated(const State<Word>& state, const Split<Word>& split) const {
    return !(around(split.mover) & (split.waiter | Set::only(state.waiter))).any();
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
  [[nodiscard]] Split<Word> split(Set open, int mover_colour, Word mover, int waiter_colour,
                                  Word waiter) const {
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
  static Word take(Word wanted, Word& from) {
    wanted &= from;
    from ^= wanted;
    return wanted;
  }
  template <int A, int B>
  [[nodiscard]] Split<Word> flood(Set open, Word a, Word b) const {
    Set rest = open;
    Set mover;
    for (;; a = spread<1 - A>(a), b = spread<1 - B>(b)) {
      mover.side[A] |= a = take(a, rest.side[A]);
      b = take(b, rest.side[B]);
      mover.side[1 - A] |= a = take(spread<A>(a), rest.side[1 - A]);
      b = take(spread<B>(b), rest.side[1 - B]);
      if ((a | b) == 0) return {mover, open ^ rest ^ mover};
    }
  }

  int half_;
};

}  // namespace myosu::platforms
