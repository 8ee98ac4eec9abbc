// Edits of declarations, and statements that are added or taken out.
#include "check/edits/mutations.hpp"

namespace myosu::edits {
namespace {

class StatementMutator {
 public:
  explicit StatementMutator(Mutator& mutator)
      : mutator_(mutator), code_(mutator.code), python_(code_.dialect == Dialect::python) {}

  void run() {
    for (const Variable& declared : mutator_.variables.all()) {
      if (declared.type.size() > 0) mutate_declaration(declared);
    }
    for (const Body& body : mutator_.structure.bodies) add_resets(body);
    for (const Statement& one : mutator_.structure.statements) {
      if (one.kind == Statement::Kind::simple) mutate_simple(one);
      if (one.kind == Statement::Kind::compound) mutate_heading(one);
    }
  }

 private:
  using enum Edit::Kind;

  // `scanf("%d")` would fill only half of a wider variable, and may seem to work.
  [[nodiscard]] bool meets_a_format(Span type, std::string_view narrow) const {
    for (const MutationPoint& site : mutator_.structure.sites) {
      if (!check::contains(code_.text_of(site.span), narrow)) continue;
      for (std::size_t i = site.span.first; i < site.span.last; ++i) {
        const Variable* used = mutator_.variables.named_at(i);
        if (used != nullptr && used->type.first == type.first && code_[i - 1] == "&") return true;
      }
    }
    return false;
  }

  void mutate_declaration(const Variable& declared) {
    const Span type = declared.type;
    const bool java = code_.dialect == Dialect::java;
    const bool counter = code_[type.first - 1] == "(" && !declared.parameter;
    const bool first_of_its_line = declared.at == type.last;
    for (std::size_t i = type.first; i < type.last && !counter && first_of_its_line; ++i) {
      if (code_.is(i, "int short") && !code_.is(i - 1, "long short") && !meets_a_format(type, "%d"))
        mutator_.replace(wider_type, {i, i + 1}, java ? "long" : "long long");
      if (code_[i] == "float" && !meets_a_format(type, "%f"))
        mutator_.replace(wider_type, {i, i + 1}, "double");
    }
    if (!java && declared.plain && code_.is(declared.at + 1, ", ;") && !declared.parameter &&
        mutator_.statement_at(code_.start(declared.at)) != nullptr && is_read_first(declared))
      mutator_.replace(constant, {declared.at, declared.at + 1},
                       std::string(declared.name) + " = 0");
  }

  // Its first value may come only on some paths.
  [[nodiscard]] bool is_read_first(const Variable& declared) const {
    for (std::size_t i = declared.at + 1; i < declared.scope.last; ++i) {
      if (code_[i] != declared.name) continue;
      return !code_.is(i - 1, "& >>") && (code_[i + 1] != "=" || code_[i - 2] != "for");
    }
    return false;
  }

  [[nodiscard]] bool is_changed_at(std::size_t i) const {
    std::size_t next = i + 1;
    while (code_[next] == "[") next = code_.after(next);
    return code_.is(i - 1, "++ --") || code_.is(next, "= += -= *= |= ^= ++ --") ||
           (code_[next] == "." &&
            code_.is(next + 1, "push_back emplace_back push insert append add put offer set"));
  }

  [[nodiscard]] std::string reset_of(const Variable& changed) const {
    const std::string name(changed.name);
    const std::string initial = code_.text_of(changed.initial);
    const bool array = code_[changed.at + 1] == "[" && code_.dialect <= Dialect::cpp;
    if (array) return "memset(" + name + ", 0, sizeof " + name + ");";
    if (code_[changed.at - 1] == "const" && !code_.typed())
      return name + (initial == "[]"                    ? ".length = 0;"
                     : check::contains(initial, "fill") ? ".fill(0);"
                                                        : ".clear();");
    if (!initial.empty() && !check::contains(initial, "\n"))
      return name + " = " + initial + (python_ ? "" : ";");
    if (!code_.typed()) return "";
    if (!changed.plain) return code_.dialect == Dialect::c ? "" : name + ".clear();";
    return name + (code_[changed.type.last - 1] == "boolean" ? " = false;" : " = 0;");
  }

