// A step that is needed only at the start, at the end, or when there is no answer.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

// The first entry of a table that a loop both fills and reads.
void add_base_case(Mutator& mutator, const Variable& table) {
  const auto filled = std::ranges::find_if(
      table.uses, [](Node use) { return loop_around(use) && is_changed(use); });
  if (filled == table.uses.end() || table.is_plain() || table.is_parameter()) return;
  Node loop = loop_around(*filled);
  while (loop_around(loop) && !loop_around(loop).holds(table.name)) loop = loop_around(loop);
  const auto is_read = [&](Node use) { return loop.holds(use) && !is_changed(use); };
  if (loop.holds(table.name) || !is_statement(mutator.tree, loop) ||
      std::ranges::none_of(table.uses, is_read))
    return;
  const Node call = call_above(*filled);
  if (table.dimensions == 0 && !calls(call, "set put merge")) return;
  const Node declaration = statement_of(mutator.tree, table.name);
  const bool is_near = declaration && declaration.parent() == loop.parent();
  for (const auto& [index, value] : {std::pair("0", "1"), {"0", "0"}, {"1", "1"}}) {
    std::string step = table.name.str();
    for (int i = 0; i < table.dimensions; ++i) step += concat({"[", index, "]"});
    step += table.dimensions > 0
                ? concat({" = ", value})
                : concat({calls(call, "set") ? ".set(" : ".put(", index, ", ", value, ")"});
    mutator.add(Kind::statement, {is_near ? mutator.after(declaration, mutator.ended(step))
                                          : mutator.before(loop, mutator.ended(step))});
  }
}

// What a loop does at the end of each group is still to be done for the last one.
void add_last_group(Mutator& mutator, Node simple) {
  const Node loop = loop_around(simple);
  const auto is_inner = [&](Node name) {
    const Variable* variable = mutator.variables.named(name);
    return variable != nullptr && loop.holds(variable->name) && !mutator.python();
  };
  const Node step = simple.part(0);
  const bool gathers =
      step.is(Role::call) || applies(step, "+= << ++") || calls(step.child("right"), "min max");
  if (gathers && simple.around({Role::branch, Role::loop}).is(Role::branch) &&
      is_statement(mutator.tree, loop) && !is_bare(mutator.tree, loop) &&
      std::ranges::none_of(simple.all(Role::name), is_inner))
    mutator.add(Kind::statement, {mutator.after(loop, simple.str())});
}

// A loop may end while it still carries something over to its next round.
void finish_carry(Mutator& mutator, const Variable& carry) {
  for (const Node use : carry.initial().reads("0") ? carry.uses : Nodes()) {
    const Node loop = loop_around(use);
    if (is_target(use) && applies(use.parent(), "=") && loop.is("while_statement") &&
        !loop.holds(carry.name))
      mutator.replace(Kind::condition, condition_of(loop),
                      concat({condition_of(loop).text(), mutator.python() ? " or " : " || ",
                              use.text(), " > 0"}));
  }
}

bool is_infinity(Node node) {
  constexpr std::int64_t least = 99'999;
  return integer_in(node) >= least ||
         node.reads(
             "INF inf Infinity INT_MAX LLONG_MAX Integer.MAX_VALUE Long.MAX_VALUE float('inf') "
             "float(\"inf\") math.inf sys.maxsize");
}

bool is_result(Node value) {
  const Node parent = value.parent();
  return parent.is("return_statement") || calls(call_taking(value), "print println printf log") ||
         (applies(parent, "<<") && parent.part(1) == value && parent.text().starts_with("cout"));
}

// The best entry of a table need not be its last.
void take_best(Mutator& mutator, Node entry) {
  if (!is_result(entry) || loop_around(entry) || mutator.in(Dialect::c)) return;
  const std::string_view table = base_of(entry).text();
  for (const char* best : {"max", "min"}) {
    mutator.replace(Kind::operation, entry,
                    mutator.python()   ? concat({best, "(", table, ")"})
                    : mutator.c_like() ? concat({"*std::", best, "_element(std::begin(", table,
                                                 "), std::end(", table, "))"})
                    : mutator.in(Dialect::java)
                        ? concat({"java.util.Arrays.stream(", table, ").", best, "().orElse(0)"})
                        : concat({"Math.", best, "(...", table, ")"}));
  }
}

// A depth of brackets or a balance must not go below zero on the way.
void stop_below_zero(Mutator& mutator, Node simple) {
  const Node step = simple.part(0);
  const Node count = step.part(0);
  if (!applies(step, "-- -=") || !count.is(Role::name) || !loop_around(simple) ||
      !simple.around({Role::branch, Role::loop}).is(Role::branch) || !mutator.starts_line(simple))
    return;
  mutator.add(
      Kind::guard,
      {mutator.after(simple, mutator.python() ? concat({"if ", count.text(), " < 0: break"})
                                              : concat({"if (", count.text(), " < 0) break;"}))});
}

// The stand-in for infinity gets printed.
void replace_infinity(Mutator& mutator, Node infinity) {
  for (const Role role : {Role::name, Role::subscript}) {
    for (const Node value : mutator.all(role)) {
      if (!is_result(value) || mutator.variables.named(root_of(value)) == nullptr) continue;
      const std::string reached = value.str() + " < " + infinity.str();
      for (const char* none : {"-1", "0"})
        mutator.replace(Kind::guard, value,
                        mutator.python()
                            ? concat({value.text(), " if ", reached, " else ", none})
                            : concat({"(", reached, " ? ", value.text(), " : ", none, ")"}));
    }
  }
}

}  // namespace

void mutate_edge_cases(Mutator& mutator) {
  for (const Variable& variable : mutator.variables.all()) {
    add_base_case(mutator, variable);
    finish_carry(mutator, variable);
  }
  for (const Node statement : mutator.statements) {
    if (!statement.is(Role::simple)) continue;
    add_last_group(mutator, statement);
    stop_below_zero(mutator, statement);
  }
  for (const Node entry : mutator.all(Role::subscript)) take_best(mutator, entry);
  for (const Role role : {Role::name, Role::member, Role::call, Role::number}) {
    const Nodes nodes = mutator.all(role);
    const auto infinity = std::ranges::find_if(nodes, [](Node node) {
      return is_infinity(node) && !node.around({Role::dimension}) && !applies(node.parent(), "%");
    });
    if (infinity != nodes.end()) return replace_infinity(mutator, *infinity);
  }
}

}  // namespace myosu::edits
