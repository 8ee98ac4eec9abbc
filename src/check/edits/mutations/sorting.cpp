// A sort that is missing, runs the wrong way, or lacks its second key.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

void mutate_key(Mutator& mutator, Node key) {
  if (key.is(Role::name))
    return mutator.replace(Kind::order, key, "lambda x: (" + key.str() + "(x), x)");
  const Nodes parameters = parameters_of(key);
  if (!key.is(Role::lambda) || parameters.size() != 1) return;
  const Node body = body_of(key);
  const Nodes parts = body.is(Role::collection) ? body.parts() : Nodes{body};
  std::string listed;
  for (const Node part : parts) {
    if (!part.is(Role::unary)) mutator.replace(Kind::order, part, "-" + Mutator::tight(part));
    if (part.is(Role::subscript))
      mutator.replace(Kind::wider_type, part, "int(" + part.str() + ")");
    listed += part.str() + ", ";
  }
  const std::string item = parameters[0].str();
  for (const std::string& next : {item + "[0]", item + "[1]", item + "[2]", item}) {
    if (check::contains(listed, next + ",")) continue;
    mutator.replace(Kind::order, body, concat({"(", listed, next, ")"}));
    if (next != item) mutator.replace(Kind::order, body, concat({"(", listed, "-", next, ")"}));
    if (next != item && parts.size() == 1)
      mutator.replace(Kind::order, body, "(" + next + ", " + body.str() + ")");
  }
}

void mutate_sort(Mutator& mutator, Node call) {
  const Nodes arguments = arguments_of(call);
  const Node list = call.child("arguments");
  const auto add_argument = [&](const std::string& argument) {
    mutator.add(Kind::order, {mutator.replacing(list, list.to() - 1, list.to(),
                                                (arguments.empty() ? "" : ", ") + argument + ")")});
  };
  if (mutator.in(Dialect::javascript) && arguments.empty()) {
    for (const char* order : {"(a, b) => a - b", "(a, b) => b - a"}) add_argument(order);
  }
  if (mutator.in(Dialect::cpp) && arguments.size() == 2) add_argument("std::greater<>()");
  if (mutator.in(Dialect::cpp) && calls(call, "sort"))
    mutator.replace(Kind::order, callee_of(call), "stable_sort");
  if (!mutator.python() || list.is(Role::comprehension)) return;
  const auto named = [&](std::string_view name) {
    return std::ranges::find(arguments, name, [](Node one) { return one.child("name").text(); });
  };
  if (named("reverse") == arguments.end()) add_argument("reverse=True");
  if (named("key") != arguments.end()) return mutate_key(mutator, named("key")->child("value"));
  for (const char* key : {"x[0]", "(x[1], x[0])", "(x[0], -x[1])"})
    add_argument(std::string("key=lambda x: ") + key);
}

// The `[1]` of `a[1]`, the `.end` of `a.end`, or the `.end()` of a record.
std::string selector_of(Node access) {
  return std::string(access.text().substr(base_of(access).text().size()));
}

check::Strings selectors_like(const Mutator& mutator, Node access) {
  if (access.is(Role::subscript)) return {"[0]", "[1]", "[2]"};
  const Node field = access.is(Role::call) ? callee_of(access) : access.part(-1);
  check::Strings selectors = mutator.fields_beside(field);
  for (std::string& other : selectors)
    other = selector_of(access).replace(field.from() - base_of(access).to(), field.text().size(),
                                        other);
  return selectors;
}

// `compared` is such as `a[1] - b[1]`, `a.end < b.end` or `Integer.compare(a[1], b[1])`.
void break_ties(Mutator& mutator, Node compared, Node a, Node b) {
  const bool is_access =
      a.is(Role::subscript) || a.is(Role::member) || (a.is(Role::call) && a.child("object"));
  if (!is_access || a.role() != b.role() || selector_of(a) != selector_of(b) ||
      base_of(a).text() == base_of(b).text())
    return;
  const std::string_view text = mutator.tree.text;
  const auto with = [&](Node first, Node second, const std::string& selector) {
    return std::string(text.substr(compared.from(), a.from() - compared.from())) +
           base_of(first).str() + selector + std::string(text.substr(a.to(), b.from() - a.to())) +
           base_of(second).str() + selector +
           std::string(text.substr(b.to(), compared.to() - b.to()));
  };
  for (const std::string& selector : selectors_like(mutator, a)) {
    if (selector == selector_of(a)) continue;
    mutator.replace(Kind::order, compared, with(a, b, selector));
    for (const std::string& tie : {with(a, b, selector), with(b, a, selector)})
      mutator.replace(Kind::order, compared,
                      mutator.in(Dialect::javascript)
                          ? compared.str() + " || " + tie
                          : a.str() + " != " + b.str() + " ? " + compared.str() + " : " + tie);
  }
}

