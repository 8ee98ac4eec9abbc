#include "check/statement/ties/conditions.hpp"

#include "check/statement/ties/ledger.hpp"

namespace myosu::statement {
namespace {

using format::Claim;
using format::Comparison;
using format::Expression;
using Op = Term::Op;
using Relation = format::Condition::Relation;

Expression folded(Expression expression) {
  for (Expression& operand : expression.operands) operand = folded(operand);
  if (expression.operands.size() != 2 ||
      std::ranges::count(expression.operands, Op::number, &Expression::op) != 2)
    return expression;
  const Wide a = expression.operands[0].number;
  const Wide b = expression.operands[1].number;
  switch (expression.op) {
    case Op::add:
      return Expression::constant(format::plus(a, b));
    case Op::subtract:
      return Expression::constant(format::plus(a, -b));
    case Op::multiply:
      return Expression::constant(format::times(a, b));
    case Op::divide:
      return b > 0 ? Expression::constant(format::divided_down(a, b)) : expression;
    case Op::power:
      return Expression::constant(format::raised(a, b));
    default:
      return expression;
  }
}

// Such as 0.5 and -0.5.
std::optional<Number> decimal_of(const Term& term) {
  const bool negated = term.op == Op::subtract && term.operands[0].op == Op::number &&
                       term.operands[0].number.value == 0;
  Number number = (negated ? term.operands[1] : term).number;
  if (number.places == 0) return {};
  if (negated) number.value = -number.value;
  return number;
}

class Collector {
 public:
  Collector(Layout& layout, const Facts& facts)
      : layout_(layout), facts_(facts), binder_(facts, layout), ledger_(layout, facts, binder_) {}

  // What is said plainly comes first, so that vague words can refer to what is left.
  Conditions run() {
    std::vector<const Fact*> order;
    for (const Fact& fact : facts_.facts) {
      if (fact.kind != Fact::Kind::values && !binder_.defines(fact)) order.push_back(&fact);
    }
    std::ranges::stable_sort(order, {}, [&](const Fact* fact) {
      int vagueness = 0;
      for (const Term* side : {&fact->left, &fact->right}) {
        side->each_subject([&](const Subject& subject) {
          if (subject.name.empty() && subject.mentions.empty())
            vagueness = subject.head.empty() ? 2 : 1;
        });
      }
      return std::tuple(fact->kind, fact->weak, facts_.in_story(*fact) && vagueness > 0, vagueness,
                        facts_.in_story(*fact));
    });
    add_rounds();
    found_.score +=
        static_cast<double>(std::ranges::count_if(layout_.fields, [](const Field& field) {
          return field.column != none && !field.aliases.empty();
        }));
    for (const Fact* fact : order) {
      const bool applies = fact->kind == Fact::Kind::compare ? compare(*fact) : property(*fact);
      if (fact->weak || facts_.in_story(*fact)) continue;
      found_.score += applies ? 0.5 : -0.5;
      if (!applies) found_.unread.insert(fact->sentence);
    }
    add_values(layout_, facts_, binder_, found_);
    score_lengths();
    for (int i = 0; i < std::ssize(facts_.sentences); ++i) {
      if (!facts_.sentences[i].understood) found_.unread.insert(i);
    }
    return std::move(found_);
  }

 private:
  // A list whose length nothing bounds most likely has that of an argument, and a short row of a
  // fixed length has columns that mean different things.
  void score_lengths() {
    constexpr Wide few_columns = 4;
    std::set<int> scored;
    for (const Field& field : layout_.fields) {
      const int id = field.variable;
      if (!layout_.format.variables[id].hidden || !scored.insert(id).second) continue;
      const auto equals_it = [&](const Field& other) {
        return other.is_number && !other.repeats && other.seen == field.seen &&
               !layout_.format.variables[other.variable].hidden;
      };
      if (!binder_.bounded.contains(id) && std::ranges::any_of(layout_.fields, equals_it))
        found_.score -= 1.5;
      if (field.depth > 0 && found_.highs.contains(id) && found_.lows.contains(id) &&
          found_.highs[id].value == found_.lows[id].value && field.seen.high <= few_columns)
        found_.score -= 3;
    }
  }

