// The direction of a loop, its range, and the order of loops inside one another.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

// `for (int i = a; i < b; i++)`, and the same downwards.
void reverse_counted(Mutator& mutator, Node loop) {
  const Node condition = condition_of(loop);
  const Node start = loop.part(0);
  const Node first =
      start.is(Role::assignment) ? start.child("right") : start.part(-1).child("value");
  const Node update = loop.child("update") ? loop.child("update") : loop.child("increment");
  if (!first || !update.is(Role::update) || !applies(condition, "< <= > >=") ||
      condition.part(0).text() != update.part(0).text())
    return;
  const bool up = applies(update, "++");
  const int step = applies(condition, "<= >=") ? 0 : up ? -1 : 1;
  mutator.add(Kind::order, {mutator.replacing(first, Mutator::shifted(condition.part(1), step)),
                            mutator.replacing(condition, condition.part(0).str() +
                                                             (up ? " >= " : " <= ") + first.str()),
                            mutator.replacing(operator_of(update), up ? "--" : "++")});
}

void mutate_range(Mutator& mutator, Node range) {
  const Nodes ends = arguments_of(range);
  const auto change = [&](Kind kind, const std::string& arguments) {
    mutator.replace(kind, range, "range(" + arguments + ")");
  };
  if (ends.size() == 1) {
    change(Kind::order, Mutator::shifted(ends[0], -1) + ", -1, -1");
    change(Kind::off_by_one, "1, " + ends[0].str());
    change(Kind::off_by_one, "1, " + Mutator::shifted(ends[0], 1));
  } else if (ends.size() == 2) {
    change(Kind::order,
           Mutator::shifted(ends[1], -1) + ", " + Mutator::shifted(ends[0], -1) + ", -1");
    change(Kind::off_by_one, ends[1].str());
  } else if (ends.size() == 3 && integer_in(ends[2]) == -1) {
    change(Kind::order, Mutator::shifted(ends[1], 1) + ", " + Mutator::shifted(ends[0], 1));
  }
}

// From its keyword to its closing bracket or its colon.
Change heading_as(const Mutator& mutator, Node loop, Node other) {
  const auto end_of = [](Node one) { return one.signs().back().to(); };
  return mutator.replacing(loop, loop.from(), end_of(loop),
                           mutator.tree.text.substr(other.from(), end_of(other) - other.from()));
}

// As the loop over the middle vertex must be the outermost, for all shortest paths.
void swap_nested(Mutator& mutator, Node outer) {
  constexpr int deepest = 2;
  Node inner = outer;
  for (int depth = 0; depth < deepest; ++depth) {
    const Nodes body = statements_of(mutator.tree, body_of(inner));
    if (body.size() != 1 || !body[0].is(Role::loop) || body[0].is("while_statement do_statement"))
      return;
    inner = body[0];
    const Nodes names = inner.all(Role::name);
    const auto is_outers = [&](Node name) {
      const Variable* variable = mutator.variables.named(name);
      return name < body_of(inner) && variable != nullptr && outer.holds(variable->name) &&
             !inner.holds(variable->name);
    };
    if (std::ranges::none_of(names, is_outers))
      mutator.add(Kind::order,
                  {heading_as(mutator, outer, inner), heading_as(mutator, inner, outer)});
  }
}

}  // namespace

void mutate_loops(Mutator& mutator) {
  for (const Node loop : mutator.all(Role::loop)) {
    if (loop.is("while_statement do_statement") || loop.is_broken()) continue;
    swap_nested(mutator, loop);
    const Node items = loop.child("right");
    if (!mutator.python()) reverse_counted(mutator, loop);
    if (mutator.python() && items.is(Role::name)) {
      for (const char* order : {"reversed(", "sorted("})
        mutator.replace(Kind::order, items, order + items.str() + ")");
    }
  }
  for (const Node call : mutator.all(Role::call)) {
    if (mutator.python() && calls(call, "range")) mutate_range(mutator, call);
  }
}

}  // namespace myosu::edits
