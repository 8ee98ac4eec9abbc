#include "input/habits.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace myosu::structure {
namespace {

using Kind = Habits::Kind;
using Type = Shape::Type;

class Observer {
 public:
  Observer(const Schema& schema, Node& root) : schema_(schema), shapes_(schema.shapes) {
    const std::vector<Nodes> all = schema.collect(root);
    for (int shape = 0; shape < std::ssize(shapes_); ++shape) {
      for (Node* node : all[shape]) {
        const Type type = shapes_[shape].type;
        if (type != Type::opaque)
          traits.emplace(Kind::parity, shape,
                         (type == Type::integer ? node->value() : node->length()) & 1, 0);
        if (type == Type::list && shapes_[shape].item() >= 0) observe_list(shape, *node);
        if (type == Type::text && shapes_[shape].scope == 0) observe_letters(shape, {node});
        if (shapes_[shape].scope == shape && !node->leaf())
          observe_scope(shape, schema.collect(*node, shape));
      }
    }
  }

  std::set<Habits::Trait> traits;

 private:
  // How the single numbers of one line or case compare: l <= r, u != v, m >= n - 1.
  void observe_scope(int scope, const std::vector<Nodes>& nodes) {
    std::vector<int> numbers;
    for (int shape = 0; shape < std::ssize(shapes_); ++shape) {
      const Shape& own = shapes_[shape];
      if (own.type == Type::integer && own.scope == scope && nodes[shape].size() == 1) {
        for (const int other : numbers)
          traits.emplace(
              Kind::order, shape, other,
              std::clamp<std::int64_t>(nodes[shape][0]->value() - nodes[other][0]->value(), -2, 2));
        numbers.push_back(shape);
      }
      for (int id = 0; id < std::ssize(schema_.dimensions) && own.type == Type::list; ++id) {
        const auto ends =
            schema_.dimensions[id].scope == scope ? schema_.edge_ends(shape, id) : std::nullopt;
        for (const Node* list : ends ? nodes[shape] : Nodes())
          observe_graph(shape, *list, *ends, schema_.size_of(id, nodes));
      }
    }
  }

  void observe_graph(int shape, const Node& list, std::pair<std::size_t, std::size_t> ends,
                     std::int64_t vertices) {
    std::unordered_map<std::int64_t, std::int64_t> leader;
    const auto find = [&](std::int64_t vertex) {
      std::int64_t root = vertex;
      while (leader.contains(root)) root = leader[root];
      while (vertex != root) vertex = std::exchange(leader[vertex], root);
      return root;
    };
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    for (const Node& edge : list.items) {
      const std::int64_t a = edge.items.at(ends.first).value();
      const std::int64_t b = edge.items.at(ends.second).value();
      if (!edges.insert(std::minmax(a, b)).second) traits.emplace(Kind::same_edge, shape, 0, 0);
      find(a) == find(b) ? static_cast<void>(traits.emplace(Kind::cycle, shape, 0, 0))
                         : static_cast<void>(leader.emplace(find(a), find(b)));
    }
    if (std::ssize(leader) + 1 < vertices) traits.emplace(Kind::disconnected, shape, 0, 0);
  }

  // Whether each column of a list is sorted, distinct, or points only backwards.
  void observe_list(int shape, Node& list) {
    const std::vector<Nodes> columns = schema_.collect(list, shape);
    for (int column = shape + 1; column < std::ssize(shapes_); ++column) {
      const Shape& own = shapes_[column];
      const Nodes& nodes = columns[column];
      if (own.scope != shapes_[shape].item() || own.type >= Type::tuple) continue;
      std::set<std::string_view> distinct;
      for (std::int64_t i = 0; i < std::ssize(nodes); ++i) {
        if (!distinct.insert(nodes[i]->text).second) traits.emplace(Kind::repeat, column, 0, 0);
        if (own.indexes >= 0 && nodes[i]->value() > i + own.base)
          traits.emplace(Kind::looks_ahead, column, 0, 0);
        if (i == 0 || nodes[i]->text == nodes[i - 1]->text) continue;
        traits.emplace(Kind::rise, column,
                       own.type == Type::integer ? nodes[i]->value() > nodes[i - 1]->value()
                                                 : nodes[i]->text > nodes[i - 1]->text,
                       0);
      }
      if (own.type == Type::text) observe_letters(column, nodes);
    }
    std::set<std::string> items;
    for (const Node& item : list.items) {
      if (!items.insert(to_lines(item)).second) traits.emplace(Kind::repeat, shape, 0, 0);
    }
  }

  // A maze has exactly one start, and at least one exit.
  void observe_letters(int shape, const Nodes& nodes) {
    for (const char32_t letter : shapes_[shape].alphabet) {
      std::int64_t count = 0;
      for (const Node* node : nodes)
        count += letter < 0x80 ? std::ranges::count(node->text, static_cast<char>(letter)) : 0;
      traits.emplace(Kind::letter_count, shape, letter, std::min<std::int64_t>(count, 2));
    }
  }

  const Schema& schema_;
  const std::vector<Shape>& shapes_;
};

}  // namespace

Habits::Habits(const Schema& schema, std::vector<Node>& samples) : schema_(schema) {
  for (Node& sample : samples) seen_.merge(Observer(schema, sample).traits);
}

bool Habits::allow(Node& root) const {
  const std::vector<Nodes> all = schema_.collect(root);
  for (std::size_t shape = 0; shape < all.size(); ++shape) {
    const Shape& own = schema_.shapes[shape];
    for (const Node* node : all[shape]) {
      const std::int64_t measure = own.type == Type::integer ? node->value() : node->length();
      if (measure < own.low || measure > own.high) return false;
    }
  }
  return std::ranges::includes(seen_, Observer(schema_, root).traits);
}

}  // namespace myosu::structure
