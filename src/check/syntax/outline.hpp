// The functions that a source defines, and which of them a judge would call.
#pragma once

#include "check/syntax/tree.hpp"

namespace myosu::syntax {

using check::Strings;

/// Of a parameter or a result.
struct Type {
  /// Such as `unsigned long` and 2 for C's `unsigned long* a[]`. In a script, `base` is from an
  /// annotation or a doc comment, or is empty.
  std::string base;
  int depth = 0;
  std::string name;         ///< of the parameter
  std::string declaration;  ///< all of it
};

struct Function {
  std::string owner;  ///< its class, if any
  std::string name;
  std::size_t least_arguments = 0;
  std::size_t most_arguments = SIZE_MAX;
  bool is_public = true;
  bool is_async = false;
  bool returns_value = true;  ///< false if no `return` of its own has one
  Strings callees;            ///< and the members that its body names
  Type result;
  std::vector<Type> parameters;
  std::vector<Function> members;  ///< of a class that a judge makes with this constructor

  /// Otherwise it is LeetCode's kind, which gets that judge's imports.
  [[nodiscard]] bool is_solution() const { return name == "solution"; }
};

/// `solution`, or else the public method of `Solution` that no other calls. Among several, one that
/// takes `arity` arguments, and then one of the `wanted` names.
std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity, const Strings& wanted = {});

/// Whether the source defines a class or a struct of that name outside all others.
bool defines_type(const Tree& tree, std::string_view name);

/// Those outside all other functions. A constructor has the name of its class.
std::vector<Function> functions_in(const Tree& tree);

}  // namespace myosu::syntax
