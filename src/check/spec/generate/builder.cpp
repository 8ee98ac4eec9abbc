// Values are chosen in the order of the input, each within what the conditions still allow. A row
// that leads nowhere is drawn again.
#include "check/spec/generate/builder.hpp"

#include <deque>
#include <utility>

#include "check/spec/generate/limits.hpp"
#include "check/spec/generate/promise_repairs.hpp"
#include "check/spec/generate/repairs.hpp"
#include "check/spec/generate/row_advice.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

class Builder {
 public:
  Builder(const Format& format, const Style& style, Random& random, Data& input)
      : format_(format),
        style_(style),
        random_(random),
        cursor_(format, &input),
        picker_(cursor_, style, random),
        hints_(format.variables.size()),
        settled_(format.conditions.size()),
        room_(format.scopes.size(), style.cells) {
    if (!style.pinned) return;
    pin_room_ = room_for(format, *style.pinned);
    pins_left_ = format.variables[style.pinned->variable].sizes ? 1 : 2;  // a repair may take one
  }

  bool row(int scope, const Data* model, int retries) {
    for (const int id : format_.scopes[scope].variables) {
      const Variable& variable = format_.variables[id];
      if (!cursor_.present(id)) {
        cursor_.at(id) = {};
        continue;
      }
      const Data* own =
          model != nullptr && present(format_, variable, model) ? model + variable.slot : nullptr;
      if (!choose(id, own, retries) || (variable.inner != none && !rows(id, own, retries)))
        return false;
    }
    return true;
  }

  int stuck = 0;

 private:
  bool give_up(int line) {
    stuck = line;
    return false;
  }

  // A bound on a total of a long list soon holds whatever the rest of it is.
  bool is_settled(int index, const Variable& variable) {
    const Condition& condition = format_.conditions[index];
    if (!settled_[index] && condition.scope == format_.scopes[variable.scope].parent &&
        condition.relation <= Condition::Relation::at_most)
      settled_[index] = cursor_.range(condition.left).high < cursor_.range(condition.right).low;
    return settled_[index];
  }

  Interval allowed(int id) {
    const Variable& variable = format_.variables[id];
    if (variable.conditions.empty()) return variable.bounds;
    for (const int index : variable.conditions) {
      if (is_settled(index, variable)) continue;
      const Condition& condition = format_.conditions[index];
      cursor_.wherever(condition, id, [&] {
        cursor_.narrow(condition, id);
        return true;
      });
      if (!cursor_.open[id].empty()) continue;
      stuck = condition.evidence.line;
      break;
    }
    return std::exchange(cursor_.open[id], variable.bounds);
  }

  // The fewest cells that a row can have, as far as the cursor knows.
  [[nodiscard]] Wide least_cells(int scope) const {
    Wide cells = 0;
    for (const int id : format_.scopes[scope].variables) {
      const Variable& variable = format_.variables[id];
      if (variable.inner == none) {
        ++cells;
        continue;
      }
      const auto& count = format_.scopes[variable.inner].count;
      const Wide rows =
          std::max(cursor_.range(count.value_or(Expression::of(id))).low, variable.bounds.low);
      cells = plus(cells, times(rows, least_cells(variable.inner)));
    }
    return cells;
  }

  // A size stops where the row would outgrow its share of the case.
  Interval affordable(int id, Interval within) {
    const int scope = format_.variables[id].scope;
    const int pinned =
        pins_left_ > 0 && style_.pinned->variable > id ? style_.pinned->variable : id;
    if (pinned != id) cursor_.open[pinned] = pin_room_[pinned];
    const auto fits = [&](Wide size) {
      cursor_.open[id] = Interval::of(size);
      return least_cells(scope) <= room_[scope];
    };
    const Variable& variable = format_.variables[id];
    // Vertices take room in a program, even if no row of the input is theirs.
    const Wide most = scope == 0 ? within.high : room_[scope];
    Interval search{within.low, within.nearest(most)};
    if (fits(search.high)) search.low = search.high;
    while (!search.single()) {
      const Wide middle = search.low + (search.high - search.low + 1) / 2;
      search = fits(middle) ? Interval{middle, search.high} : Interval{search.low, middle - 1};
    }
    cursor_.open[id] = variable.bounds;
    cursor_.open[pinned] = format_.variables[pinned].bounds;
    return {within.low, search.high};
  }

