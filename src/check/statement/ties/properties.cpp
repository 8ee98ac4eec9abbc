// What words such as "distinct" and "tree" may mean for a layout.
#include "check/statement/ties/binder.hpp"
#include "check/statement/ties/conditions.hpp"

namespace myosu::statement {
namespace {

using format::Claim;
using format::Comparison;
using format::Expression;
using format::TraitClaim;
using Trait = format::Trait::Kind;
using Readings = std::vector<std::vector<Claim>>;

// The ends of the edges and their number of vertices, where the samples look like a graph.
std::optional<TraitClaim> graph_of(const Layout& layout) {
  TraitClaim graph;
  for (const format::Draft::Guess& guess : layout.draft.guesses) {
    if (guess.evidence.rule != format::rule::edges || !guess.caps || graph.names.size() == 2)
      continue;
    graph.names.push_back(layout.draft.quantities[guess.caps->first].variable);
    graph.vertices = Expression::of(layout.draft.quantities[guess.caps->second].variable);
  }
  return graph.names.size() == 2 ? std::optional(graph) : std::nullopt;
}

// Vertices run as the ends are bounded, so those bounds go with the trait.
std::vector<Claim> with_ends(const Layout& layout, TraitClaim graph, Trait kind) {
  using enum format::Condition::Relation;
  const auto first = std::ranges::find(layout.draft.quantities, graph.names[0],
                                       &format::Draft::Quantity::variable);
  const Wide low = first->bounds.low;
  std::vector<Claim> claims;
  for (const int end : graph.names) {
    claims.emplace_back(Comparison{Expression::constant(low), at_most, Expression::of(end)});
    claims.emplace_back(Comparison{Expression::of(end), low == 0 ? less : at_most, graph.vertices});
  }
  graph.kind = kind;
  claims.emplace_back(std::move(graph));
  return claims;
}

// If the subject is no list, then the last list that has been introduced.
std::vector<int> lists_among(std::vector<int> variables, const Fact& fact, const Layout& layout) {
  const auto repeats = [&](int id) {
    const Field& field = layout.field(id);
    return (field.repeats || field.is_text) && !field.sizes;
  };
  std::erase_if(variables, [&](int id) { return !repeats(id); });
  if (!variables.empty() || !fact.left.subject.name.empty() ||
      (fact.weak && (fact.property != Cue::distinct || !fact.left.subject.head.empty() ||
                     fact.left.subject.kind != Cue::integer)))
    return variables;
  int line = none;
  for (const Field& field : layout.fields) {
    if (repeats(field.variable) && (line == none || field.words.sentence <= fact.sentence))
      line = field.line;
  }
  for (const Field& field : layout.fields) {
    if (field.line == line && repeats(field.variable)) variables.push_back(field.variable);
  }
  return variables;
}

std::vector<Claim> all_unequal(const std::vector<int>& variables) {
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      claims.emplace_back(Comparison{Expression::of(variables[j]),
                                     format::Condition::Relation::unequal,
                                     Expression::of(variables[i])});
  }
  return claims;
}

}  // namespace

Readings property_claims(const Fact& fact, const Layout& layout, Binder& binder) {
  std::vector<int> own;
  for (const Expression& value : binder.expressions_of(fact.left)) {
    if (value.op == Expression::Op::variable) own.push_back(value.id);
  }
  const std::vector<int> lists = lists_among(own, fact, layout);
  const std::optional<TraitClaim> graph = graph_of(layout);
  const auto each = [](const std::vector<int>& variables, const auto& claim_of) {
    std::vector<Claim> claims;
    for (const int id : variables) claims.emplace_back(claim_of(id));
    return claims;
  };
  const auto trait = [&](Trait kind) {
    return lists.empty() ? std::vector<Claim>() : std::vector<Claim>{TraitClaim{kind, lists}};
  };
  const auto of_graph = [&](Trait kind) {
    return graph ? with_ends(layout, *graph, kind) : std::vector<Claim>();
  };
  switch (fact.property) {
    case Cue::odd:
    case Cue::even:
      return {each(own, [&](int id) -> Claim {
        const format::Variable& variable = layout.format.variables[id];
        const int rest = fact.property == Cue::odd ? 1 : 0;
        if (variable.kind == format::Variable::Kind::number && !variable.hidden)
          return format::ValueClaim{id, {}, rest};
        return Comparison{
            Expression::of(Expression::Op::remainder, Expression::of(id), Expression::constant(2)),
            format::Condition::Relation::equal, Expression::constant(rest)};
      })};
    case Cue::no_leading_zero:
      std::erase_if(own, [&](int id) {
        return layout.format.variables[id].kind != format::Variable::Kind::text;
      });
      return {each(
          own, [](int id) { return format::ValueClaim{.variable = id, .no_leading_zero = true}; })};
    case Cue::distinct:
      if (graph && std::ranges::find_first_of(lists, graph->names) != lists.end())
        return {of_graph(Trait::simple),
                {TraitClaim{Trait::distinct, graph->names}, all_unequal(graph->names)[0]},
                all_unequal(graph->names)};
      if (own.size() > 1 &&
          std::ranges::none_of(own, [&](int id) { return layout.format.variables[id].scope != 0; }))
        return {all_unequal(own)};
      return {trait(Trait::distinct)};
    case Cue::increasing: {
      std::vector<Claim> both = trait(Trait::sorted);
      if (!both.empty()) both.push_back(trait(Trait::distinct)[0]);
      return {both, trait(Trait::sorted)};
    }
    case Cue::ascending:
      return {trait(Trait::sorted)};
    case Cue::descending:
      return {trait(Trait::descending)};
    case Cue::permutation:
      return {trait(Trait::permutation)};
    case Cue::symmetric:
      return {trait(Trait::symmetric)};
    case Cue::tree:
      return {of_graph(Trait::tree)};
    case Cue::connected:
      return {of_graph(Trait::connected)};
    case Cue::multi_edge:
      return {of_graph(Trait::simple)};
    default:
      return {graph ? all_unequal(graph->names) : std::vector<Claim>()};
  }
}

}  // namespace myosu::statement
