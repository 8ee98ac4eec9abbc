// Chains of comparisons.
#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

using Group = std::vector<Amount>;

bool is_constant(const Amount& amount) { return amount.expression.op == Expression::Op::number; }

bool has_name(const Expression& expression) {
  bool found = false;
  expression.each([&](const Expression& part) {
    found = found || part.op == Expression::Op::variable || part.op == Expression::Op::total;
  });
  return found;
}

// Each side's division by a number moves to the other side, so that nothing is rounded. `like` has
// what all conditions of the line share.
void compare(Format& format, const Amount& a, const std::string& sign, const Amount& b,
             Condition like) {
  constexpr int thousands = 3;
  for (const auto& [number, other] : {std::pair(&a, &b), {&b, &a}}) {
    if (is_constant(*number) && number->places == thousands && other->places == 0 &&
        magnitude(number->expression.number) >= raised(10, thousands))
      fail_at(format, like.evidence.line, text::point_in_number);
  }
  using enum Condition::Relation;
  auto [left, right] = aligned(a, b);
  for (int side = 0; side < 2; ++side, std::swap(left, right)) {
    if (left.op != Expression::Op::divide || left.operands[1].op != Expression::Op::number)
      continue;
    right = Expression::of(Expression::Op::multiply, right, left.operands[1]);
    left = Expression(left.operands[0]);
  }
  if (sign[0] == '>') std::swap(left, right);
  like.left = std::move(left);
  like.relation = sign == "=" ? equal : sign == "!=" ? unequal : sign.size() == 1 ? less : at_most;
  like.right = std::move(right);
  add_condition(format, std::move(like));
}

// Whether it names a list, or a choice of `either`, that `outer` can do without.
bool may_be_absent(const Format& format, const Group& group, const Expression& outer) {
  int scope = 0;
  outer.each([&](const Expression& part) {
    if (part.op == Expression::Op::variable)
      scope = std::max(scope, format.variables[part.id].scope);
  });
  return std::ranges::all_of(group, [&](const Amount& amount) {
    bool absent = false;
    amount.expression.each([&](const Expression& part) {
      absent = absent || (part.op == Expression::Op::variable &&
                          (!format.within(scope, format.variables[part.id].scope) ||
                           format.variables[part.id].choice != none));
    });
    return absent;
  });
}

// A number at an end of the chain bounds all of it.
void add_chain(Format& format, const std::vector<Group>& groups, const Strings& signs,
               Condition like) {
  for (const Group& group : groups) {
    if (std::ranges::count_if(group, is_constant) > 1)
      fail_at(format, like.evidence.line, text::comma_in_number);
  }
  for (std::size_t i = 0; i < signs.size(); ++i) {
    for (std::size_t j = i + 1; j < groups.size(); ++j) {
      if (j > i + 1 &&
          (signs[j - 1][0] != signs[i][0] || !check::contains("<>", signs[i].substr(0, 1))))
        break;
      for (const Amount& a : groups[i]) {
        for (const Amount& b : groups[j]) {
          const Expression& bounded = (is_constant(a) ? b : a).expression;
          if (j > i + 1 && (is_constant(a) == is_constant(b) || !has_name(bounded))) continue;
          like.fallback = std::any_of(&groups[i + 1], &groups[j], [&](const Group& between) {
            return may_be_absent(format, between, bounded);
          });
          compare(format, a, signs[i], b, like);
        }
      }
    }
  }
}

Condition::Guard parse_guard(Line& line, Format& format) {
  line.take();
  const int id = parse_name(line, format);
  if (format.variables[id].kind == Variable::Kind::text)
    line.fail(say(text::wrong_kind, format.variables[id].name));
  const bool equal = line.take("=");
  if (!equal && !line.take("!=")) line.fail_expecting("`=`, `≠`");
  const Condition::Guard guard{id, parse_value(line, format, id), equal};
  line.expect(":");
  return guard;
}

bool at_sign(const Line& line) {
  return std::ranges::any_of(std::array{"<", "<=", "=", "!=", ">=", ">"},
                             [&](const char* sign) { return line.sees(sign); });
}

// In `1 ≤ N ≤ 9, 1 ≤ M ≤ 9` the comma starts another chain. In `1 ≤ N, M ≤ 9` it does not.
bool starts_another(const std::vector<Group>& groups, const std::string& sign) {
  const Group& group = groups.back();
  if (groups.size() < 2 || group.size() < 2) return false;
  const auto repeats = [&](const Group& earlier) {
    return std::ranges::count(earlier, group.back().expression, &Amount::expression) > 0;
  };
  return std::ranges::any_of(group, is_constant) || sign == "!=" || sign == "=" ||
         std::any_of(groups.begin(), groups.end() - 1, repeats);
}

// `200 000` and `2\,000`. No other number can follow a number in a comparison.
void join_thousands(Line& line) {
  std::vector<Token>& tokens = line.tokens;
  const auto is_whole = [](const Token& token) {
    return token.kind == Token::Kind::number && check::is_integer(token.text);
  };
  for (auto next = tokens.begin() + 1; next != tokens.end();) {
    if (!is_whole(next[-1]) || !is_whole(*next) || next->text.size() != 3) {
      ++next;
      continue;
    }
    next[-1].number = plus(times(next[-1].number, 1000), next->number);
    next = tokens.erase(next);
  }
}

void drop_outer_brackets(Line& line) {
  std::vector<Token>& tokens = line.tokens;
  int depth = 0;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    depth += line.sees("(", i) - line.sees(")", i);
    if (depth <= 0) return;
  }
  if (depth != 1 || !line.sees(")", tokens.size() - 2)) return;
  tokens.erase(tokens.end() - 2);
  line.take();
}

}  // namespace

bool is_guarded(const Line& line, const Format& format) {
  return line.sees("if") && format.named("if") == none;
}

void parse_conditions(Line& line, Format& format) {
  Condition like{.evidence = {line.number}};
  join_thousands(line);
  if (is_guarded(line, format)) {
    like.guard = parse_guard(line, format);
  } else {
    drop_outer_brackets(line);
  }
  std::vector<Group> groups;
  Strings signs;
  for (;;) {
    groups.emplace_back();
    do {
      groups.back().push_back(parse_amount(line, format));
    } while (line.take(","));
    if (!at_sign(line)) break;
    const std::string sign = line.take().text;
    if (starts_another(groups, sign)) {
      const Group rest(groups.back().begin() + 1, groups.back().end());
      groups.back().resize(1);
      add_chain(format, groups, signs, like);
      groups = {rest};
      signs.clear();
    }
    signs.push_back(sign);
  }
  if (signs.empty() || !line.ended()) line.fail_expecting(text::a_comparison);
  add_chain(format, groups, signs, like);
}

}  // namespace myosu::format
