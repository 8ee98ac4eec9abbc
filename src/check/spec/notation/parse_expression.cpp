// Numbers and expressions, as statements write them.
#include <utf8.h>

#include "check/spec/model/cursor.hpp"
#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

class ExpressionParser {
 public:
  ExpressionParser(Line& line, Format& format) : line_(line), format_(format) {}

  Amount sum() {
    Amount left = product();
    while (line_.sees("+") || line_.sees("-")) {
      const Op op = line_.take().text == "+" ? Op::add : Op::subtract;
      left = alike(op, left, product());
    }
    return left;
  }

 private:
  using Op = Expression::Op;

  // Parts without names are worked out at once.
  [[nodiscard]] Amount joined(Op op, Expression left, Expression right, int places) const {
    const bool constant = left.op == Op::number && right.op == Op::number;
    if ((op == Op::divide || op == Op::remainder) && right.op == Op::number && right.number <= 0)
      line_.fail(text::bad_divisor);
    Expression whole = Expression::of(op, std::move(left), std::move(right));
    if (constant && (op != Op::divide || whole.operands[0].number % whole.operands[1].number == 0))
      whole = Expression::constant(Cursor(format_, nullptr).range(whole).low);
    return {whole, places};
  }
  [[nodiscard]] Amount alike(Op op, const Amount& left, const Amount& right) const {
    auto [a, b] = aligned(left, right);
    return joined(op, std::move(a), std::move(b), std::max(left.places, right.places));
  }

  Amount product() {
    Amount left = signed_power();
    for (;;) {
      const bool divides = line_.take("/");
      const bool remains = !divides && (line_.take("%") || line_.take("mod"));
      const bool adjacent =
          line_.sees("(") || (line_.peek().kind == Token::Kind::name && !line_.sees("times"));
      if (!divides && !remains && !line_.take("*") && !adjacent) return left;
      Amount right = signed_power();
      if ((divides || remains) && right.places > 0) line_.fail(text::bad_divisor);
      left = remains ? alike(Op::remainder, left, right)
                     : joined(divides ? Op::divide : Op::multiply, left.expression,
                              right.expression, left.places + right.places);
    }
  }

  Amount signed_power() {
    if (line_.take("-")) return alike(Op::subtract, {}, signed_power());
    Amount base = atom();
    if (!line_.take("^")) return base;
    const Amount exponent = signed_power();
    if (base.places + exponent.places > 0 || exponent.expression.number < 0)
      line_.fail(text::bad_power);
    return joined(Op::power, base.expression, exponent.expression, 0);
  }

  Amount atom() {
    if (line_.peek().kind == Token::Kind::number) {
      const Token token = line_.take();
      return {Expression::constant(token.number), token.places};
    }
    if (line_.take("(")) return closed_by(")", sum());
    if (line_.take("|")) return closed_by("|", size());
    if (line_.peek().kind != Token::Kind::name) line_.fail_expecting(text::a_value);
    if (format_.named(line_.peek().text) == none) {
      if (line_.sees("(", 1) && line_.peek().text.size() > 2) return call();
      if (line_.take("i")) return {{.op = Op::row}};
      split_product();
    }
    const int id = parse_name(line_, format_);
    const Variable& variable = format_.variables[id];
    if (variable.kind == Variable::Kind::text || variable.kind == Variable::Kind::word)
      line_.fail(say(variable.kind == Variable::Kind::text ? text::is_string : text::is_word,
                     variable.name));
    return {Expression::of(id), variable.places};
  }

  // NM is N times M.
  void split_product() {
    const std::string name = line_.peek().text;
    if (name.size() != 2 || format_.named(name.substr(0, 1)) == none ||
        format_.named(name.substr(1)) == none)
      return;
    line_.tokens[line_.at].text = name.substr(1);
    line_.tokens.insert(line_.tokens.begin() + static_cast<std::ptrdiff_t>(line_.at),
                        {Token::Kind::name, name.substr(0, 1)});
  }

  Amount closed_by(std::string_view bracket, Amount inside) {
    line_.expect(bracket);
    return inside;
  }

  // A string's length, or a number's absolute value.
  Amount size() {
    const int id = format_.named(without_subscript(line_.peek().text));
    if (id != none && format_.variables[id].kind == Variable::Kind::text)
      return {Expression::of(parse_name(line_, format_))};
    const Amount inside = sum();
    return {{.op = Op::absolute, .operands = {inside.expression}}, inside.places};
  }

