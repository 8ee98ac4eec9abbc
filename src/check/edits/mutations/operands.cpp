// Edits of the values that an expression uses: another variable, one more or less, a cast, a
// remainder, and two values in the other order.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

bool is_arithmetic(Node node) { return node.is(Role::binary) && applies(node, "+ - * / // % **"); }
bool is_comparison(Node node) {
  return node.is(Role::binary) && applies(node, "< <= > >= == != === !==");
}

bool is_number(const Mutator& mutator, Node node) {
  int subscripts = 0;
  Node base = node;
  for (; base.is(Role::subscript); base = base_of(base)) ++subscripts;
  if (const Variable* variable = mutator.variables.named(base))
    return variable->name != node &&
           (subscripts == 0 ? variable->is_plain() : subscripts == variable->dimensions);
  return is_arithmetic(node.parent()) || is_comparison(node.parent()) ||
         calls(node, "len strlen size length") ||
         (node.is(Role::member) && node.part(-1).reads("length size"));
}

void mutate_value(Mutator& mutator, Node node) {
  const Node parent = node.parent();
  const bool is_part =
      syntax::among(node.field(), "function object") ||
      ((parent.is(Role::subscript) || parent.is(Role::member)) && base_of(parent) == node);
  if (is_part || !statement_of(mutator.tree, node) || !is_number(mutator, node) ||
      is_target(node) || (node.field() == "left" && !parent.is(Role::binary)) ||
      parent.is("global_statement nonlocal_statement"))
    return;
  const bool is_loose = !parent.is(Role::unary) && !parent.is("cast_expression") &&
                        (!is_arithmetic(parent) || applies(parent, "+") ||
                         (applies(parent, "-") && parent.part(0) == node));
  const auto in_place = [&](const std::string& sum) { return is_loose ? sum : "(" + sum + ")"; };
  for (const char* step : {" + 1", " - 1"})
    mutator.replace(Kind::off_by_one, node, in_place(node.str() + step));
  if (is_comparison(parent) && applies(parent, "< <= > >=") && parent.part(1) == node) {
    for (const Variable* rival : mutator.variables.rivals_of(node))
      mutator.replace(Kind::variable, node, node.str() + " + " + rival->name.str());
    mutator.replace(Kind::operation, node, "2 * " + node.str());
  }
  if (!mutator.tree.grammar.typed || !is_arithmetic(parent) || parent.part(0) != node) return;
  // Java would not put the wider value back into an int.
  const Node statement = statement_of(mutator.tree, node);
  if (mutator.in(Dialect::java) &&
      (statement.child("type").reads("int") || statement.is("for_statement")))
    return;
  if (applies(parent, "* +"))
    mutator.replace(Kind::wider_type, node,
                    (mutator.c_like() ? "(long long)" : "(long) ") + node.str());
  if (applies(parent, "/")) mutator.replace(Kind::wider_type, node, "(double)" + node.str());
}

void swap_neighbours(Mutator& mutator, const Nodes& values) {
  constexpr std::size_t most_values = 5;
  const auto can_move = [](Node value) {
    return !value.is(Role::string) && !value.is(Role::lambda) && !value.is("keyword_argument");
  };
  for (std::size_t i = 1; i < values.size() && values.size() <= most_values; ++i) {
    if (can_move(values[i - 1]) && can_move(values[i]))
      mutator.swap(Kind::order, values[i - 1], values[i]);
  }
}

// A constant may stand where a variable should, as in `max(x, 0)` and `return true`.
void replace_constants(Mutator& mutator) {
  for (const Node number : mutator.all(Role::number)) {
    const Node statement = statement_of(mutator.tree, number);
    if (!statement.is(Role::simple) && !statement.is(Role::jump)) continue;
    for (const Node name :
         calls(call_taking(number), "min max") ? statement.all(Role::name) : Nodes()) {
      if (const Variable* other = mutator.variables.named(name);
          other != nullptr && other->is_plain())
        mutator.replace(Kind::variable, number, name.str());
    }
  }
  for (const Node value : mutator.all(Role::boolean)) {
    const Node function = value.around({Role::function, Role::lambda});
    for (const Variable& list : mutator.variables.all()) {
      if (value.parent().is("return_statement") && list.is_object && !list.is_parameter() &&
          function.holds(list.name) && list.name < value)
        mutator.replace(Kind::guard, value,
                        mutator.python()
                            ? "not " + list.name.str()
                            : list.name.str() + (mutator.c_like()            ? ".empty()"
                                                 : mutator.in(Dialect::java) ? ".isEmpty()"
                                                                             : ".length === 0"));
    }
  }
}

