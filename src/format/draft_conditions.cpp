// Finds the samples' ranges, and tries conditions that statements often have against all of them.
#include <utf8.h>

#include <set>

#include "format/draft_fields.hpp"
#include "format/input.hpp"

namespace myosu::format {
namespace {

double bits_of_order(std::int64_t count) {
  return std::lgamma(static_cast<double>(count) + 1) / std::log(2.0);
}

class ConditionGuesser {
 public:
  ConditionGuesser(Draft& draft, Format loose, std::vector<Data> inputs)
      : draft_(draft),
        loose_text_(draft.text()),
        format_(std::move(loose)),
        inputs_(std::move(inputs)) {}

  void run() {
    constexpr std::size_t most_related = 24;
    for (Draft::Quantity& quantity : draft_.quantities) measure(quantity);
    for (std::size_t a = 0; a < std::min(draft_.quantities.size(), most_related); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        relate(b, a);
        about_bits(draft_.quantities[b], draft_.quantities[a]);
      }
      about_values(draft_.quantities[a]);
      about_neighbours(a);
    }
    for (int scope = 1; scope < std::ssize(format_.scopes); ++scope) about_rows(scope);
    for (const Draft::Alphabet& alphabet : draft_.alphabets) about_letters(alphabet);
  }

 private:
  std::vector<std::int64_t> values_of(int id) {
    std::vector<std::int64_t> values;
    for (Data& input : inputs_) {
      for (const Data* slot : slots_of(format_, input, id)) values.push_back(slot->number);
    }
    return values;
  }

  void measure(Draft::Quantity& quantity) {
    std::string name = quantity.name;
    std::erase(name, '|');
    quantity.variable = format_.named(name);
    const std::vector<std::int64_t> values = values_of(quantity.variable);
    quantity.seen = values.size();
    quantity.sizes = format_.variables[quantity.variable].sizes;
    quantity.bounds = values.empty() ? Interval::of(1)
                                     : Interval{std::ranges::min(values), std::ranges::max(values)};
    quantity.seen_lowest = std::ranges::count(values, quantity.bounds.low);
  }

  bool holds(const std::string& line) {
    try {
      const Format format = parse_format("", loose_text_ + line);
      return std::ranges::none_of(
          inputs_, [&](Data& input) { return broken_line(format, input).has_value(); });
    } catch (const Error&) {
      return false;  // it cannot be said of these names
    }
  }

  bool guess(const std::string& line, double evidence, const std::string& weaker = "") {
    if (!holds(line)) return false;
    draft_.guesses.push_back({line, evidence, weaker});
    return true;
  }

  [[nodiscard]] int scope_of(const Draft::Quantity& quantity) const {
    return format_.variables[quantity.variable].scope;
  }

  // The share of all pairs of their values that are in this order anyway.
  double chance_of_order(const Draft::Quantity& low, const Draft::Quantity& high) {
    std::vector<std::int64_t> lows = values_of(low.variable);
    std::ranges::sort(lows);
    double in_order = 0;
    for (const std::int64_t value : values_of(high.variable))
      in_order += static_cast<double>(std::ranges::upper_bound(lows, value) - lows.begin());
    return in_order / static_cast<double>(low.seen * high.seen);
  }

  // Whether the values of a list come close to the number that they never pass.
  static bool reaches(const Draft::Quantity& low, const Draft::Quantity& high) {
    return 2 * low.bounds.high >= high.bounds.high;
  }

  bool order(std::size_t low_index, std::size_t high_index) {
    const Draft::Quantity& low = draft_.quantities[low_index];
    const Draft::Quantity& high = draft_.quantities[high_index];
    const bool nested =
        scope_of(low) != scope_of(high) && format_.within(scope_of(low), scope_of(high));
    const bool above =
        scope_of(low) != scope_of(high) && format_.within(scope_of(high), scope_of(low));
    const std::string weak = low.name + " ≤ " + high.name;
    // Values are seldom bounded from below by another, and never by the number of test cases.
    if (above || (nested && low.sizes) || !holds(weak)) return false;
    const auto count = static_cast<double>(std::max(low.seen, high.seen));
    const double chance = chance_of_order(low, high);
    // Statements relate neighbours, and anything to the first number or to a size.
    const bool related =
        std::abs(low.variable - high.variable) == 1 || high.variable == 0 || high.sizes;
    const double evidence = nested ? (reaches(low, high) ? 2 + std::log2(count) : 0)
                                   : count * (chance < 1 ? 1 : 0.3) * (related ? 1 : 0.3);
    const bool strict = guess(low.name + " < " + high.name, evidence, weak);
    if (!strict) guess(weak, evidence + (related ? 1 : 0.3));
    if (nested ? reaches(low, high) : !strict && related)
      draft_.guesses.back().caps = {low_index, high_index};
    return true;
  }

