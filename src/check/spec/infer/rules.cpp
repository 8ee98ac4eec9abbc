// The conditions that statements often have. Each rule tries its own on all samples.
#include <set>

#include "check/spec/infer/survey.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

using Quantity = Draft::Quantity;
using Relation = Condition::Relation;
using TraitKind = Trait::Kind;

// Pairs of more would take long, and hold by chance.
std::size_t related_count(const Survey& survey) {
  constexpr std::size_t most_related = 24;
  return std::min(survey.draft.quantities.size(), most_related);
}

template <void (*Rule)(Survey&, std::size_t)>
void for_each_quantity(Survey& survey) {
  for (std::size_t i = 0; i < related_count(survey); ++i) {
    const Quantity& quantity = survey.draft.quantities[i];
    if (!quantity.is_length && quantity.seen > 0) Rule(survey, i);
  }
}

template <void (*Rule)(Survey&, std::size_t, std::size_t)>
void for_each_pair(Survey& survey) {
  for (std::size_t later = 0; later < related_count(survey); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) Rule(survey, earlier, later);
  }
}

// The values of one name in a list or a block, and the length of each such list.
struct Column {
  int variable;
  bool is_number;
  std::vector<std::int64_t> values;
  std::vector<std::int64_t> lengths;
};

// Only columns that vary, and are no part of a grid, of `either` or of a test case.
template <void (*Rule)(Survey&, const Column&)>
void for_each_column(Survey& survey) {
  const Format& format = survey.format;
  for (int id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    const Scope& scope = format.scopes[variable.scope];
    const bool grid_row =
        variable.kind == Variable::Kind::text && format.scopes[variable.inner].count;
    if (variable.scope == 0 || variable.choice != none || variable.name.empty() || grid_row ||
        format.variables[scope.variables[0]].range != variable.scope || holds_lists(format, scope))
      continue;
    const Column column{id, variable.kind == Variable::Kind::number, survey.values_of(id),
                        survey.values_of(scope.owner)};
    if (!column.values.empty() &&
        (!column.is_number || std::ranges::min(column.values) < std::ranges::max(column.values)))
      Rule(survey, column);
  }
}

// The share of all pairs of their values that are in this order anyway.
double chance_of_order(Survey& survey, const Quantity& low, const Quantity& high) {
  std::vector<std::int64_t> lows = survey.values_of(low.variable);
  std::ranges::sort(lows);
  double in_order = 0;
  for (const std::int64_t value : survey.values_of(high.variable))
    in_order += static_cast<double>(std::ranges::upper_bound(lows, value) - lows.begin());
  return in_order / static_cast<double>(low.seen * high.seen);
}

bool guess_at_most(Survey& survey, std::size_t low_index, std::size_t high_index) {
  const Quantity& low = survey.draft.quantities[low_index];
  const Quantity& high = survey.draft.quantities[high_index];
  const auto inside = [&](const Quantity& inner, const Quantity& outer) {
    return survey.scope_of(inner) != survey.scope_of(outer) &&
           survey.format.within(survey.scope_of(inner), survey.scope_of(outer));
  };
  const bool nested = inside(low, high);
  const Comparison weak{value_of(low), Relation::at_most, value_of(high)};
  // Values are seldom bounded from below by another, and never by the number of test cases.
  if (inside(high, low) || (nested && low.sizes) || !survey.holds({weak})) return false;
  const auto count = static_cast<double>(std::max(low.seen, high.seen));
  // Statements relate neighbours, and anything to the first number or to a size.
  const bool related =
      std::abs(low.variable - high.variable) == 1 || high.variable == 0 || high.sizes;
  const bool comes_close = 2 * low.bounds.high >= high.bounds.high;
  const double bits =
      nested ? (comes_close ? 2 + std::log2(count) : 0)
             : count * (chance_of_order(survey, low, high) < 1 ? 1 : 0.3) * (related ? 1 : 0.3);
  const bool strict = survey.guess(Comparison{weak.left, Relation::less, weak.right}, bits, weak);
  if (!strict) survey.add(weak, bits + (related ? 1 : 0.3));
  if (nested ? comes_close : !strict && related)
    survey.draft.guesses.back().caps = {low_index, high_index};
  return true;
}

