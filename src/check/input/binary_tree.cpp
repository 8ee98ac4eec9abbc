#include "check/input/binary_tree.hpp"

#include <algorithm>
#include <bit>

#include "check/input/text.hpp"

namespace myosu::check {

std::optional<BinaryTree> BinaryTree::of(const Value& list) {
  BinaryTree tree;
  if (list.kind != Value::Kind::list) return {};
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const Value& item = list.items[i];
    if (is_null(item)) continue;
    if (!item.integer() || (i > 0 && (i - 1) / 2 >= tree.nodes.size())) return {};
    Node node{item.text};
    if (i > 0) {
      Node& parent = tree.nodes[(i - 1) / 2];
      parent.children.at((i - 1) % 2) = static_cast<int>(tree.nodes.size());
      node.depth = parent.depth + 1;
    }
    tree.nodes.push_back(std::move(node));
  }
  return tree;
}

BinaryTree BinaryTree::arranged(std::vector<Node> from_left) {
  // Among equals, the place that the highest power of two divides lies nearest the middle.
  const auto rank = [&](int at) {
    return std::pair(from_left[at].depth, -std::countr_zero(static_cast<unsigned>(at) + 1));
  };
  std::vector<int> right_edge;
  for (int at = 0; at < std::ssize(from_left); ++at) {
    from_left[at].children = {no_child, no_child};
    for (; !right_edge.empty() && rank(at) < rank(right_edge.back()); right_edge.pop_back())
      from_left[at].children[0] = right_edge.back();
    if (!right_edge.empty()) from_left[right_edge.back()].children[1] = at;
    right_edge.push_back(at);
  }
  BinaryTree tree;
  if (from_left.empty()) return tree;
  tree.nodes.reserve(from_left.size());
  tree.nodes.push_back(std::move(from_left[right_edge[0]]));
  tree.nodes[0].depth = 0;
  for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
    for (int& child : tree.nodes[i].children) {
      if (child == no_child) continue;
      tree.nodes.emplace_back(std::move(from_left[child])).depth = tree.nodes[i].depth + 1;
      child = static_cast<int>(tree.nodes.size()) - 1;
    }
  }
  return tree;
}

BinaryTree BinaryTree::complete(std::vector<Node> from_left) {
  BinaryTree tree =
      of({.kind = Value::Kind::list, .items = std::vector(from_left.size(), Value{.text = "0"})})
          .value();
  std::size_t next = 0;
  for (const int at : tree.in_order()) tree.nodes[at].value = std::move(from_left[next++].value);
  return tree;
}

Value BinaryTree::as_list() const {
  Value list{Value::Kind::list};
  if (nodes.empty()) return list;
  list.items.push_back({.text = nodes[0].value});
  for (const Node& node : nodes) {
    for (const int child : node.children)
      list.items.push_back({.text = child == no_child ? "null" : nodes[child].value});
  }
  while (is_null(list.items.back())) list.items.pop_back();
  return list;
}

std::vector<int> BinaryTree::in_order() const {
  std::vector<int> order;
  std::vector<int> above;
  for (int at = nodes.empty() ? no_child : 0; at != no_child || !above.empty();) {
    for (; at != no_child; at = nodes[at].children[0]) above.push_back(at);
    order.push_back(above.back());
    at = nodes[above.back()].children[1];
    above.pop_back();
  }
  return order;
}

// Each node has columns of its own, with one more on each side for its branches.
std::string BinaryTree::drawing() const {
  if (nodes.empty()) return "";
  std::vector<std::size_t> starts(nodes.size());
  std::size_t width = 0;
  for (const int at : in_order()) {
    starts[at] = width;
    width += nodes[at].value.size() + 1;
  }
  Strings rows(2 * nodes.back().depth + 1, std::string(width, ' '));
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const auto& [value, depth, children] = nodes[i];
    std::string& row = rows[2 * depth];
    row.replace(starts[i], value.size(), value);
    if (const int left = children[0]; left != no_child) {
      const std::size_t branch = starts[left] + nodes[left].value.size();
      rows[2 * depth + 1][branch] = '/';
      for (std::size_t at = branch + 1; at < starts[i]; ++at) row[at] = '_';
    }
    if (const int right = children[1]; right != no_child) {
      const std::size_t branch = starts[right] - 1;
      rows[2 * depth + 1][branch] = '\\';
      for (std::size_t at = starts[i] + value.size(); at < branch; ++at) row[at] = '_';
    }
  }
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return trimmed_lines(text) + "\n";
}

}  // namespace myosu::check
