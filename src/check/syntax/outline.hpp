// The functions that a source defines, and which of them a judge would call.
#pragma once

#include "check/syntax/tree.hpp"

namespace myosu::syntax {

using check::Strings;

/// In C, such as `unsigned long` and 2 for `unsigned long* a[]`.
struct Type {
  std::string base;
  int depth = 0;
};

struct Function {
  std::string owner;  ///< its class, if any
  std::string name;
  std::size_t least_arguments = 0;
  std::size_t most_arguments = SIZE_MAX;
  bool is_public = true;
  bool is_async = false;
  Strings callees;  ///< and the members that its body names
  Type result;
  std::vector<Type> parameters;

  /// Otherwise it is LeetCode's kind, which gets that judge's imports.
  [[nodiscard]] bool is_solution() const { return name == "solution"; }
};

/// `solution`, or else the public method of `Solution` that no other calls. Among several, one that
/// takes `arity` arguments.
std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity);

/// Those outside all other functions.
std::vector<Function> functions_in(const Tree& tree);

}  // namespace myosu::syntax
