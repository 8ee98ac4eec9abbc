// One small sample fits many layouts. The plain ones are the likeliest, and those whose counts the
// statement gives too: "N lines of M numbers" is `A[N][M]`, though a square fits `A[M][N]` as well.
#include <map>
#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {
namespace {

using format::Expression;
using Op = Term::Op;

// Its value if each name is 100, which tells N from N - 1 and 2N.
template <class Tree>
Wide probe(const Tree& tree, const auto& constant_of) {
  constexpr Wide any = 100;
  if (tree.operands.size() != 2) return tree.op == Op::number ? constant_of(tree) : any;
  const Wide a = probe(tree.operands[0], constant_of);
  const Wide b = probe(tree.operands[1], constant_of);
  return tree.op == Op::multiply ? format::times(a, b)
                                 : format::plus(a, tree.op == Op::add ? b : -b);
}

class CountScorer {
 public:
  CountScorer(const Facts& facts, Layout& layout)
      : facts_(facts), layout_(layout), format_(layout.format) {}

  double run() {
    for (const Field& field : layout_.fields) name_counters(field);
    for (const Field& field : layout_.fields) match_counts(field);
    double score = 0;
    for (const auto& [count, gain] : gains_) score += gain;
    for (int id = 1; id < std::ssize(format_.scopes); ++id)
      score -= stated_.contains(id) ? 0 : cost_of(format_.scopes[id]);
    for (const format::Variable& variable : format_.variables) {
      // In a block of a few lines, each line would be a kind of its own.
      if (const auto& rows = format_.scopes[variable.scope].count;
          variable.kind == format::Variable::Kind::choice)
        score -= rows && rows->op == Op::number ? 6 : 1;
      if (!variable.name.empty() && variable.kind != format::Variable::Kind::rows)
        score -= variable.choice == none ? field_cost : field_cost / 2;
    }
    return score;
  }

 private:
  // The scopes round a field, the outermost first. A string's letters are the innermost.
  [[nodiscard]] std::vector<int> scopes_of(const Field& field) const {
    const format::Variable& variable = format_.variables[field.variable];
    std::vector<int> scopes;
    for (int id = field.is_text ? variable.inner : variable.scope; id != 0;
         id = format_.scopes[id].parent)
      scopes.insert(scopes.begin(), id);
    return scopes;
  }

  [[nodiscard]] std::vector<Count> counts_of(const Field& field) const {
    std::vector<Count> counts =
        field.mention == none ? std::vector<Count>() : facts_.mentions[field.mention].counts;
    for (const int id : field.passed) {
      if (counts.empty()) counts = facts_.mentions[id].counts;
    }
    return counts;
  }

  [[nodiscard]] const Field* named(const std::string& name) const {
    const auto found = std::ranges::find(layout_.fields, name,
                                         [](const Field& field) { return field.words.name; });
    return found == layout_.fields.end() ? nullptr : &*found;
  }

  // "The first line has the number of people. N lines follow."
  void name_counters(const Field& field) {
    for (const Count& count : counts_of(field)) {
      const Strings names = count.term.names();
      for (const int id : scopes_of(field)) {
        for (Field& counter : layout_.fields) {
          const std::optional<Expression>& rows = format_.scopes[id].count;
          if (names.size() == 1 && named(names[0]) == nullptr && rows &&
              rows->mentions(counter.variable) && counter.words.name.empty() &&
              (counter.words.head != "test" || field.words.head == "test"))
            counter.words.name = names[0];
        }
      }
    }
  }

  [[nodiscard]] bool agrees(const Count& count, int id) const {
    const format::Scope& scope = format_.scopes[id];
    const bool of_lines =
        scope.block || format_.variables[scope.variables[0]].kind == format::Variable::Kind::rows;
    if (!scope.count || (count.of_lines && !of_lines)) return false;
    bool constant = true;
    scope.count->each(
        [&](const Expression& part) { constant = constant && part.op != Op::variable; });
    const Strings names = count.term.names();
    const Wide surplus = probe(count.term, [](const Term& term) { return term.number.value; }) -
                         probe(*scope.count, [](const Expression& part) { return part.number; });
    return constant == names.empty() &&
           (count.last_line ? surplus == 1 || (surplus > 0 && scope.count->op == Op::variable)
                            : surplus == 0) &&
           std::ranges::all_of(names, [&](const std::string& name) {
             return named(name) != nullptr && scope.count->mentions(named(name)->variable);
           });
  }

  // Each count of the statement scores once, however many fields it is about.
  void match_counts(const Field& field) {
    const std::vector<int> scopes = scopes_of(field);
    auto from = scopes.begin();
    for (const Count& count : counts_of(field)) {
      const auto found =
          std::find_if(from, scopes.end(), [&](int id) { return agrees(count, id); });
      const Strings names = count.term.names();
      const bool refuted =
          !names.empty() && std::ranges::all_of(names, [&](const std::string& name) {
            return named(name) != nullptr;
          });
      const double gain = found != scopes.end() ? 2.5 : refuted ? -1 : 0;
      double& best = gains_.try_emplace(count.place, gain).first->second;
      best = std::max(best, gain);
      if (found == scopes.end()) continue;
      stated_.insert(*found);
      from = found + 1;
    }
  }

  // Of a block or a list whose count the statement does not give.
  [[nodiscard]] double cost_of(const format::Scope& scope) const {
    const bool letters = format_.variables[scope.owner].kind == format::Variable::Kind::text;
    if (!scope.count) return letters ? 0 : facts_.has_end ? -1.5 : 5;
    if (scope.count->op == Op::number) return 1;
    if (scope.count->op != Op::variable) return 2.5;
    const Field& counter = layout_.field(scope.count->id);
    if (!letters && counter.line == format_.variables[scope.owner].line && !counter.repeats)
      return 2;
    const bool of_tests = counter.words.head == "test" && facts_.has_tests;
    return of_tests  ? (scope.block && scope.last + 1 == std::ssize(format_.variables) ? -2 : 1.5)
           : letters ? -0.3
                     : 0.3;
  }

  const Facts& facts_;
  Layout& layout_;
  const format::Format& format_;
  std::map<std::pair<int, int>, double> gains_;
  std::set<int> stated_;  // scopes
};

}  // namespace

double score_counts(const Facts& facts, Layout& layout) { return CountScorer(facts, layout).run(); }

}  // namespace myosu::statement
