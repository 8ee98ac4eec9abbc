#include "input/cut.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace myosu::structure {
namespace {

using Indices = Cut::Indices;

class Cutter {
 public:
  Cutter(const Schema& schema, const Cut& cut, Node& instance)
      : schema_(schema),
        shapes_(schema.shapes),
        cut_(cut),
        count_(cut.to - cut.from),
        nodes_(schema.collect(instance, schema.dimensions[cut.dimension].scope)),
        size_(schema.size_of(cut.dimension, nodes_)) {
    for (const Shape& shape : shapes_) {
      if (shape.indexes == cut.dimension) base_ = std::min(base_, shape.base);
    }
  }

  bool run() {
    if (cut_.to > size_) return false;
    for (int shape = 0; shape < std::ssize(shapes_); ++shape) {
      for (Node* list : shapes_[shape].type == Shape::Type::list ? nodes_[shape] : Nodes())
        choose_items(shape, *list);
    }
    renumber();
    // Children before parents: erasing items moves the nodes below them.
    for (int shape = static_cast<int>(shapes_.size()); shape-- > 0;) {
      for (Node* node : nodes_[shape]) {
        if (!shorten(shape, *node)) return false;
      }
    }
    return true;
  }

 private:
  [[nodiscard]] bool doomed(std::int64_t index) const {
    return index - base_ >= cut_.from && index - base_ < cut_.to;
  }

  std::int64_t survivor(std::int64_t index) {
    std::int64_t root = index;
    while (merged_.contains(root)) root = merged_[root];
    while (index != root) index = std::exchange(merged_[index], root);
    return root;
  }

  bool contract(std::int64_t a, std::int64_t b) {
    a = survivor(a);
    b = survivor(b);
    if (a == b || (!doomed(a) && !doomed(b))) return false;
    doomed(a) ? merged_[a] = b : merged_[b] = a;
    return true;
  }

  [[nodiscard]] bool holds_parents(const Shape& list) const {
    const Shape& item = shapes_[list.item()];
    return (item.children.empty() ? item : shapes_[item.children.begin()->second]).indexes ==
           cut_.dimension;
  }

  // Marks the items that go because of the indices in them.
  void choose_items(int shape, Node& list) {
    const Shape& own = shapes_[shape];
    if (own.item() < 0) return;
    const auto ends = schema_.edge_ends(shape, cut_.dimension);
    const bool member = own.dimension == cut_.dimension;
    if (cut_.indices == Indices::contract && ends) {
      const auto end_of = [&](const Node& edge, bool second) {
        return edge.items.at(second ? ends->second : ends->first).value();
      };
      by_marks_.insert(shape);
      for (const Node& edge : list.items) {
        if (contract(end_of(edge, false), end_of(edge, true))) marked_.insert(&edge);
      }
      std::set<std::pair<std::int64_t, std::int64_t>> edges;
      for (const Node& edge : list.items) {
        const std::int64_t a = survivor(end_of(edge, false));
        const std::int64_t b = survivor(end_of(edge, true));
        if (!member && (a == b || !edges.insert(std::minmax(a, b)).second)) marked_.insert(&edge);
      }
    } else if (cut_.indices == Indices::contract && member && holds_parents(own)) {
      // A list of parents: position i holds the other end of vertex i's edge.
      std::int64_t vertex = base_ - own.offset;
      for (Node& item : list.items) {
        const Node& parent = item.items.empty() ? item : item.items[0];
        if (doomed(vertex) && parent.integer()) contract(vertex, parent.value());
        ++vertex;
      }
    } else if (cut_.indices == Indices::drop && !member) {
      for (Node& item : list.items) {
        const std::vector<Nodes> inside = schema_.collect(item, own.item());
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
          const bool direct =
              shapes_[i].indexes == cut_.dimension && shapes_[i].scope == own.item();
          if (direct && !inside[i].empty() && doomed(inside[i][0]->value())) marked_.insert(&item);
        }
      }
    }
  }

  void renumber() {
    for (std::size_t shape = 0; cut_.indices != Indices::rank && shape < shapes_.size(); ++shape) {
      for (Node* node : shapes_[shape].indexes == cut_.dimension ? nodes_[shape] : Nodes()) {
        std::int64_t index = survivor(node->value());
        if (cut_.indices != Indices::keep && index - base_ >= cut_.from) {
          index = std::max({index - count_, base_ + cut_.from - 1, std::int64_t{base_}});
        }
        node->text = std::to_string(std::min(index, size_ - count_ + shapes_[shape].reach));
      }
    }
  }

  bool shorten(int shape, Node& node) {
    const Shape& own = shapes_[shape];
    if (own.dimension != cut_.dimension || by_marks_.contains(shape)) {
      if (own.type != Shape::Type::list || marked_.empty()) return true;
      std::vector<Node> kept;
      for (Node& item : node.items) {
        if (!marked_.contains(&item)) kept.push_back(std::move(item));
      }
      node.items = std::move(kept);
    } else if (!own.has_length()) {
      node.text = std::to_string(node.value() - count_);
    } else if (node.length() < count_) {
      return false;
    } else {
      const std::int64_t from =
          std::clamp<std::int64_t>(cut_.from + own.offset, 0, node.length() - count_);
      if (node.leaf()) {
        node.text = utf8::utf32to8(utf8::utf8to32(node.text).erase(from, count_));
      } else {
        node.items.erase(node.items.begin() + from, node.items.begin() + from + count_);
      }
    }
    return true;
  }

  const Schema& schema_;
  const std::vector<Shape>& shapes_;
  Cut cut_;
  std::int64_t count_;
  std::vector<Nodes> nodes_;
  std::int64_t size_;
  int base_ = 1;
  std::unordered_map<std::int64_t, std::int64_t> merged_;
  std::unordered_set<const Node*> marked_;
  std::set<int> by_marks_;
};

}  // namespace

void close_ranks(const Nodes& nodes, std::int64_t first) {
  std::map<std::int64_t, std::int64_t> rank;
  for (const Node* node : nodes) rank[node->value()] = 0;
  for (auto& [value, place] : rank) place = first++;
  for (Node* node : nodes) node->text = std::to_string(rank[node->value()]);
}

bool apply(const Schema& schema, const Cut& cut, Node& root) {
  const int scope = schema.dimensions[cut.dimension].scope;
  Node& instance = *schema.collect(root)[scope].at(cut.instance);
  if (!Cutter(schema, cut, instance).run()) return false;
  if (cut.indices == Indices::rank) {
    const std::vector<Nodes> nodes = schema.collect(instance, scope);
    for (std::size_t shape = 0; shape < nodes.size(); ++shape) {
      if (schema.shapes[shape].indexes == cut.dimension)
        close_ranks(nodes[shape], schema.shapes[shape].base);
    }
  }
  return schema.settle(root);
}

}  // namespace myosu::structure
