// The dealer plays the shuffled board itself. Whenever it needs a move, it swaps the faces of tiles
// that are still there. The moves before did not depend on those faces, so its game stays a win.
#include "games/shisen/dealer.hpp"

#include <algorithm>

#include "games/shisen/lures.hpp"
#include "games/shisen/squares.hpp"

namespace myosu::shisen {
namespace {

class Dealer {
 public:
  Dealer(const Layout& start, Lean lean, Random& random, Budget& budget)
      : stock_(start, random, budget),
        now_(stock_.now),
        lean_(lean),
        random_(random),
        budget_(budget) {
    if (lean.hardness <= 0 || lean.careful) return;
    if (lean.squares) {
      squares_.lay(stock_, lean.hardness);
    } else {
      knots_ = lay_knots(stock_, lean.hardness);
    }
  }

  // It keeps the keys until it gets to the knots, and only then decides what is where in those.
  std::optional<Deal> play() {
    while (now_.left() > 0) {
      if (!play_free_tiles() && !open_a_knot()) return {};
    }
    Deal deal{stock_.start, line_};
    for (int tile = 0; tile < now_.tiles(); ++tile) deal.layout.set_face(tile, now_.face(tile));
    return deal;
  }

 private:
  void remove(Pair pair) {
    stock_.remove(pair);
    line_.push_back(pair);
  }

  bool play_free_tiles() {
    if (lean_.careful) return force(loneliest_pair());
    return (random_.percent(-lean_.hardness) && play_four()) || play_pairs() ||
           force(stock_.linked_pair());
  }

  // Listing is slow where the moves are many, so one list serves for several.
  bool play_pairs() {
    constexpr std::size_t moves_a_removal = 16;
    std::vector<Pair> moves;
    now_.list_moves(moves);
    budget_.spend(stock_.free().size() + moves.size());
    std::erase_if(moves, [&](Pair pair) {
      return stock_.reserved(pair.a) || stock_.reserved(pair.b) || squares_.seals_one(now_, pair);
    });
    if (moves.empty()) return false;
    std::ranges::sort(moves);
    for (std::size_t i = 0; i <= moves.size() / moves_a_removal; ++i) {
      const Pair pair = random_.pick(moves);
      if (now_.present(pair.a) && now_.present(pair.b) && now_.linked(pair)) remove(pair);
    }
    return true;
  }

  bool force(const Tiles& pair) {
    if (pair.size() < 2) return false;
    stock_.give(pair, now_.face(pair[0]));
    remove({pair[0], pair[1]});
    return true;
  }

  // The tile with the fewest partners goes first, before others use those up.
  Tiles loneliest_pair() {
    Tiles tiles = stock_.free();
    random_.shuffle(tiles);
    Tiles best;
    std::size_t fewest = SIZE_MAX;
    for (auto tile = tiles.begin(); tile != tiles.end() && fewest > 1; ++tile) {
      budget_.spend(tiles.size());
      Tiles partners = tiles;
      std::erase_if(partners,
                    [&](int other) { return other == *tile || !now_.linked({*tile, other}); });
      if (partners.empty() || partners.size() >= fewest) continue;
      best = {*tile, partners[0]};
      fewest = partners.size();
    }
    return best;
  }

  // Four tiles that are all linked can be paired in any way, so they forgive mistakes.
  bool play_four() {
    const Tiles four = stock_.linked_group(4, true);
    const auto donor = std::ranges::find_if(
        stock_.free(), [&](int tile) { return now_.left_of(now_.face(tile)) >= 4; });
    if (four.size() < 4 || donor == stock_.free().end()) return false;
    stock_.give(four, now_.face(*donor));
    remove({four[0], four[1]});
    if (now_.linked({four[2], four[3]})) remove({four[2], four[3]});
    return true;
  }

  // If none can be tied and opened, one is given up, and its tiles are played like the rest.
  bool open_a_knot() {
    if (knots_.empty()) return false;
    for (auto knot = knots_.begin(); knot != knots_.end(); ++knot) {
      const std::vector<Pair> line = knot->arrange(now_, lean_.hardness / 40, random_, budget_);
      if (line.empty()) continue;
      for (const Pair pair : line) remove(pair);
      knots_.erase(knot);
      return true;
    }
    stock_.release(knots_.back().tiles());
    for (const Pair keys : knots_.back().keys()) stock_.release({keys.a, keys.b});
    knots_.pop_back();
    return true;
  }

  Stock stock_;
  Layout& now_;
  Lean lean_;
  Random& random_;
  Budget& budget_;
  std::vector<Knot> knots_;
  Squares squares_;
  std::vector<Pair> line_;
};

}  // namespace

std::optional<Deal> make_winnable(const Layout& start, Lean lean, Random& random, Budget& budget) {
  return Dealer(start, lean, random, budget).play();
}

}  // namespace myosu::shisen
