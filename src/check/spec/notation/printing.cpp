#include "check/spec/notation/printing.hpp"

#include <utf8.h>

#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

// A letter goes by the name of its string.
const std::string& name_of(const Format& format, int id) {
  const Variable& variable = format.variables[id];
  return variable.kind == Variable::Kind::letter
             ? format.variables[format.scopes[variable.scope].owner].name
             : variable.name;
}

std::string total_notation(const Format& format, const Total& total) {
  if (!total.counted) return "sum(" + to_notation(format, total.term) + ")";
  const Variable& of = format.variables[total.term.id];
  const std::string value =
      of.kind == Variable::Kind::letter
          ? utf8::utf32to8(std::u32string(1, static_cast<char32_t>(*total.counted)))
          : spelling_of(of, {*total.counted});
  return "count(" + name_of(format, total.term.id) + ", " +
         (of.kind == Variable::Kind::number ? value : quoted_word(value)) + ")";
}

}  // namespace

std::string quoted_word(std::string word) {
  check::replace_all(word, "\\", "\\\\");
  check::replace_all(word, "\"", "\\\"");
  return '"' + word + '"';
}

std::string alphabet_notation(const std::u32string& letters) {
  std::u32string typed;
  const auto is_plain = [](char32_t c) {
    return c > 127 || std::isalnum(static_cast<int>(c)) != 0;
  };
  for (std::size_t i = 0, end = 0; i < letters.size(); i = end) {
    for (end = i + 1; end < letters.size() && letters[end] == letters[end - 1] + 1 &&
                      is_plain(letters[end]) && is_plain(letters[i]);)
      ++end;
    if (end - i < 3) end = i + 1;
    if (letters[i] == '-' || letters[i] == '\\' || letters[i] == ']') typed += U'\\';
    typed += letters[i];
    if (end > i + 1) typed += std::u32string{U'-', letters[end - 1]};
  }
  return "[" + utf8::utf32to8(typed) + "]";
}

std::string to_notation(const Format& format, const Expression& expression) {
  using enum Expression::Op;
  const auto operand = [&](std::size_t which) {
    const Expression& part = expression.operands[which];
    const bool plain = part.operands.size() < 2 || expression.op == minimum ||
                       expression.op == maximum ||
                       (which == 0 && part.op == add && expression.op == add);
    return plain ? to_notation(format, part) : "(" + to_notation(format, part) + ")";
  };
  const auto between = [&](const char* sign) { return operand(0) + sign + operand(1); };
  switch (expression.op) {
    case number:
      return std::to_string(static_cast<std::int64_t>(expression.number));
    case variable: {
      const std::string& name = name_of(format, expression.id);
      return format.variables[expression.id].kind == Variable::Kind::text ? "|" + name + "|" : name;
    }
    case row:
      return "i";
    case total:
      return total_notation(format, format.totals[expression.id]);
    case add:
      return between(" + ");
    case subtract:
      return between(" - ");
    case multiply:
      return between(" * ");
    case divide:
      return between(" / ");
    case remainder:
      return between(" % ");
    case power:
      return between("^");
    case minimum:
      return "min(" + between(", ") + ")";
    case maximum:
      return "max(" + between(", ") + ")";
    case absolute:
      break;
  }
  return "abs(" + operand(0) + ")";
}

// A total reads best on the left.
std::string to_notation(const Format& format, const Condition& condition) {
  const auto relation = static_cast<std::size_t>(condition.relation);
  const std::string left = to_notation(format, condition.left);
  const std::string right = to_notation(format, condition.right);
  if (condition.right.op == Expression::Op::total)
    return right + std::array{" > ", " ≥ ", " = ", " ≠ "}.at(relation) + left;
  return left + std::array{" < ", " ≤ ", " = ", " ≠ "}.at(relation) + right;
}

std::string to_notation(const Format& format, const Trait& trait) {
  std::string line;
  for (const int id : trait.variables)
    line.append(line.empty() ? "" : " ").append(name_of(format, id));
  line.append(": ").append(trait_names.at(static_cast<std::size_t>(trait.kind)));
  const bool has_vertices = trait.kind == Trait::Kind::tree || trait.kind == Trait::Kind::connected;
  return has_vertices ? line + " on " + to_notation(format, trait.vertices) : line;
}

}  // namespace myosu::format
