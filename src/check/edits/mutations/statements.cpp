// Statements that are taken out, moved, or end their loop or their function.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

bool prints(Node statement) {
  return statement.is(Role::simple) && (calls(statement.part(0), "print println printf puts log") ||
                                        statement.text().starts_with("cout"));
}

std::string way_out(const Mutator& mutator, Node place) {
  const Node function = place.around({Role::function, Role::lambda});
  if (!function && mutator.python()) return "exit()";
  return mutator.ended(function.child("type").reads("int") ? "return 0" : "return");
}

void add_ending(Mutator& mutator, Node last) {
  if (last.parent().is("case_statement switch_block_statement_group switch_case"))
    mutator.add(Kind::statement, {mutator.after(last, "break;")});
  if (loop_around(last)) {
    mutator.add(Kind::statement, {mutator.after(last, mutator.ended("break"))});
    if (last.around({Role::branch, Role::loop}).is(Role::branch))
      mutator.add(Kind::statement, {mutator.after(last, mutator.ended("continue"))});
  }
  if (!last.around({Role::branch, Role::function}).is(Role::branch)) return;
  const Node function = last.around({Role::function, Role::lambda});
  if (prints(last) ||
      (function && (!mutator.tree.grammar.typed || function.child("type").reads("void"))))
    mutator.add(Kind::statement, {mutator.after(last, way_out(mutator, last))});
}

// One level out of a body, or into the body just before it.
void move_across_brace(Mutator& mutator, Node simple) {
  const Tree& tree = mutator.tree;
  const Node owner = statement_of(tree, simple.parent());
  const Node previous = neighbour_of(tree, simple, -1);
  const Node next = neighbour_of(tree, simple, 1);
  const auto move = [&](const Change& added) {
    mutator.add(Kind::order, {mutator.removing(simple), added});
  };
  if ((owner.is(Role::loop) || owner.is(Role::branch)) && !is_bare(tree, simple) &&
      !is_bare(tree, owner)) {
    if (!next && previous) move(mutator.after(owner, simple.str()));
    if (!previous && next) move(mutator.before(owner, simple.str()));
  }
  for (const Node other : {previous, next}) {
    const Nodes body = other.is(Role::loop) || other.is(Role::branch)
                           ? statements_of(tree, body_of(other))
                           : Nodes();
    if (body.empty()) continue;
    if (other == next) {
      move(mutator.before(body.front(), simple.str()));
      move(mutator.after(other, simple.str()));
    } else {
      if (!body.back().is(Role::jump)) move(mutator.after(body.back(), simple.str()));
      move(mutator.before(other, simple.str()));
    }
  }
}

void mutate_simple(Mutator& mutator, Node simple) {
  const Node next = neighbour_of(mutator.tree, simple, 1);
  // Java needs each variable assigned, and each function to return.
  const bool needed = mutator.in(Dialect::java) &&
                      ((applies(simple.part(0), "=") && simple.part(0).part(0).is(Role::name)) ||
                       simple.is("return_statement throw_statement yield_statement"));
  if (!needed) mutator.add(Kind::statement, {mutator.removing(simple)});
  if (simple.is("break_statement continue_statement") && loop_around(simple))
    mutator.replace(Kind::statement, simple.signs()[0],
                    simple.is("break_statement") ? "continue" : "break");
  if (simple.is("return_statement") && !next && !mutator.in(Dialect::java))
    move_across_brace(mutator, simple);
  if (simple.is("break_statement") && loop_around(loop_around(simple)))
    mutator.replace(Kind::statement, simple, way_out(mutator, simple));
  if (simple.is(Role::jump)) return;
  if (next.is(Role::simple)) mutator.swap(Kind::order, simple, next);
  if (!next) add_ending(mutator, simple);
  if (!needed || loop_around(simple)) move_across_brace(mutator, simple);
}

void mutate_heading(Mutator& mutator, Node heading) {
  const Node keyword = heading.signs().at(0);
  const bool has_else = static_cast<bool>(heading.child("alternative"));
  if (keyword.reads("elif")) mutator.replace(Kind::condition, keyword, "if");
  if (keyword.reads("while")) mutator.replace(Kind::statement, keyword, "if");
  if (!keyword.reads("if")) return;
  if (const Node outer = statement_of(mutator.tree, heading.parent());
      !mutator.python() && outer.is(Role::branch) && is_bare(mutator.tree, heading) &&
      body_of(outer) != heading) {
    const std::size_t start = mutator.tree.text.rfind("else", heading.from());
    if (!is_bare(mutator.tree, outer))
      mutator.add(Kind::condition, {mutator.replacing(outer, start, keyword.to(), "if")});
    return;
  }

  if (const Node earlier = neighbour_of(mutator.tree, heading, -1);
      earlier.is(Role::branch) && !earlier.child("alternative")) {
    Change joined = mutator.replacing(keyword, mutator.python() ? "elif" : "else if");
    joined.needs_block = true;
    mutator.add(Kind::condition, {joined});
  }
  if (!has_else) mutator.replace(Kind::statement, keyword, "while");
}

}  // namespace

void mutate_statements(Mutator& mutator) {
  for (const Node statement : mutator.statements) {
    if ((statement.is(Role::simple) || statement.is(Role::jump)) && !statement.is_broken() &&
        !statement.reads("; pass"))
      mutate_simple(mutator, statement);
  }
  for (const Role role : {Role::branch, Role::loop}) {
    for (const Node heading : mutator.all(role)) mutate_heading(mutator, heading);
  }
}

}  // namespace myosu::edits
