#include "check/spec/model/constraints.hpp"

#include <map>

namespace myosu::format {
namespace {

// Whether the rows of `other` are known in a row of `scope`. Lists of one length go in step.
bool reaches(Format& format, int scope, int other) {
  if (format.within(scope, other)) return true;
  for (; scope != 0; scope = format.scopes[scope].parent) {
    Scope& own = format.scopes[scope];
    const Scope& earlier = format.scopes[other];
    if (other > scope || !own.count || own.count != earlier.count ||
        format.variables[earlier.owner].choice != none ||
        !reaches(format, own.parent, earlier.parent))
      continue;
    if (std::ranges::count(own.parallel, other) == 0) own.parallel.push_back(other);
    return true;
  }
  return false;
}

}  // namespace

void fail_at(const Format& format, int line, const Sentence& what) {
  if (line == 0) fail(what);
  const std::string quoted = check::excerpt(format.lines[line - 1], 1);
  fail(say(text::at_line, printable(format.name), line, what, quoted.substr(0, quoted.size() - 1)));
}

Expression size_of(const Format& format, int scope, int range) {
  const Scope& inner = format.scopes[scope];
  const Expression rows = rows_in(inner);
  return scope == range
             ? rows
             : Expression::of(Expression::Op::multiply, size_of(format, inner.parent, range), rows);
}

Expression add_total(Format& format, const Expression& term, std::optional<std::int64_t> counted,
                     int line) {
  using Op = Expression::Op;
  int last = none;
  term.each([&](const Expression& part) {
    if (part.op == Op::total || part.op == Op::row) fail_at(format, line, text::unrelated);
    if (part.op == Op::variable) last = std::max(last, part.id);
  });
  if (last == none) fail_at(format, line, text::no_name_compared);
  const Variable& of = format.variables[last];
  term.each([&](const Expression& part) {
    if (part.op == Op::variable && !format.within(of.scope, format.variables[part.id].scope))
      fail_at(format, line, text::unrelated);
  });
  Total total{term, counted, of.scope, of.range};
  if (counted && of.kind == Variable::Kind::text)
    total = {Expression::of(format.letters_of(last)), counted, of.inner,
             of.range == none ? of.inner : of.range};
  if (total.range == none) fail_at(format, line, say(text::not_repeated, of.name));
  total.size = size_of(format, total.scope, total.range);
  format.totals.push_back(std::move(total));
  return {Op::total, static_cast<int>(format.totals.size()) - 1};
}

void add_condition(Format& format, Condition condition) {
  const int line = condition.evidence.line;
  condition.last = none;
  std::vector<int> used;
  std::vector<int> totals;
  bool uses_row = false;
  for (const Expression* side : {&condition.left, &condition.right}) {
    side->each([&](const Expression& part) {
      if (part.op == Expression::Op::variable) used.push_back(part.id);
      if (part.op == Expression::Op::total)
        totals.push_back(used.emplace_back(format.scopes[format.totals[part.id].range].owner));
      uses_row = uses_row || part.op == Expression::Op::row;
    });
  }
  if (used.empty()) fail_at(format, line, text::no_name_compared);
  if (const auto& guard = condition.guard) {
    if (guard->variable >= std::ranges::max(used) || !totals.empty())
      fail_at(format, line, text::late_guard);
    used.push_back(guard->variable);
  }
  for (const int id : used) {
    condition.last = std::max(condition.last, id);
    condition.scope = std::max(condition.scope, format.variables[id].scope);
  }
  const int last_scope = format.variables[condition.last].scope;
  for (const int id : used) {
    if (!reaches(format, condition.scope, format.variables[id].scope))
      fail_at(format, line, text::unrelated);
  }
  for (const int owner : totals) {
    if (!format.within(last_scope, format.variables[owner].scope) ||
        format.within(condition.scope, format.variables[owner].inner))
      fail_at(format, line, text::unrelated);
  }
  if (uses_row && condition.scope == 0) fail_at(format, line, text::no_row);
  condition.left.bind_rows(condition.scope);
  condition.right.bind_rows(condition.scope);
  format.conditions.push_back(std::move(condition));
}

void add_trait(Format& format, Trait::Kind kind, const std::vector<int>& names,
               const Expression& vertices, const Evidence& evidence) {
  using Kind = Trait::Kind;
  const bool graph = kind >= Kind::tree && kind <= Kind::acyclic;
  std::map<int, Trait> by_scope;
  for (int id : names) {
    const Variable& named = format.variables[id];
    int range = named.range;
    if (named.kind == Variable::Kind::text && (range == none || kind >= Kind::symmetric)) {
      id = format.letters_of(id);
      if (range == none) range = named.inner;
    }
    if (range == none) fail_at(format, evidence.line, say(text::not_repeated, named.name));
    const int scope = format.variables[id].scope;
    const bool needs_number = graph || kind == Kind::permutation;
    if ((needs_number && format.variables[id].kind != Variable::Kind::number) ||
        (kind >= Kind::symmetric ? format.scopes[scope].parent != range
                                 : kind > Kind::permutation && scope != range))
      fail_at(format, evidence.line, say(text::wrong_kind, named.name));
    const bool alone = kind == Kind::permutation || kind >= Kind::symmetric;
    by_scope.try_emplace(alone ? id : scope, Trait{kind, {}, evidence, scope, range, vertices})
        .first->second.variables.push_back(id);
  }
  for (auto& [scope, trait] : by_scope) {
    if (graph && trait.variables.size() != 2) fail_at(format, evidence.line, text::two_ends);
    vertices.each([&, range = trait.range](const Expression& part) {
      if (part.op == Expression::Op::total || part.op == Expression::Op::row ||
          (part.op == Expression::Op::variable &&
           (part.id > format.scopes[range].owner ||
            !format.within(range, format.variables[part.id].scope))))
        fail_at(format, evidence.line, text::bad_count);
    });
    format.traits.push_back(std::move(trait));
  }
}

void set_options(Variable& variable, std::vector<std::int64_t> options) {
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  variable.bounds = {options.front(), options.back()};
  variable.options = std::move(options);
}

}  // namespace myosu::format
