// What a case should look like, as far as its format allows.
#pragma once

#include <span>

#include "check/spec/model/format.hpp"

namespace myosu::format {

/// How the values of one variable run.
enum class Distribution : std::uint8_t {
  uniform,
  high,
  low,
  rising,
  falling,
  same,
  ends,     ///< at and next to the bounds
  few,      ///< many ties
  runs,     ///< a value tends to repeat the last
  skewed,   ///< nearly all one value
  spread,   ///< as many short numbers as long ones
  special,  ///< constants, powers, and values that came earlier
  winding,  ///< one long corridor through a grid
  simplest,
};

enum class GraphShape : std::uint8_t { any, path, star, random_tree };

/// A variable, and a value that it should have at least once.
struct Pin {
  int variable = none;
  std::int64_t value = 0;
};

struct Style {
  enum class Sizes : std::uint8_t { random, largest, smallest };
  /// No case has many more values and letters than this.
  static constexpr std::int64_t most_cells = 4'000'000;

  Sizes sizes = Sizes::random;
  /// A size is no more than this above its lower bound.
  std::int64_t size_reach = 8;
  /// A value is no further than this from the one nearest to 0.
  Wide value_reach = infinite;
  std::int64_t cells = most_cells;
  /// Of the largest sizes.
  double fraction = 1;
  /// Many test cases that share the room, or as few as possible.
  bool many = true;
  /// For all lists, in place of a random one for each.
  std::optional<Distribution> distribution;
  std::optional<GraphShape> graph;
  /// For Habit::winding: the rank of a corridor's cells, and how far a wall's is from it.
  int corridor = 0;
  int wall = 1;
  std::span<const std::int64_t> constants;
  std::optional<Pin> pinned;
  /// The choice of `either` that all rows but the last few take.
  std::optional<int> main_choice;

  /// An input to follow wherever that is legal,
  const Data* model = nullptr;
  /// but for this many in a thousand of its values.
  int changes = 0;
  /// For the first values in turn, how far from the simplest each is. The builder extends it to all
  /// values, and notes in `choices` how many each could have had.
  std::vector<int>* script = nullptr;
  std::vector<int>* choices = nullptr;
};

}  // namespace myosu::format
