// Holds an input against the conditions and traits. It shares no repair with the builder.
#include <deque>

#include "check/spec/model/input.hpp"
#include "check/spec/model/promise.hpp"
#include "check/spec/model/row_rules.hpp"

namespace myosu::format {
namespace {

class Inspector {
 public:
  Inspector(const Format& format, Data& input) : format_(format), cursor_(format, &input) {}

  bool row(int scope) {
    return std::ranges::all_of(format_.scopes[scope].variables,
                               [&](int id) { return !cursor_.present(id) || variable(id); });
  }

  int line = 0;

 private:
  bool broken(int number) {
    line = number;
    return false;
  }

  // The bounds of such a grid are those of its other cells.
  [[nodiscard]] bool on_zero_diagonal(int id) const {
    return std::ranges::any_of(format_.traits, [&](const Trait& trait) {
      return trait.kind == Trait::Kind::zero_diagonal && trait.variables[0] == id &&
             cursor_.index(trait.scope) == cursor_.index(trait.range);
    });
  }

  bool variable(int id) {
    if (on_zero_diagonal(id)) return true;
    const Variable& own = format_.variables[id];
    const Data& slot = cursor_.at(id);
    if (!own.options.empty() && !std::ranges::binary_search(own.options, slot.number))
      return broken(own.trait_line);
    if ((own.parity && (slot.number & 1) != *own.parity) ||
        (own.no_leading_zero && slot.number > 1 && slot.items[0].number == '0'))
      return broken(own.trait_line);
    if (own.kind == Variable::Kind::rows && slot.number == 0 && format_.scopes[own.inner].closing)
      return broken(own.line);
    if (own.inner != none && !rows(own.inner)) return false;
    cursor_.known = (own.inner == none ? id : format_.scopes[own.inner].last) + 1;
    for (const int index : own.decides) {
      const Condition& condition = format_.conditions[index];
      if (!cursor_.wherever(condition, id, [&] { return cursor_.may_hold(condition); }))
        return broken(condition.evidence.line);
    }
    return true;
  }

  bool rows(int scope) {
    cursor_.known = format_.scopes[scope].owner + 1;
    cursor_.start_rows(scope);
    const std::size_t outer_rules = rules_.size();
    for (const Trait& trait : format_.traits) {
      if (trait.range == scope && is_row_rule(trait)) rules_.emplace_back(trait, cursor_);
    }
    for (std::int64_t i = 0; i < cursor_.rows(scope); ++i) {
      cursor_.enter(scope, i);
      if (!row(scope)) return false;
      for (RowRule& rule : rules_) {
        if (rule.trait.scope != scope) continue;
        if (!rule.admits(cursor_)) return broken(rule.trait.evidence.line);
        rule.add(cursor_);
      }
      cursor_.add_to_totals(scope);
    }
    for (; rules_.size() > outer_rules; rules_.pop_back()) {
      if (!rules_.back().complete()) return broken(rules_.back().trait.evidence.line);
    }
    return std::ranges::all_of(format_.traits, [&](const Trait& trait) {
      return trait.range != scope || holds(trait, cursor_.at(format_.scopes[scope].owner)) ||
             broken(trait.evidence.line);
    });
  }

  // For the traits that only all rows together can show.
  bool holds(const Trait& trait, Data& all) const {
    if (trait.kind == Trait::Kind::acyclic) return edges_back(format_, trait, all).empty();
    if (is_row_rule(trait)) return true;
    const std::size_t width = format_.scopes[trait.range].variables.size();
    if (trait.kind < Trait::Kind::symmetric) {
      const Data* previous = nullptr;
      for (std::size_t at = 0; at < all.items.size(); at += width) {
        const Data* own = &all.items[at];
        if (!present(format_, format_.variables[trait.variables[0]], own)) continue;
        if (previous != nullptr && comes_before(format_, trait, own, previous)) return false;
        previous = own;
      }
      return true;
    }
    const int slot = format_.variables[format_.scopes[trait.scope].owner].slot;
    const auto cells = [&](std::int64_t r) -> const Data& { return all.items[r * width + slot]; };
    const std::int64_t zero =
        format_.variables[trait.variables[0]].kind == Variable::Kind::letter ? '0' : 0;
    for (std::int64_t r = 0; r < all.number; ++r) {
      if (std::ssize(cells(r).items) != all.number) return false;
      if (trait.kind == Trait::Kind::zero_diagonal && cells(r).items[r].number != zero)
        return false;
      for (std::int64_t c = 0; c < r && trait.kind == Trait::Kind::symmetric; ++c) {
        if (cells(r).items[c].number != cells(c).items[r].number) return false;
      }
    }
    return true;
  }

  const Format& format_;
  Cursor cursor_;
  std::deque<RowRule> rules_;
};

}  // namespace

std::optional<int> broken_line(const Format& format, Data& input) {
  Inspector inspector(format, input);
  if (!inspector.row(0)) return inspector.line;
  for (const Promise& promise : format.promises) {
    if (!for_each_place(format, input, promise,
                        [&](Cursor& cursor) { return is_kept(cursor, promise); }))
      return promise.evidence.line;
  }
  return {};
}

}  // namespace myosu::format
