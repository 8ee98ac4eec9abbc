#include "input/schema.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>
#include <utility>

namespace myosu::structure {
namespace {

using Type = Shape::Type;

constexpr std::int64_t absent = INT64_MIN;
constexpr std::int64_t ragged = INT64_MIN + 1;
constexpr std::size_t most_instances = 2000;

std::int64_t common(const Nodes& nodes, std::int64_t (Node::*measure)() const) {
  if (nodes.empty()) return absent;
  const std::int64_t first = (nodes[0]->*measure)();
  return std::ranges::all_of(nodes, [&](const Node* node) { return (node->*measure)() == first; })
             ? first
             : ragged;
}

bool looks_decimal(const Node* node) {
  return node->kind == Node::Kind::word &&
         (node->text.find_first_not_of("-.0123456789e") == std::string::npos ||
          node->text == "true" || node->text == "false");
}

void note_values(Shape& shape, const Nodes& nodes) {
  std::set<std::pair<std::size_t, std::string>> seen;
  std::set<char32_t> letters;
  for (const Node* node : nodes) {
    const std::int64_t measure = shape.type == Type::integer ? node->value() : node->length();
    shape.low = std::min(shape.low, measure);
    shape.high = std::max(shape.high, measure);
    if (!node->leaf()) continue;
    if (seen.size() < 500) seen.emplace(node->text.size(), node->text);
    for (const char32_t letter : utf8::utf8to32(node->text)) letters.insert(letter);
  }
  shape.seen.clear();
  for (const auto& [size, text] : seen) shape.seen.push_back(text);
  shape.alphabet.assign(letters.begin(), letters.end());
}

}  // namespace

struct Schema::Survey {
  struct Row {
    std::vector<std::int64_t> length, value, largest;
  };
  std::vector<Row> rows;

  [[nodiscard]] bool varies(int shape) const {
    return std::ranges::any_of(rows, [&](const Row& row) {
      return row.length[shape] != rows[0].length[shape] && row.length[shape] != absent;
    });
  }
  // Whether the length of `shape` is always `series` of `other` plus `offset`.
  [[nodiscard]] bool follows(int shape, std::vector<std::int64_t> Row::* series, int other,
                             int offset) const {
    bool witnessed = false;
    for (const Row& row : rows) {
      if (row.length[shape] == absent) continue;
      if (row.length[shape] == ragged || row.length[shape] - offset != (row.*series)[other])
        return false;
      witnessed = true;
    }
    return witnessed;
  }
};

Schema::Schema(std::vector<Node>& samples) {
  Nodes roots;
  for (Node& sample : samples) roots.push_back(&sample);
  describe(roots, 0, false);
  std::vector<Nodes> all(shapes.size());
  for (Node* root : roots) gather(*root, 0, all);

  std::map<int, Survey> surveys;
  for (int scope = 0; scope < std::ssize(shapes); ++scope) {
    for (std::size_t i = 0; shapes[scope].scope == scope && i < all[scope].size();
         i += all[scope].size() / most_instances + 1) {
      Survey::Row& row = surveys[scope].rows.emplace_back();
      for (const Nodes& nodes : collect(*all[scope][i], scope)) {
        row.length.push_back(common(nodes, &Node::length));
        row.value.push_back(common(nodes, &Node::value));
        row.largest.push_back(nodes.empty() ? absent
                                            : std::ranges::max(nodes, {}, &Node::value)->value());
      }
    }
  }
  // Inner counts come first: with one test case in every sample, its lists look uniform outside
  // too.
  for (auto entry = surveys.rbegin(); entry != surveys.rend(); ++entry)
    link_counts(entry->first, entry->second);
  for (std::size_t shape = 0; shape < shapes.size(); ++shape)
    note_values(shapes[shape], all[shape]);
  for (const auto& [scope, survey] : surveys) link_lengths(scope, survey);
  std::vector<double> tightness(shapes.size());
  for (const auto& [scope, survey] : surveys) link_indices(scope, survey, tightness);
}

int Schema::describe(const Nodes& nodes, int parent, bool is_item) {
  const auto id = static_cast<int>(shapes.size());
  Shape shape{.scope = is_item || id == 0 ? id : shapes[parent].scope, .parent = parent};
  const auto all = [&](const auto& holds) { return std::ranges::all_of(nodes, holds); };
  const Node::Kind kind = nodes[0]->kind;
  if (!all([&](const Node* node) { return node->kind == kind; })) {
    shape.frozen = true;
  } else if (nodes[0]->leaf()) {
    const bool digits = all([](const Node* node) {
      return node->text.find_first_not_of("0123456789") == std::string::npos;
    });
    shape.type = all([](const Node* node) { return node->integer().has_value(); }) ? Type::integer
                 : all(looks_decimal) && !digits                                   ? Type::opaque
                                                                                   : Type::text;
    shape.frozen = nodes[0]->line;
  } else {
    // A short JSON list that always has one length is a record, such as [from, to, cost].
    const std::int64_t length = common(nodes, &Node::length);
    const bool record = !nodes[0]->line && nodes.size() > 2 && length > 0 &&
                        length <= (is_item ? 4 : 2) && nodes[0]->items[0].leaf();
    shape.type = kind == Node::Kind::tuple || record ? Type::tuple : Type::list;
  }
  note_values(shape, nodes);
  shapes.push_back(shape);

  std::map<std::pair<std::size_t, std::size_t>, Nodes> below;
  for (Node* node : nodes) {
    for (std::size_t i = 0; shape.type >= Type::tuple && i < node->items.size(); ++i) {
      below[shape.type == Type::list ? std::pair<std::size_t, std::size_t>()
                                     : std::pair(node->items.size(), i)]
          .push_back(&node->items[i]);
    }
  }
  for (const auto& [place, items] : below) {
    const int child = describe(items, id, shape.type == Type::list);
    shapes[id].children[place] = child;
    if (shape.type == Type::tuple && shape.low != shape.high && place.second == 0)
      shapes[child].frozen = true;
  }
  return id;
}

void Schema::gather(Node& node, int shape, std::vector<Nodes>& nodes) const {
  nodes[shape].push_back(&node);
  const bool list = shapes[shape].type == Type::list;
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    const auto child =
        list ? shapes[shape].children.begin() : shapes[shape].children.find({node.items.size(), i});
    if (child != shapes[shape].children.end()) gather(node.items[i], child->second, nodes);
  }
}

