#include "check/edits/statements.hpp"

namespace myosu::edits {
namespace {

class Parser {
 public:
  explicit Parser(const Code& code) : code_(code) {}

  // Outside functions, and within expressions, only the bodies of functions matter.
  bool find_functions(Span span) {
    bool found = false;
    for (std::size_t i = span.first; i < span.last; ++i) {
      if (code_[i] != "{" || !opens_function(i)) continue;
      if (!is_constant_function(i)) body(i, false);
      i = code_.partner(i);
      found = true;
    }
    return found;
  }

  void statements(Span span) {
    constexpr int most_depth = 200;
    ++depth_;
    for (std::size_t i = span.first; i < span.last && depth_ < most_depth;)
      i = std::max(i + 1, statement(i, span.last, false));
    --depth_;
  }

  Structure structure;

 private:
  using enum Statement::Kind;

  [[nodiscard]] Span inside(std::size_t open) const {
    return {open + 1, std::max(open + 1, code_.partner(open))};
  }
  [[nodiscard]] bool has(Span span, std::string_view list) const {
    for (std::size_t i = span.first; i < span.last; ++i) {
      if (code_.is(i, list)) return true;
    }
    return false;
  }

  [[nodiscard]] bool opens_function(std::size_t brace) const {
    if (code_.is(brace - 1, "=> ->")) return true;
    std::size_t close = brace - 1;
    while (code_.typed() && (code_.is_name(close) || code_.is(close, "throws -> . , :: < >")))
      --close;
    if (code_[close] != ")") return false;
    if (code_.dialect == Dialect::javascript) return true;
    std::size_t before = code_.partner(close) - 1;
    if (code_[before] == "switch" || code_[before - 1] == "record") return false;
    while (code_.is_name(before) || code_.is(before, ". , < > >> [ ]")) --before;
    return code_[before] != "new" && has(inside(brace), ";");
  }

  [[nodiscard]] bool is_constant_function(std::size_t brace) const {
    std::size_t first = brace;
    while (first > 0 && !code_.is(first - 1, "; { }")) --first;
    return has({first, brace}, "constexpr consteval");
  }

  void add_site(MutationPoint::Kind kind, Span span) {
    if (!find_functions(span) && span.size() > 0) structure.sites.push_back({kind, span});
  }

  // Java takes a constant condition into account in what is reachable.
  void condition(Span span) {
    if (span.size() == 0 || declared_at(code_, span.first) || has(span, "; instanceof") ||
        (span.size() == 1 && !code_.is_name(span.first))) {
      find_functions(span);
      return;
    }
    structure.conditions.push_back(span);
    add_site(MutationPoint::Kind::condition, span);
  }

  // What is assigned, unless it has to be known when compiling.
  void values(Span span) {
    const bool constant = code_.typed() && has(span, "const constexpr static final");
    for (const Span part : code_.split(span, ",")) {
      const std::vector<Span> sides = code_.split(part, "= += -= *= /=");
      const Span value = sides.back();
      if (sides.size() > 1 && !constant && code_[value.first] != "{" &&
          (code_[value.first - 2] != "]" || !code_.typed())) {
        add_site(MutationPoint::Kind::value, value);
      } else {
        find_functions(part);
      }
    }
  }

  std::size_t body(std::size_t first, bool loop) {
    const bool braced = code_[first] == "{";
    const std::size_t last = statement(first, code_.size(), true);
    if (braced && inside(first).size() > 0) structure.bodies.push_back({inside(first), loop});
    return last;
  }

  // JavaScript lets a line end a statement, unless the next one carries it on.
  [[nodiscard]] bool ends_before(std::size_t next) const {
    const Token& last = code_[next - 1];
    return code_.dialect == Dialect::javascript && code_.starts_line(next) &&
           (last.kind != Token::Kind::symbol || code_.is(next - 1, ") ] } ++ --")) &&
           (code_[next].kind != Token::Kind::symbol || code_.is(next, "++ -- !"));
  }

  std::size_t simple_statement(std::size_t index, std::size_t first, std::size_t limit) {
    const bool definition = code_.is(first, "function class") && code_.dialect >= Dialect::java;
    std::size_t last = first;
    while (last < limit && !code_.is(last, "; } else") && (last == first || !ends_before(last))) {
      const bool ends = definition && code_[last] == "{";
      last = code_.after(last);
      if (ends) break;
    }
    const Span span{first, last};
    if (code_[last] == ";") ++last;
    const bool declares = definition || declared_at(code_, first) ||
                          code_.is(first, "struct class enum union using typedef import");
    structure.statements[index].kind = declares ? declaration : simple;
    if (declares) {
      values(span);
    } else {
      add_site(MutationPoint::Kind::statement, {first, last});
    }
    return last;
  }

  std::size_t for_statement(std::size_t open) {
    const std::vector<Span> parts = code_.split(inside(open), ";");
    if (parts.size() == 3) {
      values(parts[0]);
      condition(parts[1]);
      values(parts[2]);
    }
    return body(code_.after(open), true);
  }

