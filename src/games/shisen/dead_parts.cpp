#include "games/shisen/dead_parts.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"

namespace myosu::shisen {
namespace {

bool has(const std::vector<Word64>& set, int tile) {
  return (set[tile / 64] >> tile % 64 & 1) != 0;
}
void add(std::vector<Word64>& set, int tile) { set[tile / 64] |= Word64{1} << tile % 64; }

// From the back, so that nothing slides. Adds the faces of those tiles to `faces`.
void remove_with_all_behind(Layout& layout, int tile, std::vector<int>& faces) {
  if (layout.behind(tile) != Layout::none)
    remove_with_all_behind(layout, layout.behind(tile), faces);
  faces.push_back(layout.face(tile));
  layout.remove(tile);
}

}  // namespace

DeadParts::DeadParts(const Layout& settled, Effort effort, Budget& budget)
    : effort_(effort), budget_(budget), settled_(settled), needing_gone_(settled.tiles()) {}

bool DeadParts::Pattern::holds_in(const Layout& now) const {
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if ((now.key()[i] & mask[i]) != present[i]) return false;
  }
  return true;
}

std::size_t DeadParts::Hash::operator()(const std::vector<Word64>& key) const {
  Word64 hash = 0;
  for (const Word64 word : key) hash = Random(hash ^ word).next();
  return static_cast<std::size_t>(hash);
}

bool DeadParts::affordable() const {
  return effort_ == Effort::full || (effort_ == Effort::sparing && credit_ > 0);
}

// Where no part is ever met again, this takes a tenth of the search.
void DeadParts::spend(int nodes) {
  credit_ -= std::int64_t{9} * nodes;
  budget_.spend(nodes);
}

bool DeadParts::completed(const Layout& now, Pair last) {
  constexpr int reward = 8;
  ++credit_;
  for (const int tile : {last.a, last.b}) {
    for (const std::size_t index : needing_gone_[tile]) {
      if (!patterns_[index].holds_in(now)) continue;
      blamed_ = index;
      credit_ += reward;
      return true;
    }
  }
  return false;
}

// Takes away `face`, and then whatever might move or go without it. The rest is a part with no
// move.
void DeadParts::peel(Layout& layout, int face) {
  std::vector<int> faces{face};
  std::vector<Pair> moves;
  do {
    const int before = layout.left();
    while (!faces.empty()) {
      const int next = faces.back();
      faces.pop_back();
      for (int tile = 0; next != Layout::none && layout.left_of(next) > 0; ++tile) {
        if (layout.face(tile) == next && layout.present(tile))
          remove_with_all_behind(layout, tile, faces);
      }
    }
    moves.clear();
    layout.list_moves(moves);
    spend(1 + (before - layout.left()) / 3);
    for (const Pair pair : moves) faces.push_back(layout.face(pair.a));
  } while (!faces.empty());
}

void DeadParts::learn_from(const Layout& now) {
  constexpr int most_tiles = 48;  // a larger part is seldom met again
  blamed_.reset();
  if (!affordable()) return;
  peel(part_ = now, Layout::none);
  for (int face = 0; face < now.faces(); ++face) {
    if (part_.left_of(face) == 0) continue;
    peel(trial_ = part_, face);
    if (trial_.left() > 0) std::swap(part_, trial_);
  }
  if (part_.left() > 0 && part_.left() <= most_tiles) remember(now);
}

void DeadParts::cut_out(const Layout& now, const Pattern& core) {
  part_ = now;
  for (int tile = 0; tile < now.tiles(); ++tile) {
    if (!now.present(tile) || now.behind(tile) != Layout::none) continue;
    for (int last = tile; last != Layout::none && !has(core.present, last); last = now.ahead(last))
      part_.remove(last);
  }
  outside_.resize(now.faces());
  for (int face = 0; face < now.faces(); ++face)
    outside_[face] = now.left_of(face) - part_.left_of(face);
  spend(1 + now.tiles() / 64);
}

// One tile outside is used up once its face has an even number in the part. More never are.
bool DeadParts::loses_loosely(int& nodes_left) {
  if (part_.left() == 0 || nodes_left-- <= 0) return false;
  if (!seen_.emplace(part_.key().begin(), part_.key().end()).second) return true;
  spend(1);
  for (int tile = 0; tile < part_.tiles(); ++tile) {
    const int face = part_.face(tile);
    const bool partnered =
        outside_[face] > 1 || (outside_[face] == 1 && part_.left_of(face) % 2 == 1);
    if (!partnered || !part_.present(tile) || !part_.exposed(tile)) continue;
    part_.remove(tile);
    const bool lost = loses_loosely(nodes_left);
    part_.restore(tile);
    if (!lost) return false;
  }
  std::vector<Pair> moves;
  part_.list_moves(moves);
  std::ranges::sort(moves);
  return std::ranges::all_of(moves, [&](Pair pair) {
    part_.remove(pair);
    const bool lost = loses_loosely(nodes_left);
    part_.restore(pair);
    return lost;
  });
}

bool DeadParts::was_dead(const Layout& now) {
  int most_nodes = 300;
  if (!blamed_) return false;
  if (patterns_[*blamed_].holds_in(now)) return true;
  const std::size_t core = *std::exchange(blamed_, std::nullopt);
  // A part that was just found is followed back at any price, for that is where it pays.
  if (!std::exchange(fresh_, false) && !affordable()) return false;
  cut_out(now, patterns_[core]);
  seen_.clear();
  if (!loses_loosely(most_nodes)) return false;
  remember(now);
  return true;
}

// The proof needs the part's tiles, none that has gone from ahead of them, and no more partners.
void DeadParts::remember(const Layout& now) {
  constexpr std::size_t most_patterns = 512;
  if (patterns_.size() == most_patterns) {
    patterns_.clear();
    for (std::vector<std::size_t>& list : needing_gone_) list.clear();
  }
  const std::vector<Word64> present(part_.key().begin(), part_.key().end());
  Pattern pattern{present, present};
  for (int tile = 0; tile < now.tiles(); ++tile) {
    const int face = now.face(tile);
    const bool scarce = part_.left_of(face) > 0 && now.left_of(face) - part_.left_of(face) < 2;
    if (scarce && !now.present(tile)) add(pattern.mask, tile);
    for (int ahead = tile; part_.present(tile) && ahead != Layout::none;
         ahead = settled_.ahead(ahead))
      add(pattern.mask, ahead);
  }
  for (int tile = 0; tile < now.tiles(); ++tile) {
    if (has(present, tile)) pattern.bystanders &= ~only_face(now.face(tile));
    if (has(pattern.mask, tile) && !has(present, tile))
      needing_gone_[tile].push_back(patterns_.size());
  }
  blamed_ = patterns_.size();
  fresh_ = true;
  patterns_.push_back(std::move(pattern));
}

}  // namespace myosu::shisen
