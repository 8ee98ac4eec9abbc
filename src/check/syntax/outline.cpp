#include "check/syntax/outline.hpp"

#include <tuple>

#include "check/syntax/parts.hpp"

namespace myosu::syntax {
namespace {

Type type_of(Node declaration) {
  Type type{declaration.child("type").str()};
  for (Node inner = declaration.child("declarator");
       inner.is("pointer_declarator array_declarator"); inner = inner.child("declarator"))
    ++type.depth;
  return type;
}

bool is_public(const Tree& tree, Node function, std::string_view name) {
  if (tree.dialect == Dialect::python) return !name.starts_with('_');
  if (tree.dialect == Dialect::javascript) return name != "constructor";
  if (const Node modifiers = function.part(0); modifiers.is("modifiers"))
    return std::ranges::none_of(modifiers.signs(), [](Node word) { return word.reads("private"); });
  const Node owner = function.around({Role::type_definition});
  bool open = !owner.is("class_specifier");
  for (const Node member : body_of(owner).parts()) {
    if (member < function && member.is("access_specifier")) open = member.reads("public");
  }
  return open;
}

void count_arguments(const Tree& tree, Node node, Function& function) {
  const Nodes parameters = parameters_of(node);
  const bool takes_self = tree.dialect == Dialect::python && !function.owner.empty() &&
                          !parameters.empty() && !node.parent().text().starts_with("@staticmethod");
  function.most_arguments = 0;
  for (const Node parameter : std::span(parameters).subspan(takes_self ? 1 : 0)) {
    const Node untyped = parameter.is("typed_parameter") ? parameter.part(0) : parameter;
    if (untyped.is(tree.grammar.rest_parameters)) function.most_arguments = SIZE_MAX;
    if (untyped.is(tree.grammar.rest_parameters) ||
        untyped.is("keyword_separator dictionary_splat_pattern"))
      break;
    ++function.most_arguments;
    function.least_arguments += parameter.is(tree.grammar.optional_parameters) ? 0 : 1;
    function.parameters.push_back(type_of(parameter));
  }
}

Function function_at(const Tree& tree, Node node, Node name) {
  // As in `int Solution::twice(int n) {`.
  const Node scope = name.parent().child("scope");
  Function function{scope ? scope.str() : node.around({Role::type_definition}).child("name").str(),
                    name.str()};
  function.is_public = is_public(tree, node, function.name);
  function.is_async =
      std::ranges::any_of(node.signs(), [](Node word) { return word.reads("async"); });
  function.result = type_of(node);
  count_arguments(tree, node, function);
  for (const Node call : body_of(node).all(Role::call))
    function.callees.push_back(callee_of(call).str());
  for (const Node member : body_of(node).all(Role::member_name))
    function.callees.push_back(member.str());
  return function;
}

// A script may give that name to any value, or import it.
bool binds_solution(Node name) {
  return name.reads("solution") && !name.around({Role::function, Role::lambda}) &&
         (name.stands_in("assignment.left assignment_expression.left variable_declarator.name "
                         "aliased_import.alias") ||
          name.parent().stands_in("import_from_statement.name"));
}

}  // namespace

std::vector<Function> functions_in(const Tree& tree) {
  Nodes nodes = tree.all(Role::function);
  if (!tree.grammar.typed) std::ranges::copy(tree.all(Role::lambda), std::back_inserter(nodes));
  std::ranges::sort(nodes);
  std::vector<Function> functions;
  for (const Node node : nodes) {
    if (const Node name = name_of(node);
        name && body_of(node) &&
        !node.around({Role::function, Role::lambda, Role::creation, Role::collection}))
      functions.push_back(function_at(tree, node, name));
  }
  if (!tree.grammar.typed && std::ranges::none_of(functions, &Function::is_solution) &&
      std::ranges::any_of(tree.all(Role::name), binds_solution))
    functions.push_back({.name = "solution"});
  return functions;
}

std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity) {
  std::vector<Function> candidates;
  for (const Function& function : functions) {
    if (function.is_solution() || (function.owner == "Solution" && function.is_public &&
                                   function.name != "main" && function.name != "Solution"))
      candidates.push_back(function);
  }
  if (candidates.empty()) return {};
  return std::ranges::min(candidates, {}, [&](const Function& function) {
    const bool fits = arity
                          ? function.least_arguments <= *arity && *arity <= function.most_arguments
                          : function.most_arguments > 0;
    const bool helps_another = std::ranges::any_of(candidates, [&](const Function& other) {
      return other.name != function.name && std::ranges::count(other.callees, function.name) > 0;
    });
    return std::tuple(!fits, !function.is_solution(), helps_another, !function.owner.empty());
  });
}

}  // namespace myosu::syntax
