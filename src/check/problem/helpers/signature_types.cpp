// The types of a signature. A script need not declare any, so the other program's serve too.
#include "check/languages/shapes.hpp"
#include "check/problem/helpers/call_form.hpp"
#include "messages/calls.hpp"

namespace myosu::problems {
namespace {

using namespace check;
using Kind = Shape::Kind;

bool is_called(const std::string& name, const std::vector<Function>& functions) {
  return std::ranges::any_of(functions, [&](const Function& other) {
    return other.name != name && std::ranges::count(other.callees, name) > 0;
  });
}

bool defines(const Declarations& source, const std::string& name) {
  return std::ranges::count(source.functions, name, &Function::name) > 0;
}

// As in `node.left` and `node->next`.
bool uses_member(const Source& source, std::string_view member) {
  const std::vector<syntax::Token>& tokens = source.tree->tokens();
  return std::ranges::adjacent_find(tokens, [&](const auto& sign, const auto& name) {
           return (sign == "." || sign == "?." || sign == "->") && name == member;
         }) != tokens.end();
}

void require_supported(const Function& function, const Source& source) {
  const std::optional<std::string> name = judges_class_in(function, source);
  if (!name) return;
  fail(say(check::text::unsupported,
           say(*name == "Node" ? check::text::has_graph_nodes : check::text::has_judges_class,
               printable(function.name), printable(*name))));
}

// C has lengths among its parameters, and a design's object before them.
std::vector<syntax::Type> arguments_of(const Function& function, const Source& source,
                                       bool is_member) {
  std::vector<syntax::Type> types = function.parameters;
  if (source.tree->dialect != Dialect::c) return types;
  if (is_member && !types.empty()) types.erase(types.begin());
  std::erase_if(types, [](const syntax::Type& type) { return type.name.ends_with("Size"); });
  return types;
}

void add_types(Method& method, const Function& function, const std::vector<syntax::Type>& types) {
  const auto learn = [](Shape& known, const syntax::Type& type) {
    // JavaScript's "number" says less than another language's "double".
    if (const Shape own = shape_of(type);
        known.kind == Kind::unknown || (known.kind == Kind::other && own.kind == Kind::real))
      known = own;
  };
  learn(method.result, function.result);
  for (std::size_t i = 0; i < std::min(types.size(), method.parameters.size()); ++i) {
    learn(method.parameters[i], types[i]);
    if (method.names.size() == i) method.names.push_back(types[i].name);
  }
}

// A generator or `--input` may call what no sample does. A helper can be public too, but then
// another method calls it and the page does not name it.
void add_other_methods(Signature& design, const Declarations& lead, const Declarations& program,
                       const statement::Page* page) {
  for (const Function& function : lead.functions) {
    const bool helps =
        (page == nullptr || !page->function_names.contains(function.name)) &&
        (is_called(function.name, lead.functions) || is_called(function.name, program.functions));
    if (function.owner == design.entry().name && function.is_public &&
        design.method(function.name) == nullptr && !function.name.starts_with('~') &&
        has_plain_types(function) && !helps && defines(program, function.name) &&
        function.least_arguments == function.parameters.size())
      design.methods.push_back({function.name, std::vector<Shape>(function.parameters.size())});
  }
}

void add_declared(Signature& signature, const Declarations& own) {
  const std::optional<Function> entry = entry_among(own.functions, signature, own.source);
  if (!entry) return;
  const bool in_c = own.source.tree->dialect == Dialect::c;
  for (std::size_t i = 0; i < signature.methods.size(); ++i) {
    const Function& function = i == 0 ? *entry : entry->members.at(i - 1);
    if (!in_c || !signature.is_design()) require_supported(function, own.source);
    add_types(signature.methods[i], function, arguments_of(function, own.source, i > 0));
  }
}

// With no type to go by, a function that returns no value changes its first argument.
void add_undeclared_results(Signature& signature, const Declarations& lead) {
  const std::optional<Function> entry = entry_among(lead.functions, signature, lead.source);
  for (std::size_t i = 0; entry && i < signature.methods.size(); ++i) {
    Method& method = signature.methods[i];
    const auto nodes = std::ranges::find_if(method.parameters, &Shape::has_nodes);
    if (method.result.kind != Kind::unknown) continue;
    if (!(i == 0 ? *entry : entry->members.at(i - 1)).returns_value) {
      method.result.kind = Kind::nothing;
    } else if (nodes != method.parameters.end()) {
      method.result.kind = nodes->kind;  // so that no result stands for no nodes
    }
  }
  if (signature.is_design()) signature.methods[0].result.kind = Kind::nothing;
}

}  // namespace

Strings likely_entries(const Declarations& lead, const Declarations& program,
                       const statement::Page* page) {
  Strings on_page;
  Strings shared;
  for (const Function& function : lead.functions) {
    if (is_called(function.name, lead.functions)) continue;
    if (page != nullptr && page->function_names.contains(function.name))
      on_page.push_back(function.name);
    if (defines(program, function.name)) shared.push_back(function.name);
  }
  return on_page.empty() ? shared : on_page;
}

void complete_signature(Signature& signature, const Declarations& lead, const Declarations& program,
                        const statement::Page* page, const std::string& input,
                        const std::string& answer) {
  if (signature.is_design()) add_other_methods(signature, lead, program, page);
  add_declared(signature, lead);
  add_declared(signature, program);
  const auto is_used = [&](std::string_view member) {
    return uses_member(lead.source, member) || uses_member(program.source, member);
  };
  if (!is_blank(input)) {
    const Value arguments = parse_arguments(input, signature.arity());
    const std::vector<MethodCall> calls = calls_in(arguments);
    guess_nodes(signature.methods[0],
                signature.is_design() && !calls.empty() ? *calls[0].arguments : arguments,
                is_used("left"), is_used("next"));
  }
  add_undeclared_results(signature, lead);
  if (signature.is_design()) return;
  Shape& result = signature.methods[0].result;
  const std::optional<Value> shown = parse_value(plain_answer(answer, &signature.prefix));
  if (result.is_tree() && shown && shown->integer()) result.kind = Kind::tree_node;
}

}  // namespace myosu::problems
