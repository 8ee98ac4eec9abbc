#include "check/spec/infer/growth.hpp"

#include <utility>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

// The number strictly between two that has the most zeros at its end. Limits are mostly such.
Wide roundest_between(Wide low, Wide high) {
  if (low < 0 && high > 0) return 0;
  if (high <= 0) return -roundest_between(-high, -low);
  Wide step = raised(10, 18);
  while ((low / step + 1) * step >= high) step /= 10;
  const Wide first = low / step + 1;
  const Wide last = (high - 1) / step;
  return (first + last) / 2 * step;
}

class Grower {
 public:
  Grower(Draft draft, const Validator& accepts, const std::function<bool()>& late)
      : draft(std::move(draft)), accepts_(accepts), late_(late) {}

  void drop_guesses() {
    constexpr int tries = 40;
    constexpr int most_questions = 6;
    for (std::size_t i = draft.guesses.size(); i-- > 0 && !late_();) {
      const std::optional<Format> strict = draft.format();
      Draft without = draft;
      without.guesses.erase(without.guesses.begin() + static_cast<std::ptrdiff_t>(i));
      Draft weaker = draft;
      const std::optional<Claim> milder = std::exchange(weaker.guesses[i].weaker, std::nullopt);
      if (milder) weaker.guesses[i].claim = *milder;
      const std::optional<Format> between = weaker.format();
      for (const Draft* looser : {&without, &weaker}) {
        const std::optional<Format> format = looser->format();
        const std::optional<Format>& to_break = looser == &without && milder ? between : strict;
        bool taken = false;
        for (int n = 0, asked = 0;
             format && to_break && n < tries && asked < most_questions && !taken; ++n) {
          const auto made =
              build_case(*format, random_style(random_, n < tries / 2 ? 0.3 : 0.7), random_, 3);
          if (!made || !objection_to(*to_break, *made)) continue;
          ++asked;
          taken = accepts_(*made);
        }
        if (taken) draft = *looser;
        if (taken || !milder) break;
      }
    }
  }

  void widen_alphabets() {
    for (std::size_t i = 0; i < draft.alphabets.size(); ++i) {
      const auto takes = [&](char32_t letter) {
        Draft trial = draft;
        trial.alphabets[i].letters = letter + std::u32string(1, draft.alphabets[i].letters.back());
        const auto format = trial.format();
        return format &&
               any_accepted(*format, format->letters_of(draft.alphabets[i].variable), letter);
      };
      // A validator that takes any sign says nothing about letters.
      if (takes(U'~') && takes(U'`')) continue;
      std::u32string& letters = draft.alphabets[i].letters;
      for (char32_t letter = '!'; letter <= '~'; ++letter) {
        if (letters.find(letter) == letters.npos && takes(letter)) letters += letter;
      }
      std::ranges::sort(letters);
    }
  }

  void widen_bounds(bool sizes) {
    for (std::size_t i = 0; i < draft.quantities.size(); ++i) {
      if (draft.quantities[i].sizes != sizes) continue;
      const Wide most = sizes ? Style::most_cells : INT64_MAX;
      Interval& bounds = draft.quantities[i].bounds;
      bounds.high = farthest(i, bounds.high, most)
                        .value_or(sizes ? bounds.high : most_if_typed(i, bounds.high, most));
      bounds.low = farthest(i, bounds.low, sizes ? -1 : -most).value_or(bounds.low);
      raise_capped();
    }
  }

  Draft draft;

 private:
  bool any_accepted(const Format& format, int variable, std::int64_t value) {
    constexpr int tries = 4;
    constexpr std::size_t costly_bytes = 100'000;
    for (int n = 0; n < tries && !late_(); ++n) {
      Style style = random_style(random_, 0.3);
      if (n % 2 == 0) style = {.sizes = Style::Sizes::smallest};
      style.pinned = {variable, value};
      style.cells = Style::most_cells;
      const auto made = build_case(format, style, random_, 2);
      if (!made) continue;
      auto read = read_input(format, *made);
      if (!std::holds_alternative<Data>(read) ||
          std::ranges::count(slots_of(format, std::get<Data>(read), variable), value,
                             &Data::number) == 0)
        continue;
      if (accepts_(*made)) return true;
      if (made->size() > costly_bytes) break;
    }
    return false;
  }

