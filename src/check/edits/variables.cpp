#include "check/edits/variables.hpp"

#include <set>

namespace myosu::edits {
namespace {

bool is_declared_outside(Node name, Node function) {
  return std::ranges::any_of(function.all(Role::name), [&](Node other) {
    return other.text() == name.text() && other.parent().is("global_statement nonlocal_statement");
  });
}

void learn_from_use(Node use, Variable& variable) {
  int subscripts = 0;
  for (; use.parent().is(Role::subscript) && base_of(use.parent()) == use; use = use.parent())
    ++subscripts;
  variable.dimensions = std::max(variable.dimensions, subscripts);
  const bool iterated = use.stands_in(
      "for_statement.right for_in_clause.right for_in_statement.right for_range_loop.right "
      "enhanced_for_statement.value");
  if (subscripts == 0 &&
      (iterated || syntax::among(use.field(), "object function") || use.parent().is(Role::member) ||
       calls(call_taking(use), "len sum sorted heappush heappop strlen")))
    variable.is_object = true;
}

}  // namespace

bool Variable::is_parameter() const {
  return declaration.is(Role::parameters) || declaration.is(Role::lambda) ||
         declaration.parent().is(Role::parameters);
}

bool Variable::is_constant() const {
  const std::string_view head =
      declaration.text().substr(0, declarator.from() - declaration.from());
  return check::contains(head, "const") || check::contains(head, "final ");
}

Node Variable::initial() const {
  if (declaration.is(Role::assignment))
    return declarator == name ? declaration.child("right") : Node();
  return name.parent().is("array_pattern object_pattern structured_binding_declarator")
             ? Node()
             : declarator.child("value");
}

Variables::Variables(const Tree& tree) : tree_(tree) {
  const Nodes names = tree.all(Role::name);
  for (const Node name : names) declare(name);
  for (const Node name : tree.all(Role::member_name)) declare(name);
  for (const Node name : names) {
    if (by_node_.contains(name)) continue;
    const Variable* found = visible(name.text(), name);
    for (auto [entry, end] = by_name_.equal_range(name.text()); entry != end; ++entry) {
      if (entry->second != found) continue;
      by_node_[name] = found;
      entry->second->uses.push_back(name);
      learn_from_use(name, *entry->second);
    }
  }
}

void Variables::declare(Node name) {
  Node declarator = name;
  bool is_function = false;
  while (declarator.parent().is(tree_.grammar.patterns) &&
         !syntax::among(declarator.field(), "value size right type parameters")) {
    declarator = declarator.parent();
    is_function = is_function || declarator.is("function_declarator");
  }
  // Inside a function, the parser takes `vector<int> v(n);` for the declaration of another.
  if (!declarator.stands_in(tree_.grammar.binding_places) ||
      (is_function && !name.around({Role::block})))
    return;
  Variable variable{name, declarator, declarator.parent()};
  variable.scope = variable.is_parameter() || tree_.grammar.indented
                       ? name.around({Role::function, Role::lambda, Role::comprehension})
                       : name.around({Role::block, Role::loop, Role::type_definition});
  if (variable.is_parameter() && !variable.scope) return;
  if (!variable.scope) variable.scope = tree_.root();
  if (const Variable* known = tree_.grammar.indented ? visible(name.text(), name) : nullptr;
      known != nullptr && known->scope == variable.scope)
    return;
  if (tree_.grammar.indented && variable.scope.is(Role::function) &&
      is_declared_outside(name, variable.scope))
    return;
  variable.dimensions = static_cast<int>(declarator.all(Role::dimension).size());
  variable.is_object =
      variable.initial().is(Role::collection) && variable.dimensions == 0 && !tree_.grammar.typed;
  by_node_[name] = &all_.emplace_back(std::move(variable));
  by_name_.emplace(name.text(), &all_.back());
}

const Variable* Variables::visible(std::string_view name, Node place) const {
  const Variable* innermost = nullptr;
  for (auto [entry, end] = by_name_.equal_range(name); entry != end; ++entry) {
    const Variable& own = *entry->second;
    const bool anywhere =
        tree_.grammar.indented || own.scope.is(Role::type_definition) || own.scope == tree_.root();
    if (own.scope.holds(place) && (anywhere || own.name < place) &&
        (innermost == nullptr || innermost->scope < own.scope))
      innermost = &own;
  }
  return innermost;
}

const Variable* Variables::named(Node name) const {
  const auto found = by_node_.find(name);
  return found == by_node_.end() ? nullptr : found->second;
}

std::vector<const Variable*> Variables::rivals_of(Node name) const {
  const Variable* own = named(name);
  const auto family_of = [](const Variable& variable) {
    const std::string_view type = variable.type().text();
    return syntax::among(type, "int long ll short size_t auto var") || type.starts_with("long") ||
                   type.starts_with("unsigned")
               ? ""
               : type;
  };
  std::multimap<std::size_t, const Variable*> by_distance;
  for (const Variable& other : all_) {
    if (own == nullptr || &other == own || !other.scope.holds(name) || other.uses.empty() ||
        other.is_plain() != own->is_plain() || other.dimensions != own->dimensions ||
        family_of(other) != family_of(*own) || visible(other.name.text(), name) != &other)
      continue;
    const bool is_global = other.scope == tree_.root() && name.around({Role::function});
    if (other.declarator.to() > name.from() &&
        !(tree_.grammar.indented && (is_global || other.scope.is(Role::comprehension))))
      continue;
    const auto distance = [&](Node use) {
      return std::max(use.from(), name.from()) - std::min(use.from(), name.from());
    };
    by_distance.emplace(
        std::min(distance(other.name), distance(std::ranges::min(other.uses, {}, distance))),
        &other);
  }
  const std::size_t most = own != nullptr && own->is_plain() ? 6 : 3;
  std::vector<const Variable*> rivals;
  for (const auto& [distance, rival] : by_distance) {
    if (rivals.size() < most) rivals.push_back(rival);
  }
  return rivals;
}

std::vector<check::Strings> fields_by_type(const Tree& tree, const Variables& variables) {
  std::map<Node, std::set<std::string>> by_type;
  for (const Variable& field : variables.all()) {
    if (field.scope.is(Role::type_definition) && !field.declaration.text().starts_with("static"))
      by_type[field.scope].insert(field.name.str());
  }
  for (const Node record : tree.all(Role::type_definition)) {
    for (const Node field : parameters_of(record))
      by_type[record].insert(field.child("name").str());
  }
  for (const Node member : tree.grammar.typed ? Nodes() : tree.all(Role::member)) {
    if (member.field() != "function" && variables.named(root_of(member)) != nullptr &&
        !member.part(-1).reads("length size"))
      by_type[Node()].insert(member.part(-1).str());
  }
  std::vector<check::Strings> lists;
  lists.reserve(by_type.size() + 2);
  for (const auto& [type, names] : by_type) lists.emplace_back(names.begin(), names.end());
  lists.insert(lists.end(), {check::Strings{"first", "second"}, check::Strings{"x", "y"}});
  return lists;
}

bool is_target(Node node) {
  while ((node.parent().is(Role::subscript) || node.parent().is(Role::member)) &&
         base_of(node.parent()) == node)
    node = node.parent();
  const Node parent = node.parent();
  Node stream = parent;
  while (applies(stream, ">>")) stream = stream.part(0);
  return (parent.is(Role::assignment) && node.field() == "left") || parent.is(Role::update) ||
         parent.is("pattern_list tuple_pattern") ||
         (parent.is(Role::unary) && applies(parent, "&")) ||
         (applies(parent, ">>") && stream.text().ends_with("cin"));
}

Node call_above(Node use) {
  return use.parent().is(Role::call) ? use.parent() : use.parent().parent();
}

bool is_changed(Node use) {
  while (use.parent().is(Role::subscript) && base_of(use.parent()) == use) use = use.parent();
  const Node call = call_above(use);
  return (is_target(use) && !applies(use.parent(), "& >>")) ||
         (calls(call, adders) && (receiver_of(call) == use || calls(call, "heappush")));
}

}  // namespace myosu::edits
