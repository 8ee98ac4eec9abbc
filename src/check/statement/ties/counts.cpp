// One small sample fits many layouts. The plain ones are the likeliest, and those whose counts the
// statement gives too: "N lines of M numbers" is `A[N][M]`, though a square fits `A[M][N]` as well.
#include <map>
#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {
namespace {

using format::Expression;
using Op = Term::Op;

// Two counts that are equal with these values of their variables are the same formula.
Wide stand_in(int variable) { return 1000 + 37 * Wide{variable} * (variable + 3); }

Wide stand_in(const Expression& count) {
  if (count.operands.size() != 2) return count.op == Op::number ? count.number : stand_in(count.id);
  const Wide a = stand_in(count.operands[0]);
  const Wide b = stand_in(count.operands[1]);
  return count.op == Op::multiply ? format::times(a, b)
                                  : format::plus(a, count.op == Op::add ? b : -b);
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
    for (const Field& field : layout_.fields) {
      if (facts_.has_tests && field.variable == 0 && field.words.head == "test" && !field.sizes)
        score -= 3;
      // The reference knows more such words than the samples show.
      if (format_.variables[field.variable].words.size() > layout_.spellings_of(field).size())
        score += 2;
    }
    for (const format::Variable& variable : format_.variables) {
      // In a block of a few lines, each line would be a kind of its own.
      if (const auto& rows = format_.scopes[variable.scope].count;
          variable.kind == format::Variable::Kind::choice)
        score -= rows && rows->op == Op::number ? 6 : facts_.has_queries ? 0 : 1;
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
    constexpr Wide most_lines_above = 5;
    constexpr int unknown = 99;
    const Wide surplus = count.term.value_with([&](const std::string& name) {
      return stand_in(named(name) != nullptr ? named(name)->variable : unknown);
    }) - stand_in(*scope.count);
    return !count.last_line ? surplus == 0
                            : surplus == 1 || (surplus > 0 && surplus <= most_lines_above &&
                                               scope.count->op == Op::variable);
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
    if (!scope.count && letters) return 0;
    if (!scope.count) return facts_.has_end || !scope.closing.value_or("").empty() ? -1.5 : 5;
    // A statement that has a fixed number of lines says so.
    if (scope.count->op == Op::number) return scope.block || holds_lists(format_, scope) ? 2 : 1;
    const bool by_tests =
        facts_.has_tests && std::ranges::any_of(layout_.fields, [&](const Field& field) {
          return field.words.head == "test" && scope.count->mentions(field.variable);
        });
    if (by_tests) return scope.count->op == Op::variable && holds_the_rest(scope) ? -2 : 4;
    if (scope.count->op != Op::variable) return scope.block ? 2.5 : 3.5;
    const Field& counter = layout_.field(scope.count->id);
    if (!letters && counter.line == format_.variables[scope.owner].line)
      return !counter.repeats ? 2 : facts_.has_queries && counter.seen.high <= 2 ? 4 : 0.3;
    const double reuse = counts_more(counter, scope) ? 1 : 0;
    if (letters) return -0.3 + reuse / 2;
    // A short row is as long as some other size by chance, and is then a few separate values.
    constexpr Wide short_row = 5;
    const bool by_chance = !scope.block && counter.seen.single() &&
                           counter.seen.high <= short_row && scope.parent != 0;
    return 0.3 + (by_chance ? reuse * static_cast<double>(counter.seen.high) : 0);
  }

  [[nodiscard]] bool holds_the_rest(const format::Scope& scope) const {
    return scope.parent == 0 && scope.last + 1 == std::ssize(format_.variables);
  }

  // Whether it is the count of another scope too, and the statement has no "N×N" to explain that.
  [[nodiscard]] bool counts_more(const Field& counter, const format::Scope& scope) const {
    const std::string& name = counter.words.name;
    const auto has_it = [&](const auto& product) {
      return product.first == name || product.second == name;
    };
    return !facts_.has_square && std::ranges::none_of(facts_.products, has_it) &&
           std::ranges::any_of(format_.scopes, [&](const format::Scope& other) {
             return &other != &scope && other.count && other.count->mentions(counter.variable);
           });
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
