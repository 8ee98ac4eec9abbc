// What holds of each variable in every input, worked out once.
#include <set>

#include "check/spec/model/constraints.hpp"
#include "check/spec/model/cursor.hpp"

namespace myosu::format {
namespace {

class Settler {
 public:
  explicit Settler(Format& format) : format_(format) {}

  void run() {
    std::vector<Condition> fallbacks = format_.conditions;
    std::erase_if(fallbacks, [](const Condition& condition) { return !condition.fallback; });
    std::erase_if(format_.conditions,
                  [](const Condition& condition) { return condition.fallback; });
    find_string_counts();
    propagate(false);
    for (const Condition& condition : fallbacks) add_if_needed(condition);
    propagate(false);
    bound_members();
    propagate();
    bound_permutations();
    propagate();
    require_bounds();
    add_counts();
    simplify_acyclic_graphs();
    for (const Trait& trait : format_.traits) add_implied(trait);
    for (const Promise& promise : format_.promises) add_implied(promise);
    propagate();
    assign_conditions();
    assign_roles();
  }

 private:
  using Op = Expression::Op;
  using Kind = Variable::Kind;
  using enum Condition::Relation;

  static Expression less_one(const Expression& value) {
    return Expression::of(Op::subtract, value, Expression::constant(1));
  }
  [[nodiscard]] std::string name_of(const Variable& variable) const {
    return variable.kind == Kind::text ? "|" + variable.name + "|" : variable.name;
  }

  // `|S| = M` counts the letters as `A[M]` counts values.
  void find_string_counts() {
    for (const Condition& condition : format_.conditions) {
      const Variable& last = format_.variables[condition.last];
      if (condition.guard || condition.relation != equal || last.kind != Kind::text ||
          condition.scope != last.scope)
        continue;
      const Expression length = Expression::of(condition.last);
      const Expression& other = condition.left == length ? condition.right : condition.left;
      bool plain = condition.left == length || condition.right == length;
      other.each([&](const Expression& part) {
        plain = plain && part != length && part.op != Op::total && part.op != Op::row &&
                (part.op != Op::variable ||
                 format_.within(last.scope, format_.variables[part.id].scope));
      });
      if (plain) format_.scopes[last.inner].count = other;
    }
  }

  // In `1 ≤ P ≤ N - 1`, the 1 says nothing about N if there may be no P, unless nothing else does.
  void add_if_needed(const Condition& condition) {
    const Cursor cursor(format_, nullptr);
    if (condition.left.op == Op::number ? cursor.range(condition.right).low == -infinite
                                        : cursor.range(condition.left).high == infinite)
      format_.conditions.push_back(condition);
  }

  void bound_members() {
    for (const Promise& promise : format_.promises) {
      if (promise.kind != Promise::Kind::member) continue;
      Interval& bounds = format_.variables[promise.variables[0]].bounds;
      bounds = bounds & format_.variables[promise.variables[1]].bounds;
      if (bounds.empty()) fail_at(format_, promise.evidence.line, text::impossible);
    }
  }

  // With no cycle and no repeated edge, no edge comes both ways. So turning one round, which is how
  // the builder breaks a cycle, never makes a repeat.
  void simplify_acyclic_graphs() {
    for (Trait trait : std::vector(format_.traits)) {
      const auto is_distinct = [&](const Trait& other) {
        return other.kind == Trait::Kind::distinct &&
               std::ranges::is_permutation(other.variables, trait.variables);
      };
      if (trait.kind != Trait::Kind::acyclic || std::ranges::none_of(format_.traits, is_distinct))
        continue;
      trait.kind = Trait::Kind::simple;
      format_.traits.insert(format_.traits.begin(), std::move(trait));
    }
  }

  // Each interval takes up at least one number, or one gap between numbers.
  void add_implied(const Promise& promise) {
    const bool apart = promise.kind == Promise::Kind::disjoint;
    if (!apart && promise.kind != Promise::Kind::disjoint_but_for_ends) return;
    const Variable& left = format_.variables[promise.variables[0]];
    const Variable& right = format_.variables[promise.variables[1]];
    const int has_length = right.bounds.low > left.bounds.low ? 1 : 0;
    const Expression rows = rows_in(format_.scopes[left.scope]);
    if (left.choice != none || rows.op == Op::number) return;
    add_condition(format_, {Expression::of(Op::multiply, rows,
                                           Expression::constant(has_length + (apart ? 1 : 0))),
                            at_most,
                            Expression::of(Op::add, choices_of(promise.variables[1], left.scope),
                                           Expression::constant(has_length - (apart ? 0 : 1))),
                            promise.evidence});
  }

  void bound_permutations() {
    for (const Trait& trait : format_.traits) {
      if (trait.kind != Trait::Kind::permutation) continue;
      const Expression value = Expression::of(trait.variables[0]);
      const Wide low = format_.variables[value.id].bounds.low;
      const Wide first = low == -infinite ? 1 : low;
      add_condition(format_, {Expression::constant(first), at_most, value, trait.evidence});
      add_condition(format_, {value, at_most,
                              Expression::of(Op::add, size_of(format_, trait.scope, trait.range),
                                             Expression::constant(first - 1)),
                              trait.evidence});
    }
  }

