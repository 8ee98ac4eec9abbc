#include "check/syntax/parts.hpp"

#include <cmath>

#include "core/numbers.hpp"

namespace myosu::syntax {
namespace {

// In C and C++ a function's name and parameters lie inside the stars of its result.
Node function_declarator(Node function) {
  Node inner = function.child("declarator");
  while (inner.is("pointer_declarator reference_declarator attributed_declarator"))
    inner = inner.is("attributed_declarator") ? inner.part(0) : inner.part(-1);
  return inner;
}

Node last_name(Node node) {
  while (node.is("qualified_identifier template_function template_method"))
    node = node.child("name");
  return node;
}

}  // namespace

Node without_brackets(Node node) {
  while (node.is(Role::brackets) && node.parts().size() == 1) node = node.part(0);
  return node;
}

Node callee_of(Node call) {
  if (const Node name = call.child("name")) return name;
  const Node function = call.child("function");
  return last_name(function.is(Role::member) ? function.part(-1) : function);
}

Node receiver_of(Node call) {
  const Node function = call.child("function");
  return function.is(Role::member) ? base_of(function) : call.child("object");
}

Nodes arguments_of(Node call) {
  const Node list = call.child("arguments");
  return list.is(Role::comprehension) ? Nodes{list} : list.parts();
}

Node call_taking(Node argument) {
  const Node list =
      argument.parent().is("keyword_argument") ? argument.parent().parent() : argument.parent();
  return list.field() == "arguments" ? list.parent() : Node();
}

Node root_of(Node access) {
  while (access.is(Role::subscript) || access.is(Role::member)) access = base_of(access);
  return access;
}

Node index_of(Node subscript) {
  const Node index = subscript.is(Role::subscript) ? subscript.part(1) : Node();
  return index.is("subscript_argument_list") ? index.part(0) : index;
}

Node operator_of(Node node) {
  const bool has_one = node.is(Role::binary) || node.is(Role::unary) || node.is(Role::update) ||
                       node.is(Role::assignment);
  const Nodes signs = has_one ? node.signs() : Nodes();
  return signs.empty() ? Node() : signs[node.is(Role::assignment) ? signs.size() - 1 : 0];
}

std::optional<std::int64_t> integer_in(std::string_view literal) {
  constexpr double most = 2e18;
  std::string digits(literal);
  std::erase_if(digits, [](char c) { return check::contains("'_uUlLn+", {&c, 1}); });
  if (const auto exact = parse_number<std::int64_t>(digits)) return exact;
  const auto real = parse_number<double>(digits);
  return real && std::abs(*real) <= most ? std::optional(static_cast<std::int64_t>(*real))
                                         : std::nullopt;
}

std::optional<std::int64_t> integer_in(Node node) {
  const bool negated = node.is(Role::unary) && applies(node, "-");
  const Node literal = negated ? node.part(0) : node;
  const auto value = literal.is(Role::number) ? integer_in(literal.text()) : std::nullopt;
  return value && negated && *value != INT64_MIN ? -*value : value;
}

std::string_view inside_quotes(std::string_view literal) {
  const std::size_t open = literal.find_first_of("\"'`");
  if (open == literal.npos || open + 1 == literal.size()) return "";
  return literal.substr(open + 1, literal.size() - open - 2);
}

Node condition_of(Node statement) {
  const Node whole = statement.child("condition");
  if (statement.is(Role::loop) && statement.is("if_statement")) return {};  // a macro
  const Node condition =
      whole.is(Role::brackets) && !statement.is("for_statement") && whole.parts().size() == 1
          ? whole.part(0)
          : whole;
  const bool declares = condition.is("condition_clause declaration empty_statement") ||
                        check::contains(condition.text(), "instanceof");
  const bool is_constant =
      std::ranges::any_of(statement.signs(), [](Node sign) { return sign.reads("constexpr"); });
  return declares || is_constant || condition.is_broken() ? Node() : condition;
}

Node body_of(Node node) {
  const Node body = node.child("body");
  return body ? body : node.child("consequence");
}

Node name_of(Node function) {
  if (const Node declarator = function.is(Role::function) ? function_declarator(function) : Node())
    return last_name(declarator.child("declarator"));
  if (function.is(Role::function)) return function.child("name");
  const Node holder = function.parent();
  const bool named = holder.is("variable_declarator init_declarator field_definition") ||
                     holder.is(Role::assignment);
  for (const char* field : {"name", "left", "property", "declarator"}) {
    if (const Node name = named ? holder.child(field) : Node();
        name.is(Role::name) || name.is(Role::member_name))
      return name;
  }
  return {};
}

Nodes parameters_of(Node function) {
  const Node holder = function.child("declarator") ? function_declarator(function) : function;
  const Node list =
      holder.child("parameter") ? holder.child("parameter") : holder.child("parameters");
  Nodes all = list.is(Role::name) ? Nodes{list} : list.parts();
  std::erase_if(all, [](Node parameter) { return parameter.reads("void /"); });
  return all;
}

}  // namespace myosu::syntax