  // The samples do not show that a last block has N × N lines, so it seems to run to the end.
  void add_rounds() {
    for (const Field& field : layout_.fields) {
      const int rounds =
          layout_.format.scopes[layout_.format.variables[field.variable].scope].owner;
      if (field.mention == none || rounds == none ||
          layout_.format.variables[rounds].name.empty() || binder_.bounded.contains(rounds))
        continue;
      for (const Count& count : facts_.mentions[field.mention].counts) {
        for (const Expression& rows : binder_.expressions_of(count.term)) {
          const Comparison equal{Expression::of(rounds), Relation::equal, folded(rows)};
          if (binder_.bounded.contains(rounds) || !ledger_.accept({equal})) continue;
          found_.others.push_back({equal});
          found_.score +=
              equal.right.op == Op::variable ? 4 : 7;  // about what such a block has cost
          binder_.bounded.insert(rounds);
        }
      }
    }
  }

  bool property(const Fact& fact) {
    for (const std::vector<Claim>& claims : property_claims(fact, layout_, binder_)) {
      if (claims.empty() || !ledger_.accept(claims)) continue;
      for (const Claim& claim : claims) found_.others.push_back({claim, &fact});
      return true;
    }
    return false;
  }

  bool is_index(const Term& term) {
    return term.op == Op::variable && (term.subject.name == "i" || term.subject.name == "j") &&
           binder_.fields_of({.name = term.subject.name}).empty();
  }

  bool compare(const Fact& fact) {
    // `1 ≤ i ≤ N` only says how far an index runs.
    const auto repeats = [&](const Term& term) {
      return term.op == Op::variable &&
             std::ranges::any_of(binder_.fields_of(term.subject), [&](std::size_t i) {
               return layout_.fields[i].repeats && !layout_.fields[i].sizes;
             });
    };
    if ((is_index(fact.left) && !repeats(fact.right)) ||
        (is_index(fact.right) && !repeats(fact.left)))
      return true;
    // A story has many numbers. Those of a range are the likeliest to be about the input.
    const auto closes_range = [&](const Fact& other) {
      return other.sentence == fact.sentence && other.kind == fact.kind &&
             other.left.is_constant() != fact.left.is_constant();
    };
    if (facts_.in_story(fact) &&
        (fact.left.names() == Strings{""} || fact.right.names() == Strings{""}) &&
        std::ranges::none_of(facts_.facts, closes_range))
      return false;
    if (counts_symbol(fact) || is_width_of_rows(fact)) return true;
    const bool upper = !fact.left.is_constant();
    if (const auto decimal = decimal_of(upper ? fact.right : fact.left)) {
      const auto values = binder_.expressions_of(upper ? fact.left : fact.right);
      return !values.empty() && std::ranges::all_of(values, [&](const Expression& value) {
        return value.op == Op::variable &&
               ledger_.bound(value.id, *decimal, upper, fact.relation, fact);
      });
    }
    return compare(fact, false) || compare(fact, true);
  }

  // `edges[i].length = 2`, where the layout has the two columns.
  [[nodiscard]] bool is_width_of_rows(const Fact& fact) const {
    const Subject& rows = fact.left.subject;
    const auto columns = std::ranges::count_if(layout_.fields, [&](const Field& field) {
      return field.words.name == rows.name && field.column != none;
    });
    return fact.relation == Relation::equal && rows.aspect == Subject::Aspect::length &&
           columns > 0 && fact.right.number.value == columns;
  }

  // "There are at most 10 twos".
  bool counts_symbol(const Fact& fact) {
    const bool swapped = fact.left.subject.counted.empty();
    const std::string& symbol = (swapped ? fact.right : fact.left).subject.counted;
    const auto other = symbol.size() == 1 ? binder_.expressions_of(swapped ? fact.left : fact.right)
                                          : std::vector<Expression>();
    for (auto field = layout_.fields.rbegin(); field != layout_.fields.rend() && other.size() == 1;
         ++field) {
      const Comparison count{Expression::of(field->variable),
                             fact.relation,
                             folded(other[0]),
                             Comparison::Total::count,
                             field->is_text ? symbol[0] : symbol[0] - '0',
                             swapped};
      if (!field->repeats && !field->is_text) continue;
      if (!ledger_.accept({count})) return false;
      found_.others.push_back({count, &fact});
      return true;
    }
    return false;
  }

