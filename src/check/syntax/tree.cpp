#include "check/syntax/tree.hpp"

#include <map>
#include <set>

namespace myosu::syntax {
namespace {

// Each byte keeps its place, so offsets hold in any encoding. A name in Hangul stays a name.
std::string as_ascii(std::string text) {
  check::replace_all(text, "\u00A0", "  ");
  std::ranges::replace_if(
      text, [](char c) { return c == 0 || static_cast<unsigned char>(c) > 127; }, '_');
  return text;
}

bool starts_word(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  return std::isalpha(first) != 0 || first == '_' || first == '$' || first > 127;
}

// Python's docstrings are read by nobody.
bool is_docstring(Node node) {
  return node.is(Role::string) && node.parent().is(Role::simple) &&
         (node.text().ends_with(R"(""")") || node.text().ends_with("'''"));
}

}  // namespace

const ParsedNode& Node::parsed() const {
  static constexpr ParsedNode none;
  return tree_ != nullptr ? tree_->nodes_[index_].parsed : none;
}

Role Node::role() const { return tree_ != nullptr ? tree_->nodes_[index_].role : Role::other; }
int Node::end() const { return tree_ != nullptr ? tree_->nodes_[index_].end : index_; }
bool Node::is_broken() const { return tree_ != nullptr && tree_->nodes_[index_].broken; }
int Node::line() const { return tree_ != nullptr ? tree_->line_at(from()) : 0; }
int Node::last_line() const {
  return tree_ != nullptr ? tree_->line_at(std::max(to(), from() + 1) - 1) : 0;
}

std::string_view Node::text() const {
  return tree_ != nullptr ? std::string_view(tree_->text).substr(from(), to() - from()) : "";
}

bool Node::stands_in(std::string_view places) const {
  return among(std::string(parent().type()).append(".").append(field()), places);
}

Nodes Node::children(bool named) const {
  Nodes found;
  for (Node one(tree_, index_ + 1); one.index_ < end(); one.index_ = one.end()) {
    if (one.parsed().named == named && !one.is(Role::comment)) found.push_back(one);
  }
  return found;
}

Nodes Node::parts() const { return children(true); }
Nodes Node::signs() const { return children(false); }

Node Node::part(int nth) const {
  const Nodes all = parts();
  if (nth < 0) nth += static_cast<int>(all.size());
  return nth >= 0 && nth < std::ssize(all) ? all[nth] : Node();
}

Node Node::child(std::string_view field) const {
  for (Node one(tree_, index_ + 1); one.index_ < end(); one.index_ = one.end()) {
    if (one.field() == field) return one;
  }
  return {};
}

Node Node::around(std::initializer_list<Role> roles) const {
  Node above = parent();
  while (above && std::ranges::count(roles, above.role()) == 0) above = above.parent();
  return above;
}

Nodes Node::all(Role wanted) const {
  Nodes found;
  for (Node one = *this; one.index_ < end(); ++one.index_) {
    if (one.is(wanted)) found.push_back(one);
  }
  return found;
}

Tree::Tree(Dialect dialect, std::string source)
    : dialect(dialect), grammar(grammar_of(dialect)), text(std::move(source)) {
  for (std::size_t at = 0; (at = text.find('\n', at)) != text.npos;) line_starts_.push_back(++at);
  std::string ascii = as_ascii(text);
  read(ascii);
  if (disguise_loop_macros(ascii)) {
    read(ascii);
    for (const Node branch : all(Role::branch)) {
      if (ascii.compare(branch.from(), 3, text, branch.from(), 3) != 0)
        nodes_[branch.index_].role = Role::loop;
    }
  }
  add_tokens(*this, 0, text);
}

void Tree::read(const std::string& ascii) {
  std::map<std::string_view, Role> roles{{"ERROR", Role::error}};
  for (const auto& [role, types] : grammar.roles) {
    for (const std::string_view type : check::tokens_of(types)) roles[type] = role;
  }
  nodes_.clear();
  for (const ParsedNode& parsed : parse(dialect, ascii)) {
    const auto known = parsed.named ? roles.find(parsed.type) : roles.end();
    const Role role = known != roles.end() ? known->second : Role::other;
    nodes_.push_back(
        {parsed, role, static_cast<int>(nodes_.size()) + 1, parsed.missing || role == Role::error});
  }
  for (int i = static_cast<int>(nodes_.size()) - 1; i > 0; --i) {
    Entry& own = nodes_[i];
    Entry& parent = nodes_[own.parsed.parent];
    parent.end = std::max(parent.end, own.end);
    parent.broken = parent.broken || own.broken;
    if (own.role == Role::name && Node(this, i).stands_in(grammar.member_places))
      own.role = Role::member_name;
  }
}

// The parser expands no macros. It can read `rep(i, n) x++;` if it is shown `if (i, n) x++;`.
bool Tree::disguise_loop_macros(std::string& ascii) const {
  std::set<std::string_view> loops;
  for (const Node macro : all(Role::macro)) {
    std::string_view body = macro.child("value").text();
    body.remove_prefix(std::min(body.find_first_not_of(" \t\\\r\n"), body.size()));
    if (macro.child("parameters") && among(body.substr(0, body.find_first_of(" (")), "for while") &&
        check::trimmed_lines(std::string(body.substr(0, body.find("//")))).ends_with(')'))
      loops.insert(macro.child("name").text());
  }
  bool changed = false;
  for (Node one = root(); !loops.empty() && one.index_ < root().end(); ++one.index_) {
    const std::string_view name = one.text();
    if (one.end() > one.index_ + 1 || name.size() < 2 || !loops.contains(name) ||
        one.parent().is(Role::macro))
      continue;
    ascii.replace(one.from(), name.size(), "if" + std::string(name.size() - 2, ' '));
    changed = true;
  }
  return changed;
}

// `part` is the piece of this text that `from` has after `skipped` bytes.
void Tree::add_tokens(const Tree& from, std::size_t skipped, std::string_view part) {
  constexpr std::string_view opening = "void f() { ";
  for (Node one = from.root(); one.index_ < from.root().end();) {
    const bool whole = one.is(Role::string) || one.is(Role::comment) || one.end() == one.index_ + 1;
    if (whole && one.from() >= skipped && one.from() - skipped < part.size() &&
        one.to() > one.from()) {
      std::string_view own = part.substr(one.from() - skipped, one.to() - one.from());
      if (one.is(Role::comment) || is_docstring(one)) {
        comments_.push_back(own);
      } else if (one.is("preproc_arg") && &from == this) {
        add_tokens(Tree(dialect, std::string(opening).append(own).append("\n;}")), opening.size(),
                   own);
      } else if (one.is(Role::string) || one.is(Role::number)) {
        tokens_.push_back({one.role(), own});
      } else if (!check::is_blank(own)) {
        // The name of a loop macro is longer than the `if` that stood for it.
        if (one.parent().is(Role::loop) && one.is("if")) {
          const std::string_view rest = part.substr(one.from() - skipped);
          own = rest.substr(0, rest.find_first_of(" \t("));
        }
        tokens_.push_back({starts_word(own) ? Role::name : Role::other, own});
      }
    }
    one.index_ = whole ? one.end() : one.index_ + 1;
  }
}

int Tree::line_at(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::string_view Tree::line_text(int line) const {
  std::string_view rest = std::string_view(text).substr(line_start(line));
  rest = rest.substr(0, rest.find('\n'));
  return rest.ends_with('\r') ? rest.substr(0, rest.size() - 1) : rest;
}

}  // namespace myosu::syntax
