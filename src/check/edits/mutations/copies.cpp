// A list that is shared where it should be copied, and the other way round.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

std::string shallow_copy(const Mutator& mutator, const Variable& list) {
  const std::string name = list.name.str();
  if (mutator.python()) return name + ".copy()";
  if (mutator.in(Dialect::javascript)) return "[..." + name + "]";
  return list.dimensions > 0 ? name + ".clone()" : "new java.util.ArrayList<>(" + name + ")";
}

std::string copy_of_rows(const Mutator& mutator, const Variable& table) {
  const std::string name = table.name.str();
  if (mutator.python()) return "[row[:] for row in " + name + "]";
  if (mutator.in(Dialect::javascript)) return name + ".map((row) => [...row])";
  const std::string_view type = table.type().text();
  return concat({"java.util.Arrays.stream(", name, ").map(", type.substr(0, type.rfind('[')),
                 "::clone).toArray(", type, "::new)"});
}

// The `a[:]`, `a.copy()`, `list(a)` or `[...a]` round the name.
Node shallow_copy_around(Node name) {
  const Node parent = name.parent();
  if (parent.is(Role::subscript) && index_of(parent).reads(": ::")) return parent;
  if (parent.is("spread_element") && parent.parent().parts().size() == 1) return parent.parent();
  if (calls(call_taking(name), "list copy from copyOf")) return call_taking(name);
  const Node call = call_above(name);
  return calls(call, "copy slice clone") && receiver_of(call) == name ? call : Node();
}

bool is_kept(Node name, const Nodes& functions) {
  const Node call = call_taking(name);
  const auto is_called = [&](Node function) { return calls(call, name_of(function).text()); };
  return name.stands_in(
             "assignment.right assignment_expression.right variable_declarator.value "
             "for_statement.right") ||
         calls(call, "append push add offer") ||
         (call && std::ranges::any_of(functions, is_called));
}

void add_copies(Mutator& mutator, const Variable& list, const Nodes& functions) {
  for (const Node use : list.is_plain() ? Nodes() : list.uses) {
    const Node shallow = shallow_copy_around(use);
    if (!shallow && !is_kept(use, functions)) continue;
    if (!shallow) mutator.replace(Kind::copy, use, shallow_copy(mutator, list));
    if (shallow || list.dimensions > 1)
      mutator.replace(Kind::copy, shallow ? shallow : use, copy_of_rows(mutator, list));
  }
}

// `[[0] * m] * n` and `Array(n).fill([])` hold one row many times.
void separate_rows(Mutator& mutator) {
  const auto is_row = [](Node value) {
    return value.is(Role::collection) || value.is(Role::call) || value.is(Role::creation) ||
           (applies(value, "*") && value.part(0).is(Role::collection));
  };
  for (const Node repeated : mutator.all(Role::binary)) {
    const Node list = repeated.part(0);
    if (applies(repeated, "*") && list.is("list") && is_row(list.part(0)))
      mutator.replace(Kind::copy, repeated,
                      concat({"[", list.part(0).text(), " for _ in range(",
                              syntax::without_brackets(repeated.part(1)).text(), ")]"}));
  }
  for (const Node call : mutator.all(Role::call)) {
    const Node list = call.child("arguments");
    if (mutator.in(Dialect::javascript) && calls(call, "fill") && is_row(list.part(0)))
      mutator.replace(Kind::copy, list, "().map(() => " + list.str() + ")");
  }
}

// Python makes a parameter's default once, for all calls.
void renew_default(Mutator& mutator, const Variable& parameter) {
  const Node value = parameter.initial();
  const Nodes body = statements_of(mutator.tree, body_of(parameter.scope));
  if (!(value.is(Role::collection) || value.is(Role::call)) || body.empty()) return;
  const std::string name = parameter.name.str();
  mutator.add(
      Kind::copy,
      {mutator.replacing(value, "None"),
       mutator.before(body[0], concat({"if ", name, " is None: ", name, " = ", value.text()}))});
}

// In C++ the `&` decides.
void toggle_reference(Mutator& mutator, const Variable& variable) {
  const bool is_item = variable.declaration.is(Role::loop);
  const bool may_be_shared =
      is_item || variable.is_parameter() || variable.initial().is(Role::subscript);
  const bool changes =
      (is_item && !variable.is_plain()) || std::ranges::any_of(variable.uses, is_changed);
  if (!may_be_shared || !changes || variable.is_constant() ||
      variable.declarator.is("array_declarator pointer_declarator"))
    return;
  if (variable.declarator.text().starts_with('&')) {
    const std::size_t at = variable.declarator.from();
    mutator.add(Kind::copy, {mutator.replacing(variable.declarator, at, at + 1, "")});
  } else {
    mutator.replace(Kind::copy, variable.type(), variable.type().str() + "&");
  }
}

}  // namespace

void mutate_copies(Mutator& mutator) {
  const Nodes functions = mutator.tree.all(Role::function);
  for (const Variable& variable : mutator.variables.all()) {
    if (mutator.in(Dialect::cpp)) toggle_reference(mutator, variable);
    if (!mutator.c_like()) add_copies(mutator, variable, functions);
    if (mutator.python() && variable.is_parameter()) renew_default(mutator, variable);
  }
  separate_rows(mutator);
}

}  // namespace myosu::edits
