// The part of a format file above `where`.
#include <tuple>
#include <utility>

#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

class LayoutParser {
 public:
  LayoutParser(std::span<Line> lines, const std::set<std::string>& strings, Format& format)
      : lines_(lines), strings_(strings), format_(format) {}

  void run() {
    if (lines_[0].sees("solution") && lines_[0].sees("(", 1)) {
      arguments(lines_[0]);
      if (lines_.size() > 1) lines_[1].fail(text::after_solution);
    } else if (lines_[0].sees("new") && lines_[0].sees("(", 2)) {
      design();
    } else {
      block(0, lines_[0].indent);
      if (next_ < lines_.size()) lines_[next_].fail(text::bad_indent);
    }
    if (format_.variables.empty()) lines_[0].fail(text::no_names);
  }

 private:
  using Kind = Variable::Kind;
  static constexpr std::size_t most_alternatives = 64;

  int declare(const std::string& name, Kind kind, int scope, const Line& line) {
    const int id = static_cast<int>(format_.variables.size());
    std::vector<int>& slots = format_.scopes[scope].variables;
    Variable variable{name, kind, line.number, scope, static_cast<int>(slots.size())};
    if (choice_ != none && format_.variables[choice_].scope == scope) {
      variable.choice = choice_;
      variable.alternatives = alternative_;
    }
    for (int outer = scope; outer != none; outer = format_.scopes[outer].parent) {
      format_.scopes[outer].last = id;
      if (variable.range == none && format_.scopes[outer].block) variable.range = outer;
    }
    slots.push_back(id);
    format_.variables.push_back(std::move(variable));
    return id;
  }

  int open_scope(int owner, std::optional<Expression> count) {
    const int id = static_cast<int>(format_.scopes.size());
    format_.scopes.push_back(
        {.parent = format_.variables[owner].scope, .owner = owner, .count = std::move(count)});
    format_.variables[owner].inner = id;
    format_.variables[owner].bounds.low = 0;
    return id;
  }

  // A name may stand on several lines of one `either`, and an argument after a list that it counts.
  int value(const std::string& name, int scope, const Line& line) {
    if (const int id = format_.named(name); id != none) {
      Variable& again = format_.variables[id];
      if (again.scope != scope || (!again.hidden && (choice_ == none || again.choice != choice_ ||
                                                     (again.alternatives & alternative_) != 0)))
        line.fail(say(text::name_twice, name, again.line));
      again.alternatives |= alternative_;
      again.hidden = false;
      return id;
    }
    if (!strings_.contains(name)) return declare(name, Kind::number, scope, line);
    const int text = declare(name, Kind::text, scope, line);
    declare("", Kind::letter, open_scope(text, {}), line);
    return text;
  }

  Expression count(Line& line, int scope) {
    Amount amount = parse_amount(line, format_);
    amount.expression.bind_rows(scope);
    amount.expression.each([&](const Expression& part) {
      if (part.op == Expression::Op::total || (part.op == Expression::Op::row && scope == 0) ||
          (part.op == Expression::Op::variable &&
           !format_.within(scope, format_.variables[part.id].scope)))
        line.fail(text::bad_count);
    });
    if (amount.places > 0) line.fail(text::bad_count);
    return amount.expression;
  }

  // In `solution()`, a length needs no argument of its own. With a subscript, each row has one.
  void declare_lengths(const Line& line, bool per_row, int scope) {
    for (std::size_t i = 0; line.sees("[", i) && line.sees("]", i + 2); i += 3) {
      const Token& token = line.peek(i + 1);
      const std::string name = without_subscript(token.text);
      if (token.kind == Token::Kind::name && (per_row ? i == 0 : name == token.text))
        length(name, scope, line);
    }
  }

  // Several methods of a design may each have a length of this name.
  int length(const std::string& name, int scope, const Line& line) {
    if (format_.named(name) == none)
      format_.variables[declare(name, Kind::number, scope, line)].hidden = true;
    Variable& variable = format_.variables[format_.named(name)];
    if (variable.hidden && variable.choice != none) variable.alternatives |= alternative_;
    return format_.named(name);
  }

