#include "check/statement/words/numbers.hpp"

#include <array>

#include "check/statement/words/sentences.hpp"

namespace myosu::statement {
namespace {

using format::plus;
using format::raised;
using format::times;

// A bound of 109 or 231 is hardly ever meant as it stands. One of 250 often is, unless "-1"
// follows.
void mend_exponent(std::u32string_view digits, std::u32string_view after, Number& number) {
  constexpr std::array word_sizes{15, 16, 30, 31, 32, 61, 62, 63, 64};
  constexpr std::size_t most_digits = 9;
  const Wide base = digits.starts_with(U"10") ? 10 : 2;
  const std::u32string_view power = digits.substr(base == 10 ? 2 : 1);
  if ((base == 2 && digits[0] != '2') || power.empty() || power[0] == '0' ||
      digits.size() > most_digits)
    return;
  int exponent = 0;
  for (const char32_t digit : power) exponent = 10 * exponent + static_cast<int>(digit - '0');
  const bool round = power.size() > 2 && power.find_first_not_of('0', 1) == power.npos;
  if (base == 10 ? exponent < 2 || (exponent > 18 && !round) : exponent < 10 || exponent > 64)
    return;
  after.remove_prefix(std::min(after.find_first_not_of(' '), after.size()));
  number.other = raised(base, exponent);
  if (base == 2 && std::ranges::count(word_sizes, exponent) == 0 && !after.starts_with(U"-1") &&
      !after.starts_with(U"- 1"))
    return;
  std::swap(number.value, number.other);
  if (base == 10) number.power_of_ten = exponent;
}

}  // namespace

std::optional<NumberAtFront> read_number(std::u32string_view text, bool exponent) {
  Number number;
  std::size_t at = 0;
  const auto digit = [&](std::size_t ahead) {
    return at + ahead < text.size() && is_digit(text[at + ahead]);
  };
  const auto sees = [&](std::u32string_view some) {
    return at < text.size() && is_one_of(text[at], some);
  };
  const auto take_digits = [&](Wide& value) {
    int count = 0;
    for (; digit(0); ++count) value = plus(times(value, 10), text[at++] - '0');
    return count;
  };
  const int leading = take_digits(number.value);
  if (leading == 0) return {};
  // In `x≤100,100≤y` the comma parts two numbers, which the two signs show.
  while (!exponent && leading <= 3 && number.value != 0 && sees(U", ") && digit(1) && digit(2) &&
         digit(3) && !digit(4) &&
         (text[at + 1] == '0' || at + 4 == text.size() || !is_one_of(text[at + 4], U"≤<"))) {
    ++at;
    take_digits(number.value);
  }
  if (sees(U".") && digit(1)) {
    ++at;
    number.places = take_digits(number.value);
  }
  const bool plain = at == static_cast<std::size_t>(leading);
  Wide factor = 1;
  if (sees(U"eE") && digit(1)) {
    ++at;
    Wide power = 0;
    take_digits(power);
    factor = raised(10, power);
  }
  for (const PhraseTable* table : {&english(), &korean(), &japanese()}) {
    for (const auto& [word, value] : table->multipliers) {
      if (factor != 1 || number.value == 0 || !text.substr(at).starts_with(word) ||
          text.substr(at).starts_with(U"만으로"))
        continue;
      factor = value;
      at += word.size();
    }
  }
  for (; number.places > 0 && factor % 10 == 0; --number.places) factor /= 10;
  number.other = number.value = times(number.value, factor);
  if (plain && factor == 1 && !exponent && !sees(U"^"))
    mend_exponent(text.substr(0, at), text.substr(at), number);
  return NumberAtFront{number, at};
}

}  // namespace myosu::statement
