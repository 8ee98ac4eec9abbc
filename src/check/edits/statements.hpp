// Finds a source's statements, well enough to add code around them. The compiler judges the result.
#pragma once

#include "check/edits/code.hpp"

namespace myosu::edits {

struct Statement {
  enum class Kind : std::uint8_t { simple, declaration, compound };
  Kind kind{};
  Span span;
  bool bare = false;  ///< it is a body with no braces
};

/// A part that can be repeated with edits, of which one is chosen as the program runs.
struct MutationPoint {
  enum class Kind : std::uint8_t { statement, condition, value };
  Kind kind{};
  Span span;
};

/// Of a loop or a function. It has at least one statement.
struct Body {
  Span span;
  bool loop = false;
};

struct Structure {
  std::vector<Statement> statements;  ///< in the order of their starts
  std::vector<MutationPoint> sites;   ///< none overlap
  std::vector<Span> conditions;
  std::vector<Body> bodies;
};

Structure structure_of(const Code& code);
/// The same for Python, which needs no sites. A compound statement is just its heading.
Structure structure_of_python(const Code& code);

/// If a declaration starts here: the token after its type.
std::optional<std::size_t> declared_at(const Code& code, std::size_t first);

}  // namespace myosu::edits
