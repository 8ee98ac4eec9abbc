#include "check/syntax/outline.hpp"

#include <tuple>

#include "check/syntax/parts.hpp"

namespace myosu::syntax {
namespace {

Type type_of(Node declaration) {
  const Node result = declaration.child("return_type");
  Type type{(result ? result : declaration.child("type")).str()};
  Node inner = declaration.child("declarator");
  for (; inner.is("pointer_declarator array_declarator"); inner = inner.child("declarator"))
    ++type.depth;
  type.base += declaration.child("dimensions").text();  // Java's `int a[]`
  return type;
}

Type parameter_at(Node node) {
  Type type = type_of(node);
  const Node named = node.child("name") ? node.child("name") : node.child("declarator");
  const Nodes names = (named ? named : node).all(Role::name);
  type.name = names.empty() ? "" : names[0].str();
  type.declaration = node.str();
  return type;
}

// A docstring, or the comment that stands before it.
std::string_view documentation_of(const Tree& tree, Node function) {
  if (const Node first = body_of(function).part(0).part(0); first.is(Role::string))
    return first.text();
  const char* start = function.text().data();
  const auto next = std::ranges::lower_bound(tree.comments(), start, {},
                                             [](std::string_view text) { return text.data(); });
  if (next == tree.comments().begin()) return {};
  const std::string_view between(next[-1].data() + next[-1].size(), start);
  return between.find_first_of(";{}") == between.npos ? next[-1] : "";
}

// As in `:type root: TreeNode`, `:rtype: None`, `@param {TreeNode} root` and `@return {void}`.
void add_documented_types(std::string_view documentation, Function& function) {
  for (const std::string_view line : check::lines_of(documentation)) {
    const std::size_t open = line.find('{');
    const std::size_t close = line.find('}');
    const bool braced = open < close && close != line.npos;
    const std::string_view type = braced ? line.substr(open + 1, close - open - 1)
                                         : check::trimmed(line.substr(line.rfind(':') + 1));
    if (check::contains(line, braced ? "@return" : ":rtype") && function.result.base.empty())
      function.result.base = type.starts_with("None") || type.starts_with("void") ? "void" : type;
    std::string_view rest = line.substr(close + 1);
    const std::string_view name = check::take_token(rest);
    for (Type& parameter : function.parameters) {
      if (parameter.base.empty() &&
          (braced ? check::contains(line, "@param") && name == parameter.name
                  : check::contains(line, ":type " + parameter.name + ":")))
        parameter.base = type;
    }
  }
}

bool returns_value(Node function) {
  const Node body = body_of(function);
  return !body.is(Role::block) || std::ranges::any_of(body.all(Role::jump), [&](Node jump) {
    return jump.is("return_statement") && jump.part(0) && !jump.part(0).reads("None undefined") &&
           jump.around({Role::function, Role::lambda}) == function;
  });
}

bool is_public(const Tree& tree, Node function, std::string_view name) {
  if (tree.dialect == Dialect::python) return !name.starts_with('_');
  if (tree.dialect == Dialect::javascript) return true;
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
    function.parameters.push_back(parameter_at(parameter));
  }
}

Function function_at(const Tree& tree, Node node, Node name) {
  // As in `int Solution::twice(int n) {`.
  const Node scope = name.parent().child("scope");
  Function function{scope ? scope.str() : node.around({Role::type_definition}).child("name").str(),
                    name.str()};
  // As in `Tally.prototype.add = function`.
  if (const Node object = base_of(name.parent()); object.part(-1).reads("prototype"))
    function.owner = base_of(object).str();
  if (name.reads("__init__ constructor") && !function.owner.empty()) function.name = function.owner;
  function.is_public = is_public(tree, node, function.name);
  function.is_async =
      std::ranges::any_of(node.signs(), [](Node word) { return word.reads("async"); });
  function.result = type_of(node);
  count_arguments(tree, node, function);
  function.returns_value = returns_value(node);
  if (!tree.grammar.typed) add_documented_types(documentation_of(tree, node), function);
  for (const Node call : body_of(node).all(Role::call)) {
    function.callees.push_back(callee_of(call).str());
    if (calls(call, "qsort bsearch sort") && !arguments_of(call).empty())
      function.callees.push_back(arguments_of(call).back().str());
  }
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
    const Node target = node.parent().child("left");
    if (const Node name = base_of(target).part(-1).reads("prototype") && target.is(Role::member)
                              ? target.part(-1)
                              : name_of(node);
        name && body_of(node) &&
        !node.around({Role::function, Role::lambda, Role::creation, Role::collection}))
      functions.push_back(function_at(tree, node, name));
  }
  if (!tree.grammar.typed && std::ranges::none_of(functions, &Function::is_solution) &&
      std::ranges::any_of(tree.all(Role::name), binds_solution))
    functions.push_back({.name = "solution"});
  return functions;
}

bool defines_type(const Tree& tree, std::string_view name) {
  return std::ranges::any_of(tree.all(Role::type_definition), [&](Node type) {
    return type.child("name").text() == name && body_of(type) &&
           !type.around({Role::type_definition, Role::function});
  });
}

std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity, const Strings& wanted) {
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
    return std::tuple(!fits, !function.is_solution(),
                      std::ranges::count(wanted, function.name) == 0, helps_another,
                      !function.owner.empty());
  });
}

}  // namespace myosu::syntax