  // The `w` of `maps[h] of w`, whose strings all have that length.
  int declare_width(const Line& line) {
    if (!line.sees("[") || !line.sees("]", 2) || !line.sees("of", 3) ||
        line.peek(4).kind != Token::Kind::name)
      return none;
    return length(line.peek(4).text, call_scope_, line);
  }

  // A name with its brackets. All but the last of them are lines.
  Item named_item(Line& line, int scope) {
    if (line.peek().kind != Token::Kind::name) line.fail_expecting(text::a_name);
    const std::string name = without_subscript(line.take().text);
    if (format_.arguments) declare_lengths(line, false, call_scope_);
    const int width = format_.arguments ? declare_width(line) : none;
    const int first = static_cast<int>(format_.scopes.size());
    int inner = scope;
    while (line.sees("[")) {
      if (format_.arguments) declare_lengths(line, true, inner);
      line.take();
      Expression rows = count(line, inner);
      line.expect("]");
      const int owner = declare("", Kind::rows, inner, line);
      if (inner != scope) add(inner, {Item::Kind::variable, owner});
      if (inner == first && !format_.arguments) add(inner, {Item::Kind::line_end});
      if (inner > first && !format_.arguments) line.fail(text::three_brackets);
      inner = open_scope(owner, std::move(rows));
    }
    if (format_.arguments && line.take("<")) {
      const bool single = inner == scope;
      if (single) inner = open_scope(declare("", Kind::rows, scope, line), Expression::constant(1));
      string_parts(line, inner, single ? none : first);
      return {Item::Kind::variable, format_.scopes[first].owner};
    }
    if (inner == scope) return {Item::Kind::variable, value(name, scope, line)};
    const std::size_t before = format_.variables.size();
    if (format_.arguments && line.take("(")) {
      format_.scopes[inner].tuple = true;
      argument_list(line, inner);
    } else {
      add(inner, {Item::Kind::variable, value(name, inner, line)});
      if (format_.arguments) tree_shape(line, inner);
    }
    if (width != none) {
      const int text = format_.named(name);
      if (text == none || format_.variables[text].kind != Kind::text)
        line.fail(say(text::wrong_kind, name));
      line.at += 2;
      add_condition(
          format_,
          {Expression::of(text), Condition::Relation::equal, Expression::of(width), {line.number}});
    }
    for (std::size_t id = before; id < format_.variables.size(); ++id) {
      if (format_.variables[id].scope == inner) format_.variables[id].range = first;
    }
    return {Item::Kind::variable, format_.scopes[first].owner};
  }

  // As in `root[n] tree`.
  void tree_shape(Line& line, int scope) {
    constexpr Wide deepest = 10'000'000;
    const bool complete = line.take("complete");
    if (!complete && !line.sees("tree")) return;
    line.expect("tree");
    if (const Variable& values = format_.variables[format_.scopes[scope].variables[0]];
        values.kind != Kind::number)
      line.fail(say(text::wrong_kind, values.name));
    format_.scopes[scope].tree = complete ? Scope::Tree::complete : Scope::Tree::any;
    if (!complete) format_.variables[declare("", Kind::number, scope, line)].bounds = {0, deepest};
  }

  void add(int scope, Item item) { format_.scopes[scope].items.push_back(std::move(item)); }

  // As in `<H":"M id>`. `range` is none for a string that is in no list.
  void string_parts(Line& line, int scope, int range) {
    format_.scopes[scope].spelt = true;
    format_.scopes[scope].single = range == none;
    while (!line.take(">")) {
      if (line.ended()) line.fail(say(text::not_closed, ">"));
      const Token token = line.take();
      Item item{.kind = Item::Kind::literal, .text = token.text, .glued = !token.after_space};
      if (token.kind == Token::Kind::name) {
        item = {Item::Kind::variable, value(token.text, scope, line), "", item.glued};
        format_.variables[item.variable].range = range;
      }
      add(scope, std::move(item));
    }
    if (format_.scopes[scope].variables.empty()) line.fail(text::no_names);
  }

