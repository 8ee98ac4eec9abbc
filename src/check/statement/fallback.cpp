#include "check/statement/fallback.hpp"

namespace myosu::statement {
namespace {

using format::Draft;
using format::Expression;
using Relation = format::Condition::Relation;

std::vector<int> variables_of(const format::Claim& claim) {
  if (const auto* trait = std::get_if<format::TraitClaim>(&claim)) return trait->names;
  if (const auto* values = std::get_if<format::ValueClaim>(&claim)) return {values->variable};
  std::vector<int> variables;
  for (const Expression& side :
       {std::get<format::Comparison>(claim).left, std::get<format::Comparison>(claim).right}) {
    side.each([&](const Expression& part) {
      if (part.op == Expression::Op::variable) variables.push_back(part.id);
    });
  }
  return variables;
}

}  // namespace

Fallback::Fallback(const Layout& layout, const Conditions& conditions, const Facts& facts)
    : layout_(layout),
      conditions_(conditions),
      facts_(facts),
      wide_(widened_draft(layout.draft, format::Widening::rounded, {})) {
  for (const int sentence : conditions.unread) add_doubts(facts.sentences[sentence]);
}

std::vector<Draft::Alphabet> Fallback::alphabets() const {
  std::vector<Draft::Alphabet> all = wide_.alphabets;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (doubts(all[i].variable)) all[i] = layout_.draft.alphabets[i];
  }
  return all;
}

std::vector<Draft::Quantity> Fallback::quantities() const {
  constexpr Wide one_digit = 9;
  std::vector<Draft::Quantity> all = wide_.quantities;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Draft::Quantity& wide = all[i];
    if (wide.sizes) continue;
    if (doubts(wide.variable)) wide.bounds = wide.bounds & seen_on_line(wide.variable);
    if (wide.bounds.high == one_digit + 1 && layout_.draft.quantities[i].bounds.high <= one_digit)
      wide.bounds.high = one_digit;
    if (is_kind(wide.variable)) wide.bounds = layout_.field(wide.variable).seen;
  }
  return all;
}

std::vector<format::Claim> Fallback::guesses() const {
  std::vector<format::Claim> kept;
  for (const Draft::Guess& guess : layout_.draft.guesses) {
    if (keeps(guess)) kept.push_back(counts_from_one(guess) ? *guess.weaker : guess.claim);
  }
  return kept;
}

// A sentence that was not understood casts doubt on the values that it names, or else on all.
void Fallback::add_doubts(const Remark& remark) {
  std::set<int> named;
  for (const Field& field : layout_.fields) {
    if (!field.words.name.empty() && std::ranges::count(remark.names, field.words.name) > 0)
      named.insert(field.variable);
  }
  for (const Field& field : layout_.fields) {
    if (named.empty() || named.contains(field.variable) || field.repeats)
      doubted_.insert(field.variable);
  }
}

// A few small values that repeat are kinds of something, though they may all be below some size.
bool Fallback::is_kind(int variable) const {
  constexpr Wide most_kinds = 3;
  constexpr std::size_t repeats = 4;
  const format::Interval seen = layout_.field(variable).seen;
  const auto quantity =
      std::ranges::find(layout_.draft.quantities, variable, &Draft::Quantity::variable);
  if (quantity == layout_.draft.quantities.end() || quantity->sizes || quantity->is_length ||
      quantity->seen < repeats || seen.low < 0 || seen.high > most_kinds ||
      is_limited(variable, true, conditions_.others))
    return false;
  return std::ranges::none_of(layout_.fields, [&](const Field& size) {
    return !size.repeats && seen.high > 1 && size.seen.high >= seen.high &&
           size.seen.high <= seen.high + (size.sizes ? 1 : 0) && size.variable < variable;
  });
}