void guess_relation(Survey& survey, std::size_t a, std::size_t b) {
  const Quantity& first = survey.draft.quantities[a];
  const Quantity& second = survey.draft.quantities[b];
  if (first.places != second.places || first.natural.high != infinite ||
      second.natural.high != infinite || first.seen == 0 || second.seen == 0 ||
      (first.bounds.single() && first.is_length) || !survey.can_meet(first, second))
    return;
  const auto count = static_cast<double>(first.seen);
  if (first.is_length && second.is_length &&
      survey.guess(Comparison{value_of(first), Relation::equal, value_of(second)}, 3 * count))
    return;
  if (guess_at_most(survey, a, b) || guess_at_most(survey, b, a)) return;
  const auto width = static_cast<double>(std::max(first.bounds.high, second.bounds.high) -
                                         std::min(first.bounds.low, second.bounds.low) + 1);
  if (survey.scope_of(first) == survey.scope_of(second) && !first.sizes && !second.sizes &&
      second.variable == first.variable + 1)
    survey.guess(Comparison{value_of(first), Relation::unequal, value_of(second)},
                 3 * count / width);
}

// Many values that are all one of a few, such as 0 and 5, leave out the rest on purpose.
void guess_few_values(Survey& survey, std::size_t index) {
  constexpr std::size_t least_repeats = 3;
  constexpr std::size_t few = 4;
  const Quantity& quantity = survey.draft.quantities[index];
  const std::vector<std::int64_t> all = survey.values_of(quantity.variable);
  const std::set values(all.begin(), all.end());
  if (quantity.places > 0 || quantity.sizes || values.size() > few ||
      quantity.seen < least_repeats * values.size() ||
      quantity.bounds.high - quantity.bounds.low < std::ssize(values))
    return;
  survey.guess(ValueClaim{quantity.variable, {values.begin(), values.end()}},
               static_cast<double>(quantity.seen) / static_cast<double>(values.size()));
}

void guess_parity(Survey& survey, std::size_t index) {
  const Quantity& quantity = survey.draft.quantities[index];
  const std::vector<std::int64_t> all = survey.values_of(quantity.variable);
  const auto distinct = static_cast<double>(std::set(all.begin(), all.end()).size());
  // A 2 says more than another even number, since a 1 would have been the smallest sample.
  if (quantity.places == 0 && distinct > 1 &&
      !survey.guess(ValueClaim{quantity.variable, {}, 1}, distinct - 2))
    survey.guess(ValueClaim{quantity.variable, {}, 0},
                 distinct - (quantity.bounds.low == 2 ? 2 : 3));
}

void guess_not_zero(Survey& survey, std::size_t index) {
  const Quantity& quantity = survey.draft.quantities[index];
  const auto [low, high] = quantity.bounds;
  if (low < 0 && high > 0)
    survey.guess(Comparison{value_of(quantity), Relation::unequal, Expression::constant(0)},
                 2 * static_cast<double>(quantity.seen) / static_cast<double>(high - low));
}

void guess_sum(Survey& survey, std::size_t index) {
  const Quantity& list = survey.draft.quantities[index];
  if (survey.scope_of(list) == 0 || list.sizes) return;
  for (const Quantity& other : survey.draft.quantities) {
    if (survey.scope_of(other) != survey.format.scopes[survey.scope_of(list)].parent ||
        other.sizes || other.places != list.places)
      continue;
    const auto count = static_cast<double>(other.seen);
    Comparison sum{value_of(list), Relation::equal, value_of(other), Comparison::Total::sum};
    if (survey.guess(sum, 4 * count) ||
        survey.holds({Comparison{sum.right, Relation::at_most, sum.left}}))
      continue;
    sum.relation = Relation::at_most;
    sum.swapped = true;
    survey.guess(sum, other.bounds.high > list.bounds.high ? count / 2 : 0);
  }
}

