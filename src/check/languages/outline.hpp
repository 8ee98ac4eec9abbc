// The functions that a source defines, and which of them a judge would call.
#pragma once

#include <optional>
#include <span>

#include "check/input/text.hpp"
#include "check/languages/lexer.hpp"

namespace myosu::check {

struct Function {
  std::string owner;  ///< its class, if any
  std::string name;
  std::size_t least_arguments = 0;
  std::size_t most_arguments = SIZE_MAX;
  bool is_public = true;
  Strings names_used;  ///< in its body
  // For the typed languages, as tokens between spaces.
  std::string result;
  Strings parameters;

  /// Otherwise it is LeetCode's kind, which gets that judge's imports.
  [[nodiscard]] bool is_solution() const { return name == "solution"; }
};

/// `solution`, or else the public method of `Solution` that no other calls. Among several, one that
/// takes `arity` arguments.
std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity);

using Tokens = std::span<const Token>;

/// Parses the declarations of C, C++ or Java. Where `private_by_default`, a class needs `public:`.
std::vector<Function> parse_declarations(Tokens tokens, bool private_by_default);
/// The index of the bracket that closes the one at `open`, or the number of tokens.
std::size_t closing_bracket(Tokens tokens, std::size_t open);
/// Divides at the commas outside all brackets, angle ones too where `typed`.
std::vector<Tokens> split_at_commas(Tokens tokens, bool typed);
Strings names_in(Tokens tokens);

}  // namespace myosu::check