bool Fallback::is_limited(int variable, bool upper, const std::vector<Stated>& claims) const {
  if ((upper ? conditions_.highs : conditions_.lows).contains(variable)) return true;
  return std::ranges::any_of(claims, [&](const Stated& stated) {
    if (const auto* values = std::get_if<format::ValueClaim>(&stated.claim))
      return values->variable == variable && !values->options.empty();
    if (const auto* trait = std::get_if<format::TraitClaim>(&stated.claim))
      return trait->kind == format::Trait::Kind::permutation && trait->names[0] == variable;
    const auto& comparison = std::get<format::Comparison>(stated.claim);
    const Expression own = Expression::of(variable);
    if (comparison.relation == Relation::unequal ||
        comparison.total == format::Comparison::Total::count)
      return false;
    if (comparison.total == format::Comparison::Total::sum)
      return upper && !comparison.swapped && comparison.left == own &&
             comparison.right.op == Expression::Op::number;
    if (comparison.relation == Relation::equal)
      return comparison.left == own &&
             (stated.fact != nullptr ||
              layout_.format.variables[variable].kind == format::Variable::Kind::rows);
    const bool binds = stated.fact != nullptr || layout_.format.variables[variable].scope != 0;
    return binds &&
           (upper ? comparison.left == own
                  : comparison.right == own && comparison.left.op != Expression::Op::variable);
  });
}

// Its few letters stand for things, such as a start and a goal.
bool Fallback::is_map(int text) const {
  constexpr std::size_t few = 8;
  const format::Variable& variable = layout_.format.variables[text];
  const auto stated = conditions_.alphabets.find(text);
  return stated != conditions_.alphabets.end()
             ? stated->second.letters.size() <= few
             : layout_.format.scopes[variable.inner].count.has_value();
}

// Samples that count from 1 may just lack the last number.
bool Fallback::counts_from_one(const Draft::Guess& guess) const {
  return guess.caps && guess.weaker && layout_.draft.quantities[guess.caps->first].bounds.low > 0;
}

// Authors write tidy samples, so most of what holds in all of them is chance. It is kept where
// the statement may have said it, and where statements often leave it unsaid.
bool Fallback::keeps(const Draft::Guess& guess) const {
  using enum format::Trait::Kind;
  const std::vector<int> variables = variables_of(guess.claim);
  const std::string_view rule = guess.evidence.rule;
  const auto is_open = [&](int id) { return !is_limited(id, true, conditions_.others); };
  const auto is_doubted = [&](int id) { return doubted_.contains(id); };
  const auto is_vertex_count = [&](const Draft::Guess& other) {
    return other.evidence.rule == "edges" && other.caps &&
           layout_.draft.quantities[other.caps->second].variable == variables.back();
  };
  if (std::ranges::any_of(variables, [&](int id) { return is_kind(id); })) return false;
  if (rule == "relation" && layout_.format.variables[variables[0]].scope != 0 &&
      is_open(variables[0]) && std::ranges::any_of(layout_.draft.guesses, is_vertex_count))
    return true;
  if (guess.evidence.bits <= 0 || (facts_.may_repeat && (guess.is(simple) || guess.is(distinct))))
    return false;
  if (rule == "relation") {
    if (std::get<format::Comparison>(guess.claim).relation == Relation::unequal &&
        !is_doubted(variables[0]))
      return false;
    const format::Variable& first = layout_.format.variables[variables[0]];
    const format::Variable& second = layout_.format.variables[variables[1]];
    if ((first.kind == format::Variable::Kind::text) !=
        (second.kind == format::Variable::Kind::text))
      return false;
    if (!is_open(variables[0]) && (first.scope != second.scope || (first.sizes && second.sizes)))
      return false;
  }
  if (guess.caps && is_open(variables[0])) return true;
  if (guess.is(tree) || guess.is(simple) || guess.is(symmetric) || guess.is(zero_diagonal))
    return !guess.is_doubtful() || std::ranges::any_of(variables, is_doubted);
  if (rule == "letter counts")
    return is_map(variables[0]) &&
           (is_doubted(variables[0]) ||
            (!guess.is_doubtful() && layout_.format.variables[variables[0]].scope != 0));
  constexpr double many_bits = 12;
  if (rule == "sorted" && guess.evidence.bits < many_bits) return false;
  if (rule == "few values" && !is_open(variables[0])) return false;
  if (std::ranges::all_of(variables, is_doubted))
    return !guess.is_doubtful() || guess.is(distinct) || rule == "edges";
  return !guess.is_doubtful() && is_open(variables[0]);
}

// Values on one line are often of one kind, and one sample shows little of each.
format::Interval Fallback::seen_on_line(int variable) const {
  const Field& own = layout_.field(variable);
  format::Interval seen = own.seen.empty() ? format::Interval() : own.seen;
  for (const Field& field : layout_.fields) {
    if (field.mention == own.mention && field.line == own.line && field.is_number == own.is_number)
      seen = {std::min(seen.low, field.seen.low), std::max(seen.high, field.seen.high)};
  }
  return seen;
}

}  // namespace myosu::statement
