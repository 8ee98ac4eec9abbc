#include "check/spec/generate/picker.hpp"

#include <bit>

namespace myosu::format {

Domain::Domain(const Variable& variable, Interval allowed) {
  if (allowed.empty()) return;
  if (!variable.options.empty()) {
    const std::vector<std::int64_t>& all = variable.options;
    const auto first = std::lower_bound(all.begin(), all.end(), allowed.low);
    options_ = all.data() + (first - all.begin());
    size_ = std::upper_bound(first, all.end(), allowed.high) - first;
    return;
  }
  first_ = allowed.low;
  size_ = allowed.high - first_ + 1;
  if (!variable.parity) return;
  step_ = 2;
  first_ += (first_ & 1) != *variable.parity ? 1 : 0;
  size_ = (allowed.high - first_ + 2) / 2;
}

Wide Domain::rank_of(Wide value) const {
  if (options_ != nullptr)
    return clamped(std::lower_bound(options_, options_ + size_, value) - options_);
  return clamped(step_ == 1 ? value - first_ : (value - first_ + 1) / 2);
}

Wide Domain::around(Wide rank, Wide steps) const {
  const Wide above = size_ - 1 - rank;
  if (steps <= 2 * std::min(rank, above))
    return steps % 2 == 1 ? rank + (steps + 1) / 2 : rank - steps / 2;
  return clamped(above > rank ? steps : size_ - 1 - steps);
}

bool sizes_a_test(const Format& format, const Variable& variable) {
  if (!variable.sizes || variable.scope == 0 || variable.bounds.single() ||
      (variable.inner != none && format.scopes[variable.inner].count))
    return false;
  return variable.kind != Variable::Kind::text ||
         std::ranges::any_of(format.totals, [&](const Total& total) {
           return total.term.mentions(format.scopes[variable.inner].owner);
         });
}

Picker::Picker(const Cursor& cursor, const Style& style, Random& random)
    : cursor_(cursor),
      format_(cursor.format),
      style_(style),
      random_(random),
      states_(format_.variables.size()) {
  for (int id = 0; id < std::ssize(states_); ++id) draw_habit(id);
  for (const Trait& trait : format_.traits) {
    if (trait.kind <= Trait::Kind::permutation && trait.variables.size() == 1)
      states_[trait.variables[0]].needs_room = true;
  }
  for (const Variable& variable : format_.variables) {
    if (!sizes_a_test(format_, variable)) continue;
    const Scope& around = format_.scopes[variable.scope];
    states_[around.owner].counts_tests = true;
    if (!around.count) continue;
    around.count->each([&](const Expression& part) {
      if (part.op == Expression::Op::variable) states_[part.id].counts_tests = true;
    });
  }
}

void Picker::draw_habit(int id) {
  using enum Distribution;
  constexpr std::array for_lists{uniform, uniform, uniform, uniform, uniform, few,    few,
                                 few,     runs,    skewed,  ends,    ends,    spread, special,
                                 special, same,    rising,  falling, high,    low};
  constexpr std::array for_single{uniform, uniform, uniform, uniform, spread,
                                  spread,  special, special, ends,    ends};
  constexpr std::array at_limits{high, high, high, low, uniform};
  State& state = states_[id];
  if (format_.variables[id].scope != 0 || style_.distribution == simplest) {
    state.distribution = style_.distribution.value_or(random_.pick(for_lists));
  } else if (style_.sizes == Style::Sizes::largest) {
    state.distribution = style_.distribution == high ? high : random_.pick(at_limits);
  } else {
    state.distribution = random_.pick(for_single);
  }
  for (std::uint64_t& favourite : state.favourites) favourite = random_.next();
}

// Test cases and strings that all look alike would hide what one leaves behind for the next.
void Picker::restart(int scope) {
  const Scope& own = format_.scopes[scope];
  if (own.parent == 0 || style_.distribution || !random_.percent(30)) return;
  for (const int id : own.variables) draw_habit(id);
}

void Picker::note(std::int64_t value) { recent_[noted_++ % recent_.size()] = value; }

Wide Picker::special(const Domain& domain, Interval window) {
  constexpr int tries = 6;
  for (int i = 0; i < tries; ++i) {
    const int kind = random_.below(10);
    const Wide earlier =
        recent_[random_.below(std::min(std::max<std::size_t>(noted_, 1), recent_.size()))];
    Wide value =
        kind < 4   ? earlier
        : kind < 5 ? earlier * random_.between(2, 3)
        : kind < 8 && !style_.constants.empty()
            ? random_.pick(style_.constants)
            : raised(random_.percent(50) ? 2 : 10,
                     draw_below(random_,
                                std::bit_width(static_cast<std::uint64_t>(domain.size() - 1)) + 1) /
                         (kind % 2 + 1));
    if (random_.percent(40)) value += random_.percent(50) ? 1 : -1;
    if (domain.at(0) < 0 && random_.percent(30)) value = -value;
    if (const Wide rank = domain.rank_of(value); domain.at(rank) == value) return rank;
  }
  return window.low + draw_below(random_, window.high - window.low + 1);
}

// Every other row is open, and the rows between have one gap, at either end in turn.
bool Picker::on_corridor(int scope) const {
  const std::int64_t row = cursor_.index(format_.scopes[scope].parent);
  return row % 2 == 0 || cursor_.index(scope) == (row % 4 == 1 ? cursor_.rows(scope) - 1 : 0);
}

Wide Picker::by_habit(int id, const Domain& domain, Interval window) {
  const State& state = states_[id];
  const int scope = format_.variables[id].scope;
  const Wide width = window.high - window.low + 1;
  const auto any = [&] { return window.low + draw_below(random_, width); };
  const auto favourite = [&](int which) {
    return window.low + (Wide{state.favourites[which] >> 2} * width >> 62);
  };
  const auto climbed = [&] { return width * cursor_.index(scope) / cursor_.rows(scope); };
  switch (state.distribution) {
    case Distribution::high:
      return domain.size() - 1 - (state.needs_room ? cursor_.index(scope) : 0);
    case Distribution::low:
      return state.needs_room ? cursor_.index(scope) : 0;
    case Distribution::rising:
      return window.low + climbed();
    case Distribution::falling:
      return window.high - climbed();
    case Distribution::same:
      return favourite(0);
    case Distribution::ends:
      return random_.pick(std::array<Wide, 9>{0, 0, 0, 1, domain.rank_of(0), window.high - 1,
                                              window.high, window.high, any()});
    case Distribution::few:
      return favourite(random_.below(state.favourites.size()));
    case Distribution::runs:
      return cursor_.index(scope) > 0 && random_.percent(70) ? state.last : any();
    case Distribution::skewed:
      return random_.percent(85) ? favourite(0) : any();
    case Distribution::spread: {
      const int bits = random_.between(
          1, std::max<int>(std::bit_width(static_cast<std::uint64_t>(width - 1)), 1));
      return domain.around(domain.rank_of(0),
                           draw_below(random_, std::min(Wide{1} << bits, width)));
    }
    case Distribution::special:
      return special(domain, window);
    case Distribution::winding: {
      if (scope == 0 || format_.scopes[scope].parent == 0)
        return cursor_.index(scope) % 2 == 0 ? 0 : domain.size() - 1;
      return (style_.corridor + (on_corridor(scope) ? 0 : style_.wall)) % domain.size();
    }
    case Distribution::simplest:
      return domain.rank_of(0);
    case Distribution::uniform:
      break;
  }
  return any();
}

Wide Picker::value(int id, const Domain& domain, int retries) {
  const Variable& variable = format_.variables[id];
  if (style_.main_choice && variable.kind == Variable::Kind::choice && retries == 0 &&
      cursor_.index(variable.scope) < cursor_.rows(variable.scope) / 20 * 19)
    return domain.rank_of(*style_.main_choice);
  Wide reach = times(style_.value_reach, raised(2, retries / 2));
  if (states_[id].needs_room) reach = std::max<Wide>(reach, cursor_.rows(variable.scope) + 1);
  // A few letters make repeats likely. A short list of options is all that matters about a cell.
  constexpr std::size_t few_options = 8;
  const bool whole = variable.indexes != none ||
                     (!variable.options.empty() && variable.options.size() <= few_options);
  const Wide simplest = domain.rank_of(0);
  const Interval window =
      whole ? Interval{0, domain.size() - 1}
            : Interval{domain.clamped(simplest - reach), domain.clamped(simplest + reach)};
  if (retries > 0) return window.low + draw_below(random_, window.high - window.low + 1);
  return states_[id].last = domain.clamped(by_habit(id, domain, window));
}

Wide Picker::size(int id, const Domain& domain, int retries) {
  const Wide most = domain.size() - 1;
  if (style_.sizes == Style::Sizes::smallest)
    return domain.clamped(draw_below(random_, retries + 1));
  if (style_.sizes == Style::Sizes::largest) {
    if (counts_tests(id) && !style_.many) return 0;
    if (retries > 0)
      return most - draw_below(random_, std::min<Wide>(most, raised(2, retries)) + 1);
    if (style_.fraction == 1) return most;
    const auto wanted =
        static_cast<Wide>(static_cast<double>(format_.variables[id].bounds.high) * style_.fraction);
    return std::min(domain.rank_of(wanted),
                    static_cast<Wide>(static_cast<double>(most) * std::sqrt(style_.fraction)));
  }
  constexpr std::int64_t few_tests = 3;
  const bool tests = counts_tests(id) && !style_.many;
  const Wide reach = std::min<Wide>(most, (tests ? few_tests : style_.size_reach) + retries);
  return random_.percent(15) ? reach : draw_below(random_, reach + 1);
}

Wide Picker::changed(int id, const Domain& domain, Wide rank) {
  if (random_.percent(50))
    return domain.clamped(rank + random_.pick(std::array{-2, -1, -1, 1, 1, 2}));
  return format_.variables[id].sizes ? size(id, domain, 0) : value(id, domain, 0);
}

}  // namespace myosu::format