// Parts that follow their whole, as in "choose A, B and C of N", and a cell of an N by M board.
void guess_parts(Survey& survey, std::size_t first) {
  using Op = Expression::Op;
  const std::vector<Quantity>& quantities = survey.draft.quantities;
  std::vector<Expression> run;
  for (std::size_t i = first; i < quantities.size() && run.size() < 4; ++i) {
    const Quantity& next = quantities[i];
    if (next.is_length || next.places > 0 || next.bounds.low < 0 ||
        survey.scope_of(next) != survey.scope_of(quantities[first]) ||
        !survey.can_meet(next, quantities[first]))
      break;
    run.push_back(value_of(next));
  }
  if (run.size() < 3) return;
  const auto count = static_cast<double>(quantities[first].seen);
  // A sum that some sample meets exactly is hardly chance.
  const auto bound = [&](const Expression& low, const Expression& high) {
    if (survey.guess(Comparison{low, Relation::equal, high}, 4 * count)) return true;
    return survey.guess(
        Comparison{low, Relation::at_most, high},
        survey.holds({Comparison{low, Relation::less, high}}) ? count / 4 : count + 1);
  };
  const Expression two = Expression::of(Op::add, run[1], run[2]);
  if ((run.size() == 4 && bound(Expression::of(Op::add, two, run[3]), run[0])) ||
      bound(two, run[0]))
    return;
  if (!survey.holds({Comparison{run[2], Relation::at_most, run[0]}}) &&
      !survey.holds({Comparison{run[2], Relation::at_most, run[1]}}))
    bound(run[2], Expression::of(Op::multiply, run[0], run[1]));
}

// Each row names an earlier one, as in a tree that is given by its parents.
void guess_parents(Survey& survey, const Column& column) {
  constexpr double least_bits = 6;
  const auto [low, high] = std::ranges::minmax(column.values);
  if (!column.is_number || low < -1 || low > 1) return;
  double bits = 0;
  for (const std::int64_t length : column.lengths) {
    for (std::int64_t row = 1; row <= std::min(length, high); ++row)
      bits +=
          std::log2(static_cast<double>(Wide{high} - low + 1) / static_cast<double>(row - low + 1));
  }
  const Comparison weak{Expression::of(column.variable), Relation::at_most, {Expression::Op::row}};
  if (bits >= least_bits &&
      !survey.guess(Comparison{weak.left, Relation::less, weak.right}, bits, weak))
    survey.guess(weak, bits);
}

double bits_of_order(const Column& column) {
  double bits = 0;
  for (const std::int64_t length : column.lengths)
    bits += std::lgamma(static_cast<double>(length) + 1) / std::log(2.0);
  return bits;
}

void guess_sorted(Survey& survey, const Column& column) {
  const double bits = bits_of_order(column);
  if (!survey.guess(TraitClaim{TraitKind::sorted, {column.variable}}, bits))
    survey.guess(TraitClaim{TraitKind::descending, {column.variable}}, bits - 1);
}

void guess_distinct(Survey& survey, const Column& column) {
  double pairs = 0;
  for (const std::int64_t length : column.lengths)
    pairs += static_cast<double>(length * (length - 1)) / 2;
  const TraitClaim distinct{TraitKind::distinct, {column.variable}};
  const auto [low, high] = std::ranges::minmax(column.values);
  if (column.is_number && pairs > 0 && low == 1 &&
      survey.holds(
          {Comparison{Expression::constant(1), Relation::at_most, Expression::of(column.variable)},
           TraitClaim{TraitKind::permutation, {column.variable}}})) {
    survey.add(distinct, 4 + bits_of_order(column));
    return;
  }
  // Samples that show no tie are some evidence even where chance would give none.
  const double width = column.is_number ? static_cast<double>(Wide{high} - low + 1) : 20;
  survey.guess(distinct, 1.44 * pairs / width + std::min(pairs, 10.0) / 10);
}

