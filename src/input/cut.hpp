// Deletes positions along a dimension, from every list and string that shares it.
#pragma once

#include <array>

#include "input/schema.hpp"

namespace myosu::structure {

struct Cut {
  /// What becomes of the indices into the dimension.
  enum class Indices : std::uint8_t {
    keep,      ///< as they are, unless past the new end
    shift,     ///< follow their positions; those of deleted ones go to the position before
    drop,      ///< likewise, but items that name a deleted position go too
    contract,  ///< a deleted vertex merges into a neighbour, so a tree stays a tree
    rank,      ///< close ranks, so a permutation stays one
  };
  static constexpr std::array all_ways{Indices::contract, Indices::keep, Indices::shift,
                                       Indices::drop, Indices::rank};

  int dimension = 0;
  std::size_t instance = 0;
  std::int64_t from = 0;
  std::int64_t to = 0;
  Indices indices = Indices::keep;
};

/// False if the result would be inconsistent.
bool apply(const Schema& schema, const Cut& cut, Node& root);
/// Replaces each value by `first` plus its rank among the distinct values.
void close_ranks(const Nodes& nodes, std::int64_t first);

}  // namespace myosu::structure
