// How far a draft may stray from its samples. The numbers were tuned on real submissions, for the
// most faults found with the fewest right programs flagged.
#include "format/draft.hpp"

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

// Years and codes keep their number of digits.
Wide lowest_for(const Draft::Quantity& quantity) {
  constexpr Wide four_digits = 1000;
  const auto [low, high] = quantity.bounds;
  const Wide floor = next_power_of_ten(low + 1) / 10;
  const bool one_width = quantity.seen > 2 && low >= four_digits && high < 10 * floor;
  return one_width ? floor : raised(10, quantity.places);
}

// `counts_gaps`: a list or a block is one shorter than it, and should not be empty.
Interval wider(const Draft::Quantity& quantity, bool counts_gaps, Daring daring,
               const Clues& clues) {
  constexpr Wide modest = 100;
  constexpr Wide everyday = 7;  // any program has constants up to this
  auto [low, high] = quantity.bounds;
  if (quantity.natural.high != infinite) return quantity.natural;
  const bool length = quantity.name[0] == '|';
  if ((!quantity.sizes && is_saturated(quantity)) ||
      (length && low == high && (quantity.seen > 1 || low == 1)))
    return quantity.bounds;
  const Wide lowest = lowest_for(quantity);
  if (low < 0) high = std::max(high, -low);
  if (daring >= Daring::rounded) high = next_power_of_ten(high) - (lowest > modest ? 1 : 0);
  if (daring >= Daring::larger && quantity.sizes)
    high = std::max(high, std::min<Wide>(clues.room.value_or(modest / 2), modest));
  // A constant of theirs just above the samples is often the statement's limit, or one more.
  const auto above =
      std::ranges::upper_bound(clues.constants, std::max(quantity.bounds.high + 1, everyday), {},
                               [](std::int64_t constant) { return Wide{constant}; });
  if (above != clues.constants.end() && *above != next_power_of_ten(*above) && quantity.places == 0)
    high = std::min<Wide>(high, *above - 1);
  const bool two_at_least = lowest == 1 && (daring == Daring::smaller || counts_gaps);
  low = low < 0 ? std::min(low, -high) : std::min(low, two_at_least ? 2 : lowest);
  return Interval{low, std::max(high, quantity.bounds.high)} & quantity.natural;
}

// A few digits, as in 47, are a number, and 10^9 is the commonest limit.
void keep_numbers_short(const Draft& samples, Draft::Quantity& length, Wide longest_seen) {
  constexpr Wide most_digits = 9;
  const bool number = std::ranges::any_of(samples.alphabets, [&](const Draft::Alphabet& alphabet) {
    return length.name == "|" + alphabet.name + "|" && alphabet.letters.front() >= U'0' &&
           alphabet.letters.back() > U'1' && alphabet.letters.back() <= U'9';
  });
  if (number && longest_seen <= most_digits)
    length.bounds.high = std::min(length.bounds.high, most_digits);
}

void widen(Draft::Alphabet& alphabet, Daring daring, const Clues& clues) {
  constexpr std::ptrdiff_t enough_letters = 4;
  std::u32string& letters = alphabet.letters;
  for (const auto& [first, last] : {std::pair(U'a', U'z'), {U'A', U'Z'}, {U'0', U'9'}}) {
    const auto within = [first = first, last = last](char32_t c) {
      return c >= first && c <= last;
    };
    const std::ptrdiff_t seen = std::ranges::count_if(letters, within);
    const bool whole = seen > enough_letters + (alphabet.longest == 1 ? 1 : 0) ||
                       (seen > 1 && first == 'a' && letters[0] == 'a' && letters[1] == 'b' &&
                        daring >= Daring::rounded) ||
                       (first == '0' && seen > 2);
    for (char32_t c = first; c <= last && seen > 0; ++c) {
      const bool named =
          clues.letters.find(c) != clues.letters.npos && daring >= Daring::rounded && first == 'A';
      if ((whole || named) && letters.find(c) == letters.npos) letters += c;
    }
  }
  std::ranges::sort(letters);
}

}  // namespace

Draft loosened(Draft draft, Daring daring, const Clues& clues) {
  if (daring == Daring::close) return draft;
  for (Draft::Quantity& quantity : draft.quantities) {
    const bool counts_gaps = std::ranges::any_of(draft.layout, [&](const std::string& line) {
      return check::contains(line, quantity.name + " - 1");
    });
    const Wide highest_seen = quantity.bounds.high;
    quantity.bounds = wider(quantity, counts_gaps, daring, clues);
    keep_numbers_short(draft, quantity, highest_seen);
  }
  for (Draft::Alphabet& alphabet : draft.alphabets) widen(alphabet, daring, clues);
  std::erase_if(draft.guesses, [](const Draft::Guess& guess) { return guess.evidence <= 0; });
  for (const Draft::Guess& guess : draft.guesses) {
    if (!guess.caps) continue;
    Draft::Quantity& capped = draft.quantities[guess.caps->first];
    if (is_saturated(capped) || (capped.name[0] == '|' && capped.bounds.single())) continue;
    capped.bounds.high =
        std::max(capped.bounds.high, draft.quantities[guess.caps->second].bounds.high);
  }
  return draft;
}

}  // namespace myosu::format
