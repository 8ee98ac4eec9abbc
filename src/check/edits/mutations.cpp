#include "check/edits/mutations.hpp"

namespace myosu::edits {

const Statement* Mutator::statement_at(std::size_t offset) const {
  const std::vector<Statement>& all = structure.statements;
  auto next = std::ranges::upper_bound(all, offset, {}, [&](const Statement& statement) {
    return code.start(statement.span.first);
  });
  while (next != all.begin()) {
    if (offset <= code.end((--next)->span.last - 1)) return &*next;
  }
  return nullptr;
}

void Mutator::replace(Edit::Kind kind, std::size_t from, std::size_t to, std::string replacement) {
  const std::string_view replaced = code.text.substr(from, to - from);
  if (check::contains(replaced, "\n") || replaced == replacement) return;
  const Statement* statement = statement_at(from);
  edits.push_back({kind, code.line_at(from),
                   statement != nullptr ? code.line(statement->span.first) : 0, from, to,
                   std::move(replacement)});
}

std::vector<Edit> mutations_of(const Code& code, const Structure& structure,
                               const Alternatives& alternatives) {
  Mutator mutator(code, structure);
  mutate_expressions(mutator, alternatives);
  mutate_statements(mutator);
  std::vector<Edit>& edits = mutator.edits;
  std::ranges::stable_sort(edits, {}, &Edit::kind);
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    return !seen.emplace(edit.from, edit.to, edit.replacement).second;
  });
  return std::move(edits);
}

}  // namespace myosu::edits
