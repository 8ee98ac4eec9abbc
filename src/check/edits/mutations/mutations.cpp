#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

// A slip is often copied with its line, so equal edits are also tried together.
void add_repeated(Mutator& mutator) {
  using enum Edit::Kind;
  constexpr std::size_t most_places = 6;
  const std::string_view code = mutator.tree.text;
  std::map<std::tuple<Edit::Kind, std::string_view, std::string, int>, std::vector<Change>> groups;
  for (const Edit& edit : mutator.edits) {
    const Change& change = edit.changes[0];
    const std::string_view old = code.substr(change.from, change.to - change.from);
    const bool is_common = syntax::among(old, "0 1");
    if (edit.changes.size() > 1 || change.adds_statement || edit.kind > variable ||
        edit.kind == statement)
      continue;
    for (const int line : {0, change.line}) {
      if (line == 0 && (is_common || edit.kind == variable)) continue;
      std::vector<Change>& group = groups[{edit.kind, old, change.replacement, line}];
      if (group.empty() || group.back().to <= change.from) group.push_back(change);
    }
  }
  for (auto& [key, changes] : groups) {
    if (changes.size() > 1 && changes.size() <= most_places)
      mutator.add(repeated, std::move(changes));
  }
}

}  // namespace

void Mutator::add(Edit::Kind kind, std::vector<Change> changes) {
  const auto replaced = [&](const Change& change) {
    return std::string_view(tree.text).substr(change.from, change.to - change.from);
  };
  std::erase_if(changes,
                [&](const Change& change) { return replaced(change) == change.replacement; });
  Edit edit{kind, std::move(changes)};
  if (!edit.changes.empty() && !edit.overlaps_itself() &&
      std::ranges::none_of(edit.changes, [&](const Change& change) {
        return change.line == 0 || check::contains(replaced(change), "\n");
      }))
    edits.push_back(std::move(edit));
}

Change Mutator::replacing(Node node, std::size_t from, std::size_t to, std::string text) const {
  return {from, std::max(from, to), std::move(text), node ? tree.line_at(from) : 0,
          statement_of(tree, node).line()};
}

bool Mutator::starts_line(Node node) const {
  const std::size_t start = tree.line_start(std::max(node.line(), 1));
  return check::is_blank(std::string_view(tree.text).substr(start, node.from() - start));
}

std::string Mutator::gap_at(Node statement) const {
  if (!starts_line(statement)) return python() ? "; " : " ";
  const std::size_t start = tree.line_start(std::max(statement.line(), 1));
  return "\n" + tree.text.substr(start, statement.from() - start);
}

Change Mutator::before(Node statement, const std::string& added) const {
  if (is_bare(tree, statement))
    return replacing(statement, "{ " + added + " " + statement.str() + " }");
  Change change =
      replacing(statement, statement.from(), statement.from(), added + gap_at(statement));
  change.adds_statement = true;
  return change;
}

Change Mutator::after(Node statement, const std::string& added) const {
  // JavaScript may leave out a semicolon.
  const std::string end =
      python() || statement.text().ends_with(';') || statement.text().ends_with('}') ? "" : ";";
  if (is_bare(tree, statement))
    return replacing(statement, "{ " + statement.str() + end + " " + added + " }");
  std::string_view rest = std::string_view(tree.text).substr(statement.to());
  rest = rest.substr(0, rest.find('\n'));
  const std::size_t line_end = statement.to() + rest.size();
  check::take_white_space(rest);
  const bool own_line =
      starts_line(statement) && (rest.empty() || rest.starts_with(python() ? "#" : "//"));
  const std::size_t at = own_line ? line_end : statement.to();
  Change change = replacing(statement, at, at,
                            (own_line   ? gap_at(statement)
                             : python() ? "; "
                                        : end + " ") +
                                added);
  change.adds_statement = true;
  return change;
}

Change Mutator::removing(Node statement) const {
  if (!python()) return replacing(statement, is_bare(tree, statement) ? "{}" : "");
  const bool has_own_line =
      starts_line(statement) && neighbour_of(tree, statement, 1).line() != statement.line();
  return replacing(statement, has_own_line && statement.parent().parts().size() > 1 ? "" : "pass");
}

Nodes Mutator::all(Role role) const {
  Nodes nodes = tree.all(role);
  std::erase_if(nodes, [](Node node) {
    return node.around({Role::import, Role::macro}) || is_constant_code(node);
  });
  return nodes;
}

check::Strings Mutator::fields_beside(Node member) const {
  constexpr std::size_t most = 4;
  for (check::Strings fields : fields_) {
    if (std::erase(fields, member.str()) == 0) continue;
    fields.resize(std::min(fields.size(), most));
    return fields;
  }
  return {};
}

std::string Mutator::tight(Node node) {
  return node.is(Role::binary) || node.is("conditional_expression ternary_expression")
             ? "(" + node.str() + ")"
             : node.str();
}

std::string Mutator::shifted(Node node, int step) {
  constexpr std::int64_t most = INT64_MAX / 2;
  if (const auto value = integer_in(node); value && std::abs(*value) < most)
    return std::to_string(*value + step);
  const auto last =
      node.is(Role::binary) && applies(node, "+ -") ? integer_in(node.part(1)) : std::nullopt;
  const bool folds = last && std::abs(*last) < most;
  const std::int64_t sum = step + (!folds ? 0 : applies(node, "+") ? *last : -*last);
  const std::string rest = folds                           ? node.part(0).str()
                           : applies(node, "+ - * / // %") ? node.str()
                                                           : tight(node);
  return sum == 0 ? rest : rest + (sum > 0 ? " + " : " - ") + std::to_string(std::abs(sum));
}

std::vector<Edit> mutations_of(const Tree& tree, const Alternatives& alternatives) {
  Mutator mutator(tree, alternatives);
  for (const auto mutate :
       {mutate_operators, mutate_calls, mutate_copies, mutate_edge_cases, mutate_constants,
        mutate_operands, mutate_types, mutate_statements, mutate_state, mutate_guards, mutate_loops,
        mutate_sorting, add_repeated})
    mutate(mutator);
  std::vector<Edit>& edits = mutator.edits;
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.kind, edit.changes[0].from); });
  std::set<std::vector<Change>> seen;
  std::erase_if(edits, [&](const Edit& edit) { return !seen.insert(edit.changes).second; });
  return std::move(edits);
}

}  // namespace myosu::edits
