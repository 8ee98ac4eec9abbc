// Cells, paths, intervals, brackets, patterns, dates, and values from a list.
#include <utf8.h>

#include <utility>

#include "check/spec/model/promise.hpp"
#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

class PromiseParser {
 public:
  PromiseParser(Line& line, Format& format, std::vector<int> names)
      : line_(line),
        format_(format),
        promise_{.variables = std::move(names), .evidence = {line.number}} {}

  // After the name, as in `S[r][c] = "."`.
  void cell() {
    Spot spot;
    while (line_.take("[")) {
      spot.coordinates.push_back(coordinate());
      line_.expect("]");
    }
    const bool equal = line_.take("=");
    if (!equal && !line_.take("!=")) line_.fail_expecting("`=`, `≠`");
    promise_.values = {parse_value(line_, format_, first())};
    promise_.spots = {spot};
    about_cells(equal ? Kind::cell_is : Kind::cell_is_not,
                static_cast<int>(spot.coordinates.size()));
  }

  // After `x in`.
  void member() {
    const int list = parse_name(line_, format_);
    Variable& value = format_.variables[first()];
    const Variable& members = format_.variables[list];
    if (members.range == none) line_.fail(say(text::not_repeated, members.name));
    if (list > first() || format_.within(value.scope, members.range)) line_.fail(text::unrelated);
    if (value.kind == Variable::Kind::number && members.kind != Variable::Kind::text) {
      value.kind = members.kind;
      value.words = members.words;
      value.places = members.places;
      value.digits = members.digits;
      if (!members.options.empty()) set_options(value, members.options);
    }
    if (value.kind != members.kind || value.words != members.words)
      line_.fail(say(text::wrong_kind, value.name));
    int scope = members.scope;
    while (!format_.within(value.scope, scope)) scope = format_.scopes[scope].parent;
    promise_.variables.push_back(list);
    add(Kind::member, scope);
  }

  // After a colon. False if another kind of trait comes next.
  bool trait() {
    if (line_.take("border")) {
      listed_values();
      about_cells(Kind::border, 2);
    } else if (line_.take("path")) {
      for (const char* word : {"from", "to"}) {
        line_.expect(word);
        promise_.spots.push_back(spot());
      }
      line_.expect("through");
      listed_values();
      about_cells(Kind::path, 2);
    } else if (line_.take("disjoint")) {
      intervals();
    } else if (line_.take("date")) {
      date();
    } else if (line_.take("balanced")) {
      for_each_string([&](int id) { brackets(id); }, Kind::balanced);
    } else if (line_.take("like")) {
      pattern();
    } else {
      return false;
    }
    return true;
  }

 private:
  using Kind = Promise::Kind;

  [[nodiscard]] int first() const { return promise_.variables[0]; }

  void add(Kind kind, int scope) {
    promise_.kind = kind;
    promise_.scope = scope;
    for (const int id : promise_.variables) {
      if (format_.within(scope, format_.variables[id].scope)) promise_.needs.push_back(id);
    }
    format_.promises.push_back(promise_);
  }

  Expression coordinate() {
    const Amount amount = parse_amount(line_, format_);
    amount.expression.each([&](const Expression& part) {
      if (part.op == Expression::Op::total || part.op == Expression::Op::row || amount.places > 0)
        line_.fail(text::bad_count);
      if (part.op == Expression::Op::variable) promise_.needs.push_back(part.id);
    });
    return amount.expression;
  }

  Spot spot() {
    if (!line_.take("(")) return {.value = parse_value(line_, format_, first())};
    Spot spot{{coordinate()}};
    line_.expect(",");
    spot.coordinates.push_back(coordinate());
    line_.expect(")");
    return spot;
  }

  void listed_values() {
    do {
      promise_.values.push_back(parse_value(line_, format_, first()));
    } while (!line_.ended() && !line_.sees(","));
  }

  // It holds wherever the grid and all its coordinates are known.
  void about_cells(Kind kind, int dimensions) {
    int top = format_.leaf_of(first());
    for (int i = 0; i < dimensions && top != none; ++i)
      top = format_.scopes[format_.variables[top].scope].owner;
    if (top == none || dimensions > 2 || promise_.variables.size() > 1)
      line_.fail(say(text::wrong_kind, format_.variables[first()].name));
    promise_.needs.push_back(top);
    int scope = 0;
    for (const int id : promise_.needs) scope = std::max(scope, format_.variables[id].scope);
    for (const int id : promise_.needs) {
      if (!format_.within(scope, format_.variables[id].scope) ||
          format_.within(scope, format_.variables[top].inner))
        line_.fail(text::unrelated);
    }
    promise_.dimensions = dimensions;
    add(kind, scope);
  }

  // Returns the scope that they share.
  [[nodiscard]] int numbers_of_one_row(std::size_t least, std::size_t most,
                                       Phrase otherwise) const {
    const int scope = format_.variables[first()].scope;
    for (const int id : promise_.variables) {
      const Variable& variable = format_.variables[id];
      if (variable.kind != Variable::Kind::number || variable.scope != scope ||
          promise_.variables.size() < least || promise_.variables.size() > most)
        line_.fail(otherwise);
    }
    return scope;
  }

  void require(Expression low, Expression high) {
    add_condition(format_, {std::move(low), Condition::Relation::at_most, std::move(high),
                            promise_.evidence});
  }

  void intervals() {
    const int scope = numbers_of_one_row(2, 2, text::two_interval_ends);
    if (scope == 0 || format_.variables[first()].alternatives !=
                          format_.variables[promise_.variables[1]].alternatives)
      line_.fail(text::two_interval_ends);
    const bool may_touch = line_.take("except");
    if (may_touch) line_.expect("ends");
    require(Expression::of(first()), Expression::of(promise_.variables[1]));
    add(may_touch ? Kind::disjoint_but_for_ends : Kind::disjoint, format_.scopes[scope].parent);
  }