// Before the first loop that reads a list and does not fill it.
void add_sort(Mutator& mutator, const Variable& list) {
  const std::string name = list.name.str();
  const std::string_view type = list.type().text();
  const auto only_reads = [&](Node use) {
    return loop_around(use) && !loop_around(use).holds(list.name) && !is_target(use) &&
           !calls(use.parent().parent(), "push_back append push") && !calls(use.parent(), "add");
  };
  const auto use = std::ranges::find_if(list.uses, only_reads);
  if (use == list.uses.end() || list.is_plain() || mutator.in(Dialect::c) ||
      (mutator.c_like() && !type.starts_with("vector")))
    return;
  Node loop = loop_around(*use);
  while (loop_around(loop) && !loop_around(loop).holds(list.name)) loop = loop_around(loop);
  if (!is_statement(mutator.tree, loop)) return;
  mutator.add(Kind::order,
              {mutator.before(
                  loop, mutator.python()   ? name + ".sort()"
                        : mutator.c_like() ? "std::sort(" + name + ".begin(), " + name + ".end());"
                        : mutator.in(Dialect::javascript) ? name + ".sort((a, b) => a - b);"
                        : type.ends_with(']')             ? "java.util.Arrays.sort(" + name + ");"
                                                          : name + ".sort(null);")});
}

// C++ puts the largest on top, and Java the least.
void turn_heap(Mutator& mutator, const Variable& heap) {
  const Node made = heap.initial();
  if (made.child("type").text().starts_with("PriorityQueue") && arguments_of(made).empty())
    mutator.replace(Kind::order, made.child("arguments"), "(java.util.Collections.reverseOrder())");
  const Node arguments = heap.type().child("arguments");
  if (!heap.type().child("name").reads("priority_queue")) return;
  const std::string_view item = arguments.part(0).text();
  mutator.replace(Kind::order, arguments,
                  arguments.parts().size() > 1
                      ? concat({"<", item, ">"})
                      : concat({"<", item, ", vector<", item, ">, greater<>>"}));
}

// Java's `reversed()` turns round all the keys before it.
void turn_key(Mutator& mutator, Node key) {
  const Node next = key.parent();
  const Node arguments = key.child("arguments");
  if (calls(next, "reversed")) {
    const Change dropped = mutator.replacing(next, key.to(), next.to(), "");
    mutator.add(Kind::order, {dropped});
    const Node earlier = receiver_of(key).child("arguments");
    mutator.add(Kind::order,
                {mutator.replacing(earlier, earlier.to(), earlier.to(), ".reversed()"), dropped});
  } else if (!arguments.part(0).is(Role::lambda)) {
    mutator.add(Kind::order, {mutator.replacing(key, key.to(), key.to(), ".reversed()")});
  }
}

}  // namespace

void mutate_sorting(Mutator& mutator) {
  const auto is_result = [](Node node) {
    return node.parent().is("return_statement") || node.parent().is(Role::lambda);
  };
  for (const Node call : mutator.all(Role::call)) {
    const Nodes arguments = arguments_of(call);
    if (calls(call, "sort sorted")) mutate_sort(mutator, call);
    if (calls(call,
              "comparing comparingInt comparingLong thenComparing thenComparingInt "
              "thenComparingLong"))
      turn_key(mutator, call);
    if (calls(call, "compare") && arguments.size() == 2 && is_result(call))
      break_ties(mutator, call, arguments[0], arguments[1]);
  }
  for (const Node node : mutator.all(Role::binary)) {
    if (!mutator.python() && applies(node, "- < >") && is_result(node))
      break_ties(mutator, node, node.part(0), node.part(1));
  }
  for (const Variable& list : mutator.variables.all()) {
    add_sort(mutator, list);
    turn_heap(mutator, list);
  }
}

}  // namespace myosu::edits