  Amount call() {
    const std::string name = line_.take().text;
    line_.take();
    if (name == "abs" || name == "len") return closed_by(")", size());
    if (name == "sum") return closed_by(")", summed());
    if (name == "count") return closed_by(")", counted());
    if (name != "min" && name != "max")
      line_.fail(say(text::unknown_function, name, "min, max, abs, len, sum, count"));
    Amount result = sum();
    line_.expect(",");
    do {
      result = alike(name == "min" ? Op::minimum : Op::maximum, result, sum());
    } while (line_.take(","));
    return closed_by(")", result);
  }

  Amount summed() {
    const Amount term = sum();
    return {add_total(format_, term.expression, {}, line_.number), term.places};
  }

  Amount counted() {
    const int id = parse_name(line_, format_);
    line_.expect(",");
    const std::int64_t value = parse_value(line_, format_, id);
    return {add_total(format_, Expression::of(id), value, line_.number)};
  }

  Line& line_;
  Format& format_;
};

}  // namespace

std::string without_subscript(const std::string& name) {
  const std::size_t at = name.rfind('_');
  const bool has = at != name.npos && at > 0 && at + 1 < name.size() &&
                   name.find_first_not_of("ijk", at + 1) == name.npos;
  return has ? name.substr(0, at) : name;
}

int parse_name(Line& line, const Format& format) {
  if (line.peek().kind != Token::Kind::name) line.fail_expecting(text::a_name);
  const std::string typed = line.take().text;
  int id = format.named(without_subscript(typed));
  if (id == none && typed.size() > 1 && typed.ends_with('i'))  // as a subscript is pasted
    id = format.named(typed.substr(0, typed.size() - 1));
  while (line.sees("[") && line.sees("]", 2) && check::contains("ijk", line.peek(1).text))
    line.at += 3;
  if (id != none) return id;
  if (check::contains(typed, "_i+") || check::contains(typed, "_i-")) line.fail(text::neighbours);
  Strings names;
  std::vector<Sentence> listed;
  for (const Variable& variable : format.variables) {
    if (!variable.name.empty()) listed.emplace_back(names.emplace_back(variable.name));
  }
  if (const auto meant = closest_word(without_subscript(typed), names))
    line.fail(say(text::misspelt, printable(typed), *meant));
  line.fail(say(text::unknown_name, printable(typed), join(listed, ", ", listed.size())));
}

std::int64_t parse_value(Line& line, Format& format, int id) {
  const Variable of = format.variables[id];
  Wide value = 0;
  if (of.kind == Variable::Kind::number) {
    const Amount amount = parse_amount(line, format);
    if (amount.expression.op != Expression::Op::number || amount.places > of.places)
      line.fail(say(text::never_has, of.name));
    value = aligned(amount, {{}, of.places}).first.number;
  } else {
    if (line.peek().kind != Token::Kind::string && !of.boolean) line.fail_expecting(text::a_quoted);
    const std::string word = line.take().text;
    const std::u32string letters = utf8::utf8to32(word);
    value = of.kind != Variable::Kind::text ? std::ranges::find(of.words, word) - of.words.begin()
            : letters.size() == 1           ? letters[0]
                                            : 0;
  }
  const std::vector<std::int64_t>& options = format.variables[format.leaf_of(id)].options;
  if (!fits_64_bits(value) ||
      (!options.empty() && !std::binary_search(options.begin(), options.end(), value)))
    line.fail(say(text::never_has, of.name));
  return static_cast<std::int64_t>(value);
}

Amount parse_amount(Line& line, Format& format) { return ExpressionParser(line, format).sum(); }

std::pair<Expression, Expression> aligned(const Amount& left, const Amount& right) {
  const auto scaled = [&](const Amount& amount) {
    const Wide factor = raised(10, std::max(left.places, right.places) - amount.places);
    if (amount.expression.op == Expression::Op::number)
      return Expression::constant(times(amount.expression.number, factor));
    return factor == 1 ? amount.expression
                       : Expression::of(Expression::Op::multiply, amount.expression,
                                        Expression::constant(factor));
  };
  return {scaled(left), scaled(right)};
}

}  // namespace myosu::format
