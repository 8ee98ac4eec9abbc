// State that is not reset, not undone, or marked in the wrong place.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

// The ways to give it its first value again.
check::Strings resets_of(const Mutator& mutator, const Variable& variable) {
  const std::string name = variable.name.str();
  const Node initial = variable.initial();
  const std::string_view type = variable.type().text();
  if (mutator.c_like() && !variable.declarator.all(Role::dimension).empty()) {
    if (type.starts_with("vector")) return {"for (auto& row : " + name + ") row.clear();"};
    return {"__builtin_memset(" + name + ", 0, sizeof " + name + ");"};
  }
  if (variable.declaration.text().starts_with("const") && !mutator.tree.grammar.typed)
    return {name + (initial.reads("[]")                       ? ".length = 0;"
                    : check::contains(initial.text(), "fill") ? ".fill(0);"
                                                              : ".clear();")};
  check::Strings ways;
  if (initial.is("argument_list")) ways.push_back(name + ".assign" + initial.str() + ";");
  if (initial && initial.line() == initial.last_line() &&
      !initial.is("argument_list array_initializer"))
    ways.push_back(mutator.ended(name + " = " + initial.str()));
  if (!variable.is_plain() && !mutator.in(Dialect::c) && (!initial || mutator.python()))
    ways.push_back(
        type.starts_with("queue") || type.starts_with("stack") || type.starts_with("priority_queue")
            ? name + " = {};"
        : type.ends_with("[]") ? "java.util.Arrays.fill(" + name +
                                     (type.starts_with("boolean") ? ", false);" : ", 0);")
                               : mutator.ended(name + ".clear()"));
  if (variable.is_plain() && !initial && mutator.tree.grammar.typed)
    ways.push_back(name + (type == "boolean" ? " = false;" : " = 0;"));
  return ways;
}

// At the start of a body, for what it changes and does not declare.
void add_resets(Mutator& mutator, Node owner) {
  const Node body = body_of(owner);
  const Nodes statements = statements_of(mutator.tree, body);
  if (statements.empty()) return;
  for (const Variable& variable : mutator.variables.all()) {
    const auto changes_it = [&](Node use) { return body.holds(use) && is_changed(use); };
    if (owner.holds(variable.name) || variable.is_parameter() || !variable.scope.holds(owner) ||
        std::ranges::none_of(variable.uses, changes_it))
      continue;
    for (std::string reset : resets_of(mutator, variable)) {
      if (check::contains(mutator.tree.text, "memset") ||
          check::contains(mutator.tree.text, "stdc++") ||
          check::contains(mutator.tree.text, "string.h"))
        check::replace_all(reset, "__builtin_", "");
      mutator.add(Kind::reset, {mutator.before(statements[0], reset)});
    }
  }
}

// A count of one run of items starts again where the run ends.
void reset_in_branch(Mutator& mutator, Node branch) {
  const Node loop = loop_around(branch);
  for (const Node arm : {body_of(branch), branch.child("alternative")}) {
    const Nodes statements =
        statements_of(mutator.tree, arm.is("else_clause") ? arm.part(-1) : arm);
    if (!loop || statements.empty() || !statements.back().is(Role::simple)) continue;
    for (const Variable& variable : mutator.variables.all()) {
      const auto grows = [&](Node use) {
        return loop.holds(use) && !arm.holds(use) && is_changed(use) && !applies(use.parent(), "=");
      };
      const auto is_read = [&](Node use) { return branch.holds(use); };
      if (loop.holds(variable.name) || !variable.initial() || variable.dimensions > 0 ||
          std::ranges::none_of(variable.uses, grows) ||
          std::ranges::none_of(variable.uses, is_read))
        continue;
      for (const std::string& reset : resets_of(mutator, variable))
        mutator.add(Kind::reset, {mutator.after(statements.back(), reset)});
    }
  }
}

// The best so far becomes the second best, which the other arm keeps.
void keep_second_best(Mutator& mutator, Node branch) {
  const Node condition = condition_of(branch);
  const Nodes body = statements_of(mutator.tree, body_of(branch));
  if (!applies(condition, "< <= > >=") || body.empty()) return;
  const Node best = body[0].part(0);
  for (const Node second : branch.child("alternative").all(Role::assignment)) {
    if (applies(best, "=") && applies(second, "=") &&
        second.child("right").text() == best.child("right").text())
      mutator.add(Kind::statement,
                  {mutator.before(body[0], mutator.ended(second.child("left").str() + " = " +
                                                         best.child("left").str()))});
  }
}

