#include "check/problem/generation/instrumentation.hpp"

#include <map>
#include <set>

#include "check/syntax/parts.hpp"

namespace myosu::problems {
namespace {

using syntax::Node;
using syntax::Role;

// The dimensions of its arrays, less the few that programmers add to the statement's limit.
void add_array_sizes(const syntax::Tree& tree, std::set<std::int64_t>& array_sizes) {
  constexpr std::int64_t least = 10;
  std::map<std::string_view, std::optional<std::int64_t>> named;
  for (const Node macro : tree.all(Role::macro)) {
    std::string_view body = macro.child("value").text();
    named[macro.child("name").text()] = syntax::integer_in(check::take_token(body));
  }
  const auto value_of = [&](Node node) {
    while (node.is(Role::brackets) || (node.is(Role::binary) && applies(node, "+")))
      node = node.part(0);
    return node.is(Role::name) ? named[node.text()] : integer_in(node);
  };
  for (const Node name : tree.all(Role::name)) {
    if (name.stands_in("init_declarator.declarator variable_declarator.name"))
      named[name.text()] = value_of(name.parent().child("value"));
  }
  std::set<std::int64_t> dimensions;
  for (const Node brackets : tree.all(Role::dimension)) {
    if (const auto value =
            value_of(brackets.is("array_declarator") ? brackets.child("size") : brackets.part(0));
        value >= least)
      dimensions.insert(*value);
  }
  if (dimensions.size() > 1) dimensions.erase(least);  // it is then a table of digits
  for (const std::int64_t dimension : dimensions) {
    std::int64_t unit = 1;
    while (unit <= dimension / 10) unit *= 10;
    array_sizes.insert(dimension / unit * unit);
  }
}

// As a value or in a string, and not as in `n - 1`.
bool spells_minus_one(const syntax::Tree& tree) {
  const auto is_it = [](Node node) { return integer_in(node) == -1; };
  return std::ranges::any_of(tree.all(Role::unary), is_it) ||
         std::ranges::any_of(tree.tokens(), [](const syntax::Token& token) {
           return token.role == Role::string ? check::contains(token.text, "-1") : token == "-1";
         });
}

}  // namespace

format::SourceHints hints_in(const check::Source& program, const check::Source& reference) {
  format::SourceHints hints;
  std::set<std::int64_t> constants;
  std::set<std::int64_t> array_sizes;
  for (const check::Source* source : {&program, &reference}) {
    const syntax::Tree& tree = *source->tree;
    for (const auto& [role, text] : tree.tokens()) {
      if (const auto value = role == Role::number
                                 ? syntax::integer_in(text.substr(text.starts_with('-') ? 1 : 0))
                                 : std::nullopt)
        constants.insert(*value);
      if (source != &reference || role != Role::string) continue;
      const std::string_view inner = syntax::inside_quotes(text);
      if (inner.size() == 1) {
        hints.letters += static_cast<unsigned char>(inner[0]);
      } else if (!inner.empty() && check::is_word(inner)) {
        hints.words.emplace_back(inner);
      }
    }
    add_array_sizes(tree, array_sizes);
    if (source == &reference) hints.minus_one = spells_minus_one(tree);
  }
  hints.array_sizes.assign(array_sizes.begin(), array_sizes.end());
  hints.constants.assign(constants.begin(), constants.end());
  return hints;
}

}  // namespace myosu::problems