std::vector<Nodes> Schema::collect(Node& node, int top) const {
  std::vector<Nodes> nodes(shapes.size());
  gather(node, top, nodes);
  return nodes;
}

bool Schema::within(int shape, int scope) const {
  while (shape > scope) shape = shapes[shape].parent;
  return shape == scope;
}

void Schema::join(int shape, int other, int offset, int scope) {
  if (shapes[other].dimension < 0) {
    shapes[other].dimension = static_cast<int>(dimensions.size());
    dimensions.push_back({scope, {other}});
  }
  Dimension& dimension = dimensions[shapes[other].dimension];
  dimension.governs = dimension.governs || shapes[shape].has_length();
  if (shape == other) return;
  shapes[shape].dimension = shapes[other].dimension;
  shapes[shape].offset = shapes[other].offset + offset;
  dimension.members.push_back(shape);
}

void Schema::link_counts(int scope, const Survey& survey) {
  const auto count = static_cast<int>(shapes.size());
  const auto is_number = [&](int shape) {
    return shapes[shape].type == Type::integer && shapes[shape].scope == scope &&
           !shapes[shape].frozen;
  };
  for (const int offset : {0, -1, 1}) {
    for (int shape = 0; shape < count; ++shape) {
      Shape& own = shapes[shape];
      for (int number = 0; number < count && within(shape, scope) && !own.frozen; ++number) {
        if (number == shape || !is_number(number) ||
            !survey.follows(shape, &Survey::Row::value, number, offset))
          continue;
        // Constants agree by chance. A row of digits reads as a number until its length gives it
        // away.
        const bool telling = survey.varies(shape) || shapes[number].low >= 4;
        if (own.type == Type::integer && offset == 0 && telling && own.low >= 0 &&
            own.dimension < 0)
          own.type = Type::text;
        if (!own.has_length() || (!telling && (offset != 0 || own.type == Type::text))) continue;
        if (own.dimension < 0) {
          join(shape, number, offset, scope);
        } else if (shapes[number].dimension < 0 && own.offset == offset &&
                   dimensions[own.dimension].scope == scope) {
          join(number, shape, -offset, scope);
        }
      }
    }
  }
}