  void relate(std::size_t a, std::size_t b) {
    const Draft::Quantity& first = draft_.quantities[a];
    const Draft::Quantity& second = draft_.quantities[b];
    if (first.places != second.places || first.natural.high != infinite ||
        second.natural.high != infinite || first.seen == 0 || second.seen == 0 ||
        (first.bounds.single() && first.name[0] == '|'))
      return;
    const auto count = static_cast<double>(first.seen);
    if (first.name[0] == '|' && second.name[0] == '|' &&
        guess(first.name + " = " + second.name, 3 * count))
      return;
    if (order(a, b) || order(b, a)) return;
    const auto width = static_cast<double>(std::max(first.bounds.high, second.bounds.high) -
                                           std::min(first.bounds.low, second.bounds.low) + 1);
    if (scope_of(first) == scope_of(second) && !first.sizes && !second.sizes &&
        second.variable == first.variable + 1)
      guess(first.name + " ≠ " + second.name, 3 * count / width);
  }

  // A mask of N bits, or a leaf of a tree of height N. The largest value must need the top bit.
  void about_bits(const Draft::Quantity& bits, const Draft::Quantity& value) {
    if (scope_of(bits) != 0 || bits.sizes || value.name[0] == '|' || value.sizes ||
        bits.places + value.places > 0 || bits.bounds.low < 1 || bits.bounds.high < 3 ||
        bits.bounds.high > 30 || value.bounds.low < 0 ||
        2 * value.bounds.high <= raised(2, bits.bounds.high))
      return;
    const std::string power = "2^" + bits.name;
    if (!guess(value.name + " < " + power, 1, value.name + " ≤ " + power))
      guess(value.name + " ≤ " + power, 1);
  }

  // Many values that are all one of a few, such as 0 and 5, leave out the rest on purpose.
  void about_gaps(const Draft::Quantity& quantity, const std::set<std::int64_t>& values) {
    constexpr std::size_t least_repeats = 3;
    constexpr std::size_t few = 4;
    if (quantity.places > 0 || quantity.sizes || values.size() > few ||
        quantity.seen < least_repeats * values.size() ||
        quantity.bounds.high - quantity.bounds.low < std::ssize(values))
      return;
    std::string line = quantity.name + ":";
    for (const std::int64_t value : values) line += " " + std::to_string(value);
    guess(line, static_cast<double>(quantity.seen) / static_cast<double>(values.size()));
  }

  void about_values(const Draft::Quantity& quantity) {
    const std::string& name = quantity.name;
    if (name[0] == '|' || quantity.seen == 0) return;
    const std::vector<std::int64_t> values = values_of(quantity.variable);
    const auto distinct = static_cast<double>(std::set(values.begin(), values.end()).size());
    about_gaps(quantity, {values.begin(), values.end()});
    if (quantity.places == 0 && distinct > 1 && !guess(name + ": odd", distinct - 2))
      guess(name + ": even", distinct - (quantity.bounds.low == 2 ? 2 : 3));  // 2 is its smallest
    if (quantity.bounds.low < 0 && quantity.bounds.high > 0)
      guess(name + " ≠ 0", 2 * static_cast<double>(quantity.seen) /
                               static_cast<double>(quantity.bounds.high - quantity.bounds.low));
    if (scope_of(quantity) == 0 || quantity.sizes) return;
    for (const Draft::Quantity& other : draft_.quantities) {
      if (scope_of(other) != format_.scopes[scope_of(quantity)].parent || other.sizes) continue;
      const auto count = static_cast<double>(other.seen);
      if (!guess("sum(" + name + ") = " + other.name, 4 * count) &&
          !holds(name + " ≥ " + other.name))
        guess("sum(" + name + ") ≥ " + other.name,
              other.bounds.high > quantity.bounds.high ? count / 2 : 0);
    }
  }

  // Parts that follow their whole, as in "choose A, B and C of N", and a cell of an N by M board.
  void about_neighbours(std::size_t first) {
    const auto usable = [&](std::size_t at) {
      const Draft::Quantity& quantity = draft_.quantities[at];
      return quantity.name[0] != '|' && quantity.places == 0 && quantity.bounds.low >= 0 &&
             scope_of(quantity) == scope_of(draft_.quantities[first]);
    };
    const auto name = [&](std::size_t at) { return draft_.quantities[first + at].name; };
    std::size_t run = 0;
    while (first + run < draft_.quantities.size() && run < 4 && usable(first + run)) ++run;
    const auto count = static_cast<double>(draft_.quantities[first].seen);
    // A sum that some sample meets exactly is hardly chance.
    const auto bound = [&](const std::string& low, const std::string& high) {
      if (guess(low + " = " + high, 4 * count)) return true;
      return guess(low + " ≤ " + high, holds(low + " < " + high) ? count / 4 : count + 1);
    };
    if (run == 4 && bound(name(1) + " + " + name(2) + " + " + name(3), name(0))) return;
    if (run < 3 || bound(name(1) + " + " + name(2), name(0))) return;
    if (!holds(name(2) + " ≤ " + name(0)) && !holds(name(2) + " ≤ " + name(1)))
      bound(name(2), name(0) + " * " + name(1));
  }

