#include "check/edits/variant_source.hpp"

#include "check/languages/build.hpp"
#include "check/syntax/rewriting.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"

namespace myosu::edits {
namespace {

using check::Change;
using check::embedded_file;

std::string call_of(const Tree& tree, const std::string& function) {
  return (tree.dialect == Dialect::java ? "MyosuVariants." : "myosu_") + function;
}

// The source keeps its line numbers.
std::string with_runtime(const Tree& tree, const std::string& text) {
  if (tree.grammar.has_macros)
    return std::string(embedded_file("c/variants.h")) + "#line 1\n" + text;
  if (tree.dialect == Dialect::java)
    return text + "\n" + std::string(embedded_file("java/MyosuVariants.java"));
  return text + "\n;" + std::string(embedded_file("javascript/variants.cjs"));
}

// Python compiles the chosen variant as it starts. JSON's strings are Python's too.
// The imports never run, but a warm interpreter sees them and loads the modules beforehand.
std::string python_with(const Tree& tree, const std::vector<Edit>& edits, bool traced) {
  std::string text(embedded_file("python/variants.py"));
  for (const Node import : tree.all(Role::import))
    text += "if not myosu_run: " + import.str() + "\n";
  text += "myosu_source = " + json_string(tree.text) + "\nmyosu_run(myosu_source, ((),";
  for (const Edit& edit : edits) {
    text += "(";
    for (const Change& change : edit.in_order())
      text += "(" + std::to_string(change.from) + ", " + std::to_string(change.to) + ", " +
              json_string(change.replacement) + "),";
    text += "),";
  }
  return text + (traced ? "), True)\n" : "), False)\n");
}

bool is_first_value(const Tree& tree, Node node) {
  const Node declaration = node.parent().parent();
  const std::string_view head =
      std::string_view(tree.text).substr(declaration.from(), node.from() - declaration.from());
  if (!node.stands_in("init_declarator.value variable_declarator.value") || node.is(Role::lambda) ||
      node.is("initializer_list argument_list array_initializer string_literal"))
    return false;
  return !tree.grammar.has_macros ||
         (node.around({Role::block}) && !check::contains(head, "const") &&
          !check::contains(head, "static"));
}

// A mutation point is code that can be written once for each of its edits, of which one is chosen
// as the program runs: a condition, a variable's first value, a statement or a block. This is the
// smallest round a change.
Node point_of(const Tree& tree, const Edit& edit, const Change& change) {
  Node node = tree.root();
  for (bool deeper = true; deeper;) {
    const Nodes parts = node.parts();
    const auto inner = std::ranges::find_if(
        parts, [&](Node part) { return part.from() <= change.from && change.to <= part.to(); });
    deeper = inner != parts.end();
    if (deeper) node = *inner;
  }
  for (; node && !is_constant_code(node); node = node.parent()) {
    if (is_plain_block(node)) return node;
    if (change.needs_block || node.is_broken()) continue;
    // Java knows that `while (true)` never ends. The arms of `?:` take one type.
    const Node heading = node.around({Role::branch, Role::loop});
    if ((condition_of(heading) == node && !node.is(Role::boolean)) ||
        (edit.kind != Edit::Kind::wider_type && is_first_value(tree, node)) ||
        (is_statement(tree, node) && !node.is(Role::declaration)))
      return node;
  }
  return {};
}

// The changes of an edit by their points, none of which holds another. An added statement that lies
// in none of them is under the empty node. Nothing if a change has no point.
std::optional<std::map<Node, std::vector<Change>>> points_of(const Tree& tree, const Edit& edit) {
  std::set<Node> points;
  for (const Change& change : edit.changes) {
    const Node point = change.adds_statement ? Node() : point_of(tree, edit, change);
    if (point) points.insert(point);
    if (!point && !change.adds_statement) return {};
  }
  std::map<Node, std::vector<Change>> by_point;
  for (const Change& change : edit.changes) {
    const auto outermost = std::ranges::find_if(points, [&](Node point) {
      return change.adds_statement ? point.from() < change.from && change.to < point.to()
                                   : point.from() <= change.from && change.to <= point.to();
    });
    by_point[outermost == points.end() ? Node() : *outermost].push_back(change);
  }
  return by_point;
}

class Weaver {
 public:
  Weaver(const Tree& tree, const std::vector<Edit>& edits) : tree_(tree), edits_(edits) {
    for (const Role role : {Role::loop, Role::function, Role::lambda}) {
      for (const Node owner : tree.all(role)) {
        if (const Node body = body_of(owner);
            is_plain_block(body) ||
            (role == Role::loop && is_statement(tree, body) && !body.is_broken()))
          bodies_.push_back(body);
      }
    }
  }

  VariantSource run() {
    syntax::Insertions woven;
    count_steps(tree_.root(), {}, woven);
    std::map<Node, std::vector<Copy>> copies;
    for (std::size_t index = 0; index < edits_.size(); ++index) {
      const auto points = points_of(tree_, edits_[index]).value();
      for (const auto& [point, changes] : points) {
        if (point) copies[point].push_back({index, copy_of(point, changes)});
        for (const Change& added : point ? std::vector<Change>() : changes)
          woven.replace(
              added.from, added.to,
              blamed(";if (" + is_chosen(index) + ") { " + added.replacement + "\n}", {index}));
      }
    }
    for (const auto& [point, own] : copies) add_point(point, own, woven);
    return with_lines(woven.applied_to(tree_.text));
  }