void Schema::link_lengths(int scope, const Survey& survey) {
  for (int shape = 0; shape < std::ssize(shapes); ++shape) {
    const Shape& own = shapes[shape];
    if (own.dimension >= 0 || own.frozen || !within(shape, scope)) continue;
    if (own.type == Type::integer && own.scope == scope && shape != scope)
      join(shape, shape, 0, scope);
    if (!own.has_length() || !survey.follows(shape, &Survey::Row::length, shape, 0)) continue;
    for (int other = 0; other < shape && own.dimension < 0; ++other) {
      if (!shapes[other].has_length() || shapes[other].dimension < 0 ||
          dimensions[shapes[other].dimension].scope != scope)
        continue;
      for (const int offset : {0, -1, 1}) {
        const bool telling = survey.varies(shape) || (offset == 0 && own.low >= 4);
        if (telling && survey.follows(shape, &Survey::Row::length, other, offset))
          join(shape, other, offset, scope);
      }
    }
    if (own.dimension < 0) join(shape, shape, 0, scope);
  }
}

// An index stays within a dimension and comes near its end. Of several, the nearest is taken.
void Schema::link_indices(int scope, const Survey& survey, std::vector<double>& tightness) {
  for (int shape = 0; shape < std::ssize(shapes); ++shape) {
    Shape& own = shapes[shape];
    if (own.type != Type::integer || own.frozen || own.low < 0 || !within(shape, scope) ||
        (own.dimension >= 0 && dimensions[own.dimension].governs))
      continue;
    const bool single = own.scope == scope;
    for (int id = 0; id < std::ssize(dimensions); ++id) {
      const Dimension& dimension = dimensions[id];
      if (dimension.scope != scope || (single && !dimension.governs)) continue;
      const int leader = dimension.members[0];
      const int base = own.low == 0 ? 0 : 1;
      std::int64_t reach = base - 1;
      double sum = 0;
      double rows = 0;
      for (const Survey::Row& row : survey.rows) {
        const std::int64_t size = (shapes[leader].has_length() ? row.length : row.value)[leader];
        if (row.largest[shape] == absent || size <= ragged) continue;
        reach = std::max(reach, row.largest[shape] - size);
        sum += static_cast<double>(row.largest[shape] + 1) /
               static_cast<double>(std::max<std::int64_t>(size, 0) + 1);
        ++rows;
      }
      const double near =
          rows == 0 ? 0 : sum / rows - static_cast<double>(std::max<std::int64_t>(reach, 0)) / 4;
      if (reach > (shapes[leader].has_length() ? 1 : 0) || near < (single ? 0.3 : 0.5) ||
          near <= tightness[shape])
        continue;
      tightness[shape] = near;
      std::tie(own.indexes, own.base, own.reach) = std::tuple(id, base, static_cast<int>(reach));
    }
  }
}

std::int64_t Schema::size_of(int dimension, const std::vector<Nodes>& nodes) const {
  std::optional<std::int64_t> from_lengths;
  std::int64_t from_number = -1;
  for (const int member : dimensions[dimension].members) {
    for (const Node* node : nodes[member]) {
      if (!shapes[member].has_length()) {
        from_number = node->value() - shapes[member].offset;
      } else if (const std::int64_t size = node->length() - shapes[member].offset;
                 std::exchange(from_lengths, size).value_or(size) != size) {
        return -1;
      }
    }
  }
  return from_lengths.value_or(from_number);
}

std::optional<std::pair<std::size_t, std::size_t>> Schema::edge_ends(int list,
                                                                     int dimension) const {
  const int item = shapes[list].item();
  if (item < 0 || shapes[item].type != Type::tuple || shapes[item].low != shapes[item].high)
    return {};
  std::vector<std::size_t> ends;
  for (const auto& [place, child] : shapes[item].children) {
    if (shapes[child].indexes == dimension) ends.push_back(place.second);
  }
  return ends.size() < 2 ? std::nullopt : std::optional(std::pair(ends[0], ends[1]));
}

bool Schema::settle(Node& root) const {
  const std::vector<Nodes> all = collect(root);
  for (int id = 0; id < std::ssize(dimensions); ++id) {
    const Dimension& dimension = dimensions[id];
    const bool indexed = std::ranges::count(shapes, id, &Shape::indexes) > 0;
    if (!indexed && !dimension.governs) continue;
    for (Node* instance : all[dimension.scope]) {
      const std::vector<Nodes> nodes = collect(*instance, dimension.scope);
      const std::int64_t size = size_of(id, nodes);
      for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        const Shape& own = shapes[shape];
        for (Node* node : own.dimension == id || own.indexes == id ? nodes[shape] : Nodes()) {
          if (size < 0 || (own.indexes == id && node->value() > size + own.reach)) return false;
          if (own.dimension == id && own.type == Type::integer)
            node->text = std::to_string(size + own.offset);
        }
      }
    }
  }
  return true;
}

}  // namespace myosu::structure
