#include "check/edits/statements.hpp"

namespace myosu::edits {
namespace {

constexpr std::array statement_roles{Role::simple, Role::jump, Role::declaration,
                                     Role::branch, Role::loop, Role::compound};

bool is_in_list(const Tree& tree, Node node) {
  return node.parent().is(Role::block) || node.parent().is(tree.grammar.statement_lists);
}

}  // namespace

bool is_bare(const Tree& tree, Node statement) { return !is_in_list(tree, statement); }

bool is_statement(const Tree& tree, Node node) {
  const Node parent = node.parent();
  // A string by itself is a directive or a comment.
  if (std::ranges::count(statement_roles, node.role()) == 0 ||
      (node.is(Role::simple) && node.part(0).is(Role::string)))
    return false;
  // In Java, `case 1 -> x;` is a statement only if its switch is one.
  const bool placed =
      is_in_list(tree, node) || syntax::among(node.field(), "body consequence") ||
      parent.is("else_clause") || node.stands_in("if_statement.alternative") ||
      (parent.is("switch_rule") && parent.parent().parent().parent().is(Role::block));
  return placed && !parent.is("labeled_statement") && !node.is("elif_clause") &&
         (!tree.grammar.typed || node.around({Role::block})) && !is_constant_code(node);
}

Nodes statements_in(const Tree& tree, Node node) {
  Nodes found;
  for (const Role role : statement_roles)
    std::ranges::copy_if(node.all(role), std::back_inserter(found),
                         [&](Node one) { return is_statement(tree, one); });
  std::ranges::sort(found);
  return found;
}

Node statement_of(const Tree& tree, Node node) {
  while (node && !is_statement(tree, node)) node = node.parent();
  return node;
}

Nodes statements_of(const Tree& tree, Node body) {
  Nodes all =
      body.is(Role::block) || body.is(tree.grammar.statement_lists) ? body.parts() : Nodes{body};
  std::erase_if(all, [&](Node one) { return !is_statement(tree, one); });
  return all;
}

Node neighbour_of(const Tree& tree, Node statement, int step) {
  const Nodes all = is_bare(tree, statement) ? Nodes() : statement.parent().parts();
  const std::ptrdiff_t at = std::ranges::find(all, statement) - all.begin() + step;
  return at >= 0 && at < std::ssize(all) && is_statement(tree, all[at]) ? all[at] : Node();
}

Node loop_around(Node node) {
  const Node found = node.around({Role::loop, Role::function, Role::lambda});
  return found.is(Role::loop) ? found : Node();
}

bool is_constant_code(Node node) {
  const Node function = node.is(Role::function) ? node : node.around({Role::function});
  return std::ranges::any_of(function.parts(),
                             [](Node word) { return word.reads("constexpr consteval"); });
}

bool is_plain_block(Node node) {
  return node.is(Role::block) && !node.parent().is("switch_statement parenthesized_expression") &&
         !node.part(0).is("explicit_constructor_invocation") && !is_constant_code(node);
}

}  // namespace myosu::edits