  // At the start of a body, for what it changes and does not declare.
  void add_resets(const Body& body) {
    std::size_t first = body.span.first;
    while (python_ && code_.is(first, "global nonlocal")) {
      for (++first; first < body.span.last && !code_.starts_line(first);) ++first;
    }
    if (first >= body.span.last) return;
    const std::size_t at = code_.start(first);
    const std::size_t line_start = code_.line_start(code_.line(first));
    const std::string gap = code_.starts_line(first)
                                ? "\n" + std::string(code_.text.substr(line_start, at - line_start))
                                : " ";
    std::set<const Variable*> done;
    for (std::size_t i = first; i < body.span.last; ++i) {
      const Variable* changed = mutator_.variables.named_at(i);
      if (changed == nullptr || body.span.holds(changed->at) || changed->parameter ||
          !is_changed_at(i) || !done.insert(changed).second)
        continue;
      const std::string statement = reset_of(*changed);
      if (!statement.empty()) mutator_.replace(reset, at, at, statement + gap);
      if (python_ && !body.loop && !changed->plain)
        mutator_.replace(reset, at, at, std::string(changed->name) + ".clear()" + gap);
    }
  }

  [[nodiscard]] bool in_a_loop(std::size_t index) const {
    const Body* innermost = nullptr;
    for (const Body& body : mutator_.structure.bodies) {
      if (body.span.holds(index) &&
          (innermost == nullptr || body.span.size() < innermost->span.size()))
        innermost = &body;
    }
    return innermost != nullptr && innermost->loop;
  }

  void mutate_simple(const Statement& simple) {
    const Span span = simple.span;
    const std::string own = code_.text_of(span);
    if (code_.is(span.first, "break continue") && in_a_loop(span.first))
      mutator_.replace(statement, {span.first, span.first + 1},
                       code_[span.first] == "break" ? "continue" : "break");
    // Java needs each variable assigned, and each function to return.
    const bool needed = code_.dialect == Dialect::java &&
                        (code_[span.first + 1] == "=" || code_.is(span.first, "return throw"));
    if (!needed) mutator_.replace(statement, span, python_ ? "pass" : simple.bare ? ";" : "");
    if (code_.is(span.first, "return break continue throw raise") || !in_a_loop(span.first)) return;
    const bool closes_block =
        python_ ? code_.starts_line(std::min(span.last, code_.size() - 1))
                : code_[span.last - 1] == ";" && (simple.bare || code_[span.last] == "}");
    if (!closes_block) return;
    mutator_.replace(statement, span,
                     python_       ? own + "; break"
                     : simple.bare ? "{ " + own + " break; }"
                                   : own + " break;");
  }

  void mutate_heading(const Statement& heading) {
    const std::size_t first = heading.span.first;
    const Span keyword{first, first + 1};
    if (code_[first] == "elif") mutator_.replace(condition, keyword, "if");
    if (code_[first] == "while") mutator_.replace(statement, keyword, "if");
    if (code_[first] != "if") return;
    if (code_[first - 1] == "else" && !python_) {
      mutator_.replace(condition, {first - 1, first + 1}, "if");
      return;
    }
    const bool follows_if =
        std::ranges::any_of(mutator_.structure.statements, [&](const Statement& one) {
          return one.span.last == first && code_[one.span.first] == "if";
        });
    if (python_ || follows_if) mutator_.replace(condition, keyword, python_ ? "elif" : "else if");
    if (python_ || code_.split(heading.span, "else").size() == 1)
      mutator_.replace(statement, keyword, "while");
  }

  Mutator& mutator_;
  const Code& code_;
  bool python_;
};

}  // namespace

void mutate_statements(Mutator& mutator) { StatementMutator(mutator).run(); }

}  // namespace myosu::edits
