#include "check/spec/model/cursor.hpp"

#include <utility>

namespace myosu::format {
namespace {

using Op = Expression::Op;
using Relation = Condition::Relation;

Interval quotient(Interval a, Interval b) {
  b.low = std::max<Wide>(b.low, 1);
  if (b.empty()) return {};
  return {std::min(divided_down(a.low, b.low), divided_down(a.low, b.high)),
          std::max(divided_down(a.high, b.low), divided_down(a.high, b.high))};
}

Interval combined(Op op, Interval a, Interval b) {
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return quotient(a, b);
    case Op::remainder:
      if (a.single() && b.single() && b.low > 0)
        return Interval::of(a.low - divided_down(a.low, b.low) * b.low);
      return {0, std::max<Wide>(b.high - 1, 0)};
    case Op::power:
      if (a.single() && b.single()) return Interval::of(raised(a.low, b.low));
      if (a.low >= 1) return {raised(a.low, b.low), raised(a.high, b.high)};
      return Interval{a.low >= 0 ? 0 : -1, 1} *
             Interval::of(raised(std::max({-a.low, a.high, Wide{1}}), b.high));
    case Op::minimum:
      return {std::min(a.low, b.low), std::min(a.high, b.high)};
    default:
      return {std::max(a.low, b.low), std::max(a.high, b.high)};
  }
}

// The x for which x times some value of `factor` lies in `product`.
Interval other_factor(Interval product, Interval factor) {
  if (factor.high < 0) return other_factor(-product, -factor);
  if (factor.low < 0 || (factor.low == 0 && product.holds(0)) || factor.high == 0) return {};
  factor.low = std::max<Wide>(factor.low, 1);
  return {
      std::min(divided_up(product.low, factor.low), divided_up(product.low, factor.high)),
      std::max(divided_down(product.high, factor.low), divided_down(product.high, factor.high))};
}

}  // namespace

Cursor::Cursor(const Format& format, Data* input)
    : format(format),
      totals(format.totals.size()),
      rows_(format.scopes.size()),
      indices_(format.scopes.size()) {
  for (const Variable& variable : format.variables) {
    open.push_back(variable.bounds);
    has_choices_ = has_choices_ || variable.choice != none;
  }
  if (input != nullptr) rows_[0] = input->items.data();
}

void Cursor::enter(int scope, std::int64_t index) {
  const auto point = [&](int id) {
    const Scope& entered = format.scopes[id];
    rows_[id] = at(entered.owner).items.data() + index * std::ssize(entered.variables);
    indices_[id] = index;
  };
  point(scope);
  for (const int other : format.scopes[scope].parallel) {
    if (index < rows(other)) point(other);
  }
}

bool Cursor::each_row(int outer, int scope, const std::function<bool()>& visit) {
  if (scope == outer) return visit();
  return each_row(outer, format.scopes[scope].parent, [&] {
    for (std::int64_t i = 0; i < rows(scope); ++i) {
      enter(scope, i);
      if (!visit()) return false;
    }
    return true;
  });
}

// A condition says nothing about a line of `either` that lacks one of its names.
bool Cursor::applies(const Condition& condition) const {
  if (const auto& guard = condition.guard) {
    if (guard->variable >= known || !present(guard->variable) ||
        (at(guard->variable).number == guard->value) != guard->equal)
      return false;
  }
  bool all = true;
  const auto look = [&](const Expression& part) {
    if (part.op != Op::variable) return;
    const int choice = format.variables[part.id].choice;
    all = all && (choice == none || choice >= known || present(part.id));
  };
  if (has_choices_) {
    condition.left.each(look);
    condition.right.each(look);
  }
  return all;
}

void Cursor::start_rows(int scope) {
  for (int inner = scope; inner < std::ssize(rows_); ++inner) {
    if (format.within(inner, scope)) rows_[inner] = nullptr;
  }
  for (std::size_t id = 0; id < totals.size(); ++id) {
    if (format.totals[id].range == scope) totals[id] = 0;
  }
}

void Cursor::add_to_totals(int scope) {
  known = format.scopes[scope].last + 1;
  for (std::size_t id = 0; id < totals.size(); ++id) {
    const Total& total = format.totals[id];
    if (total.scope != scope || (total.term.op == Op::variable && !present(total.term.id)))
      continue;
    const Wide term = range(total.term).low;
    totals[id] = plus(totals[id], !total.counted ? term : term == *total.counted ? 1 : 0);
  }
}

Interval Cursor::range(const Expression& expression) const {
  const int id = expression.id;
  switch (expression.op) {
    case Op::number:
      return Interval::of(expression.number);
    case Op::variable:
      if (id == open_in_all_rows) return open[id];
      // A list that had no rows has no current one.
      if (id >= all_open_from_ || (id < known && rows_[format.variables[id].scope] == nullptr))
        return format.variables[id].bounds;
      return id < known ? Interval::of(at(id).number) : open[id];
    case Op::row:
      if (format.scopes[id].owner < known) return Interval::of(indices_[id] + 1);
      return {1, std::max<Wide>(range(rows_in(format.scopes[id])).high, 1)};
    case Op::total:
      return range_of_total(id);
    case Op::absolute: {
      const Interval inner = range(expression.operands[0]);
      return {magnitude(inner.nearest(0)), std::max(-inner.low, inner.high)};
    }
    default:
      return combined(expression.op, range(expression.operands[0]), range(expression.operands[1]));
  }
}