void guess_symmetric(Survey& survey) {
  const Format& format = survey.format;
  for (int id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    if (variable.scope == 0 || variable.name.empty()) continue;
    const auto grids =
        static_cast<double>(survey.values_of(format.scopes[variable.scope].owner).size());
    const bool grid = variable.kind == Variable::Kind::text
                          ? format.scopes[variable.inner].count.has_value()
                          : !format.scopes[variable.scope].block;
    if (grid && grids > 0 && survey.guess(TraitClaim{TraitKind::symmetric, {id}}, grids))
      survey.guess(TraitClaim{TraitKind::zero_diagonal, {id}}, grids);
  }
}

void guess_no_leading_zero(Survey& survey) {
  for (const Draft::Alphabet& alphabet : survey.draft.alphabets) {
    if (alphabet.letters.front() >= '0' && alphabet.letters.back() <= '9' && alphabet.longest > 1 &&
        !survey.format.scopes[survey.format.variables[alphabet.variable].inner].count)
      survey.guess(ValueClaim{.variable = alphabet.variable, .no_leading_zero = true}, 3);
  }
}

// A start or a goal in a grid.
void guess_letter_counts(Survey& survey) {
  constexpr std::size_t few_letters = 8;
  for (const Draft::Alphabet& alphabet : survey.draft.alphabets) {
    if (alphabet.letters.size() > few_letters || alphabet.longest < 2) continue;
    for (const char32_t letter : alphabet.letters) {
      const Comparison one{Expression::of(alphabet.variable), Relation::equal,
                           Expression::constant(1), Comparison::Total::count, letter};
      Comparison some = one;
      some.relation = Relation::at_most;
      some.swapped = true;
      if (!survey.guess(one, 3 * static_cast<double>(survey.samples()), some))
        survey.guess(some, survey.format.variables[alphabet.variable].scope == 0 ? 0 : 1);
    }
  }
}

struct Rule {
  std::string_view name;
  void (*apply)(Survey&);
};

// They also keep what is shrunk from a generator's inputs like those inputs.
constexpr std::array rules{
    Rule{rule::relation, for_each_pair<guess_relation>},
    Rule{rule::few_values, for_each_quantity<guess_few_values>},
    Rule{"parity", for_each_quantity<guess_parity>},
    Rule{"not zero", for_each_quantity<guess_not_zero>},
    Rule{rule::sum, for_each_quantity<guess_sum>},
    Rule{rule::parts, for_each_quantity<guess_parts>},
    Rule{"parents", for_each_column<guess_parents>},
    Rule{"sorted", for_each_column<guess_sorted>},
    Rule{"distinct", for_each_column<guess_distinct>},
    Rule{"symmetric", guess_symmetric},
    Rule{"no leading zero", guess_no_leading_zero},
    Rule{rule::letter_counts, guess_letter_counts},
    Rule{rule::edges, guess_edges},
};

}  // namespace

bool add_conditions(Draft& draft, const Strings& samples) {
  std::optional<Format> loose = draft.format();
  if (!loose) return false;
  std::vector<Data> inputs;
  for (const std::string& sample : samples) {
    auto read = read_input(*loose, sample);
    if (!std::holds_alternative<Data>(read) || broken_line(*loose, std::get<Data>(read)))
      return false;
    inputs.push_back(std::move(std::get<Data>(read)));
  }
  Survey survey(draft, std::move(*loose), std::move(inputs));
  for (const auto& [name, apply] : rules) {
    survey.rule = name;
    apply(survey);
  }
  return draft.format().has_value();
}

}  // namespace myosu::format