  // Each row names an earlier one, as in a tree that is given by its parents.
  void about_parents(const std::string& name, const std::vector<std::int64_t>& values,
                     const std::vector<std::int64_t>& lengths) {
    constexpr double least_bits = 6;
    const auto [low, high] = std::ranges::minmax(values);
    if (low < -1 || low > 1) return;
    double bits = 0;
    for (const std::int64_t length : lengths) {
      for (std::int64_t row = 1; row <= std::min(length, high); ++row)
        bits += std::log2(static_cast<double>(Wide{high} - low + 1) /
                          static_cast<double>(row - low + 1));
    }
    if (bits >= least_bits && !guess(name + " < i", bits, name + " ≤ i"))
      guess(name + " ≤ i", bits);
  }

  void about_column(const std::string& name, int id, const std::vector<std::int64_t>& lengths) {
    double order_bits = 0;
    double pairs = 0;
    for (const std::int64_t length : lengths) {
      order_bits += bits_of_order(length);
      pairs += static_cast<double>(length * (length - 1)) / 2;
    }
    const std::vector<std::int64_t> values = values_of(id);
    const bool number = format_.variables[id].kind == Variable::Kind::number;
    if (values.empty() || (number && std::ranges::min(values) == std::ranges::max(values))) return;
    if (number) about_parents(name, values, lengths);
    if (!guess(name + ": sorted", order_bits)) guess(name + ": descending", order_bits - 1);
    if (number && pairs > 0 && holds("1 ≤ " + name + "\n" + name + ": permutation") &&
        std::ranges::min(values) == 1) {
      draft_.guesses.push_back({name + ": distinct", 4 + order_bits});
      return;
    }
    // Samples that show no tie are some evidence even where chance would give none.
    const double width =
        number ? static_cast<double>(Wide{std::ranges::max(values)} - std::ranges::min(values) + 1)
               : 20;
    guess(name + ": distinct", 1.44 * pairs / width + std::min(pairs, 10.0) / 10);
  }

  void about_edges(const std::string& ends, std::size_t first, double rows) {
    const auto capped = std::ranges::find_if(draft_.guesses, [&](const Draft::Guess& guess) {
      return guess.caps && (guess.caps->first == first || guess.caps->first == first + 1) &&
             scope_of(draft_.quantities[guess.caps->second]) != scope_of(draft_.quantities[first]);
    });
    if (capped == draft_.guesses.end()) {
      // Two columns of one range that never agree are ends of edges too, as among five people.
      const Interval a = draft_.quantities[first].bounds;
      const Interval b = draft_.quantities[first + 1].bounds;
      const bool alike = a.high == b.high && a.low >= 0 && b.low >= 0;
      if (!alike || !guess(ends + ": simple", rows / 8, ends + ": distinct"))
        guess(ends + ": distinct", rows / 8);
      return;
    }
    const std::size_t vertices = capped->caps->second;
    const std::string count = draft_.quantities[vertices].name;
    Draft::Quantity& a = draft_.quantities[first];
    Draft::Quantity& b = draft_.quantities[first + 1];
    const Wide low = std::min(a.bounds.low, b.bounds.low);
    const bool from_zero = low == 0;
    if (low < 0 || !holds(a.name + ", " + b.name + (from_zero ? " < " : " ≤ ") + count)) return;
    a.bounds.low = b.bounds.low = std::min<Wide>(low, 1);
    a.bounds.high = b.bounds.high = draft_.quantities[vertices].bounds.high - (low == 0 ? 1 : 0);
    // As ends of edges, neither column has a habit of its own, unless no vertex ever has two edges
    // in or two out. That says little of one sample, or of trees, for which a path is a usual
    // sample.
    const bool one_edge_short = format_.scopes[scope_of(a)].count->op == Expression::Op::subtract;
    const bool chains = inputs_.size() > 1 && !one_edge_short &&
                        holds(a.name + ": distinct\n" + b.name + ": distinct");
    std::erase_if(draft_.guesses, [&](const Draft::Guess& guess) {
      if (chains && guess.line.ends_with(": distinct")) return false;
      return guess.line.starts_with(a.name + ": ") || guess.line.starts_with(b.name + ": ") ||
             guess.line == a.name + " < " + count || guess.line == b.name + " < " + count ||
             guess.line == a.name + " ≤ " + count || guess.line == b.name + " ≤ " + count;
    });
    for (const std::size_t end : {first, first + 1})
      draft_.guesses.push_back({draft_.quantities[end].name + (from_zero ? " < " : " ≤ ") + count,
                                20, "", std::pair(end, vertices)});
    const std::string numbered = std::to_string(static_cast<int>(a.bounds.low)) + " ≤ " + a.name +
                                 ", " + b.name + "\n" + ends;
    if (holds(numbered + ": tree on " + count) && one_edge_short) {
      draft_.guesses.push_back({ends + ": tree on " + count, 20});
      return;
    }
    if (!guess(ends + ": simple", 2 + rows / 4, ends + ": distinct"))
      guess(ends + ": distinct", 1 + rows / 8);
    if (holds(numbered + ": connected on " + count))
      draft_.guesses.push_back(
          {ends + ": connected on " + count, 1 + static_cast<double>(inputs_.size())});
  }

