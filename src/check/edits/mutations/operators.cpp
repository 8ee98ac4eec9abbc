// Edits of operators and of conditions.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

struct Swap {
  std::string_view from, to;
  Kind kind = Kind::operation;
};

constexpr Swap operator_swaps[] = {{"<", "<= > != == >=", Kind::comparison},
                                   {"<=", "< == >= != >", Kind::comparison},
                                   {">", ">= < != == <=", Kind::comparison},
                                   {">=", "> == <= != <", Kind::comparison},
                                   {"==", ">= <= != > <", Kind::comparison},
                                   {"!=", "> < == >= <=", Kind::comparison},
                                   {"===", ">= <= !== > < ==", Kind::comparison},
                                   {"!==", "> < === !=", Kind::comparison},
                                   {"&&", "||", Kind::condition},
                                   {"||", "&&", Kind::condition},
                                   {"and", "or", Kind::condition},
                                   {"or", "and", Kind::condition},
                                   {"+", "- *"},
                                   {"-", "+"},
                                   {"*", "+ /"},
                                   {"/", "% *"},
                                   {"//", "% /"},
                                   {"%", "/"},
                                   {"^", "|"},
                                   {"|", "& ^"},
                                   {"&", "|"},
                                   {"+=", "= -="},
                                   {"-=", "+= ="},
                                   {"*=", "+= ="},
                                   {"^=", "|="},
                                   {"|=", "^= ="},
                                   {"is", "==", Kind::comparison},
                                   {"++", "--"},
                                   {"--", "++"}};

void swap_operator(Mutator& mutator, Node sign) {
  const auto* swap = std::ranges::find(operator_swaps, sign.text(), &Swap::from);
  if (swap == std::end(operator_swaps)) return;
  for (const std::string_view other : check::tokens_of(swap->to))
    mutator.replace(
        swap->kind, sign,
        mutator.python() && other == "/" && !sign.reads("//") ? "//" : std::string(other));
}

void bracket(Mutator& mutator, Node whole, Node first, Node last) {
  mutator.add(applies(whole, "|| or") ? Kind::condition : Kind::operation,
              {mutator.replacing(
                  whole, first.from(), last.to(),
                  "(" + mutator.tree.text.substr(first.from(), last.to() - first.from()) + ")")});
}

// One clause may be too many, or the operators may bind the wrong way.
void mutate_clauses(Mutator& mutator, Node both) {
  const Node left = both.part(0);
  const Node right = both.part(1);
  mutator.replace(Kind::condition, both, left.str());
  mutator.replace(Kind::condition, both, right.str());
  if (!applies(both, "|| or")) return;
  if (applies(right, "&& and")) bracket(mutator, both, left, right.part(0));
  if (applies(left, "&& and")) bracket(mutator, both, left.part(1), right);
}

// `x == 1 or 2` compares only the first.
void compare_with_each(Mutator& mutator, Node either) {
  Node first = either;
  while (applies(first, "|| or")) first = first.part(0);
  if (!applies(first, "== ===") || either.part(1).is(Role::binary) ||
      applies(either.parent(), "|| or"))
    return;
  std::vector<Change> changes;
  for (Node rest = either; rest != first; rest = rest.part(0)) {
    if (const Node value = rest.part(1); !value.is(Role::binary))
      changes.push_back(mutator.replacing(
          value,
          concat({first.part(0).text(), " ", operator_of(first).text(), " ", value.text()})));
  }
  mutator.add(Kind::condition, changes);
}