Interval Cursor::any_term(const Total& total) const {
  if (total.counted) return {0, 1};
  const int before = std::exchange(all_open_from_, format.scopes[total.range].owner + 1);
  const Interval term = range(total.term);
  all_open_from_ = before;
  const bool optional =
      total.term.op == Op::variable && format.variables[total.term.id].choice != none;
  return optional ? term * Interval{0, 1} : term;
}

// As if every row were as long as the current one.
Wide Cursor::terms_to_come(const Total& total) const {
  Wide to_come = 0;
  Wide each = 1;
  for (int scope = total.scope; scope != format.scopes[total.range].parent;
       scope = format.scopes[scope].parent) {
    to_come += (rows(scope) - indices_[scope] - 1) * each;
    each *= rows(scope);
  }
  return to_come;
}

Interval Cursor::range_of_total(int id) const {
  const Total& total = format.totals[id];
  if (id == asked_total_) return {0, infinite};
  if (known > format.scopes[total.range].last) return Interval::of(totals[id]);
  if (known <= format.scopes[total.range].owner) return range(total.size) * any_term(total);
  if (total.counted || known <= format.scopes[total.scope].owner) return {};
  return Interval::of(totals[id]) + range(total.term) +
         Interval::of(terms_to_come(total)) * any_term(total);
}

void Cursor::narrow_total(int id, Interval allowed) {
  const Total& total = format.totals[id];
  if (id == asked_total_) asked_allowed_ = asked_allowed_ & allowed;
  if (known > format.scopes[total.range].last) return;
  if (known <= format.scopes[total.range].owner) {
    const Interval term = any_term(total);
    Interval size = other_factor(allowed, term);
    if (term.holds(0)) size.high = infinite;  // any number of the terms may add nothing
    narrow(total.size, size);
    if (!total.counted && term.low >= 0) narrow(total.term, {-infinite, allowed.high});
  } else if (!total.counted && known > format.scopes[total.scope].owner) {
    const Interval left = allowed - Interval::of(totals[id]);
    const Wide to_come = terms_to_come(total);
    narrow(total.term, even_shares ? quotient(left, Interval::of(to_come + 1))
                                   : left - Interval::of(to_come) * any_term(total));
  }
}

void Cursor::narrow(const Expression& expression, Interval allowed) {
  const int id = expression.id;
  if (expression.op == Op::variable && id >= known && (target_ == none || id == target_))
    open[id] = open[id] & allowed;
  if (expression.op == Op::row && format.scopes[id].owner >= known && allowed.low > 1)
    narrow(rows_in(format.scopes[id]), {allowed.low, infinite});
  if (expression.op == Op::total) narrow_total(id, allowed);
  if (expression.op == Op::absolute) narrow(expression.operands[0], {-allowed.high, allowed.high});
  if (expression.operands.size() != 2) return;
  const Expression& left = expression.operands[0];
  const Expression& right = expression.operands[1];
  const auto both = [&](Interval for_left, Interval for_right) {
    narrow(left, for_left);
    narrow(right, for_right);
  };
  const Interval a = range(left);
  const Interval b = range(right);
  if (a.empty() || b.empty()) return;
  switch (expression.op) {
    case Op::add:
      return both(allowed - b, allowed - a);
    case Op::subtract:
      return both(allowed + b, a - allowed);
    case Op::multiply:
      return both(other_factor(allowed, b), other_factor(allowed, a));
    case Op::minimum:
      return both({allowed.low, infinite}, {allowed.low, infinite});
    case Op::maximum:
      return both({-infinite, allowed.high}, {-infinite, allowed.high});
    default:
      return;  // `may_hold` is the judge of the rest
  }
}

void Cursor::narrow(const Condition& condition, int target) {
  if (condition.relation == Relation::unequal) return;
  target_ = target;
  const bool equal = condition.relation == Relation::equal;
  const Wide gap = condition.relation == Relation::less ? 1 : 0;
  const Interval left = range(condition.left);
  const Interval right = range(condition.right);
  narrow(condition.left, {equal ? right.low : -infinite, plus(right.high, -gap)});
  narrow(condition.right, {plus(left.low, gap), equal ? left.high : infinite});
}

Interval Cursor::allowed_total(int total) {
  asked_total_ = total;
  asked_allowed_ = {0, infinite};
  for (const Condition& condition : format.conditions) {
    bool mentioned = false;
    for (const Expression* side : {&condition.left, &condition.right})
      side->each([&](const Expression& e) { mentioned |= e.op == Op::total && e.id == total; });
    if (mentioned &&
        format.within(format.scopes[format.totals[total].range].parent, condition.scope))
      narrow(condition, 0);
  }
  asked_total_ = none;
  return asked_allowed_;
}

bool Cursor::may_hold(const Condition& condition) const {
  const Interval left = range(condition.left);
  const Interval right = range(condition.right);
  switch (condition.relation) {
    case Relation::less:
      return left.low < right.high;
    case Relation::at_most:
      return left.low <= right.high;
    case Relation::equal:
      return !(left & right).empty();
    default:
      return !left.single() || left != right;
  }
}

}  // namespace myosu::format
