// Chains of comparisons.
#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

using Group = std::vector<Amount>;

bool is_constant(const Amount& amount) { return amount.expression.op == Expression::Op::number; }

// Each side's division by a number moves to the other side, so that nothing is rounded.
void compare(Format& format, const Amount& a, const std::string& sign, const Amount& b, int line) {
  using enum Condition::Relation;
  auto [left, right] = aligned(a, b);
  for (int side = 0; side < 2; ++side, std::swap(left, right)) {
    if (left.op != Expression::Op::divide || left.operands[1].op != Expression::Op::number)
      continue;
    right = Expression::of(Expression::Op::multiply, right, left.operands[1]);
    left = Expression(left.operands[0]);
  }
  if (sign[0] == '>') std::swap(left, right);
  add_condition(format, {left,
                         sign == "="        ? equal
                         : sign == "!="     ? unequal
                         : sign.size() == 1 ? less
                                            : at_most,
                         right,
                         {line}});
}

// A number at an end of the chain bounds all of it, even where a list between them is empty.
void add_chain(Format& format, const std::vector<Group>& groups, const Strings& signs, int line) {
  for (std::size_t i = 0; i < signs.size(); ++i) {
    for (std::size_t j = i + 1; j < groups.size(); ++j) {
      if (j > i + 1 &&
          (signs[j - 1][0] != signs[i][0] || !check::contains("<>", signs[i].substr(0, 1))))
        break;
      for (const Amount& a : groups[i]) {
        for (const Amount& b : groups[j]) {
          if (j == i + 1 || is_constant(a) != is_constant(b)) compare(format, a, signs[i], b, line);
        }
      }
    }
  }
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

void parse_conditions(Line& line, Format& format) {
  drop_outer_brackets(line);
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
      add_chain(format, groups, signs, line.number);
      groups = {rest};
      signs.clear();
    }
    signs.push_back(sign);
  }
  if (signs.empty() || !line.ended()) line.fail_expecting(text::a_comparison);
  add_chain(format, groups, signs, line.number);
}

}  // namespace myosu::format
