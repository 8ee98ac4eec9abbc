// Finds the moves of a win after a search by layers, which has no room to keep its old layers.
//
// Each layer leaves a Bloom filter of a few bytes a position. The trace starts at the cleared board
// and takes moves back, to positions that the filters contain. Each move is checked against the
// rules, so a false positive only costs a detour.
#pragma once

#include <set>

#include "games/shisen/batch.hpp"
#include "games/shisen/layer.hpp"

namespace myosu::shisen {

class Trail {
 public:
  /// Both must outlive this.
  Trail(const PackedDeal& deal, Budget& budget) : deal_(deal), budget_(budget) {}

  /// Takes each sealed layer in turn, from the one after the first move.
  void add(const Layer& layer);
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// What `add` would take.
  [[nodiscard]] std::size_t bytes_for(const Layer& layer) const;
  /// A win, once the last layer is one move from the end. Nothing if the detours are too many.
  std::optional<std::vector<Pair>> trace(Batch& batch);

 private:
  using Filter = std::vector<Word64>;

  bool reaches(Packed position, std::size_t moves, Batch& batch);

  const PackedDeal& deal_;
  Budget& budget_;
  std::vector<Filter> filters_;
  std::size_t bytes_ = 0;
  std::set<std::pair<Word64, Word64>> tried_;
  std::vector<Pair> line_;
};

}  // namespace myosu::shisen
