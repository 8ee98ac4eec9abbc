#include "check/edits/variables.hpp"

#include <set>

namespace myosu::edits {

Variables::Variables(const Code& code, const Structure& structure)
    : code_(code), structure_(structure) {
  if (code.typed()) {
    find_declared();
  } else {
    find_assigned();
  }
}

// The block that holds it, or the statement or function in whose brackets it stands.
Span Variables::scope_around(std::size_t index) const {
  std::size_t open = index;
  while (open < code_.size() && !code_.is(open, "( {"))
    open = std::min(open, code_.partner(open)) - 1;
  if (open >= code_.size()) return {index, code_.size()};
  if (code_[open] == "{") return {index, code_.partner(open)};
  for (const Statement& statement : structure_.statements) {
    if (statement.span.first + 1 == open) return {index, statement.span.last};
  }
  const std::size_t brace = code_.split({code_.after(open), code_.size()}, "; {")[0].last;
  return {index, code_.after(brace)};
}

void Variables::find_declared() {
  constexpr std::string_view numbers =
      "int long short char unsigned signed double float bool boolean size_t int64_t __int64 ll LL";
  for (std::size_t first = 0; first < code_.size(); ++first) {
    if (first > 0 && !code_.is(first - 1, "; { } ( ,")) continue;
    const std::optional<std::size_t> declared = declared_at(code_, first);
    if (!declared) continue;
    const Span type{first, *declared};
    const bool parameter = code_.is(first - 1, "( ,") && code_[first - 2] != "for";
    std::size_t last = *declared;
    while (last < code_.size() && !code_.is(last, parameter ? ", ) ;" : "; ) : }") &&
           (code_[last] != "{" || code_[last - 1] == "="))
      last = code_.after(last);
    if (code_[last] == "{" && code_[*declared + 1] == "(") continue;  // a function
    for (const Span part : code_.split({*declared, last}, ",")) {
      const std::size_t name = code_.is(part.first, "* &") ? part.first + 1 : part.first;
      if (!code_.is_name(name)) continue;
      const std::vector<Span> sides = code_.split(part, "=");
      all_.push_back(
          {code_[name].text, name, type, scope_around(name), sides.size() == 2 ? sides[1] : Span{},
           code_.is(type.last - 1, numbers) && name == part.first && !code_.is(name + 1, "[ ("),
           parameter});
    }
    first = *declared;
  }
}

// With no types, a name that is never indexed, called or asked for a member is plain.
void Variables::find_assigned() {
  std::set<std::string_view> objects;
  for (std::size_t i = 0; i < code_.size(); ++i) {
    if (code_.is(i + 1, "[ . (") || (code_.is(i - 2, "len sum sorted") && code_[i + 1] == ")"))
      objects.insert(code_[i].text);
  }
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < code_.size(); ++i) {
    if (!code_.is_name(i) || code_.is(i - 1, ". import from") || code_.is(i, "let const var of") ||
        !code_.is(i + 1, "= , in of ) ]") || code_[i - 2] == "map" || code_[i - 1] == "map" ||
        !seen.insert(code_[i].text).second)
      continue;
    Variable variable{code_[i].text, i, {}, {0, code_.size()}};
    variable.plain = !objects.contains(variable.name);
    for (const Statement& statement : structure_.statements) {
      if (statement.kind == Statement::Kind::compound || !statement.span.holds(i) ||
          code_[i + 1] != "=" || (code_.dialect == Dialect::python && i != statement.span.first))
        continue;
      variable.initial = code_.split({i + 2, statement.span.last}, ", ;")[0];
    }
    variable.parameter = code_[i + 1] != "=" && code_.is(i - 1, "( ,");
    all_.push_back(variable);
  }
}

const Variable* Variables::find(std::string_view name, std::size_t index) const {
  for (std::size_t i = all_.size(); i-- > 0;) {
    if (all_[i].name == name && all_[i].scope.holds(index)) return &all_[i];
  }
  return nullptr;
}

const Variable* Variables::named_at(std::size_t index) const {
  return code_.is_name(index) && !code_.is(index - 1, ". -> ::") ? find(code_[index].text, index)
                                                                 : nullptr;
}

std::vector<std::string_view> Variables::rivals_at(std::size_t index) const {
  constexpr std::size_t most_rivals = 8;
  constexpr std::size_t farthest = 400;
  const Variable* own = named_at(index);
  const auto shape = [&](const Variable& variable) {
    std::size_t end = variable.at + 1;
    int dimensions = 0;
    for (; code_.typed() && code_[end] == "["; end = code_.after(end)) ++dimensions;
    const bool inferred = code_.typed() && code_.is(variable.type.last - 1, "var auto");
    return std::tuple(
        variable.plain, dimensions,
        variable.plain ? "" : code_.text_of(inferred ? variable.initial : variable.type));
  };
  std::vector<std::string_view> rivals;
  for (std::size_t step = 2; own != nullptr && step < 2 * farthest; ++step) {
    const std::size_t near = step % 2 == 0 ? index - step / 2 : index + step / 2;
    const Variable* other = named_at(near) != nullptr ? find(code_[near].text, index) : nullptr;
    if (other == nullptr || other == own || shape(*other) != shape(*own) ||
        std::ranges::count(rivals, other->name) > 0)
      continue;
    rivals.push_back(other->name);
    if (rivals.size() == most_rivals) break;
  }
  return rivals;
}

}  // namespace myosu::edits