  // Nothing if it is a simple statement.
  std::optional<std::size_t> compound_statement(std::size_t first, std::size_t limit) {
    const std::size_t open = code_[first + 1] == "constexpr" ? first + 2 : first + 1;
    std::size_t next = code_.after(open);
    if (code_[first] == "do") {
      next = body(first + 1, true);
      condition(inside(next + 1));
      next = code_.after(next + 1);
      return code_[next] == ";" ? next + 1 : next;
    }
    if (code_[first] == "try") {
      for (next = first; code_.is(next, "try catch finally");)
        next = statement(code_[next + 1] == "(" ? code_.after(next + 1) : next + 1, limit, true);
      return next;
    }
    if (code_[open] != "(") return {};
    if (code_[first] == "for") return for_statement(open);
    if (code_.is(first, "if while") && open == first + 1) condition(inside(open));
    if (code_[first] == "while") return body(next, true);
    if (code_[first] == "if") {
      next = statement(next, limit, true);
      return code_[next] == "else" ? statement(next + 1, limit, true) : next;
    }
    if (code_[first] == "switch") {
      const bool arrows = code_.dialect == Dialect::java && has(inside(next), "->");
      return arrows ? code_.after(next) : statement(next, limit, true);
    }
    // Such as a macro `rep(i, n)`.
    if (!code_.typed() || !code_.is_name(first) || (code_[next] != "{" && !code_[next].is_name()))
      return {};
    const std::vector<Span> arguments = code_.split(inside(open), ",");
    if (arguments.size() > 1) add_site(MutationPoint::Kind::value, arguments.back());
    return body(next, true);
  }

  std::size_t statement(std::size_t first, std::size_t limit, bool bare) {
    if (first >= limit || code_[first] == ";") return first + 1;
    if (code_[first] == "{") {
      statements(inside(first));
      return code_.after(first);
    }
    if (code_.is(first, "case default") || (code_.is_name(first) && code_[first + 1] == ":")) {
      const std::size_t next = code_.split({first, limit}, ":")[0].last + 1;
      // A label of Java or JavaScript must stay next to its loop.
      const std::size_t index = structure.statements.size();
      const std::size_t last = statement(next, limit, false);
      if (code_.is_name(first) && code_.dialect >= Dialect::java && code_.is(next, "for while do"))
        structure.statements[index] = {compound, {first, last}, bare};
      return last;
    }
    if (code_.is(first, "super this") && code_[first + 1] == "(") return code_.after(first + 1);
    const std::size_t index = structure.statements.size();
    structure.statements.push_back({compound, {}, bare});
    const std::optional<std::size_t> last = compound_statement(first, limit);
    const std::size_t end = last ? *last : simple_statement(index, first, limit);
    structure.statements[index].span = {first, std::clamp(end, first + 1, code_.size())};
    return end;
  }

  const Code& code_;
  int depth_ = 0;
};

}  // namespace

std::optional<std::size_t> declared_at(const Code& code, std::size_t first) {
  if (!code.typed())
    return code.is(first, "let const var") ? std::optional(first + 1) : std::nullopt;
  std::size_t at = code[first] == "struct" ? first + 1 : first;
  if (!code.is_name(at)) return {};
  for (bool has_type = false;; has_type = true) {
    const std::size_t name = at++;
    while (code.is(at, ":: .") && code.is_name(at + 1)) at += 2;
    for (std::ptrdiff_t depth = 0; code[at] == "<" || depth > 0; ++at) {
      if (code.is(at, "; && || ( ) = ?") || at >= code.size()) return {};
      depth += code[at] == "<" ? 1 : code.is(at, "> >> >>>") ? -std::ssize(code[at].text) : 0;
    }
    while (code[at] == "[" && code[at + 1] == "]") at += 2;
    const std::size_t bare_end = at;
    while (code.is(at, "* &")) ++at;
    // `a * b` is a declaration only where a type is plain to see.
    if (at > bare_end && !has_type && !code.is(at + 1, "= ;") &&
        !code.is(name, "int char long double auto void") && code[bare_end - 1] != ">")
      return {};
    if (!code.is_name(at)) return has_type ? std::optional(name) : std::nullopt;
  }
}

Structure structure_of(const Code& code) {
  if (code.dialect == Dialect::python) return structure_of_python(code);
  Parser parser(code);
  if (code.typed()) {
    parser.find_functions({0, code.size()});
  } else {
    parser.statements({0, code.size()});
  }
  std::ranges::sort(parser.structure.sites, {},
                    [](const MutationPoint& site) { return site.span.first; });
  return std::move(parser.structure);
}

Structure structure_of_python(const Code& code) {
  const auto column = [&](std::size_t i) { return code.start(i) - code.line_start(code.line(i)); };
  std::vector<Span> lines;
  for (std::size_t i = 0; i < code.size(); i = code.after(i)) {
    if (code.starts_line(i) && code[i - 1] != "\\") lines.push_back({i, i});
    lines.back().last = code.after(i);
  }
  Structure structure;
  for (std::size_t n = 0; n < lines.size(); ++n) {
    Span rest = lines[n];
    const bool heads = code.is(rest.first, "if elif else for while def class try except with");
    if (heads) {
      const Span heading = code.split(rest, ":")[0];
      structure.statements.push_back({Statement::Kind::compound, heading});
      if (code.is(rest.first, "if elif while"))
        structure.conditions.push_back({heading.first + 1, heading.last});
      std::size_t end = n + 1;
      while (end < lines.size() && column(lines[end].first) > column(rest.first)) ++end;
      if (end > n + 1 && code.is(rest.first, "for while def"))
        structure.bodies.push_back(
            {{lines[n + 1].first, lines[end - 1].last}, code[rest.first] != "def"});
      rest.first = std::min(heading.last + 1, rest.last);
    }
    for (const Span part : code.split(rest, ";")) {
      const bool declares = code.is(part.first, "import from global nonlocal");
      if (part.size() > 0)
        structure.statements.push_back(
            {declares ? Statement::Kind::declaration : Statement::Kind::simple, part, heads});
    }
  }
  return structure;
}

}  // namespace myosu::edits
