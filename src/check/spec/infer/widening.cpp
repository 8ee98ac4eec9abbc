// How far a draft may stray from its samples. The numbers were tuned on real submissions, for the
// most faults found with the fewest right programs flagged.
#include <cmath>

#include "check/spec/infer/draft.hpp"

namespace myosu::format {
namespace {

Wide next_power_of_ten(Wide value) {
  Wide power = 10;
  while (power < value) power *= 10;
  return power <= INT64_MAX ? power : value;
}

// Many values in a narrow range have most likely shown all of it.
bool is_saturated(const Draft::Quantity& quantity) {
  constexpr Wide many = 8;
  return static_cast<Wide>(quantity.seen) >=
         std::max(many, 3 * (quantity.bounds.high - quantity.bounds.low + 1));
}

// Samples favour small numbers, so where many of them shun the smallest, those are not allowed.
bool shuns_small_values(const Draft::Quantity& quantity) {
  constexpr std::size_t many = 6;
  constexpr Wide small = 10;
  constexpr double chance = 0.03;
  const auto [low, high] = quantity.bounds;
  if (quantity.sizes || quantity.seen < many || low <= 1 || low > small) return false;
  const double share = static_cast<double>(high - low + 1) / static_cast<double>(high);
  return quantity.seen_lowest >= many ||
         std::pow(share, static_cast<double>(quantity.seen)) < chance;
}

// Years and codes keep their number of digits.
Wide lowest_for(const Draft::Quantity& quantity) {
  constexpr Wide four_digits = 1000;
  const auto [low, high] = quantity.bounds;
  if (shuns_small_values(quantity)) return low;
  const Wide floor = next_power_of_ten(low + 1) / 10;
  const bool one_width = quantity.seen > 2 && low >= four_digits && high < 10 * floor;
  return one_width ? floor : raised(10, quantity.places);
}

// The smallest array that the samples fit in may be the one that holds it.
std::optional<Wide> array_size_for(Wide highest_seen, const SourceHints& hints) {
  const auto room =
      std::ranges::find_if(hints.array_sizes, [&](Wide rows) { return rows >= highest_seen; });
  return room == hints.array_sizes.end() ? std::nullopt : std::optional<Wide>(*room);
}

// A sample such as 999,998 is at the limit, which may well be below the round number.
Wide rounded_up(Wide high) {
  const Wide power = next_power_of_ten(high);
  return 100 * (power - high) < power ? high : power;
}

// `counts_gaps`: a list or a block is one shorter than it, and should not be empty.
Interval wider(const Draft::Quantity& quantity, bool counts_gaps, Widening widening,
               const SourceHints& hints) {
  constexpr Wide modest = 100;
  constexpr Wide everyday = 7;  // any program has constants up to this
  auto [low, high] = quantity.bounds;
  if (quantity.natural.high != infinite) return quantity.natural;
  const bool length = quantity.is_length;
  if ((!quantity.sizes && is_saturated(quantity)) ||
      (length && low == high && (quantity.seen > 1 || low == 1)))
    return quantity.bounds;
  const Wide lowest = lowest_for(quantity);
  if (low < 0) high = std::max(high, -low);
  if (widening >= Widening::rounded) high = rounded_up(high) - (lowest > modest ? 1 : 0);
  if (widening >= Widening::larger && quantity.sizes)
    high = std::max(
        high, std::min(array_size_for(quantity.bounds.high, hints).value_or(modest / 2), modest));
  // A constant of theirs just above the samples is often the statement's limit, or one more.
  const auto above =
      std::ranges::upper_bound(hints.constants, std::max(quantity.bounds.high + 1, everyday), {},
                               [](std::int64_t constant) { return Wide{constant}; });
  if (above != hints.constants.end() && *above != next_power_of_ten(*above) && quantity.places == 0)
    high = std::min<Wide>(high, *above - 1);
  const bool two_at_least = lowest == 1 && (widening == Widening::smaller || counts_gaps);
  low = low < 0 ? std::min(low, -high) : std::min(low, two_at_least ? 2 : lowest);
  return Interval{low, std::max(high, quantity.bounds.high)} & quantity.natural;
}

void widen(Draft::Alphabet& alphabet, Widening widening, const SourceHints& hints) {
  constexpr std::ptrdiff_t enough_letters = 4;
  constexpr std::size_t ample_repeats = 6;
  std::u32string& letters = alphabet.letters;
  const bool saturated = alphabet.seen >= ample_repeats * letters.size();
  for (const auto& [first, last] : {std::pair(U'a', U'z'), {U'A', U'Z'}, {U'0', U'9'}}) {
    const auto within = [first = first, last = last](char32_t c) {
      return c >= first && c <= last;
    };
    const std::ptrdiff_t seen = std::ranges::count_if(letters, within);
    const bool starts_alphabet = first == 'a' && letters.starts_with(U"ab");
    const bool whole =
        seen > enough_letters + (alphabet.longest == 1 ? 1 : 0) ||
        (!saturated &&
         (first == '0' ? seen > 2 : starts_alphabet && widening >= Widening::rounded));
    for (char32_t c = first; c <= last && seen > 0; ++c) {
      const bool named = hints.letters.find(c) != hints.letters.npos &&
                         widening >= Widening::rounded && first == 'A';
      if ((whole || named) && letters.find(c) == letters.npos) letters += c;
    }
  }
  std::ranges::sort(letters);
}

// Few samples often lack a tie by chance, and ties are where many programs go wrong.
bool is_dropped(const Draft::Guess& guess, Widening widening) {
  const auto* comparison = std::get_if<Comparison>(&guess.claim);
  const bool against_ties =
      guess.is(Trait::Kind::distinct) ||
      (comparison != nullptr && comparison->relation == Condition::Relation::unequal);
  return guess.evidence.bits <= 0 ||
         (widening >= Widening::larger && against_ties && guess.is_doubtful());
}

}  // namespace

Draft widened_draft(const Draft& samples, Widening widening, const SourceHints& hints) {
  Draft draft = samples;
  if (widening == Widening::close) return draft;
  for (Draft::Quantity& quantity : draft.quantities) {
    const bool counts_gaps = std::ranges::any_of(draft.base.scopes, [&](const Scope& scope) {
      return scope.count && scope.count->op == Expression::Op::subtract &&
             scope.count->mentions(quantity.variable);
    });
    quantity.bounds = wider(quantity, counts_gaps, widening, hints);
  }
  for (Draft::Alphabet& alphabet : draft.alphabets) widen(alphabet, widening, hints);
  std::erase_if(draft.guesses,
                [&](const Draft::Guess& guess) { return is_dropped(guess, widening); });
  for (const Draft::Guess& guess : draft.guesses) {
    if (!guess.caps) continue;
    Draft::Quantity& capped = draft.quantities[guess.caps->first];
    if (is_saturated(capped) || (capped.is_length && capped.bounds.single())) continue;
    capped.bounds.high =
        std::max(capped.bounds.high, draft.quantities[guess.caps->second].bounds.high);
  }
  for (std::size_t i = 0; i < draft.quantities.size(); ++i) {
    Draft::Quantity& quantity = draft.quantities[i];
    if (const auto room = array_size_for(samples.quantities[i].bounds.high, hints);
        room && quantity.sizes)
      quantity.bounds.high = std::min(quantity.bounds.high, *room);
  }
  return draft;
}

}  // namespace myosu::format