  void argument_list(Line& line, int scope) {
    do {
      add(scope, named_item(line, scope));
    } while (line.take(","));
    line.expect(")");
  }

  void arguments(Line& line) {
    format_.arguments = true;
    line.at += 2;
    argument_list(line, 0);
    line.expect_end();
  }

  // As in `put(key, value)`. Returns the name.
  std::string method(Line& line, int scope) {
    if (line.peek().kind != Token::Kind::name) line.fail_expecting(text::a_name);
    std::string name = line.take().text;
    line.expect("(");
    if (!line.take(")")) argument_list(line, scope);
    line.expect_end();
    return name;
  }

  // `new Tally(n)`, `Q times:`, and a line for each method.
  void design() {
    format_.arguments = true;
    lines_[0].take();
    format_.design = method(lines_[0], 0);
    if (lines_.size() < 3) lines_.back().fail(text::calls_follow);
    Line& heading = lines_[1];
    if (heading.peek().kind == Token::Kind::name && heading.sees("times", 1))
      length(heading.peek().text, 0, heading);
    if (!heading.has("times")) heading.fail(text::calls_follow);
    Expression rounds = count(heading, 0);
    heading.expect("times");
    heading.expect(":");
    heading.expect_end();
    const int owner = declare("", Kind::rows, 0, heading);
    add(0, {Item::Kind::variable, owner});
    call_scope_ = open_scope(owner, std::move(rounds));
    format_.scopes[call_scope_].block = true;
    Item methods{Item::Kind::either, declare("", Kind::choice, call_scope_, heading)};
    choice_ = methods.variable;
    for (Line& line : lines_.subspan(2)) {
      if (methods.alternatives.size() == most_alternatives) line.fail(text::bad_alternative);
      alternative_ = std::uint64_t{1} << methods.alternatives.size();
      const Item name{.kind = Item::Kind::literal, .text = method(line, call_scope_)};
      std::vector<Item>& items = format_.scopes[call_scope_].items;
      items.insert(items.begin(), name);
      methods.alternatives.push_back(std::exchange(items, {}));
    }
    format_.variables[choice_].bounds = {0, std::ssize(methods.alternatives) - 1};
    add(call_scope_, std::move(methods));
  }

  std::vector<Item> plain_line(Line& line, int scope) {
    std::vector<Item> items;
    if (line.has("<=") || line.has("<") || line.has(">=")) line.fail(text::no_where);
    while (!line.ended()) {
      const Token token = line.peek();
      const bool literal = token.kind == Token::Kind::string || token.kind == Token::Kind::number;
      items.push_back(literal ? Item{.kind = Item::Kind::literal, .text = line.take().text}
                              : named_item(line, scope));
      items.back().glued = !token.after_space;
      const int inner = literal ? none : format_.variables[items.back().variable].inner;
      if (inner == none || format_.scopes[inner].items.size() < 2) continue;
      if (items.size() > 1 || !line.ended()) line.fail(text::grid_alone);
      return items;
    }
    items.push_back({Item::Kind::line_end});
    return items;
  }

  int inner_indent(const Line& heading) const {
    if (next_ == lines_.size() || lines_[next_].indent <= heading.indent)
      heading.fail(text::empty_block);
    return lines_[next_].indent;
  }

  [[nodiscard]] bool is_or(std::size_t at, int indent) const {
    return at < lines_.size() && lines_[at].indent == indent && lines_[at].sees("or") &&
           lines_[at].sees(":", 1) && lines_[at].tokens.size() == 3;
  }

