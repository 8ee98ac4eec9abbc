#include "check/spec/infer/draft.hpp"

#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/printing.hpp"

namespace myosu::format {
namespace {

std::string joined_lines(const Strings& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

Strings kind_lines(const Draft& draft) {
  Strings lines;
  for (const Draft::Alphabet& alphabet : draft.alphabets)
    lines.push_back(alphabet.name + ": " + alphabet_notation(alphabet.letters));
  check::append(lines, draft.facts);
  return lines;
}

Strings bound_lines(const Draft& draft) {
  Strings lines;
  for (const Draft::Quantity& quantity : draft.quantities) {
    const auto spelt = [&](Wide bound) {
      return spelling_of({.places = quantity.places}, {static_cast<std::int64_t>(bound)});
    };
    const std::string name = to_notation(draft.base, Expression::of(quantity.variable));
    const auto [low, high] = quantity.bounds;
    lines.push_back(low == high ? name + " = " + spelt(low)
                                : spelt(low) + " ≤ " + name + " ≤ " + spelt(high));
  }
  return lines;
}

}  // namespace

std::string claim_notation(Format format, const Claim& claim) {
  add_claim(format, claim, {});
  if (std::holds_alternative<Comparison>(claim))
    return to_notation(format, format.conditions.back());
  if (std::holds_alternative<TraitClaim>(claim)) return to_notation(format, format.traits.back());
  const auto& values = std::get<ValueClaim>(claim);
  std::string line = format.variables[values.variable].name + ":";
  for (const std::int64_t option : values.options) line += " " + std::to_string(option);
  if (values.parity) line += *values.parity == 1 ? " odd" : " even";
  return values.no_leading_zero ? line + " no leading zero" : line;
}

void add_claim(Format& format, const Claim& claim, const Evidence& evidence) {
  if (const auto* trait = std::get_if<TraitClaim>(&claim)) {
    add_trait(format, trait->kind, trait->names, trait->vertices, evidence);
  } else if (const auto* values = std::get_if<ValueClaim>(&claim)) {
    Variable& variable = format.variables[values->variable];
    if (!values->options.empty()) set_options(variable, values->options);
    if (values->parity) variable.parity = values->parity;
    variable.no_leading_zero = variable.no_leading_zero || values->no_leading_zero;
  } else {
    const auto& [left, relation, right, total, counted, swapped] = std::get<Comparison>(claim);
    Condition condition{left, relation, right, evidence};
    if (total != Comparison::Total::none)
      condition.left =
          add_total(format, left,
                    total == Comparison::Total::count ? std::optional(counted) : std::nullopt, 0);
    if (swapped) std::swap(condition.left, condition.right);
    add_condition(format, std::move(condition));
  }
}

bool read_layout(Draft& draft) try {
  draft.base = parse_unsettled(
      "draft", joined_lines(draft.layout) + "where\n" + joined_lines(kind_lines(draft)));
  for (Draft::Alphabet& alphabet : draft.alphabets)
    alphabet.variable = draft.base.named(alphabet.name);
  for (Draft::Quantity& quantity : draft.quantities) {
    quantity.variable = draft.base.named(quantity.name);
    if (quantity.variable == none) return false;
    quantity.bounds = quantity.natural & Interval{-INT64_MAX, INT64_MAX};
  }
  return true;
} catch (const Error&) {
  return false;
}

Format Draft::unsettled() const {
  Format format = base;
  for (const Alphabet& alphabet : alphabets)
    set_options(format.variables[format.letters_of(alphabet.variable)],
                {alphabet.letters.begin(), alphabet.letters.end()});
  for (const Quantity& quantity : quantities) {
    const Expression value = Expression::of(quantity.variable);
    add_condition(format, {Expression::constant(quantity.bounds.low),
                           Condition::Relation::at_most,
                           value,
                           {.rule = "range"}});
    add_condition(format, {value,
                           Condition::Relation::at_most,
                           Expression::constant(quantity.bounds.high),
                           {.rule = "range"}});
  }
  for (const Guess& guess : guesses) add_claim(format, guess.claim, guess.evidence);
  return format;
}

std::optional<Format> Draft::format() const try {
  Format format = unsettled();
  settle_bounds(format);
  return format;
} catch (const Error&) {
  return {};
}

std::string Draft::text() const {
  std::string text = joined_lines(layout) + "where\n" + joined_lines(kind_lines(*this)) +
                     joined_lines(bound_lines(*this));
  for (const Guess& guess : guesses) text += claim_notation(base, guess.claim) + "\n";
  return text;
}

Strings spread_of(Strings all) {
  constexpr std::size_t most_samples = 30;
  constexpr std::size_t most_bytes = 20'000;  // of all but the first
  std::erase_if(all, check::is_blank);
  std::ranges::sort(all, {}, [](const std::string& input) {
    return std::pair(input.size(), std::string_view(input));
  });
  all.erase(std::unique(all.begin(), all.end()), all.end());
  Strings kept;
  for (std::size_t i = 0, bytes = 0;
       i < all.size() && bytes + (i > 0 ? all[i].size() : 0) <= most_bytes;
       i += all.size() / most_samples + 1) {
    if (i > 0) bytes += all[i].size();
    kept.push_back(all[i]);
  }
  return kept;
}

std::vector<Draft> drafts_from(const Strings& samples, const check::Signature* signature,
                               const Strings& keywords) {
  std::vector<Draft> drafts = layouts_from(samples, signature, keywords);
  std::erase_if(drafts, [&](Draft& draft) { return !add_conditions(draft, samples); });
  return drafts;
}

std::string file_for(const Draft& draft, Language language) {
  const auto comment = [&](Phrase phrase) { return "# " + Sentence(phrase).in(language) + "\n"; };
  const Strings facts = kind_lines(draft);
  const Strings bounds = bound_lines(draft);
  Strings guesses;
  Strings doubtful;
  for (const Draft::Guess& guess : draft.guesses) {
    if (!guess.is_doubtful()) {
      guesses.push_back(claim_notation(draft.base, guess.claim));
    } else if (guess.evidence.bits > 0) {
      doubtful.push_back("# " + claim_notation(draft.base, guess.claim));
    }
  }
  return "# myosu format 1\n" + comment(text::draft_heading) + joined_lines(draft.layout) +
         "where\n" + joined_lines(facts) + (bounds.empty() ? "" : comment(text::draft_ranges)) +
         joined_lines(bounds) + (guesses.empty() ? "" : comment(text::draft_guesses)) +
         joined_lines(guesses) + (doubtful.empty() ? "" : comment(text::draft_doubts)) +
         joined_lines(doubtful);
}

}  // namespace myosu::format
