// Edits of numbers, truth values and strings.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

// Such as another modulus, or a larger stand-in for infinity.
std::vector<std::int64_t> alternatives_to(std::int64_t value, const Alternatives& alternatives) {
  constexpr std::int64_t least = 10;
  constexpr std::int64_t billion = 1'000'000'000;
  constexpr std::size_t most_alternatives = 4;
  if (value < least) return {};
  std::vector<std::int64_t> others(alternatives.numbers.begin(), alternatives.numbers.end());
  std::erase_if(others, [&](std::int64_t other) { return other < least || other == value; });
  std::ranges::stable_sort(others, {}, [&](std::int64_t other) {
    return std::max(other, value) / std::min(other, value);
  });
  others.resize(std::min(others.size(), most_alternatives));
  if (value < billion && value >= least * least - 1) others.push_back(billion);
  return others;
}

// A constant that others depend on needs a build for each edit, so it gets few.
void mutate_size(Mutator& mutator, Node node, std::string_view digits) {
  constexpr std::int64_t least_size = 3;
  constexpr std::int64_t most_size = 20'000'000;
  constexpr std::int64_t large = 1'000'000;
  const std::int64_t value = syntax::integer_in(digits).value_or(0);
  const std::size_t from = digits.data() - mutator.tree.text.data();
  const auto change = [&](Kind kind, std::int64_t other) {
    mutator.add(kind, {mutator.replacing(node, from, from + digits.size(), std::to_string(other))});
  };
  if (value >= least_size && value <= most_size)
    change(Kind::array_size, value < large ? 10 * value : 2 * value);
  if (value >= least_size && value <= large / 1000) change(Kind::array_size, 1000 * value);
  if (node.around({Role::dimension})) return;
  for (const std::int64_t other : alternatives_to(value, mutator.alternatives)) {
    if (other <= INT32_MAX || !mutator.in(Dialect::java)) change(Kind::constant, other);
  }
}

// Both sides of a square table.
void mutate_square(Mutator& mutator, Node side) {
  constexpr std::int64_t most_side = 3000;
  const Node outer = side.parent().parent();
  const Node other = outer.is(Role::dimension) ? outer.child("size") : Node();
  if (const auto value = integer_in(side);
      other.text() == side.text() && value < most_side && value > 0)
    mutator.add(Kind::array_size, {mutator.replacing(side, std::to_string(2 * *value)),
                                   mutator.replacing(other, std::to_string(2 * *value))});
}