  // Each line is a choice, unless `or:` follows, which makes each block one.
  void either(const Line& heading, int scope) {
    if (choice_ != none && format_.variables[choice_].scope == scope)
      heading.fail(text::bad_alternative);
    Item item{Item::Kind::either, declare("", Kind::choice, scope, heading)};
    const auto outer = std::pair(std::exchange(choice_, item.variable), alternative_);
    const auto start_choice = [&](const Line& line) {
      if (item.alternatives.size() == most_alternatives) line.fail(text::bad_alternative);
      alternative_ = std::uint64_t{1} << item.alternatives.size();
    };
    std::size_t end = next_;
    while (end < lines_.size() && lines_[end].indent > heading.indent) ++end;
    if (is_or(end, heading.indent)) {
      for (const Line* line = &heading; line != nullptr;
           line = is_or(next_, heading.indent) ? &lines_[next_++] : nullptr) {
        start_choice(*line);
        std::vector<Item> before = std::exchange(format_.scopes[scope].items, {});
        block(scope, inner_indent(*line));
        item.alternatives.push_back(std::exchange(format_.scopes[scope].items, std::move(before)));
      }
    } else {
      for (const int indent = inner_indent(heading);
           next_ < lines_.size() && lines_[next_].indent == indent;) {
        Line& line = lines_[next_++];
        if (line.has(":")) line.fail(text::bad_alternative);
        start_choice(line);
        item.alternatives.push_back(plain_line(line, scope));
      }
    }
    std::tie(choice_, alternative_) = outer;
    format_.variables[item.variable].bounds = {0, std::ssize(item.alternatives) - 1};
    add(scope, std::move(item));
  }

  void repeat(Line& line, int scope) {
    std::optional<Expression> rounds;
    std::optional<std::string> closing;
    std::string name;
    if (line.take("until")) {
      if (line.peek().kind != Token::Kind::string && !line.sees("end"))
        line.fail_expecting(text::a_closing);
      closing = line.take("end") ? "" : line.take().text;
      if (line.take(",")) {
        if (line.peek().kind != Token::Kind::name) line.fail_expecting(text::a_name);
        name = line.take().text;
        if (format_.named(name) != none) line.fail(say(text::name_twice, name, line.number));
        line.expect("times");
      }
    } else {
      if (!line.has("times")) line.fail(text::bad_heading);
      rounds = count(line, scope);
      line.expect("times");
    }
    line.expect(":");
    line.expect_end();
    const int owner = declare(name, Kind::rows, scope, line);
    const int inner = open_scope(owner, std::move(rounds));
    format_.scopes[inner].block = true;
    format_.scopes[inner].closing = closing;
    if (closing) format_.variables[owner].bounds.low = 1;
    add(scope, {Item::Kind::variable, owner});
    block(inner, inner_indent(line));
    if (format_.scopes[inner].variables.empty()) line.fail(text::no_names);
    if (closing == "" && next_ < lines_.size()) lines_[next_].fail(text::after_end);
  }

  void block(int scope, int indent) {
    while (next_ < lines_.size() && lines_[next_].indent >= indent) {
      Line& line = lines_[next_++];
      if (line.indent > indent) line.fail(text::bad_indent);
      if (line.sees("either") && line.sees(":", 1) && line.tokens.size() == 3) {
        either(line, scope);
      } else if (line.has(":") || line.sees("until") ||
                 line.sees("times", line.tokens.size() - 2)) {
        repeat(line, scope);
      } else {
        for (Item& item : plain_line(line, scope)) add(scope, std::move(item));
      }
    }
  }

  std::span<Line> lines_;
  const std::set<std::string>& strings_;
  Format& format_;
  std::size_t next_ = 0;
  int call_scope_ = 0;  // where the lengths of lists in arguments belong
  int choice_ = none;
  std::uint64_t alternative_ = 0;
};

}  // namespace

void parse_layout(std::span<Line> lines, const std::set<std::string>& strings, Format& format) {
  LayoutParser(lines, strings, format).run();
}

}  // namespace myosu::format
