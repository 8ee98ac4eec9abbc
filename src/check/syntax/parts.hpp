// The parts of expressions and statements, which each grammar keeps in places of its own.
#pragma once

#include "check/syntax/tree.hpp"

namespace myosu::syntax {

Node without_brackets(Node node);

/// The `f` of `f(x)`, `a.f(x)` and `std::f(x)`.
Node callee_of(Node call);
/// The `a` of `a.f(x)`.
Node receiver_of(Node call);
Nodes arguments_of(Node call);
/// The call that has it as an argument.
Node call_taking(Node argument);
/// Whether it is a call of a function or a method with one of these names.
inline bool calls(Node node, std::string_view names) {
  return node.is(Role::call) && callee_of(node).reads(names);
}

/// The `a` of `a[i]` and of `a.b`.
inline Node base_of(Node access) { return access.part(0); }
/// The `a` of `a[i][j].b`.
Node root_of(Node access);
Node index_of(Node subscript);
/// Of a binary or unary expression, an update or an assignment. The first, in Python's `a < b < c`.
Node operator_of(Node node);
inline bool applies(Node node, std::string_view operators) {
  return operator_of(node).reads(operators);
}
/// The value of a whole number, with any sign, suffix or exponent.
std::optional<std::int64_t> integer_in(std::string_view literal);
std::optional<std::int64_t> integer_in(Node node);
/// Without its prefix and its quotes.
std::string_view inside_quotes(std::string_view literal);

/// Of a branch or a loop, if it is a plain expression that declares nothing.
Node condition_of(Node statement);
/// Of a function, a loop, or the first arm of a branch.
Node body_of(Node node);
/// Of a function, or of a lambda that is given one.
Node name_of(Node function);
Nodes parameters_of(Node function);

}  // namespace myosu::syntax