// Rows for columns, most often.
void swap_values(Mutator& mutator) {
  for (const Node call : mutator.all(Role::call)) {
    if (!calls(call, "min max range map sort swap")) swap_neighbours(mutator, arguments_of(call));
  }
  for (const Node collection : mutator.all(Role::collection)) {
    if (std::ranges::none_of(collection.parts(), [](Node part) {
          return integer_in(part) || part.is(Role::collection);
        }))
      swap_neighbours(mutator, collection.parts());
  }
  for (const Node name : mutator.all(Role::name)) {
    const Node pattern = name.parent();
    if (pattern.is("pattern_list tuple_pattern array_pattern structured_binding_declarator") &&
        pattern.part(0) == name)
      swap_neighbours(mutator, pattern.parts());
  }
  // As in `int a = stack.pop(), b = stack.pop()`.
  const Variable* earlier = nullptr;
  for (const Variable& later : mutator.variables.all()) {
    if (earlier != nullptr && earlier->scope == later.scope &&
        later.name.line() <= earlier->name.line() + 1 &&
        check::contains(later.initial().text(), "(") &&
        earlier->initial().text() == later.initial().text() && later.is_plain())
      mutator.swap(Kind::order, earlier->name, later.name);
    earlier = &later;
  }
  for (const Node outer : mutator.all(Role::subscript)) {
    if (base_of(outer).is(Role::subscript))
      mutator.swap(Kind::order, index_of(base_of(outer)), index_of(outer));
  }
  for (const Node read : mutator.all(Role::binary)) {
    if (applies(read, ">>") && applies(read.part(0), ">>"))
      mutator.swap(Kind::order, read.part(0).part(1), read.part(1));
  }
}

check::Strings moduli_of(const Mutator& mutator) {
  constexpr std::int64_t least = 1000;
  constexpr std::size_t most = 2;
  check::Strings moduli;
  const auto add = [&](const std::string& modulus) {
    if (moduli.size() < most && std::ranges::count(moduli, modulus) == 0) moduli.push_back(modulus);
  };
  for (const Node node : mutator.all(Role::binary)) {
    const Node modulus = node.part(1);
    if (applies(node, "%") && (integer_in(modulus) >= least ||
                               (modulus.is(Role::name) && modulus.reads("M m MOD mod Mod P p"))))
      add(modulus.str());
  }
  // A reference's large number that is no array's size.
  for (const std::int64_t number : mutator.alternatives.numbers) {
    if (number > 10 * least && number <= 2'000'000'000 && number % 10 > 5 && number % 100 != 99)
      add(std::to_string(number));
  }
  return moduli;
}

void add_remainders(Mutator& mutator) {
  const check::Strings moduli = moduli_of(mutator);
  for (const std::string& modulus : moduli) {
    const auto reduce = [&](Node value) {
      if (!applies(value, "%") && !value.is(Role::number) && !value.is(Role::string))
        mutator.replace(Kind::operation, value, Mutator::tight(value) + " % " + modulus);
    };
    for (const Node assignment : mutator.all(Role::assignment)) {
      const Node value = assignment.child("right");
      const std::string target = assignment.child("left").str();
      if (applies(assignment, "=") && is_arithmetic(value)) reduce(value);
      if (applies(assignment, "+= *="))
        mutator.replace(
            Kind::operation, assignment,
            concat({target, " = (", target, " ", operator_of(assignment).text().substr(0, 1), " ",
                    Mutator::tight(value), ") % ", modulus}));
    }
    for (const Node call : mutator.all(Role::call)) {
      if (calls(call, "print println printf log") && !arguments_of(call).empty())
        reduce(arguments_of(call).back());
    }
    for (const Node node : mutator.all(Role::binary)) {
      if (applies(node, "<<") && node.part(0).text().ends_with("cout")) reduce(node.part(1));
      if (applies(node, "*") && applies(node.parent(), "*")) reduce(node);
    }
    for (const Node jump : mutator.all(Role::jump)) {
      if (jump.is("return_statement") && !jump.part(0).is(Role::boolean)) reduce(jump.part(0));
    }
  }
  // Only Python's remainder is never negative.
  for (const Node node : mutator.all(Role::binary)) {
    const std::string modulus = node.part(1).str();
    if (!mutator.python() && applies(node, "%") && check::contains(node.part(0).text(), "-"))
      mutator.replace(Kind::operation, node,
                      concat({"(", node.text(), " + ", modulus, ") % ", modulus}));
  }
}

}  // namespace

void mutate_operands(Mutator& mutator) {
  for (const Node name : mutator.all(Role::name)) {
    const Variable* own = mutator.variables.named(name);
    if (own == nullptr || own->name == name || !statement_of(mutator.tree, name) ||
        (applies(name.parent(), "&") && is_target(name)) ||
        name.parent().is("global_statement nonlocal_statement"))
      continue;
    for (const Variable* rival : mutator.variables.rivals_of(name)) {
      if (!rival->is_constant() || !is_target(name) || !own->is_plain())
        mutator.replace(Kind::variable, name, rival->name.str());
    }
  }
  // A running total may stand where its last term should.
  for (const Node sum : mutator.all(Role::assignment)) {
    const Variable* total =
        applies(sum, "+=") ? mutator.variables.named(sum.child("left")) : nullptr;
    for (const Node use : total != nullptr ? total->uses : Nodes()) {
      if (use.from() > sum.to() && sum.parent().parent().holds(use) && !is_target(use))
        mutator.replace(
            Kind::variable, use,
            call_taking(use) ? sum.child("right").str() : Mutator::tight(sum.child("right")));
    }
  }
  for (const Node member : mutator.all(Role::member_name)) {
    for (const std::string& other :
         statement_of(mutator.tree, member) ? mutator.fields_beside(member) : check::Strings())
      mutator.replace(Kind::variable, member, other);
  }
  for (const Role role : {Role::name, Role::subscript, Role::call, Role::member}) {
    for (const Node node : mutator.all(role)) mutate_value(mutator, node);
  }
  replace_constants(mutator);
  swap_values(mutator);
  add_remainders(mutator);
}

}  // namespace myosu::edits