  void about_rows(int scope) {
    const Scope& own = format_.scopes[scope];
    const std::vector<std::int64_t> lengths = values_of(own.owner);
    const bool tests = std::ranges::any_of(
        own.variables, [&](int id) { return format_.variables[id].kind == Variable::Kind::rows; });
    const bool cells =
        format_.variables[own.variables[0]].range != scope ||
        (!own.block && own.parent != 0 && format_.scopes[own.parent].variables.size() == 1);
    if (tests || lengths.empty() ||
        format_.variables[own.variables[0]].kind == Variable::Kind::letter)
      return;
    for (const int id : own.variables) {
      const Variable& variable = format_.variables[id];
      const bool grid_row =
          variable.kind == Variable::Kind::text && format_.scopes[variable.inner].count;
      if (variable.choice == none && !variable.name.empty() && !grid_row &&
          format_.variables[own.variables[0]].range == scope)
        about_column(variable.name, id, lengths);
      if ((cells || grid_row) &&
          guess(variable.name + ": symmetric", static_cast<double>(lengths.size())))
        guess(variable.name + ": zero diagonal", static_cast<double>(lengths.size()));
    }
    const auto first =
        std::ranges::find(draft_.quantities, own.variables[0], &Draft::Quantity::variable);
    if (own.variables.size() < 2 || draft_.quantities.end() - first < 2 ||
        first[1].variable != own.variables[1] || !own.count)
      return;
    about_edges(first->name + " " + first[1].name, first - draft_.quantities.begin(),
                static_cast<double>(first->seen));
  }

  // A start or a goal in a grid.
  void about_letters(const Draft::Alphabet& alphabet) {
    constexpr std::size_t few_letters = 8;
    const Variable& text = format_.variables[format_.named(alphabet.name)];
    if (std::ranges::all_of(alphabet.letters, [](char32_t c) { return c >= '0' && c <= '9'; }) &&
        alphabet.longest > 1 && !format_.scopes[text.inner].count)
      guess(alphabet.name + ": no leading zero", 3);
    if (alphabet.letters.size() > few_letters || alphabet.longest < 2) return;
    const auto samples = static_cast<double>(inputs_.size());
    for (const char32_t letter : alphabet.letters) {
      const std::string count = "count(" + alphabet.name + ", " +
                                quoted_word(utf8::utf32to8(std::u32string{letter})) + ")";
      if (!guess(count + " = 1", 3 * samples, count + " ≥ 1"))
        guess(count + " ≥ 1", text.scope == 0 ? 0 : 1);
    }
  }

  Draft& draft_;
  std::string loose_text_;
  Format format_;
  std::vector<Data> inputs_;
};

}  // namespace

bool add_conditions(Draft& draft, const Words& samples) {
  for (Draft::Quantity& quantity : draft.quantities)
    quantity.bounds = quantity.natural & Interval{-INT64_MAX, INT64_MAX};
  std::optional<Format> loose = draft.parsed();
  std::vector<Data> inputs;
  for (const std::string& sample : samples) {
    if (!loose) return false;
    auto read = read_input(*loose, sample);
    if (!std::holds_alternative<Data>(read) || broken_line(*loose, std::get<Data>(read)))
      return false;
    inputs.push_back(std::move(std::get<Data>(read)));
  }
  ConditionGuesser(draft, std::move(*loose), std::move(inputs)).run();
  return draft.parsed().has_value();
}

}  // namespace myosu::format
