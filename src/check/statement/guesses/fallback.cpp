#include "check/statement/guesses/fallback.hpp"

namespace myosu::statement {
namespace {

namespace rule = format::rule;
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
  const auto first = std::ranges::find_if(layout.fields, [](const Field& field) {
    return field.is_number && !field.counts_rounds && field.words.head != "test";
  });
  if (first != layout.fields.end() && std::ranges::any_of(layout.fields, &Field::sizes) &&
      !layout.format.arguments)
    main_size_ = first->variable;
}

std::u32string Fallback::alphabet_of(int text) const {
  if (conditions_.alphabets.contains(text)) return conditions_.alphabets.at(text).letters;
  const std::vector<Draft::Alphabet> all = alphabets();
  return std::ranges::find(all, text, &Draft::Alphabet::variable)->letters;
}

bool Fallback::is_stated_index(int variable) const {
  return !is_open(variable) && !conditions_.highs.contains(variable);
}

bool Fallback::is_open_graph(int end) const {
  std::vector<format::Claim> claims = guesses();
  for (const Stated& stated : conditions_.others) claims.push_back(stated.claim);
  return std::ranges::none_of(claims, [&](const format::Claim& claim) {
    using enum format::Trait::Kind;
    const auto* trait = std::get_if<format::TraitClaim>(&claim);
    return trait != nullptr && trait->names[0] == end &&
           (trait->kind == tree || trait->kind == connected);
  });
}

// Such a value is open, and no sample has it above the main size.
bool Fallback::may_be_index(int variable) const {
  const Field& field = layout_.field(variable);
  const auto bounds_it = [&](const Draft::Guess& guess) {
    const auto* comparison = std::get_if<format::Comparison>(&guess.claim);
    return guess.evidence.rule == rule::relation && comparison->relation <= Relation::at_most &&
           comparison->left == Expression::of(variable) &&
           comparison->right == Expression::of(main_size_);
  };
  return field.is_number && !field.sizes && field.seen.low >= 0 && is_open(variable) &&
         !is_kind(variable) && std::ranges::any_of(layout_.draft.guesses, bounds_it);
}

// A guess such as `a ≤ N` may be chance. Unless `a` seems to pick one of N things, it also keeps
// to the range of the samples.
bool Fallback::runs_up_to(int variable, const Expression& limit) const {
  const Field& field = layout_.field(variable);
  if (limit.op == Expression::Op::row || field.is_text) return field.repeats;
  if (limit.op != Expression::Op::variable) return false;
  const auto is_distinct = [&](const Draft::Guess& guess) {
    return guess.is(format::Trait::Kind::distinct) &&
           variables_of(guess.claim) == std::vector{variable};
  };
  if (layout_.is_vertex(variable) || has_noun_of(&PhraseTable::Nouns::index, field.words.nouns) ||
      has_noun_of(&PhraseTable::Nouns::place, field.words.nouns))
    return field.repeats || limit.id == main_size_;
  const std::optional<Expression>& rows =
      layout_.format.scopes[layout_.format.variables[variable].scope].count;
  return field.repeats &&
         (rows != limit || std::ranges::any_of(layout_.draft.guesses, is_distinct));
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
  constexpr Wide few_fields = 4;
  std::vector<Draft::Quantity> all = wide_.quantities;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Draft::Quantity& wide = all[i];
    // A short list of one length in all samples, such as three prices, is most likely a record.
    if (const Field& own = layout_.field(wide.variable);
        own.is_length && own.depth == 0 && own.seen.single() && own.seen.high <= few_fields &&
        layout_.samples.size() > 1 && is_open(wide.variable))
      wide.bounds = own.seen;
    if (wide.sizes) continue;
    const Wide lowest = layout_.field(wide.variable).seen.low;
    if (doubts(wide.variable)) wide.bounds = wide.bounds & seen_on_line(wide.variable);
    if (wide.bounds.high == one_digit + 1 && layout_.draft.quantities[i].bounds.high <= one_digit)
      wide.bounds.high = one_digit;
    if (is_kind(wide.variable)) wide.bounds = layout_.field(wide.variable).seen;
    if (may_be_index(wide.variable)) wide.bounds.low = std::min<Wide>(lowest, 1);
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
      layout_.is_vertex(variable) || quantity->seen < repeats || seen.low < 0 ||
      seen.high > most_kinds || is_limited(variable, true, conditions_.others))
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
    if (upper)
      return comparison.left == own &&
             (stated.fact != nullptr || runs_up_to(variable, comparison.right));
    return (stated.fact != nullptr || layout_.format.variables[variable].scope != 0) &&
           comparison.right == own && comparison.left.op != Expression::Op::variable;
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
  const auto* comparison = std::get_if<format::Comparison>(&guess.claim);
  if (comparison == nullptr || !guess.weaker || comparison->left.op != Expression::Op::variable)
    return false;
  const int variable = comparison->left.id;
  return layout_.field(variable).seen.low > 0 &&
         (guess.caps ||
          (comparison->right == Expression::of(main_size_) && may_be_index(variable)));
}

