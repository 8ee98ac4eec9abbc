// What the nodes of each language's grammar are for. The rest of `check` asks for these roles, and
// for the grammar's own names only where one language has a thing that the others lack.
#pragma once

#include <span>

#include "check/syntax/parser.hpp"

namespace myosu::syntax {

enum class Role : std::uint8_t {
  other,
  comment,
  error,
  macro,  ///< its definition

  string,
  number,
  boolean,
  name,
  member_name,  ///< after a dot, or of a method
  call,
  creation,  ///< with `new`
  subscript,
  member,
  binary,
  unary,
  update,
  assignment,
  brackets,
  collection,  ///< a list, a tuple or the like that is written out
  comprehension,
  dimension,  ///< the brackets that give an array its size

  block,
  simple,  ///< a statement that is one expression
  jump,
  declaration,
  branch,
  loop,
  compound,  ///< any other statement that holds statements
  import,

  function,
  lambda,
  parameters,
  type_definition,
};

/// Each list is of names between spaces. A place is `PARENT.FIELD`, or `PARENT.` for no field.
struct Grammar {
  struct Row {
    Role role{};
    std::string_view types;
  };
  std::span<const Row> roles;
  std::string_view member_places;    ///< where a name is a member's
  std::string_view binding_places;   ///< where a name, or a pattern of names, declares variables
  std::string_view patterns;         ///< nodes that may stand between that place and the name
  std::string_view statement_lists;  ///< besides blocks
  std::string_view optional_parameters;
  std::string_view rest_parameters;

  bool typed = false;
  bool has_macros = false;
  bool indented = false;  ///< its blocks have no braces
};

const Grammar& grammar_of(Dialect dialect);

/// Whether `word` is one of those between the spaces of `list`.
bool among(std::string_view word, std::string_view list);

}  // namespace myosu::syntax