  void require_bounds() {
    constexpr int unstated_rounds = 20;
    for (Variable& variable : format_.variables) {
      if (variable.name.empty()) {
        if (variable.inner != none && format_.scopes[variable.inner].closing)
          variable.bounds.high = unstated_rounds;
        continue;
      }
      const std::string name = name_of(variable);
      const auto [low, high] = variable.bounds;
      if (!is_stated(variable) && (low == -infinite || high == infinite)) {
        fail_at(format_, variable.line,
                say(low == -infinite && high != infinite ? text::no_lower_bound : text::no_bounds,
                    name));
      }
      if (!fits_64_bits(low) || !fits_64_bits(high))
        fail_at(format_, variable.line, say(text::too_wide, variable.name));
    }
  }

  // A bound as large as 10^100 looks like none.
  [[nodiscard]] bool is_stated(const Variable& variable) const {
    return std::ranges::any_of(format_.conditions, [&](const Condition& condition) {
      return condition.left == Expression::of(format_.named(variable.name)) &&
             condition.right.number > INT64_MAX;
    });
  }

  void add_counts() {
    for (std::size_t id = 1; id < format_.scopes.size(); ++id) {
      const Scope& scope = format_.scopes[id];
      if (scope.count && format_.variables[scope.owner].kind == Kind::rows) {
        add_condition(format_, {Expression::of(scope.owner),
                                equal,
                                *scope.count,
                                {format_.variables[scope.owner].line}});
      }
    }
  }

  // How many values it can take, as far as the input so far tells.
  [[nodiscard]] Expression choices_of(int id, int range) const {
    const Variable& variable = format_.variables[id];
    if (variable.kind == Kind::text) {
      const Wide letters = std::ssize(format_.variables[format_.letters_of(id)].options);
      Wide count = 0;
      for (Wide size = variable.bounds.low; size <= variable.bounds.high && count < infinite;
           ++size) {
        count = plus(count, raised(letters, size));
        if (letters == 1)
          return Expression::constant(variable.bounds.high - variable.bounds.low + 1);
      }
      return Expression::constant(count);
    }
    if (!variable.options.empty()) return Expression::constant(std::ssize(variable.options));
    Expression high = Expression::constant(variable.bounds.high);
    for (const Condition& condition : format_.conditions) {
      const Expression& right = condition.right;
      if (!condition.guard && condition.left == Expression::of(id) && right.op == Op::variable &&
          condition.relation <= at_most && right.id < format_.scopes[range].owner &&
          format_.within(range, format_.variables[right.id].scope))
        high = condition.relation == less ? less_one(right) : right;
    }
    return Expression::of(Op::subtract, high, Expression::constant(variable.bounds.low - 1));
  }

  void add_implied(const Trait& trait) {
    const auto require = [&](const Expression& left, Condition::Relation relation,
                             const Expression& right) {
      const Condition condition{left, relation, right};
      const Cursor cursor(format_, nullptr);
      if (!cursor.may_hold(condition)) fail_at(format_, trait.evidence.line, text::impossible);
      if (!cursor.range(left).single() || !cursor.range(right).single())
        add_condition(format_, {left, relation, right, trait.evidence});
    };
    const Expression size = size_of(format_, trait.scope, trait.range);
    const Expression choices = choices_of(trait.variables[0], trait.range);
    const bool optional = format_.variables[trait.variables[0]].choice != none;
    if (trait.kind == Trait::Kind::distinct && !optional) {
      Expression all = choices;
      for (std::size_t i = 1; i < trait.variables.size(); ++i)
        all = Expression::of(Op::multiply, all, choices_of(trait.variables[i], trait.range));
      require(size, at_most, all);
    }
    if (trait.kind == Trait::Kind::simple && !optional) {
      const Interval first = format_.variables[trait.variables[0]].bounds;
      const Interval second = format_.variables[trait.variables[1]].bounds;
      const Expression most = Expression::of(
          Op::add,
          Expression::of(Op::maximum, choices, choices_of(trait.variables[1], trait.range)),
          Expression::constant(magnitude(first.low - second.low)));
      require(Expression::of(Op::multiply, size, Expression::constant(2)), at_most,
              Expression::of(Op::multiply, most, less_one(most)));
    }
    if (trait.kind == Trait::Kind::tree) require(less_one(trait.vertices), equal, size);
    if (trait.kind == Trait::Kind::connected) require(less_one(trait.vertices), at_most, size);
  }