// Nothing if the rules for all guesses decide.
std::optional<bool> Fallback::keeps_relation(const Draft::Guess& guess) const {
  const std::vector<int> variables = variables_of(guess.claim);
  const format::Variable& first = layout_.format.variables[variables[0]];
  const format::Variable& second = layout_.format.variables[variables[1]];
  const Relation relation = std::get<format::Comparison>(guess.claim).relation;
  const bool both_indices = may_be_index(variables[0]) && may_be_index(variables[1]) &&
                            variables[1] - variables[0] == 1 && first.line == second.line;
  if (relation == Relation::unequal)
    return (both_indices || doubts(variables[0])) && !facts_.may_repeat ? std::nullopt
                                                                        : std::optional(false);
  // The main size is a likelier limit than the number of rows.
  if (may_be_index(variables[0]) && variables[1] == main_size_) return true;
  if (may_be_index(variables[0]) &&
      layout_.format.scopes[first.scope].count == Expression::of(variables[1]))
    return false;
  // The two ends of a range.
  if (both_indices && first.scope != 0 && facts_.has_queries) return true;
  if ((first.kind == format::Variable::Kind::text) !=
          (second.kind == format::Variable::Kind::text) ||
      (!is_open(variables[0]) && (first.scope != second.scope || (first.sizes && second.sizes))))
    return false;
  return {};
}

// Statements often leave it to the story that places differ, or that a list is a permutation.
bool Fallback::keeps_distinct(const Draft::Guess& guess) const {
  constexpr double permutation_bits = 7;
  const std::vector<int> variables = variables_of(guess.claim);
  const Field& field = layout_.field(variables[0]);
  const auto orders_it = [&](const Draft::Guess& other) {
    return other.is(format::Trait::Kind::sorted) && variables_of(other.claim) == variables;
  };
  if (variables.size() > 1)
    return has_noun_of(&PhraseTable::Nouns::place, field.words.nouns) && !facts_.has_queries;
  if (field.is_text) {
    // The statement calls something distinct, and its words may have been tied too loosely.
    return std::ranges::any_of(facts_.facts, [](const Fact& fact) {
      return fact.property == Cue::distinct && !fact.weak && fact.left.subject.name.empty();
    });
  }
  if (std::ranges::any_of(layout_.draft.guesses, orders_it))
    return has_noun_of(&PhraseTable::Nouns::index, field.words.nouns) &&
           !layout_.is_vertex(field.variable) && doubts(field.variable);
  return guess.evidence.bits >= permutation_bits && !conditions_.highs.contains(field.variable);
}

// Authors write tidy samples, so most of what holds in all of them is chance. It is kept where
// the statement may have said it, and where statements often leave it unsaid.
bool Fallback::keeps(const Draft::Guess& guess) const {
  using enum format::Trait::Kind;
  const std::vector<int> variables = variables_of(guess.claim);
  const std::string_view found_by = guess.evidence.rule;
  const auto is_doubted = [&](int id) { return doubts(id); };
  if (std::ranges::any_of(variables, [&](int id) { return is_kind(id); })) return false;
  if (const auto kept = found_by == rule::relation ? keeps_relation(guess) : std::nullopt)
    return *kept;
  if (guess.evidence.bits <= 0 || (facts_.may_repeat && (guess.is(simple) || guess.is(distinct))))
    return false;
  if ((guess.caps && is_open(variables[0])) || (guess.is(distinct) && keeps_distinct(guess)))
    return true;
  if (guess.is(tree) || guess.is(simple) || guess.is(symmetric) || guess.is(zero_diagonal))
    return !guess.is_doubtful() || std::ranges::any_of(variables, is_doubted);
  if (found_by == rule::letter_counts)
    return is_map(variables[0]) &&
           (is_doubted(variables[0]) ||
            (!guess.is_doubtful() && layout_.format.variables[variables[0]].scope != 0));
  constexpr double many_bits = 12;
  if ((guess.is(sorted) || guess.is(descending)) && guess.evidence.bits < many_bits) return false;
  // One sample has some sum that fits, more often than not.
  if ((found_by == rule::sum || found_by == rule::parts) && layout_.samples.size() == 1)
    return false;
  if (found_by == rule::few_values && !is_open(variables[0])) return false;
  if (std::ranges::all_of(variables, is_doubted))
    return !guess.is_doubtful() || guess.is(distinct) || found_by == rule::edges;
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