  // Only the rows that hold the pinned variable must make way for it.
  Interval towards_pin(int id, Interval within) {
    const int scope = format_.variables[id].scope;
    if (!style_.pinned ||
        (scope != 0 && (pins_left_ == 0 ||
                        !format_.within(format_.variables[style_.pinned->variable].scope, scope))))
      return within;
    const Interval narrowed = within & pin_room_[id];
    if (narrowed.empty()) return within;
    const int pinned = style_.pinned->variable;
    if (pins_left_ == 0 || pinned <= id) return narrowed;
    // What is chosen by now may leave less room than the format does.
    const auto settled = settled_;
    cursor_.open[pinned] = Interval::of(style_.pinned->value);
    cursor_.open_in_all_rows = pinned;
    const Interval tight = narrowed & allowed(id);
    cursor_.open_in_all_rows = none;
    cursor_.open[pinned] = format_.variables[pinned].bounds;
    settled_ = settled;
    return tight.empty() ? narrowed : tight;
  }

  Wide scripted(const Domain& domain) {
    const std::size_t at = style_.choices->size();
    style_.choices->push_back(static_cast<int>(std::min<Wide>(domain.size(), INT32_MAX)));
    return domain.around(domain.rank_of(0), at < style_.script->size() ? (*style_.script)[at] : 0);
  }

  Wide wanted_rank(int id, const Domain& domain, const Data* model, int retries) {
    const Variable& variable = format_.variables[id];
    if (const auto hint = std::exchange(hints_[id], std::nullopt)) return domain.rank_of(*hint);
    if (domain.size() == 1) return 0;
    if (model != nullptr) {
      const Wide rank = domain.rank_of(model->number);
      return random_.below(1000) < style_.changes ? picker_.changed(id, domain, rank) : rank;
    }
    if (style_.script != nullptr && retries == 0) return scripted(domain);
    return variable.sizes ? picker_.size(id, domain, retries) : picker_.value(id, domain, retries);
  }

  // Statements with free text promise single spaces between words, or should.
  [[nodiscard]] bool misplaced(const Variable& letter, std::int64_t value) const {
    const int owner = format_.scopes[letter.scope].owner;
    const Data& text = cursor_.at(owner);
    const std::int64_t at = cursor_.index(letter.scope);
    if (value == '0') return at == 0 && text.number > 1 && format_.variables[owner].no_leading_zero;
    return value == ' ' && (at == 0 || at + 1 == text.number || text.items[at - 1].number == ' ');
  }

  bool takes(int id, std::int64_t value) {
    const Variable& variable = format_.variables[id];
    if (variable.kind == Variable::Kind::letter && misplaced(variable, value))
      return give_up(variable.trait_line);
    cursor_.at(id).number = value;
    // No total has it yet, so it must still count as open.
    cursor_.known = id;
    cursor_.open[id] = Interval::of(value);
    const bool fine = std::ranges::all_of(variable.conditions, [&](int index) {
      const Condition& condition = format_.conditions[index];
      return settled_[index] ||
             cursor_.wherever(condition, id, [&] { return cursor_.may_hold(condition); }) ||
             give_up(condition.evidence.line);
    });
    cursor_.open[id] = variable.bounds;
    return fine;
  }

