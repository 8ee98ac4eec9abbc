// Binary trees as LeetCode writes them: level by level, with `null` for a missing child.
#pragma once

#include <array>

#include "check/input/values.hpp"

namespace myosu::check {

/// No function recurses, since a tree may be one long path.
struct BinaryTree {
  static constexpr int no_child = -1;
  struct Node {
    std::string value;
    std::int64_t depth = 0;
    std::array<int, 2> children{no_child, no_child};
  };
  std::vector<Node> nodes;  ///< level by level

  /// Nothing unless it is a list of integers and `null` in which each has a parent.
  static std::optional<BinaryTree> of(const Value& list);
  /// The Cartesian tree of values from left to right: of any stretch of them, one with the least
  /// `depth` is the root. So any depths give a tree, a tree's own depths give that tree, and equal
  /// ones give a balanced tree.
  static BinaryTree arranged(std::vector<Node> from_left);
  static BinaryTree complete(std::vector<Node> from_left);

  [[nodiscard]] Value as_list() const;
  /// The indices of its nodes from left to right.
  [[nodiscard]] std::vector<int> in_order() const;
  /// In ASCII, the root at the top.
  [[nodiscard]] std::string drawing() const;
};

}  // namespace myosu::check
