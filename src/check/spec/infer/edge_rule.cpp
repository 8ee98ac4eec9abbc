// Takes the first two columns of a block for the ends of edges, where the samples bear that out.
#include "check/spec/infer/survey.hpp"

namespace myosu::format {
namespace {

// Whether it says something about one of these variables alone, or bounds it by `vertices`.
bool is_about_one_end(const Draft::Guess& guess, const std::vector<int>& ends, int vertices) {
  const auto is_end = [&](int id) { return std::ranges::count(ends, id) > 0; };
  if (const auto* trait = std::get_if<TraitClaim>(&guess.claim)) return is_end(trait->names[0]);
  if (const auto* values = std::get_if<ValueClaim>(&guess.claim)) return is_end(values->variable);
  const auto& comparison = std::get<Comparison>(guess.claim);
  return comparison.total == Comparison::Total::none &&
         comparison.left.op == Expression::Op::variable && is_end(comparison.left.id) &&
         comparison.right == Expression::of(vertices);
}

// The quantities `first` and `first + 1` are the ends, and `counter` counts the vertices.
void guess_graph(Survey& survey, std::size_t first, std::size_t counter) {
  using enum Trait::Kind;
  using enum Condition::Relation;
  constexpr std::size_t many_samples = 10;
  constexpr double sure = 20;
  Draft::Quantity& a = survey.draft.quantities[first];
  Draft::Quantity& b = survey.draft.quantities[first + 1];
  const Draft::Quantity& vertices = survey.draft.quantities[counter];
  const std::vector<int> ends{a.variable, b.variable};
  const Wide low = std::min({a.bounds.low, b.bounds.low, Wide{1}});
  const auto in_range = [&](const Draft::Quantity& end) {
    return Comparison{value_of(end), low == 0 ? less : at_most, value_of(vertices)};
  };
  if (low < 0 || !survey.holds({in_range(a), in_range(b)})) return;
  a.bounds = b.bounds = {low, vertices.bounds.high - 1 + low};

  // Neither end has traits of its own, unless no vertex ever has two edges in or two out. That says
  // little of one sample, or of trees, for which a path is a usual sample.
  const bool one_edge_short =
      survey.format.scopes[survey.scope_of(a)].count->op == Expression::Op::subtract;
  const bool chains =
      survey.samples() > 1 && !one_edge_short &&
      survey.holds({TraitClaim{distinct, {a.variable}}, TraitClaim{distinct, {b.variable}}});
  std::erase_if(survey.draft.guesses, [&](const Draft::Guess& guess) {
    return !(chains && guess.is(distinct)) && is_about_one_end(guess, ends, vertices.variable);
  });
  survey.add(in_range(a), sure).caps = {first, counter};
  survey.add(in_range(b), sure).caps = {first + 1, counter};

  const auto guess_whole = [&](Trait::Kind kind, double bits) {
    const TraitClaim claim{kind, ends, value_of(vertices)};
    const bool holds =
        survey.holds({Comparison{Expression::constant(low), at_most, value_of(a)},
                      Comparison{Expression::constant(low), at_most, value_of(b)}, claim});
    if (holds) survey.add(claim, bits);
    return holds;
  };
  if (one_edge_short && guess_whole(tree, sure)) return;
  const auto rows = static_cast<double>(a.seen);
  if (!survey.guess(TraitClaim{simple, ends}, 2 + rows / 4, TraitClaim{distinct, ends}))
    survey.guess(TraitClaim{distinct, ends}, 1 + rows / 8);
  guess_whole(connected, 1 + static_cast<double>(survey.samples()));
  if (survey.samples() >= many_samples) survey.guess(TraitClaim{acyclic, ends}, sure);
}

}  // namespace

void guess_edges(Survey& survey) {
  const std::vector<Draft::Quantity>& quantities = survey.draft.quantities;
  for (std::size_t first = 0; first + 1 < quantities.size(); ++first) {
    const Scope& scope = survey.format.scopes[survey.scope_of(quantities[first])];
    if (!scope.count || scope.variables.size() < 2 || holds_lists(survey.format, scope) ||
        scope.variables[0] != quantities[first].variable ||
        scope.variables[1] != quantities[first + 1].variable || quantities[first].seen == 0 ||
        quantities[first].is_length || quantities[first + 1].is_length)
      continue;
    const auto capped = std::ranges::find_if(survey.draft.guesses, [&](const Draft::Guess& guess) {
      return guess.caps && (guess.caps->first == first || guess.caps->first == first + 1) &&
             survey.scope_of(quantities[guess.caps->second]) != survey.scope_of(quantities[first]);
    });
    if (capped != survey.draft.guesses.end()) {
      guess_graph(survey, first, capped->caps->second);
    } else {
      survey.guess(TraitClaim{Trait::Kind::distinct, {scope.variables[0], scope.variables[1]}},
                   static_cast<double>(quantities[first].seen) / 8);
    }
  }
}

}  // namespace myosu::format