// Its first value may come only on some paths.
void initialize(Mutator& mutator, const Variable& variable) {
  if (!mutator.c_like() || variable.is_parameter() ||
      !is_statement(mutator.tree, variable.declaration) || variable.uses.empty())
    return;
  const Node first = variable.uses[0].parent();
  if (variable.declarator == variable.name && variable.is_plain() && !applies(first, "& >>") &&
      !first.parent().is(Role::loop))
    mutator.replace(Kind::constant, variable.name, variable.name.str() + " = 0");
  if (variable.declarator.is(Role::dimension))
    mutator.replace(Kind::constant, variable.declarator, variable.declarator.str() + " = {0}");
}

// `seen[x][y] = true`, with other indices.
std::string mark_at(const Mutator& mutator, Node mark, std::span<const Node> indices) {
  std::string text = root_of(mark.child("left")).str();
  for (const Node index : indices) text += "[" + index.str() + "]";
  return mutator.ended(text + " = " + mark.child("right").str());
}

// A search should mark a place when it queues it, the first place too.
void mark_when_queued(Mutator& mutator, Node mark, std::size_t dimensions) {
  const Node scope =
      mark.around({Role::function}) ? mark.around({Role::function}) : mutator.tree.root();
  for (const Node push : scope.all(Role::call)) {
    Nodes values = arguments_of(push);
    while (values.size() == 1 && (values[0].is(Role::collection) || values[0].is(Role::creation) ||
                                  calls(values[0], "make_pair")))
      values = values[0].is(Role::collection) ? values[0].parts()
               : values[0].child("value")     ? values[0].child("value").parts()
                                              : arguments_of(values[0]);
    const Node statement = statement_of(mutator.tree, push);
    if (!(calls(push, adders) || calls(push, "deque")) || values.size() < dimensions ||
        !statement || statement.is(Role::branch))
      continue;
    const Change marked =
        mutator.after(statement, mark_at(mutator, mark, std::span(values).first(dimensions)));
    mutator.add(Kind::order, {marked});
    if (loop_around(statement)) mutator.add(Kind::order, {mutator.removing(mark.parent()), marked});
  }
}

// After the call that follows it, as backtracking must.
void undo(Mutator& mutator, Node step, const std::string& undoing) {
  const Node function = step.around({Role::function});
  constexpr std::size_t near = 4;
  const auto recurses = [&](Node call) { return calls(call, name_of(function).text()); };
  Node later = function ? step : Node();
  for (std::size_t i = 0; i < near && later && (later = neighbour_of(mutator.tree, later, 1));
       ++i) {
    if (!later.is(Role::jump) && std::ranges::any_of(later.all(Role::call), recurses))
      mutator.add(Kind::reset, {mutator.after(later, undoing)});
  }
}

void mutate_step(Mutator& mutator, Node statement) {
  const Node step = statement.part(0);
  if (calls(step, "append push push_back") && receiver_of(step))
    undo(mutator, statement,
         mutator.ended(receiver_of(step).str() +
                       (calls(step, "push_back") ? ".pop_back()" : ".pop()")));
  const Node value = step.child("right");
  if (!applies(step, "=") || !step.child("left").is(Role::subscript) || !value.reads("true True 1"))
    return;
  undo(mutator, statement,
       mutator.ended(step.child("left").str() + (value.reads("1")   ? " = 0"
                                                 : mutator.python() ? " = False"
                                                                    : " = false")));
  if (const Variable* marks = mutator.variables.named(root_of(step.child("left"))))
    mark_when_queued(mutator, step, std::max(marks->dimensions, 1));
}

}  // namespace

void mutate_state(Mutator& mutator) {
  for (const Role role : {Role::loop, Role::function, Role::lambda}) {
    for (const Node owner : mutator.all(role)) add_resets(mutator, owner);
  }
  for (const Node branch : mutator.all(Role::branch)) {
    reset_in_branch(mutator, branch);
    keep_second_best(mutator, branch);
  }
  for (const Variable& variable : mutator.variables.all()) initialize(mutator, variable);
  for (const Node statement : mutator.statements) {
    if (statement.is(Role::simple)) mutate_step(mutator, statement);
  }
}

}  // namespace myosu::edits