void mutate_binary(Mutator& mutator, Node node) {
  const Node left = node.part(0);
  const Node right = node.part(1);
  for (const Node sign : node.signs()) swap_operator(mutator, sign);
  if (applies(node, "&& || and or")) mutate_clauses(mutator, node);
  if (applies(node, "|| or")) compare_with_each(mutator, node);
  if (applies(node, "in")) mutator.replace(Kind::condition, operator_of(node), "not in");
  if (operator_of(node).text() == "not in")
    mutator.replace(Kind::condition, operator_of(node), "in");
  if (applies(node, "- / // %") && !left.is(Role::binary) && !right.is(Role::number))
    mutator.swap(Kind::order, left, right);
  if (applies(node, "/") && mutator.python())
    mutator.replace(Kind::operation, operator_of(node), "//");
  if (applies(node, "/") && mutator.in(Dialect::javascript))
    mutator.replace(Kind::operation, node, "Math.floor(" + node.str() + ")");
  if (applies(node, "//"))  // towards zero
    mutator.replace(Kind::operation, node, "int(" + left.str() + " / " + right.str() + ")");
  if (applies(node, "||") && mutator.in(Dialect::javascript) && !left.is(Role::binary))
    mutator.replace(Kind::condition, operator_of(node), "??");
  // As in `a & b == 0` and `1 << n - 1`.
  if (applies(node, "& ^ | << >>") && right.is(Role::binary) && !node.text().starts_with("cout"))
    bracket(mutator, node, left, right.part(0));
  if (applies(node, "/ //")) {  // rounded up
    const auto divisor = integer_in(right);
    mutator.replace(
        Kind::operation, left,
        "(" +
            (divisor > 1 && divisor < INT32_MAX ? left.str() + " + " + std::to_string(*divisor - 1)
                                                : left.str() + " + " + right.str() + " - 1") +
            ")");
  }
  if (applies(node, "-") && !node.parent().is(Role::subscript) &&
      !node.parent().is("subscript_argument_list")) {
    if (!right.is(Role::number))
      mutator.replace(Kind::operation, node, mutator.math("abs") + "(" + node.str() + ")");
    if (!mutator.in(Dialect::c))
      mutator.replace(Kind::guard, node, mutator.math("max") + "(0, " + node.str() + ")");
  }
  // As in `a + b / 2`.
  if (applies(node, "+ -") && right.is(Role::binary) && applies(right, "* / // %"))
    bracket(mutator, node, left, right.part(0));
  if (applies(node, "+ -") && !right.is(Role::number) && !right.is(Role::string))
    mutator.replace(Kind::operation, node, left.str());
  // Java adds a letter and a number as two numbers.
  if (mutator.in(Dialect::java) && applies(node, "+") &&
      calls(call_taking(node), "append print println"))
    mutator.replace(Kind::text, node, "\"\" + " + node.str());
  // Java compares objects by their addresses.
  const auto is_object = [&](Node side) {
    const Variable* variable = mutator.variables.named(root_of(side));
    return side.is(Role::string)
               ? side.text().starts_with('"')
               : calls(side, "get peek poll pop substring") ||
                     (variable != nullptr && variable->type().text().starts_with("String"));
  };
  if (mutator.in(Dialect::java) && applies(node, "== !=") && (is_object(left) || is_object(right)))
    mutator.replace(
        Kind::comparison, node,
        (applies(node, "!=") ? "!" : "") + Mutator::tight(left) + ".equals(" + right.str() + ")");
}

void mutate_assignment(Mutator& mutator, Node node) {
  const Node target = node.child("left");
  const Node value = node.child("right");
  swap_operator(mutator, operator_of(node));
  if (applies(node, "^="))
    mutator.replace(Kind::operation, node, target.str() + " &= ~" + Mutator::tight(value));
  const Variable* variable = mutator.variables.named(root_of(target));
  if (!applies(node, "=") || variable == nullptr || variable->name == target ||
      (target.is(Role::name) && !variable->is_plain()))
    return;
  if (node.parent().is(Role::brackets)) mutator.replace(Kind::comparison, operator_of(node), "==");
  mutator.replace(Kind::operation, operator_of(node), "+=");
  // A value that has passed its limit should keep the rest.
  if (const Node limit = condition_of(node.around({Role::branch}));
      applies(limit, "> >=") && limit.part(0).text() == target.text())
    mutator.replace(Kind::operation, node, target.str() + " -= " + limit.part(1).str());
  // An edge has two directions.
  if (const Node row = base_of(target);
      target.is(Role::subscript) && row.is(Role::subscript) && node.parent().is(Role::simple))
    mutator.add(Kind::statement,
                {mutator.after(node.parent(),
                               mutator.ended(base_of(row).str() + "[" + index_of(target).str() +
                                             "][" + index_of(row).str() + "] = " + value.str()))});
  // The best value so far is lost.
  for (const char* best : {"max", "min"}) {
    if (!mutator.in(Dialect::c) && loop_around(node) && !value.is(Role::number) &&
        !value.is(Role::boolean) && !calls(value, "min max"))
      mutator.replace(Kind::operation, value,
                      mutator.math(best) + "(" + target.str() + ", " + value.str() + ")");
  }
}

}  // namespace

void mutate_operators(Mutator& mutator) {
  for (const Node node : mutator.all(Role::binary)) mutate_binary(mutator, node);
  for (const Node node : mutator.all(Role::assignment)) mutate_assignment(mutator, node);
  for (const Node node : mutator.all(Role::update)) {
    if (!node.parent().is(Role::loop)) swap_operator(mutator, operator_of(node));
  }
  for (const Node node : mutator.all(Role::unary)) {
    if (applies(node, "! not -") && !integer_in(node))
      mutator.replace(applies(node, "-") ? Kind::operation : Kind::condition, node,
                      node.part(0).str());
  }
  for (const Node branch : mutator.all(Role::branch)) {
    const Node condition = condition_of(branch);
    if (!condition.is(Role::unary) && (!condition.is(Role::binary) || applies(condition, "% &")))
      mutator.replace(Kind::condition, condition,
                      (mutator.python() ? "not " : "!") + Mutator::tight(condition));
  }
}

}  // namespace myosu::edits