void mutate_number(Mutator& mutator, Node number) {
  const Node parent = number.parent();
  const std::string_view text = number.text();
  const std::size_t digits = std::min(text.find_first_not_of("-0123456789_'"), text.size());
  std::string suffix(text.substr(digits));
  const auto value = syntax::integer_in(text.substr(0, digits));
  if (suffix.starts_with('e')) {
    for (const char* other : {"1e18", "2e9"}) mutator.replace(Kind::constant, number, other);
  }
  if (!value || std::abs(*value) >= INT64_MAX / 10 ||
      suffix.find_first_not_of("lLuUn") != suffix.npos)
    return;
  const bool is_first_value =
      number.field() == "value" || (parent.is(Role::assignment) && applies(parent, "="));
  const bool is_dimension = parent.is(Role::dimension) ||
                            (parent.is(Role::binary) && parent.parent().is(Role::dimension));
  const bool runs = statement_of(mutator.tree, number) ||
                    (!mutator.c_like() && number.around({Role::type_definition}));
  const bool repeats_list =
      mutator.python() && applies(parent, "*") && parent.part(0).is(Role::collection);
  if (is_dimension || repeats_list || (!runs && is_first_value) ||
      calls(call_taking(number), "Array setrecursionlimit"))
    mutate_size(mutator, number, text);
  if (is_dimension) mutate_square(mutator, number);
  // The items of a table outside all functions are too many to build one by one.
  if ((is_dimension && mutator.c_like()) || (!runs && !is_first_value)) return;
  const bool added = parent.is(Role::binary) && applies(parent, "+ -") && parent.part(1) == number;
  const bool negated = parent.is(Role::unary) && applies(parent, "-");
  const auto change = [&](Kind kind, std::int64_t other) {
    const bool wide = other > INT32_MAX && mutator.in(Dialect::java) && suffix.empty();
    if (other >= 0 || !(added || negated))
      mutator.replace(kind, number, std::to_string(other) + (wide ? "L" : suffix));
  };
  if (added) mutator.replace(Kind::off_by_one, parent, parent.part(0).str());
  change(Kind::off_by_one, *value + 1);
  if (!added || *value != 1) change(Kind::off_by_one, *value - 1);
  if (!runs) return;
  for (const std::int64_t other : {std::int64_t{0}, std::int64_t{1}, *value + 2, 2 * *value})
    change(Kind::constant, other);
  if (*value >= 9) change(Kind::constant, 10 * *value);
  if (*value >= 100 && *value % 10 == 0) change(Kind::constant, *value / 10);
  if (*value <= 1 && (is_first_value || parent.is(Role::collection)))
    change(Kind::constant, -1'000'000'000);
  if (negated || (*value == 0 && is_first_value)) change(Kind::constant, 1'000'000'000);
  for (const std::int64_t other : alternatives_to(*value, mutator.alternatives))
    change(Kind::constant, other);
  if (!mutator.tree.grammar.typed || !suffix.empty()) return;
  if ((*value == 1 && applies(parent, "<<") && parent.part(0) == number) ||
      calls(call_taking(number), "accumulate reduce"))
    mutator.replace(Kind::wider_type, number, number.str() + (mutator.c_like() ? "LL" : "L"));
  if (applies(parent, "/") && parent.part(1) == number)
    mutator.replace(Kind::wider_type, number, number.str() + ".0");
}

// The steps to a cell's neighbours add up to nothing.
void balance_steps(Mutator& mutator, Node table) {
  constexpr std::int64_t longest_step = 3;
  constexpr std::size_t least_steps = 4, most_steps = 32;
  Nodes steps = table.all(Role::number);
  std::int64_t sum = 0;
  std::int64_t longest = 0;
  for (Node& step : steps) {
    if (applies(step.parent(), "-")) step = step.parent();
    const auto value = integer_in(step);
    if (!value || *value < -longest_step || *value > longest_step) return;
    sum += *value;
    longest = std::max(longest, std::abs(*value));
  }
  if (sum == 0 || steps.size() < least_steps || steps.size() > most_steps) return;
  for (const Node step : steps) {
    const std::int64_t other = integer_in(step).value_or(0) - sum;
    if (std::abs(other) <= longest) mutator.replace(Kind::constant, step, std::to_string(other));
  }
}

// The largest value overflows when something is added, and the least double is above zero.
void mutate_extreme(Mutator& mutator, Node name) {
  if (name.reads("INT_MAX Integer.MAX_VALUE")) mutator.replace(Kind::constant, name, "1000000000");
  if (name.reads("INT_MIN Integer.MIN_VALUE")) mutator.replace(Kind::constant, name, "-1000000000");
  if (name.reads("DBL_MIN Double.MIN_VALUE Number.MIN_VALUE"))
    mutator.replace(Kind::constant, name, "-1e18");
}

void mutate_format(Mutator& mutator, Node literal) {
  const std::string_view text = literal.text();
  for (std::size_t at = 0; (at = text.find('%', at)) != text.npos; ++at) {
    const std::size_t end = text.find_first_not_of("0123456789.lIL", at + 1);
    if (end == text.npos) return;
    const auto change = [&](Kind kind, const char* start) {
      mutator.add(kind,
                  {mutator.replacing(literal, literal.from() + at, literal.from() + end, start)});
    };
    if (text[end] == 'f') change(Kind::text, "%.10");
    if (text[end] == 'd') change(Kind::text, "%02");
    if ((text[end] == 'd' || text[end] == 'i') && mutator.c_like()) change(Kind::wider_type, "%ll");
  }
}

// A word that is printed may be misspelt, or be the other answer.
void mutate_string(Mutator& mutator, Node literal) {
  constexpr std::size_t most_words = 3;
  constexpr std::size_t longest_word = 30;
  std::string_view inner = syntax::inside_quotes(literal.text());
  if (check::contains(inner, "%")) return mutate_format(mutator, literal);
  const char quote = literal.text()[0];
  if (!check::contains("'\"", {&quote, 1}) || inner.starts_with(quote)) return;
  if (inner.size() == 1 && std::isalnum(static_cast<unsigned char>(inner[0])) != 0) {
    for (const int step : {1, -1}) {
      const auto next = static_cast<char>(inner[0] + step);
      mutator.replace(Kind::off_by_one, literal, {quote, next, quote});
    }
  }
  if (quote == '\'' && mutator.tree.grammar.typed) return;
  const std::string ending = inner.ends_with("\\n") ? "\\n" : "";
  inner.remove_suffix(ending.size());
  if (check::is_blank(inner)) return;
  const auto lines = check::lines_of(mutator.alternatives.expected_output);
  std::set<std::string> words;
  for (std::size_t n = 0; n < lines.size() && words.size() < most_words; ++n) {
    const std::string word = check::trimmed_lines(std::string(lines[n]));
    if (word.size() <= longest_word && word.find_first_of("\"'`\\%$") == word.npos &&
        (word.size() <= 2 || word.find_first_not_of("0123456789 ") != word.npos))
      words.insert(word);
  }
  for (const std::string& word : words)
    mutator.replace(Kind::text, literal, std::string(1, quote).append(word).append(ending) + quote);
}

}  // namespace

void mutate_constants(Mutator& mutator) {
  for (const Node macro : mutator.tree.all(Role::macro)) {
    std::string_view body = macro.child("value").text();
    if (const std::string_view first = check::take_token(body); syntax::integer_in(first))
      mutate_size(mutator, macro, first);
  }
  for (const Node number : mutator.all(Role::number)) mutate_number(mutator, number);
  for (const Node table : mutator.all(Role::collection)) {
    if (!table.around({Role::collection})) balance_steps(mutator, table);
  }
  for (const Role role : {Role::name, Role::member}) {
    for (const Node name : mutator.all(role)) mutate_extreme(mutator, name);
  }
  for (const Node literal : mutator.all(Role::string)) {
    if (!literal.parent().is(Role::simple)) mutate_string(mutator, literal);
  }
  for (const Node value : mutator.all(Role::boolean)) {
    const bool is_true = value.reads("true True");
    if (!value.around({Role::loop}) || condition_of(value.around({Role::loop})) != value)
      mutator.replace(
          Kind::constant, value,
          mutator.python() ? (is_true ? "False" : "True") : (is_true ? "false" : "true"));
  }
}

}  // namespace myosu::edits
