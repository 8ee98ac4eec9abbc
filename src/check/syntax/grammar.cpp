#include "check/syntax/grammar.hpp"

#include <array>

namespace myosu::syntax {
namespace {

using Row = Grammar::Row;

// C's nodes are among C++'s.
constexpr Row c_roles[] = {
    {Role::comment, "comment"},
    {Role::macro, "preproc_def preproc_function_def"},
    {Role::string, "string_literal raw_string_literal char_literal"},
    {Role::number, "number_literal"},
    {Role::boolean, "true false"},
    {Role::name, "identifier"},
    {Role::member_name, "field_identifier"},
    {Role::call, "call_expression"},
    {Role::creation, "new_expression"},
    {Role::subscript, "subscript_expression"},
    {Role::member, "field_expression"},
    {Role::binary, "binary_expression"},
    {Role::unary, "unary_expression pointer_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression"},
    {Role::brackets, "parenthesized_expression condition_clause"},
    {Role::collection, "initializer_list"},
    {Role::dimension, "array_declarator new_declarator"},
    {Role::block, "compound_statement"},
    {Role::simple, "expression_statement"},
    {Role::jump,
     "return_statement break_statement continue_statement goto_statement throw_statement"},
    {Role::declaration, "declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement for_range_loop while_statement do_statement"},
    {Role::compound, "switch_statement try_statement labeled_statement"},
    {Role::import, "preproc_include"},
    {Role::function, "function_definition"},
    {Role::lambda, "lambda_expression"},
    {Role::parameters, "parameter_list"},
    {Role::type_definition, "class_specifier struct_specifier"}};

constexpr Grammar c_grammar{
    .roles = c_roles,
    .binding_places =
        "declaration.declarator field_declaration.declarator parameter_declaration.declarator "
        "optional_parameter_declaration.declarator for_range_loop.declarator",
    .patterns =
        "init_declarator array_declarator pointer_declarator reference_declarator "
        "structured_binding_declarator function_declarator",
    .statement_lists = "case_statement preproc_if preproc_ifdef preproc_else",
    .optional_parameters = "optional_parameter_declaration",
    .typed = true,
    .has_macros = true};

constexpr Row java_roles[] = {
    {Role::comment, "line_comment block_comment"},
    {Role::string, "string_literal character_literal"},
    {Role::number,
     "decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal "
     "decimal_floating_point_literal"},
    {Role::boolean, "true false"},
    {Role::name, "identifier"},
    {Role::call, "method_invocation"},
    {Role::creation, "object_creation_expression array_creation_expression"},
    {Role::subscript, "array_access"},
    {Role::member, "field_access"},
    {Role::binary, "binary_expression"},
    {Role::unary, "unary_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression"},
    {Role::brackets, "parenthesized_expression"},
    {Role::collection, "array_initializer"},
    {Role::dimension, "dimensions_expr"},
    {Role::block, "block constructor_body"},
    {Role::simple, "expression_statement"},
    {Role::jump,
     "return_statement break_statement continue_statement throw_statement yield_statement"},
    {Role::declaration, "local_variable_declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement enhanced_for_statement while_statement do_statement"},
    {Role::compound,
     "switch_expression try_statement try_with_resources_statement labeled_statement"},
    {Role::import, "import_declaration package_declaration"},
    {Role::function, "method_declaration constructor_declaration"},
    {Role::lambda, "lambda_expression"},
    {Role::parameters, "formal_parameters inferred_parameters"},
    {Role::type_definition,
     "class_declaration interface_declaration enum_declaration record_declaration"}};

constexpr Grammar java_grammar{
    .roles = java_roles,
    .member_places = "field_access.field method_invocation.name method_declaration.name",
    .binding_places =
        "local_variable_declaration.declarator field_declaration.declarator formal_parameter.name "
        "enhanced_for_statement.name inferred_parameters. lambda_expression.parameters",
    .patterns = "variable_declarator",
    .statement_lists = "switch_block_statement_group",
    .typed = true};

constexpr Row javascript_roles[] = {
    {Role::comment, "comment hash_bang_line"},
    {Role::string, "string template_string regex"},
    {Role::number, "number"},
    {Role::boolean, "true false"},
    {Role::name, "identifier shorthand_property_identifier_pattern"},
    {Role::member_name, "property_identifier"},
    {Role::call, "call_expression"},
    {Role::creation, "new_expression"},
    {Role::subscript, "subscript_expression"},
    {Role::member, "member_expression"},
    {Role::binary, "binary_expression"},
    {Role::unary, "unary_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression augmented_assignment_expression"},
    {Role::brackets, "parenthesized_expression"},
    {Role::collection, "array object"},
    {Role::block, "statement_block"},
    {Role::simple, "expression_statement empty_statement"},
    {Role::jump, "return_statement break_statement continue_statement throw_statement"},
    {Role::declaration, "lexical_declaration variable_declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement for_in_statement while_statement do_statement"},
    {Role::compound, "switch_statement try_statement labeled_statement"},
    {Role::import, "import_statement"},
    {Role::function, "function_declaration generator_function_declaration method_definition"},
    {Role::lambda, "arrow_function function_expression"},
    {Role::parameters, "formal_parameters"},
    {Role::type_definition, "class_declaration"}};

constexpr Grammar javascript_grammar{
    .roles = javascript_roles,
    .binding_places =
        "lexical_declaration. variable_declaration. formal_parameters. arrow_function.parameter "
        "for_in_statement.left",
    .patterns =
        "variable_declarator array_pattern object_pattern pair_pattern rest_pattern "
        "assignment_pattern",
    .statement_lists = "program switch_case switch_default",
    .optional_parameters = "assignment_pattern",
    .rest_parameters = "rest_pattern"};

constexpr Row python_roles[] = {
    {Role::comment, "comment"},
    {Role::string, "string"},
    {Role::number, "integer float"},
    {Role::boolean, "true false"},
    {Role::name, "identifier"},
    {Role::call, "call"},
    {Role::subscript, "subscript"},
    {Role::member, "attribute"},
    {Role::binary, "binary_operator boolean_operator comparison_operator"},
    {Role::unary, "unary_operator not_operator"},
    {Role::assignment, "assignment augmented_assignment"},
    {Role::brackets, "parenthesized_expression"},
    {Role::collection, "list tuple set dictionary expression_list"},
    {Role::comprehension,
     "list_comprehension set_comprehension dictionary_comprehension generator_expression"},
    {Role::block, "block"},
    {Role::simple, "expression_statement pass_statement delete_statement assert_statement"},
    {Role::jump, "return_statement break_statement continue_statement raise_statement"},
    {Role::branch, "if_statement elif_clause"},
    {Role::loop, "for_statement while_statement"},
    {Role::compound, "try_statement with_statement match_statement"},
    {Role::import, "import_statement import_from_statement"},
    {Role::function, "function_definition"},
    {Role::lambda, "lambda"},
    {Role::parameters, "parameters lambda_parameters"},
    {Role::type_definition, "class_definition"}};

constexpr Grammar python_grammar{
    .roles = python_roles,
    .member_places = "attribute.attribute keyword_argument.name",
    .binding_places =
        "assignment.left for_statement.left for_in_clause.left parameters. lambda_parameters. "
        "named_expression.name",
    .patterns =
        "pattern_list tuple_pattern list_pattern list_splat_pattern default_parameter "
        "typed_parameter typed_default_parameter",
    .statement_lists = "module",
    .optional_parameters = "default_parameter typed_default_parameter",
    .rest_parameters = "list_splat_pattern",
    .indented = true};

}  // namespace

const Grammar& grammar_of(Dialect dialect) {
  static constexpr std::array all{&c_grammar, &c_grammar, &java_grammar, &javascript_grammar,
                                  &python_grammar};
  return *all.at(static_cast<std::size_t>(dialect));
}

bool among(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace myosu::syntax
