// Edits of operators, of conditions, and of calls that have a near twin.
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
                                   {"++", "--"},
                                   {"--", "++"}};

constexpr Swap call_swaps[] = {{"min", "max"},
                               {"max", "min"},
                               {"floor", "ceil round"},
                               {"ceil", "floor round"},
                               {"round", "floor ceil"},
                               {"any", "all"},
                               {"all", "any"},
                               {"some", "every"},
                               {"every", "some"},
                               {"bisect_left", "bisect_right"},
                               {"bisect_right", "bisect_left"},
                               {"lower_bound", "upper_bound"},
                               {"upper_bound", "lower_bound"},
                               {"popleft", "pop"},
                               {"pop", "popleft shift"},
                               {"shift", "pop"},
                               {"appendleft", "append"},
                               {"front", "back"},
                               {"back", "front"},
                               {"pop_front", "pop_back"},
                               {"pop_back", "pop_front"},
                               {"push_front", "push_back"},
                               {"pollFirst", "pollLast"},
                               {"pollLast", "pollFirst"},
                               {"peekFirst", "peekLast"},
                               {"peekLast", "peekFirst"},
                               {"find", "rfind"},
                               {"indexOf", "lastIndexOf"},
                               {"permutations", "combinations"},
                               {"combinations", "permutations"}};

void swap_operator(Mutator& mutator, Node sign) {
  const auto* swap = std::ranges::find(operator_swaps, sign.text(), &Swap::from);
  if (swap == std::end(operator_swaps)) return;
  for (const std::string_view other : check::tokens_of(swap->to))
    mutator.replace(
        swap->kind, sign,
        mutator.python() && other == "/" && !sign.reads("//") ? "//" : std::string(other));
}

// One clause may be too many, or the operators may bind the wrong way.
void mutate_clauses(Mutator& mutator, Node both) {
  const Node left = both.part(0);
  const Node right = both.part(1);
  mutator.replace(Kind::condition, both, left.str());
  mutator.replace(Kind::condition, both, right.str());
  if (!applies(both, "|| or")) return;
  const auto bracket = [&](Node first, Node last) {
    mutator.add(Kind::condition,
                {mutator.replacing(
                    both, first.from(), last.to(),
                    "(" + mutator.tree.text.substr(first.from(), last.to() - first.from()) + ")")});
  };
  if (applies(right, "&& and")) bracket(left, right.part(0));
  if (applies(left, "&& and")) bracket(left.part(1), right);
}

void mutate_binary(Mutator& mutator, Node node) {
  const Node left = node.part(0);
  const Node right = node.part(1);
  for (const Node sign : node.signs()) swap_operator(mutator, sign);
  if (applies(node, "&& || and or")) mutate_clauses(mutator, node);
  if (applies(node, "in")) mutator.replace(Kind::condition, operator_of(node), "not in");
  if (operator_of(node).text() == "not in")
    mutator.replace(Kind::condition, operator_of(node), "in");
  if (applies(node, "- / // %") && !left.is(Role::binary) && !right.is(Role::number))
    mutator.swap(Kind::order, left, right);
  if (applies(node, "/") && mutator.python())
    mutator.replace(Kind::operation, operator_of(node), "//");
  if (applies(node, "/") && mutator.in(Dialect::javascript))
    mutator.replace(Kind::operation, node, "Math.floor(" + node.str() + ")");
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
    mutator.add(
        Kind::operation,
        {mutator.replacing(
            node, left.from(), right.part(0).to(),
            "(" + mutator.tree.text.substr(left.from(), right.part(0).to() - left.from()) + ")")});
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

// `g[u].append(v)` needs `g[v].append(u)` too.
void add_reverse_edge(Mutator& mutator, Node call) {
  const Node list = receiver_of(call);
  const Node from =
      calls(list, "get") && !arguments_of(list).empty() ? arguments_of(list)[0] : index_of(list);
  const Node statement = call.parent();
  if (!from.is(Role::name) || !is_statement(mutator.tree, statement)) return;
  for (const Node to : call.child("arguments").all(Role::name)) {
    std::string reversed = statement.str();
    reversed.replace(to.from() - statement.from(), to.text().size(), from.text());
    reversed.replace(from.from() - statement.from(), from.text().size(), to.text());
    mutator.add(Kind::statement, {mutator.after(statement, reversed)});
  }
}

void mutate_call(Mutator& mutator, Node call) {
  const Node callee = callee_of(call);
  const Nodes arguments = arguments_of(call);
  if (const auto* swap = std::ranges::find(call_swaps, callee.text(), &Swap::from);
      swap != std::end(call_swaps)) {
    for (const std::string_view other : check::tokens_of(swap->to)) {
      if (!callee.reads("pop") ||
          (other == "shift" ? mutator.in(Dialect::javascript) : mutator.python()))
        mutator.replace(swap->kind, callee, std::string(other));
    }
  }
  if (callee.reads("append push push_back emplace_back add") && !arguments.empty())
    add_reverse_edge(mutator, call);
  if (mutator.in(Dialect::javascript) && callee.reads("split") && !call.parent().is(Role::member))
    mutator.replace(Kind::wider_type, call, call.str() + ".map(Number)");
  // On a Deque these two work at opposite ends.
  if (mutator.in(Dialect::java) && callee.reads("add offer push"))
    mutator.replace(Kind::operation, callee, callee.reads("push") ? "add" : "push");
  if (callee.reads("abs") && arguments.size() == 1)
    mutator.replace(Kind::operation, call, Mutator::tight(arguments[0]));
  if (mutator.python() && callee.reads("input readline") && !receiver_of(call.parent().parent()) &&
      !call_taking(call))
    mutator.replace(Kind::text, call, call.str() + ".rstrip()");
  if (mutator.python() && callee.reads("print") && arguments.size() == 1 &&
      mutator.variables.named(root_of(arguments[0])) != nullptr)
    mutator.replace(Kind::text, arguments[0], "*" + arguments[0].str());
}

}  // namespace

void mutate_operators(Mutator& mutator) {
  for (const Node node : mutator.all(Role::binary)) mutate_binary(mutator, node);
  for (const Node node : mutator.all(Role::assignment)) mutate_assignment(mutator, node);
  for (const Node node : mutator.all(Role::call)) mutate_call(mutator, node);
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