  bool choose(int id, const Data* model, int retries) {
    constexpr int most_neighbours = 24;
    const Variable& variable = format_.variables[id];
    cursor_.known = id;
    Interval within = allowed(id);
    if (within.empty()) return false;
    if (!within.single() && model == nullptr && !hints_[id]) {
      if (variable.sizes) within = affordable(id, within);
      within = towards_pin(id, within);
      if (style_.many && !format_.totals.empty()) {
        cursor_.even_shares = true;
        if (const Interval even = allowed(id); !even.empty())
          within = within & Interval{-infinite, within.nearest(even.high)};
        cursor_.even_shares = false;
      }
    }
    const Domain domain(variable, within);
    if (domain.size() == 0) return give_up(variable.trait_line);
    Wide rank = wanted_rank(id, domain, model, retries);
    for (int step = 0; !takes(id, domain.at(domain.around(rank, step))); ++step) {
      if (step + 1 >= domain.size()) return false;
      if (step < most_neighbours) continue;
      const Wide simplest = domain.rank_of(0);
      if (rank == simplest) return false;
      rank = simplest + (rank - simplest) / 2;
      step = -1;
    }
    if (pins_left_ > 0 && id == style_.pinned->variable &&
        cursor_.at(id).number == style_.pinned->value)
      --pins_left_;
    if (variable.kind == Variable::Kind::number) picker_.note(cursor_.at(id).number);
    return true;
  }

  // What an edge's end can be, before anything else on its row is known.
  Interval allowed_on_row(int id) {
    cursor_.known = format_.scopes[format_.variables[id].scope].variables[0];
    return allowed(id);
  }

  std::optional<EdgeAdvice> edge_advice(int scope) {
    const auto& ends = format_.scopes[scope].ends;
    if (!ends || cursor_.rows(scope) == 0 ||
        (pins_left_ > 0 && format_.variables[style_.pinned->variable].scope == scope) ||
        style_.model != nullptr || style_.script != nullptr)
      return {};
    using enum GraphShape;
    const GraphShape shape =
        style_.graph.value_or(random_.pick(std::array{any, any, any, path, star, random_tree}));
    if (shape == any) return {};
    cursor_.enter(scope, 0);
    const Interval a = allowed_on_row((*ends)[0]);
    const Interval b = allowed_on_row((*ends)[1]);
    const Wide first = std::min(a.low, b.low);
    return EdgeAdvice(*ends, shape,
                      {first, std::min(std::max(a.high, b.high), first + cursor_.rows(scope))},
                      random_);
  }

  AdvisedRule* rule_broken(int scope) {
    for (AdvisedRule& rule : rules_) {
      if (rule.trait.scope == scope && !rule.admits(cursor_)) return &rule;
    }
    return nullptr;
  }

  [[nodiscard]] bool looks_closing(int scope) const {
    const Scope& own = format_.scopes[scope];
    return own.closing && !own.closing->empty() && !own.variables.empty() &&
           print_row(format_, scope, &cursor_.at(own.variables[0]))
               .starts_with(*own.closing + "\n");
  }

  bool accepted_row(int scope, const Data* model, std::optional<EdgeAdvice>& edges,
                    int outer_retries) {
    constexpr int most_retries = 40;
    constexpr int retries_with_pin = 8;
    const int pins_left = pins_left_;
    AdvisedRule* broken = nullptr;
    for (int retries = 0; retries < most_retries && ++rows_tried_ < 4 * rows_made_ + 1000;
         ++retries) {
      if (retries < retries_with_pin) pins_left_ = pins_left;
      if (edges && retries < 2) {
        edges->advise(cursor_.index(scope), retries == 1, hints_);
      } else if (broken != nullptr) {
        intervals_.clear();
        for (const int id : broken->trait.variables) intervals_.push_back(allowed_on_row(id));
        broken->advise(format_, intervals_, retries % 2 == 0, random_, hints_);
      }
      if (!row(scope, retries == 0 ? model : nullptr, retries + outer_retries)) continue;
      if (looks_closing(scope)) {
        stuck = format_.variables[format_.scopes[scope].owner].line;
        continue;
      }
      // An edge that a condition such as u < v has bent may fit the other way round.
      if (edges && retries == 0 && !edges->followed(cursor_)) continue;
      broken = rule_broken(scope);
      if (broken == nullptr) {
        ++rows_made_;
        return true;
      }
      stuck = broken->trait.evidence.line;
    }
    return false;
  }

