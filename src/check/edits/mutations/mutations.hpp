// The small edits that mend the slips which people make most. docs/suspects.md lists them.
#pragma once

#include "check/edits/variables.hpp"
#include "check/engine/locate/edit.hpp"
#include "check/syntax/rewriting.hpp"

namespace myosu::edits {

using check::Change;
using check::Edit;
using syntax::concat;

/// What a wrong constant may have been meant to be.
struct Alternatives {
  std::span<const std::int64_t> numbers;
  std::string_view expected_output;
};

/// The likelier kinds come first.
std::vector<Edit> mutations_of(const Tree& tree, const Alternatives& alternatives);

/// Collects the edits for the files of this folder, and spells code in the source's language.
class Mutator {
 public:
  Mutator(const Tree& tree, const Alternatives& alternatives)
      : tree(tree), alternatives(alternatives) {}

  /// It ignores an edit that changes nothing, or has a change that spans lines.
  void add(Edit::Kind kind, std::vector<Change> changes);
  void replace(Edit::Kind kind, Node node, std::string text) {
    add(kind, {replacing(node, std::move(text))});
  }
  void swap(Edit::Kind kind, Node a, Node b) {
    add(kind, {replacing(a, b.str()), replacing(b, a.str())});
  }

  /// Of the bytes from `from` to `to`, which lie in `node`.
  [[nodiscard]] Change replacing(Node node, std::size_t from, std::size_t to,
                                 std::string text) const;
  [[nodiscard]] Change replacing(Node node, std::string text) const {
    return replacing(node, node.from(), node.to(), std::move(text));
  }
  /// `added` is a whole statement.
  [[nodiscard]] Change before(Node statement, const std::string& added) const;
  [[nodiscard]] Change after(Node statement, const std::string& added) const;
  [[nodiscard]] Change removing(Node statement) const;

  /// Those with this role, outside imports and outside code that the compiler runs.
  [[nodiscard]] Nodes all(Role role) const;
  [[nodiscard]] bool in(Dialect dialect) const { return tree.dialect == dialect; }
  [[nodiscard]] bool python() const { return in(Dialect::python); }
  [[nodiscard]] bool c_like() const { return tree.grammar.has_macros; }
  [[nodiscard]] bool starts_line(Node node) const;

  /// The other fields of the type that a member belongs to, as far as names tell.
  [[nodiscard]] check::Strings fields_beside(Node member) const;

  /// With the semicolon, if the language has one.
  [[nodiscard]] std::string ended(const std::string& code) const {
    return python() ? code : code + ";";
  }
  /// Of `abs`, `min` and `max`.
  [[nodiscard]] std::string math(const std::string& function) const {
    return python() || c_like() ? function : "Math." + function;
  }
  /// In brackets, unless it holds together by itself.
  static std::string tight(Node node);
  /// Such as `n` for `n - 1` and a step of 1.
  static std::string shifted(Node node, int step);

  const Tree& tree;
  const Alternatives& alternatives;
  const Variables variables{tree};
  const Nodes statements = statements_in(tree, tree.root());
  std::vector<Edit> edits;

 private:
  [[nodiscard]] std::string gap_at(Node statement) const;

  const std::vector<check::Strings> fields_ = fields_by_type(tree, variables);
};

void mutate_operators(Mutator& mutator);
void mutate_calls(Mutator& mutator);
void mutate_copies(Mutator& mutator);
void mutate_edge_cases(Mutator& mutator);
void mutate_constants(Mutator& mutator);
void mutate_operands(Mutator& mutator);
void mutate_types(Mutator& mutator);
void mutate_statements(Mutator& mutator);
void mutate_state(Mutator& mutator);
void mutate_guards(Mutator& mutator);
void mutate_loops(Mutator& mutator);
void mutate_sorting(Mutator& mutator);

}  // namespace myosu::edits
