// What the samples' trees have in common: the type and range at each place, which numbers count
// which lists and strings, and which are indices into them.
#pragma once

#include <map>

#include "input/node.hpp"

namespace myosu::structure {

using Nodes = std::vector<Node*>;

/// One place in the tree. All items of a list are one place.
struct Shape {
  enum class Type : std::uint8_t { integer, text, opaque, tuple, list };
  Type type = Type::opaque;
  int scope = 0;  ///< the nearest shape at or above it that is a list's item, or the root
  int parent = 0;
  /// By a tuple's size and the position in it. A list's item is at {0, 0}.
  std::map<std::pair<std::size_t, std::size_t>, int> children;
  std::int64_t low = INT64_MAX;  ///< of its values, or of its lengths
  std::int64_t high = INT64_MIN;
  std::vector<std::string> seen;  ///< some of its values, the simplest first
  std::u32string alphabet;
  bool frozen = false;  ///< it decides what the rest of its line means

  int dimension = -1;  ///< its value or length is that dimension plus `offset`
  int offset = 0;
  int indexes = -1;  ///< its values run from `base` to that dimension plus `reach`
  int base = 0;
  int reach = 0;

  [[nodiscard]] bool has_length() const { return type == Type::text || type == Type::list; }
  [[nodiscard]] int item() const {
    return type == Type::list && !children.empty() ? children.begin()->second : -1;
  }
};

/// A size that numbers and lengths share, once in each instance of `scope`.
struct Dimension {
  int scope = 0;
  std::vector<int> members;
  bool governs = false;  ///< some member has a length
};

class Schema {
 public:
  explicit Schema(std::vector<Node>& samples);

  std::vector<Shape> shapes;
  std::vector<Dimension> dimensions;

  /// The nodes at and below `node`, which has the shape `top`, for each shape.
  [[nodiscard]] std::vector<Nodes> collect(Node& node, int top = 0) const;
  /// From the nodes of one instance of its scope. Lengths come before numbers. -1 if they differ.
  [[nodiscard]] std::int64_t size_of(int dimension, const std::vector<Nodes>& nodes) const;
  /// If the items of a list join two indices into `dimension`, their positions in the item.
  [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> edge_ends(int list,
                                                                             int dimension) const;
  /// Makes every count agree with what it counts. False if lengths or indices contradict it.
  bool settle(Node& root) const;

 private:
  // For each instance of a scope, each shape's one value or length, and its largest value.
  struct Survey;
  int describe(const Nodes& nodes, int parent, bool is_item);
  void gather(Node& node, int shape, std::vector<Nodes>& nodes) const;
  [[nodiscard]] bool within(int shape, int scope) const;
  void join(int shape, int other, int offset, int scope);
  void link_counts(int scope, const Survey& survey);
  void link_lengths(int scope, const Survey& survey);
  void link_indices(int scope, const Survey& survey, std::vector<double>& tightness);
};

}  // namespace myosu::structure
