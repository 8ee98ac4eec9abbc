#include "input/layout.hpp"

#include <algorithm>

#include "input/values.hpp"

namespace myosu::structure {

Layout::Layout(const std::vector<std::string>& examples, bool arguments, bool validated)
    : grammar_(arguments ? std::nullopt : std::optional(Grammar::infer(examples))),
      examples_(parse_all(examples)),
      schema_(examples_) {
  if (!validated) habits_.emplace(schema_, examples_);
}

std::optional<Node> Layout::parse(const std::string& input) const {
  return grammar_ ? grammar_->parse(input) : check::parse_arguments(input);
}

std::vector<Node> Layout::parse_all(const std::vector<std::string>& inputs) const {
  std::vector<Node> trees;
  for (const std::string& input : inputs) trees.push_back(parse(input).value());
  return trees;
}

std::string Layout::print(Node& root) const {
  if (!schema_.settle(root)) return {};
  if (grammar_) return to_lines(root);
  // A number too long for an integer is edited as text, and may be no number afterwards.
  const auto list = check::parse_value("[" + check::show_value(root) + "]");
  if (!list || list->items.size() != root.items.size()) return {};
  return check::show_arguments({.kind = Node::Kind::tuple, .items = list->items});
}

bool Layout::indexed(int dimension) const {
  return dimension >= 0 && std::ranges::count(schema_.shapes, dimension, &Shape::indexes) > 0;
}

bool Layout::free_value(const Shape& shape) const {
  return !shape.frozen && shape.type < Shape::Type::tuple && !shape.seen.empty() &&
         (shape.type != Shape::Type::integer || shape.dimension < 0 ||
          !schema_.dimensions[shape.dimension].governs);
}

bool is_keyword(const Shape& shape) {
  constexpr std::size_t most_keywords = 12;
  return shape.seen.size() <= most_keywords && shape.high > 1;
}

}  // namespace myosu::structure