  bool compare(const Fact& fact, bool copied) {
    const std::vector<Expression> lefts = binder_.expressions_of(fact.left, copied);
    const std::vector<Expression> rights = binder_.expressions_of(fact.right, copied);
    if (lefts.empty() || rights.empty()) return false;
    bool all = true;
    for (std::size_t i = 0; i < std::max(lefts.size(), rights.size()); ++i) {
      all = compare(folded(lefts[std::min(i, lefts.size() - 1)]), fact.relation,
                    folded(rights[std::min(i, rights.size() - 1)]), fact) &&
            all;
    }
    return all;
  }

  bool compare(const Expression& left, Relation relation, const Expression& right,
               const Fact& fact) {
    if (left.op == Op::absolute && relation <= Relation::at_most &&
        left.operands[0].op == Op::variable) {
      return compare(left.operands[0], relation, right, fact) &&
             compare(folded(Expression::of(Op::subtract, Expression::constant(0), right)), relation,
                     left.operands[0], fact);
    }
    if (relation != Relation::unequal && left.op == Op::variable && right.op == Op::number)
      return ledger_.bound(left.id, {right.number, 0, 0, fact.right.number.power_of_ten}, true,
                           relation, fact);
    if (relation != Relation::unequal && left.op == Op::number && right.op == Op::variable)
      return ledger_.bound(right.id, {left.number}, false, relation, fact);
    if (left == right && left.op == Op::variable) return in_one_list(left.id, relation, fact);
    if (relation == Relation::equal && left.op == Op::variable && right.op == Op::variable &&
        left.id < right.id)
      return compare(right, relation, left, fact);
    const bool swapped = right.op == Op::total;
    const Expression& first = swapped ? right : left;
    const bool sums = first.op == Op::total;
    const Comparison comparison{sums ? first.operands[0] : first,
                                relation,
                                swapped ? left : right,
                                sums ? Comparison::Total::sum : Comparison::Total::none,
                                0,
                                swapped};
    bool sayable = true;
    for (const Expression* side : {&comparison.left, &comparison.right}) {
      side->each([&](const Expression& part) {
        sayable = sayable && part.op != Op::total && format::fits_64_bits(part.number) &&
                  (part.op != Op::variable ||
                   layout_.format.variables[part.id].kind != format::Variable::Kind::word);
      });
    }
    const bool vague =
        std::ranges::count(fact.left.names(), "") + std::ranges::count(fact.right.names(), "") > 0;
    if (!sayable ||
        (facts_.in_story(fact) &&
         (relation == Relation::equal || vague || !fact.in_signs || layout_.format.arguments)) ||
        !ledger_.accept({comparison}))
      return false;
    found_.others.push_back({comparison, &fact});
    if (left.op == Op::variable && relation != Relation::unequal) binder_.bounded.insert(left.id);
    return true;
  }

  // `a_i ≠ a_j` and `a_i < a_(i+1)`.
  bool in_one_list(int variable, Relation relation, const Fact& fact) {
    if (relation == Relation::equal) return true;
    using enum format::Trait::Kind;
    std::vector<Claim> claims;
    if (relation != Relation::unequal) claims.emplace_back(format::TraitClaim{sorted, {variable}});
    if (relation != Relation::at_most)
      claims.emplace_back(format::TraitClaim{distinct, {variable}});
    if (!ledger_.accept(claims)) return false;
    for (const Claim& claim : claims) found_.others.push_back({claim, &fact});
    return true;
  }

  Layout& layout_;
  const Facts& facts_;
  Binder binder_;
  Ledger ledger_;
  Conditions& found_ = ledger_.found;
};

}  // namespace

Conditions conditions_on(Layout& layout, const Facts& facts) {
  return Collector(layout, facts).run();
}

}  // namespace myosu::statement
