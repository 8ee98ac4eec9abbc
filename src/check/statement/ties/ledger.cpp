#include "check/statement/ties/ledger.hpp"

#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::statement {

using format::Claim;
using format::Comparison;
using format::Expression;
using Op = Term::Op;
using Relation = format::Condition::Relation;

Ledger::Ledger(Layout& layout, const Facts& facts, Binder& binder)
    : layout_(layout), facts_(facts), binder_(binder) {
  format::Draft loose = layout.draft;
  loose.guesses.clear();
  for (auto& quantity : loose.quantities)
    quantity.bounds = quantity.natural & format::Interval{-INT64_MAX, INT64_MAX};
  format_ = loose.unsettled();
}

bool Ledger::accept(const std::vector<Claim>& claims) try {
  format::Format more = format_;
  for (const Claim& claim : claims) add_claim(more, claim, {});
  format::Format settled = more;
  settle_bounds(settled);
  if (std::ranges::any_of(layout_.samples, [&](format::Data& sample) {
        return broken_line(settled, sample).has_value();
      }))
    return false;
  format_ = std::move(more);
  return true;
} catch (const Error&) {
  return false;  // it cannot be said of these values
}

bool Ledger::shows_only_digits(int text) const {
  const std::u32string& letters =
      std::ranges::find(layout_.draft.alphabets, text, &format::Draft::Alphabet::variable)->letters;
  return letters.front() >= '0' && letters.back() <= '9';
}

// A grid of digits is read as strings.
bool Ledger::bound_digits(int variable, Wide value, bool upper, const Fact& fact) {
  const auto shown =
      std::ranges::find(layout_.draft.alphabets, variable, &format::Draft::Alphabet::variable);
  const bool is_grid =
      layout_.format.scopes[layout_.format.variables[variable].inner].count.has_value();
  if (!is_grid || !shows_only_digits(variable) || value < 0 || value > 9 || fact.weak)
    return !upper && value <= 1;
  const auto beyond = [&](char32_t digit) {
    return upper ? digit - '0' > value : digit - '0' < value;
  };
  if (std::ranges::any_of(shown->letters, beyond)) return false;
  std::erase_if(found.alphabets.try_emplace(variable, Conditions::Letters{U"0123456789", &fact})
                    .first->second.letters,
                beyond);
  return true;
}

bool Ledger::bound(int variable, Number number, bool upper, Relation relation, const Fact& fact) {
  constexpr int digits_of_64_bits = 18;
  const Field& field = layout_.field(variable);
  const std::size_t index = &field - layout_.fields.data();
  if (relation == Relation::equal)
    return field.seen.single() && bound(variable, number, true, Relation::at_most, fact) &&
           bound(variable, number, false, Relation::at_most, fact);
  const Term& term = fact.left.is_constant() ? fact.right : fact.left;
  const bool of_length =
      term.subject.aspect == Subject::Aspect::length ||
      (field.is_text && !layout_.format.arguments && !shows_only_digits(variable) &&
       (!facts_.in_story(fact) || !term.subject.name.empty()));
  const bool is_measure =
      field.sizes || field.words.aspect == Subject::Aspect::length || field.is_length;
  const bool of_digits = of_length && field.is_number && !is_measure &&
                         (term.subject.in_letters || !term.subject.name.empty());
  if (of_digits && field.words.kind != Cue::string && number.value > 0 &&
      number.value <= digits_of_64_bits && fact.relation != Relation::equal) {
    if (!upper) return number.value == 1;
    number = {format::raised(10, number.value) - 1};
  } else if (of_digits || (!field.is_text && !field.is_number)) {
    if (!fact.weak && !facts_.in_story(fact)) found.wrong_kinds[index];
    return false;
  }
  const bool huge = upper && number.power_of_ten > digits_of_64_bits;
  if (huge && !field.is_text) {
    if (field.seen.low >= 0) found.wrong_kinds[index];
    return false;
  }
  if (field.is_text && !of_length && term.op == Op::variable) {
    // A bound on the value of a number that is kept as a string.
    if (!huge)
      return bound_digits(variable,
                          number.value + (relation == Relation::less ? (upper ? -1 : 1) : 0), upper,
                          fact);
    number.value = number.power_of_ten;
    relation = Relation::at_most;
    found.alphabets[variable] = {U"0123456789", &fact};
    const format::ValueClaim plain{.variable = variable, .no_leading_zero = true};
    if (accept({plain})) found.others.push_back({plain, &fact});
  }
  // A sample's string may be as long as some number by chance.
  const auto& letters = field.is_text
                            ? layout_.format.scopes[layout_.format.variables[variable].inner].count
                            : std::nullopt;
  if (letters && upper && !field.repeats && !facts_.in_story(fact) &&
      found.highs.contains(letters->id) && found.highs[letters->id].value != number.value)
    found.wrong_kinds[index];
  const int places = layout_.format.variables[variable].places;
  const Wide scaled = format::times(number.value, format::raised(10, places));
  const Wide unit = format::raised(10, number.places);
  const Wide step = relation == Relation::less ? 1 : 0;
  const Wide value = std::clamp<Wide>(
      upper ? format::divided_down(scaled - step, unit) : format::divided_up(scaled + step, unit),
      -INT64_MAX, INT64_MAX);
  if (upper ? field.seen.high > value : field.seen.low < value) return false;

  std::map<int, Conditions::Bound>& bounds = upper ? found.highs : found.lows;
  const auto known = bounds.find(variable);
  const bool vague =
      fact.weak || facts_.in_story(fact) ||
      (term.op == Op::variable && term.subject.name.empty() && term.subject.mentions.empty());
  if (known != bounds.end() &&
      (upper ? known->second.value <= value : known->second.value >= value))
    return true;
  if (known != bounds.end() && vague) return false;
  if (upper && facts_.in_story(fact) && binder_.bounded.contains(variable)) return false;
  const Expression limit = Expression::constant(value);
  add_claim(format_,
            upper ? Comparison{Expression::of(variable), Relation::at_most, limit}
                  : Comparison{limit, Relation::at_most, Expression::of(variable)},
            {});
  bounds[variable] = {value, &fact};
  if (upper) binder_.bounded.insert(variable);
  return true;
}

}  // namespace myosu::statement
