#include "check/spec/generate/limits.hpp"

#include <bit>

#include "check/spec/generate/cases.hpp"
#include "check/spec/generate/picker.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/printing.hpp"

namespace myosu::format {
namespace {

bool has_tests(const Format& format) {
  return std::ranges::any_of(
      format.variables, [&](const Variable& variable) { return sizes_a_test(format, variable); });
}

// How many kinds of cell a grid has, up to a few. 0 if there is no grid.
int cell_kinds(const Format& format) {
  constexpr Wide few = 3;
  for (const Variable& variable : format.variables) {
    const Scope& scope = format.scopes[variable.scope];
    if (variable.scope == 0 || scope.parent == 0 || scope.block || variable.inner != none) continue;
    const Wide kinds = variable.options.empty() ? variable.bounds.high - variable.bounds.low + 1
                                                : std::ssize(variable.options);
    return static_cast<int>(std::min(kinds, few));
  }
  return 0;
}

// The sizes that no other value decides.
bool is_free_size(const Format& format, const Variable& variable) {
  return variable.sizes && !variable.bounds.single() &&
         (variable.inner == none || !format.scopes[variable.inner].count);
}

// Each size at each end, with the others as large as that allows: one long row, one long column.
void add_lopsided(const Format& format, std::vector<Style>& styles) {
  const auto is_size = [&](const Variable& variable) { return is_free_size(format, variable); };
  const auto first = std::ranges::find_if(format.variables, is_size) - format.variables.begin();
  if (std::ranges::count_if(format.variables, is_size) < 2) return;
  for (const Pin bound : bounds_of(format)) {
    const Variable& variable = format.variables[bound.variable];
    // The first size is the first to be chosen, so that other styles have it at its largest.
    if (is_size(variable) && (bound.variable != first || bound.value == variable.bounds.low))
      styles.push_back({.sizes = Style::Sizes::largest,
                        .many = !has_tests(format) || variable.scope == 0,
                        .distribution = Distribution::uniform,
                        .pinned = bound});
  }
}

// Many commands of one kind fill a stack or a queue, and the last few then look at it.
void add_one_kind(const Format& format, std::vector<Style>& styles) {
  constexpr int most_choices = 8;
  Wide choices = 0;
  for (const Variable& variable : format.variables) {
    if (variable.kind == Variable::Kind::choice && variable.scope != 0)
      choices = std::max(choices, variable.bounds.high + 1);
  }
  for (int choice = 0; choice < std::min<Wide>(choices, most_choices); ++choice)
    styles.push_back({.sizes = Style::Sizes::largest,
                      .many = false,
                      .distribution = Distribution::uniform,
                      .main_choice = choice});
}

}  // namespace

std::vector<Pin> bounds_of(const Format& format) {
  std::vector<Pin> bounds;
  for (int id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    const Domain domain(variable, variable.bounds);
    if (variable.name.empty() || variable.kind == Variable::Kind::word || domain.size() < 2 ||
        (variable.inner != none && format.scopes[variable.inner].count))
      continue;
    bounds.push_back({id, domain.at(0)});
    bounds.push_back({id, domain.at(domain.size() - 1)});
  }
  return bounds;
}

bool reaches(const Format& format, Data& input, Pin bound) {
  return std::ranges::count(slots_of(format, input, bound.variable), bound.value, &Data::number) >
         0;
}

std::string bound_notation(const Format& format, Pin bound) {
  return to_notation(format, Expression::of(bound.variable)) + " = " +
         spelling_of({.places = format.variables[bound.variable].places}, {bound.value});
}

// A trait may need room that no condition tells of, as distinct edges need vertices.
std::optional<std::string> case_at(const Format& format, Pin bound, Random& random) {
  constexpr int tries = 6;
  for (const Style::Sizes sizes : {Style::Sizes::smallest, Style::Sizes::largest}) {
    const Style style{
        .sizes = sizes, .many = false, .distribution = Distribution::uniform, .pinned = bound};
    std::optional<std::string> made = build_case(format, style, random, tries);
    if (!made) continue;
    auto read = read_input(format, *made);
    if (Data* input = std::get_if<Data>(&read); input && reaches(format, *input, bound))
      return made;
  }
  return {};
}

std::vector<Style> limit_styles(const Format& format) {
  using enum Distribution;
  using enum GraphShape;
  std::vector<Style> styles;
  const bool tests = has_tests(format);
  const auto add = [&](Style style) {
    style.sizes = Style::Sizes::largest;
    style.many = false;
    styles.push_back(style);
    style.many = true;
    style.cells /= 2;
    if (tests) styles.push_back(style);
  };
  add({.distribution = uniform, .graph = any});
  add({.distribution = high, .graph = path});
  add_lopsided(format, styles);
  add_one_kind(format, styles);
  const int kinds = cell_kinds(format);
  for (int wall = 1; wall < kinds; ++wall) {
    for (int corridor = 0; corridor < kinds; ++corridor)
      add({.distribution = winding, .corridor = corridor, .wall = wall});
  }
  for (const auto& [distribution, graph] : {std::pair(low, star),
                                            {rising, path},
                                            {falling, random_tree},
                                            {ends, star},
                                            {same, any},
                                            {few, random_tree},
                                            {uniform, path},
                                            {skewed, any}})
    add({.distribution = distribution, .graph = graph});
  if (kinds == 0) add({.distribution = winding});
  return styles;
}

// A condition on a list that cannot hold with the pinned value leaves that list empty.
std::vector<Interval> room_for(const Format& format, Pin pin) {
  constexpr int rounds = 6;
  Cursor cursor(format, nullptr);
  cursor.open[pin.variable] = Interval::of(pin.value);
  for (int id = pin.variable; id != none; id = format.scopes[format.variables[id].scope].owner) {
    const Variable& variable = format.variables[id];
    if (id != pin.variable) cursor.open[id] = cursor.open[id] & Interval{1, infinite};
    if (variable.choice != none)
      cursor.open[variable.choice] = Interval::of(std::countr_zero(variable.alternatives));
  }
  for (int round = 0; round < rounds; ++round) {
    for (const Condition& condition : format.conditions) {
      if (condition.guard) continue;
      std::vector<Interval> before = cursor.open;
      cursor.narrow(condition, none);
      if (std::ranges::none_of(cursor.open, &Interval::empty)) continue;
      cursor.open = std::move(before);
      const int owner = format.scopes[condition.scope].owner;
      if (owner != none && cursor.open[owner].holds(0)) cursor.open[owner] = Interval::of(0);
    }
  }
  return cursor.open;
}

}  // namespace myosu::format