  bool rows(int id, const Data* model, int retries) {
    const Variable& owner = format_.variables[id];
    const int scope = owner.inner;
    const std::int64_t width = std::ssize(format_.scopes[scope].variables);
    Data& slot = cursor_.at(id);
    cells_ += times(slot.number, width);
    if (cells_ > 4 * Style::most_cells) return give_up(owner.line);
    slot.items.assign(slot.number * width, {});
    room_[scope] = room_[owner.scope] / std::max<std::int64_t>(slot.number, 1);
    cursor_.known = id + 1;
    cursor_.start_rows(scope);
    picker_.restart(scope);
    settled_.assign(settled_.size(), false);
    const std::size_t outer_rules = rules_.size();
    for (const Trait& trait : format_.traits) {
      if (trait.range == scope && is_row_rule(trait)) rules_.emplace_back(trait, cursor_);
    }
    std::optional<EdgeAdvice> edges = edge_advice(scope);
    const std::int64_t modelled = model == nullptr ? 0 : std::ssize(model->items) / width;
    bool made = true;
    for (std::int64_t i = 0; i < slot.number && made; ++i) {
      cursor_.enter(scope, i);
      made = accepted_row(scope, i < modelled ? &model->items[i * width] : nullptr, edges, retries);
      if (!made) break;
      for (AdvisedRule& rule : rules_) {
        if (rule.trait.scope == scope) rule.add(cursor_);
      }
      cursor_.add_to_totals(scope);
    }
    settled_.assign(settled_.size(), false);
    while (rules_.size() > outer_rules) rules_.pop_back();
    cursor_.known = format_.scopes[scope].last + 1;
    if (made) repair_rows(cursor_, scope, random_);
    return made;
  }

  const Format& format_;
  const Style& style_;
  Random& random_;
  Cursor cursor_;
  Picker picker_;
  Hints hints_;
  std::vector<bool> settled_;       // by condition, for the rest of the current list
  std::vector<std::int64_t> room_;  // in cells, for one row of each scope
  std::vector<Interval> pin_room_;
  int pins_left_ = 0;
  std::deque<AdvisedRule> rules_;
  std::vector<Interval> intervals_;
  Wide cells_ = 0;
  std::int64_t rows_made_ = 0;
  std::int64_t rows_tried_ = 0;
};

// Only a closing line can make a text read as another input than the one that was printed.
std::optional<std::string> printed_if_legal(const Format& format, Data& input, int& stuck) {
  if (const auto line = broken_line(format, input)) {
    stuck = *line;
    return {};
  }
  std::string text = print_input(format, input);
  for (const Scope& scope : format.scopes) {
    if (!scope.closing) continue;
    stuck = format.variables[scope.owner].line;
    return objection_to(format, text) ? std::nullopt : std::optional(std::move(text));
  }
  return text;
}

}  // namespace

std::optional<std::string> build_case(const Format& format, const Style& style, Random& random,
                                      int tries, int* stuck) {
  int line = 0;
  for (int retries = 0; retries < tries; ++retries) {
    Data input{1, std::vector<Data>(format.scopes[0].variables.size())};
    Builder builder(format, style, random, input);
    // The style gets a second and a third chance before it gives way.
    const bool made = builder.row(0, style.model != nullptr ? style.model->items.data() : nullptr,
                                  std::max(retries - 2, 0) / 2);
    line = builder.stuck;
    if (made) repair_promises(format, input, random);
    if (auto text = made ? printed_if_legal(format, input, line) : std::nullopt) return text;
  }
  if (stuck != nullptr) *stuck = line;
  return {};
}

}  // namespace myosu::format