  void date() {
    const int scope = numbers_of_one_row(2, 3, text::date_parts);
    for (const auto& [from_end, most] : {std::pair(2, 12), {1, 31}}) {
      const Expression part = Expression::of(promise_.variables.end()[-from_end]);
      require(Expression::constant(1), part);
      require(part, Expression::constant(most));
    }
    add(Kind::date, scope);
  }

  void for_each_string(const std::function<void(int)>& prepare, Kind kind) {
    for (const int id : std::exchange(promise_.variables, {})) {
      if (format_.variables[id].kind != Variable::Kind::text)
        line_.fail(say(text::wrong_kind, format_.variables[id].name));
      prepare(id);
      promise_.variables = {id};
      promise_.needs.clear();
      add(kind, format_.variables[id].scope);
    }
  }

  void brackets(int id) {
    const std::vector<std::int64_t>& letters = format_.variables[format_.letters_of(id)].options;
    std::size_t paired = 0;
    for (const std::int64_t letter : letters) {
      const std::int64_t closer = closing_bracket(letter);
      if (closer != 0 && !std::ranges::binary_search(letters, closer))
        line_.fail(text::no_brackets);
      paired += closer != 0 ? 2 : 0;
    }
    if (paired == 0) line_.fail(text::no_brackets);
    if (paired < letters.size()) return;
    format_.variables[id].parity = 0;
    format_.variables[id].trait_line = line_.number;
  }

  // Takes `?`, `*`, `+`, `{3}` or `{1,3}` off the front, and returns the least and the most.
  Interval repeats_in(std::u32string_view& rest) const {
    constexpr Wide most_repeats = 200;
    const char32_t sign = rest.empty() ? 0 : rest[0];
    if (sign == '?' || sign == '*' || sign == '+') {
      rest.remove_prefix(1);
      return {sign == '+' ? 1 : 0, sign == '?' ? 1 : infinite};
    }
    if (sign != '{') return Interval::of(1);
    std::vector<Wide> numbers{0};
    for (rest.remove_prefix(1); !rest.starts_with('}'); rest.remove_prefix(1)) {
      if (rest.empty() || (rest[0] != ',' && (rest[0] < '0' || rest[0] > '9')))
        line_.fail(text::bad_pattern);
      if (rest[0] == ',') numbers.push_back(0);
      if (rest[0] != ',')
        numbers.back() = std::min(10 * numbers.back() + (rest[0] - '0'), most_repeats + 1);
    }
    rest.remove_prefix(1);
    if (numbers.size() > 2 || numbers.back() > most_repeats || numbers[0] > numbers.back())
      line_.fail(text::bad_pattern);
    return {numbers[0], numbers.back()};
  }

  std::vector<std::int64_t> letters_at_front(std::u32string_view& rest) const {
    std::size_t size = rest[0] == '\\' && rest.size() > 1 ? 2 : 1;
    if (rest[0] == '[') {
      for (; size < rest.size() && rest[size] != ']';) size += rest[size] == '\\' ? 2 : 1;
      if (size >= rest.size() || size == 1 || rest[1] == '^') line_.fail(text::bad_pattern);
      ++size;
    } else if (std::u32string_view(U"()|?*+{").find(rest[0]) != rest.npos) {
      line_.fail(text::bad_pattern);
    }
    const std::u32string_view front = rest.substr(0, size);
    rest.remove_prefix(size);
    return front[0] == '[' ? letters_in(line_, front.substr(1, size - 2))
                           : std::vector<std::int64_t>{front.back()};
  }

  void pattern() {
    constexpr std::size_t most_parts = 400;
    if (line_.peek().kind != Token::Kind::string || line_.peek().text.empty())
      line_.fail_expecting(text::a_quoted);
    const std::u32string typed = utf8::utf8to32(line_.take().text);
    std::vector<std::int64_t> alphabet;
    Interval length = Interval::of(0);
    for (std::u32string_view rest = typed; !rest.empty();) {
      std::vector<std::int64_t> letters = letters_at_front(rest);
      std::ranges::sort(letters);
      alphabet.insert(alphabet.end(), letters.begin(), letters.end());
      const auto [least, most] = repeats_in(rest);
      length = length + Interval{least, most};
      for (Wide i = 0; i < (most == infinite ? least + 1 : most); ++i)
        promise_.pattern.push_back({letters, i >= least, i >= least && most == infinite});
      if (promise_.pattern.size() > most_parts) line_.fail(text::bad_pattern);
    }
    const auto prepare = [&](int id) {
      Variable& letter = format_.variables[format_.letters_of(id)];
      letter.trait_line = line_.number;
      set_options(letter, alphabet);
      require(Expression::constant(length.low), Expression::of(id));
      if (length.high != infinite) require(Expression::of(id), Expression::constant(length.high));
    };
    for_each_string(prepare, Kind::pattern);
  }

  Line& line_;
  Format& format_;
  Promise promise_;
};

}  // namespace

bool parse_promise_trait(Line& line, Format& format, const std::vector<int>& names) {
  return PromiseParser(line, format, names).trait();
}

// `A[i]` stands for each value, and so names no cell.
bool parse_promise(Line& line, Format& format) {
  const bool member = line.sees("in", 1) && format.named("in") == none;
  const bool cell =
      line.sees("[", 1) && !(line.sees("]", 3) && check::contains("ijk", line.peek(2).text));
  if (line.peek().kind != Token::Kind::name || (!member && !cell)) return false;
  PromiseParser parser(line, format, {parse_name(line, format)});
  line.take("in") ? parser.member() : parser.cell();
  line.expect_end();
  return true;
}

}  // namespace myosu::format