  // What a value is bounded by may have to follow it, as the number of edges follows the vertices.
  bool takes(std::size_t index, Wide value) {
    if (!fits_64_bits(value) || late_()) return false;
    for (const bool with_others : {false, true}) {
      Draft trial = draft;
      for (std::size_t i = 0; i < trial.quantities.size(); ++i) {
        Draft::Quantity& quantity = trial.quantities[i];
        if (i != index && !with_others) continue;
        quantity.bounds.high = std::max(quantity.bounds.high, value);
        if (i == index) quantity.bounds.low = std::min(quantity.bounds.low, value);
        if (i != index && quantity.sizes && value >= 0)
          quantity.bounds.low = std::min(quantity.bounds.low, std::max<Wide>(value - 1, 0));
      }
      raise_capped(trial);
      const auto format = trial.format();
      const int variable = draft.quantities[index].variable;
      Random probe = random_;
      const Style pinned{.sizes = Style::Sizes::smallest,
                         .pinned = Pin{variable, static_cast<std::int64_t>(value)}};
      if (!format || !format->variables[variable].bounds.holds(value) ||
          !build_case(*format, pinned, probe, 2))
        continue;
      return any_accepted(*format, variable, static_cast<std::int64_t>(value));
    }
    return false;
  }

  // From a legal value towards `end`. Nothing if no limit lies before it.
  std::optional<Wide> farthest(std::size_t index, Wide legal, Wide end) {
    constexpr int most_steps = 70;
    const Wide sign = end > legal ? 1 : -1;
    const auto legal_at = [&](Wide value) { return takes(index, sign * value); };
    Wide good = sign * legal;
    // A value that must be even, or a multiple of ten, fails next to a legal one.
    const auto is_limit = [&] { return !legal_at(good + 1) && !legal_at(good + 2); };
    Wide bad = good;
    do {
      good = bad;
      if (good >= sign * end) return {};
      bad = std::min(
          good < -1 ? -1
          : good < 1
              ? good + 1
              : 10 * raised(10, std::ssize(std::to_string(static_cast<std::int64_t>(good))) - 1),
          sign * end);
    } while (legal_at(bad));
    for (int step = 0; step < most_steps && bad - good > 1 && (step > 2 || !is_limit()); ++step) {
      const Wide middle = roundest_between(good, bad);
      (legal_at(middle) ? good : bad) = middle;
    }
    return sign * good;
  }

  // A validator that takes 2^63 - 1 and no more does have a limit there.
  Wide most_if_typed(std::size_t index, Wide legal, Wide most) {
    Draft trial = draft;
    trial.quantities[index].bounds.high = most;
    raise_capped(trial);
    const auto format = trial.format();
    const Style pinned{.sizes = Style::Sizes::smallest,
                       .pinned = Pin{draft.quantities[index].variable, INT64_MAX}};
    std::string input = format ? build_case(*format, pinned, random_, 2).value_or("") : "";
    const std::string typed = std::to_string(INT64_MAX);
    if (!check::contains(input, typed)) return legal;
    check::replace_all(input, typed, typed + "0");
    return accepts_(input) ? legal : most;
  }

  void raise_capped() { raise_capped(draft); }
  void raise_capped(Draft& own) const {
    for (const Draft::Guess& guess : own.guesses) {
      if (!guess.caps) continue;
      Wide& high = own.quantities[guess.caps->first].bounds.high;
      high = std::max(high, own.quantities[guess.caps->second].bounds.high);
    }
  }

  const Validator& accepts_;
  const std::function<bool()>& late_;
  Random random_{1};
};

}  // namespace

double share_accepted(const Draft& draft, const Validator& accepts) {
  constexpr int cases = 16;
  const std::optional<Format> format = draft.format();
  int accepted = 0;
  for (int i = 0; i < cases && format; ++i) {
    Random random(i);
    const auto made = build_case(*format, random_style(random, 0.5), random, 6);
    accepted += made && accepts(*made) ? 1 : 0;
  }
  return static_cast<double>(accepted) / cases;
}

// Each step opens the way for the others: a guess shows as false only within wide enough bounds.
Draft grown(Draft draft, const Validator& accepts, const std::function<bool()>& late) {
  Grower grower(std::move(draft), accepts, late);
  grower.drop_guesses();
  grower.widen_alphabets();
  grower.widen_bounds(false);
  grower.drop_guesses();
  grower.widen_bounds(true);
  const std::size_t guesses = grower.draft.guesses.size();
  grower.drop_guesses();
  grower.widen_bounds(false);
  if (grower.draft.guesses.size() < guesses) grower.widen_bounds(true);
  return std::move(grower.draft);
}

}  // namespace myosu::format