 private:
  struct Copy {
    std::size_t index = 0;
    std::string text;
  };
  // They stand round a piece of woven text, and never reach the compiler.
  static constexpr char blame_starts = '\1', blame_ends = '\2';

  [[nodiscard]] std::string is_chosen(std::size_t index) const {
    return call_of(tree_, "chosen() == ") + std::to_string(index + 1);
  }

  std::string blamed(const std::string& text, std::vector<std::size_t> indices) {
    blames_.push_back(std::move(indices));
    return "\n" + (blame_starts + std::to_string(blames_.size() - 1)) + " " + text + blame_ends +
           "\n";
  }

  // Each round of a loop and each call is a step, so that an edit that never ends is soon stopped.
  void count_steps(Node whole, const std::vector<Change>& changes, syntax::Insertions& into) const {
    for (const Node body : bodies_) {
      const auto disturbs = [&](const Change& change) {
        return change.from < body.to() && body.from() < change.to &&
               (change.from <= body.from() || change.to >= body.to());
      };
      if (whole.holds(body) && whole != body && std::ranges::none_of(changes, disturbs))
        into.wrap(body, "{ " + call_of(tree_, "step(0, 0); "), "\n}");
    }
  }

  [[nodiscard]] std::string copy_of(Node point, const std::vector<Change>& changes) const {
    syntax::Insertions edited;
    count_steps(point, changes, edited);
    for (const Change& change : changes) edited.replace(change.from, change.to, change.replacement);
    return edited.applied_to(tree_.text, point.from(), point.to());
  }

  // The quick test of the range comes first, and the code as it was comes last.
  void add_point(Node point, const std::vector<Copy>& copies, syntax::Insertions& woven) {
    const bool is_value = !point.is(Role::block) && !is_statement(tree_, point);
    const bool is_truth = is_value && !is_first_value(tree_, point);
    const std::string open = !is_value ? "{ " : is_truth ? "!!(" : "(";
    const std::string close = is_value ? "\n)" : "\n}";
    std::vector<std::size_t> all;
    std::string any;
    std::string choices;
    for (const auto& [index, text] : copies) {
      all.push_back(index);
      any += (any.empty() ? "" : " || ") + is_chosen(index);
      const std::string test = &index == &copies.back().index ? ""
                               : is_value                     ? is_chosen(index) + " ? "
                                                              : "if (" + is_chosen(index) + ") ";
      choices += blamed(syntax::concat({test, open, text, close,
                                        test.empty() ? ""
                                        : is_value   ? " :"
                                                     : " else"}),
                        {index});
    }
    const std::string guard = call_of(tree_, "step(") + std::to_string(all.front() + 1) + ", " +
                              std::to_string(all.back() + 1) + ") && (" + any + ")";
    woven.wrap(point,
               (is_value ? "(" : "{") +
                   blamed(is_value ? guard + " ? (" : "if (" + guard + ") {", all) + choices +
                   blamed((is_value ? ") : " : "} else ") + open, all),
               close + (is_value ? ")" : "}"));
  }

  [[nodiscard]] VariantSource with_lines(std::string_view woven) const {
    VariantSource source;
    const std::vector<std::size_t>* blame = nullptr;
    int line = 1;
    for (std::string_view row : check::lines_of(woven)) {
      if (row.starts_with(blame_starts)) {
        row.remove_prefix(1);
        blame = &blames_.at(parse_number<std::size_t>(check::take_token(row)).value());
      }
      for (const std::size_t index : blame != nullptr ? *blame : std::vector<std::size_t>())
        source.edits_by_line.emplace(line, index);
      if (row.ends_with(blame_ends)) {
        row.remove_suffix(1);
        blame = nullptr;
      }
      source.text.append(row).append("\n");
      ++line;
    }
    source.text = with_runtime(tree_, source.text);
    return source;
  }

  const Tree& tree_;
  const std::vector<Edit>& edits_;
  Nodes bodies_;
  std::vector<std::vector<std::size_t>> blames_;
};

}  // namespace

std::optional<std::size_t> shared_size(const Tree& tree, const Edit& edit) {
  constexpr std::size_t guard_size = 40;
  if (tree.dialect == Dialect::python) return 0;
  const auto points = points_of(tree, edit);
  if (!points) return {};
  std::size_t size = 0;
  for (const auto& [point, changes] : *points)
    size += guard_size + std::ranges::count_if(point.text(), [](char c) { return c > ' '; });
  return size;
}

VariantSource with_variants(const Tree& tree, const std::vector<Edit>& edits) {
  return tree.dialect == Dialect::python ? VariantSource{python_with(tree, edits, false)}
                                         : Weaver(tree, edits).run();
}

std::string with_traced_lines(const Tree& tree, const std::set<int>& left_out) {
  if (tree.dialect == Dialect::python) return python_with(tree, {}, true);
  syntax::Insertions marks;
  for (const Node statement : statements_in(tree, tree.root())) {
    const bool bare = is_bare(tree, statement);
    if (!left_out.contains(statement.line()))
      marks.wrap(
          statement,
          (bare ? "{ " : "") + call_of(tree, "ran(") + std::to_string(statement.line()) + "); ",
          bare ? " }" : "");
  }
  return with_runtime(tree, marks.applied_to(tree.text));
}

std::string with_edit(const Tree& tree, const Edit& edit) {
  syntax::Insertions edited;
  for (const Change& change : edit.changes)
    edited.replace(change.from, change.to, change.replacement);
  return edited.applied_to(tree.text);
}

}  // namespace myosu::edits
