// The one-line edits that mend the slips which people make most.
#pragma once

#include "check/edits/variables.hpp"
#include "check/engine/locate/edit.hpp"

namespace myosu::edits {

using check::Edit;

/// What a wrong constant may have been meant to be.
struct Alternatives {
  std::span<const std::int64_t> numbers;
  std::string_view expected_output;
};

/// The likelier kinds come first.
std::vector<Edit> mutations_of(const Code& code, const Structure& structure,
                               const Alternatives& alternatives);

/// Collects the edits for the two files that make them.
class Mutator {
 public:
  Mutator(const Code& code, const Structure& structure)
      : code(code), structure(structure), variables(code, structure) {}

  /// These ignore an edit that spans lines or changes nothing.
  void replace(Edit::Kind kind, std::size_t from, std::size_t to, std::string replacement);
  void replace(Edit::Kind kind, Span span, std::string replacement) {
    replace(kind, code.start(span.first), code.end(span.last - 1), std::move(replacement));
  }
  /// The innermost, if any.
  [[nodiscard]] const Statement* statement_at(std::size_t offset) const;

  const Code& code;
  const Structure& structure;
  const Variables variables;
  std::vector<Edit> edits;
};

void mutate_expressions(Mutator& mutator, const Alternatives& alternatives);
void mutate_statements(Mutator& mutator);

}  // namespace myosu::edits
