// The statements of a source: the places where code can be added, and what stands round them.
#pragma once

#include "check/syntax/parts.hpp"

namespace myosu::edits {

using syntax::Dialect;
using syntax::Node;
using syntax::Nodes;
using syntax::Role;
using syntax::Tree;

/// One that runs, in a place where a block could stand for it. A block itself is none.
bool is_statement(const Tree& tree, Node node);
/// In the order of the text.
Nodes statements_in(const Tree& tree, Node node);
/// The innermost that holds it.
Node statement_of(const Tree& tree, Node node);
/// Whether it is a body with no braces, so that nothing can be put beside it.
bool is_bare(const Tree& tree, Node statement);
/// The statements of a body, with braces or without.
Nodes statements_of(const Tree& tree, Node body);
/// The statement that many places on in the same block.
Node neighbour_of(const Tree& tree, Node statement, int step);
/// The loop that a `break` there would leave.
Node loop_around(Node node);
/// Whether the compiler must be able to run it, as in a `constexpr` function.
bool is_constant_code(Node node);
/// Whether it is a block that may stand inside another block.
bool is_plain_block(Node node);

}  // namespace myosu::edits