  // A condition on a list that may be empty, or on one line of several, binds nothing outside it.
  [[nodiscard]] bool binds(const Condition& condition, int id) const {
    const Variable& variable = format_.variables[id];
    bool surely = !condition.guard;
    for (const Expression* side : {&condition.left, &condition.right}) {
      side->each([&](const Expression& part) {
        if (part.op != Op::variable) return;
        const Variable& other = format_.variables[part.id];
        if (other.choice != none &&
            (other.choice != variable.choice || (variable.alternatives & ~other.alternatives) != 0))
          surely = false;
      });
    }
    for (int scope = condition.scope; !format_.within(variable.scope, scope);
         scope = format_.scopes[scope].parent) {
      const Scope& inner = format_.scopes[scope];
      if (std::ranges::count(inner.parallel, variable.scope) > 0) break;
      const Variable& rows = format_.variables[inner.owner];
      const Wide least =
          inner.count ? Cursor(format_, nullptr).range(*inner.count).low : rows.bounds.low;
      surely = surely && least > 0 && rows.choice == none;
    }
    return surely;
  }

  // Where a bound is missing, even a condition that does not bind may give it, if `lenient`.
  void propagate(bool lenient = true) {
    constexpr int most_rounds = 40;  // a cycle of strict comparisons would go on for ever
    bool changed = true;
    for (int round = 0; changed && round < most_rounds; ++round) {
      changed = false;
      for (const Condition& condition : format_.conditions)
        changed = (!condition.guard && apply(condition, lenient)) || changed;
    }
  }

  bool apply(const Condition& condition, bool lenient) {
    Cursor cursor(format_, nullptr);
    cursor.narrow(condition, none);
    bool changed = false;
    for (int id = 0; id < std::ssize(format_.variables); ++id) {
      Interval& bounds = format_.variables[id].bounds;
      Interval narrowed = cursor.open[id];
      if (narrowed == bounds) continue;
      if (!binds(condition, id)) {
        if (!lenient) continue;
        if (bounds.low != -infinite) narrowed.low = bounds.low;
        if (bounds.high != infinite) narrowed.high = bounds.high;
      }
      if (narrowed.empty()) fail_at(format_, condition.evidence.line, text::impossible);
      changed = changed || narrowed != bounds;
      bounds = narrowed;
    }
    return changed;
  }

  void assign_conditions() {
    for (int index = 0; index < std::ssize(format_.conditions); ++index) {
      const Condition& condition = format_.conditions[index];
      format_.variables[condition.last].decides.push_back(index);
      const auto is = [&](Op left, Op right) {
        return condition.left.op == left && condition.right.op == right;
      };
      if (!condition.guard && condition.relation != unequal &&
          (is(Op::number, Op::variable) || is(Op::variable, Op::number)))
        continue;
      std::set<int> used;
      const auto note = [&](const Expression& part) {
        if (part.op == Op::variable) used.insert(part.id);
      };
      for (const Expression* side : {&condition.left, &condition.right}) {
        side->each([&](const Expression& part) {
          note(part);
          if (part.op != Op::total) return;
          format_.totals[part.id].size.each(note);
          if (!format_.totals[part.id].counted) format_.totals[part.id].term.each(note);
        });
      }
      for (const int id : used) {
        if (id >= condition.last || binds(condition, id))
          format_.variables[id].conditions.push_back(index);
      }
    }
  }

  void assign_roles() {
    constexpr Wide largest_indexed = 2'000'000;
    std::vector<Variable>& variables = format_.variables;
    const auto mark = [&](const Expression& part) {
      if (part.op == Op::variable) variables[part.id].sizes = true;
    };
    for (const Scope& scope : format_.scopes) {
      if (scope.owner != none) variables[scope.owner].sizes = true;
      if (scope.count) scope.count->each(mark);
    }
    for (const Condition& condition : format_.conditions) {
      const Expression& left = condition.left;
      const Expression& right = condition.right.op == Op::subtract || condition.right.op == Op::add
                                    ? condition.right.operands[0]
                                    : condition.right;
      if (condition.guard || condition.relation > at_most || left.op != Op::variable ||
          right.op != Op::variable || variables[left.id].sizes || right.id > left.id ||
          variables[right.id].bounds.high > largest_indexed ||
          (variables[left.id].scope == variables[right.id].scope && !variables[right.id].sizes))
        continue;
      variables[left.id].indexes = right.id;
      variables[right.id].sizes = true;
    }
    for (const Condition& condition : format_.conditions) {
      if (!condition.guard && condition.relation <= at_most && condition.left.op == Op::variable &&
          condition.right.op == Op::variable && variables[condition.left.id].indexes == none &&
          !variables[condition.left.id].sizes)
        variables[condition.left.id].indexes = variables[condition.right.id].indexes;
    }
    for (Scope& scope : format_.scopes) {
      const std::vector<int>& ids = scope.variables;
      const auto first = std::ranges::adjacent_find(ids, [&](int a, int b) {
        return variables[a].indexes != none && variables[a].indexes == variables[b].indexes;
      });
      if (first != ids.end() && scope.owner != none) scope.ends = {first[0], first[1]};
    }
    for (const Trait& trait : format_.traits) {
      if (trait.kind < Trait::Kind::tree || trait.kind > Trait::Kind::acyclic) continue;
      format_.scopes[trait.scope].ends = {trait.variables[0], trait.variables[1]};
      trait.vertices.each(mark);
    }
  }

  Format& format_;
};

}  // namespace

void settle_bounds(Format& format) { Settler(format).run(); }

}  // namespace myosu::format
