// The input section introduces values in the order of the input. This finds the order-keeping
// match of its mentions to the layout's fields that has the most in its favour.
#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {
namespace {

using Op = Term::Op;

Strings names_in(const Term& term) {
  Strings names;
  term.each_subject([&](const Subject& subject) { names.push_back(subject.name); });
  return names;
}

class Aligner {
 public:
  Aligner(const Facts& facts, Layout& layout)
      : facts_(facts), layout_(layout), fields_(layout.fields) {
    for (int id = 0; id < std::ssize(facts.mentions); ++id) {
      if (!facts.mentions[id].folded) order_.push_back(id);
      for (const Term& count : facts.mentions[id].counts) {
        for (const std::string& name : names_in(count)) counters_.insert(name);
      }
    }
  }

  void run() {
    const std::size_t width = fields_.size() + 1;
    std::vector<Step> best((order_.size() + 1) * width);
    best[0].score = 0;
    for (std::size_t i = 0; i <= order_.size(); ++i) {
      for (std::size_t j = 0; j < width; ++j) {
        const auto offer = [&](std::size_t mentions, std::size_t fields, double gain) {
          Step& next = best[(i + mentions) * width + j + fields];
          if (const double score = best[i * width + j].score + gain; score > next.score)
            next = {score, mentions, fields};
        };
        if (j < fields_.size()) offer(0, 1, unmentioned(fields_[j]));
        if (i == order_.size()) continue;
        const Mention& mention = facts_.mentions[order_[i]];
        const bool named = !mention.subject.name.empty();
        offer(1, 0, !named ? -0.3 : mention.given ? -2.5 : -0.5);
        for (std::size_t count = 1;
             j + count < width && (count == 1 || !named) && !fields_[j + count - 1].counts_rounds;
             ++count)
          offer(1, count, match(mention, j, count));
      }
    }
    layout_.score += best.back().score;
    for (std::size_t i = order_.size(), j = fields_.size(); i + j > 0;) {
      const Step step = best[i * width + j];
      i -= step.mentions;
      j -= step.fields;
      if (step.mentions == 1) tie(order_[i], j, step.fields);
    }
    name_counts();
    for (const Field& field : fields_) layout_.score += counts_agreement(field);
  }

 private:
  struct Step {
    double score = -1e9;
    std::size_t mentions = 0, fields = 0;
  };

  [[nodiscard]] double unmentioned(const Field& field) const {
    if (field.counts_rounds) return facts_.has_end ? 1.5 : -1.5;
    return layout_.format.variables[field.variable].choice != none ? -0.1 : -1.5;
  }

  // Whether the samples break a constant bound on that name.
  [[nodiscard]] bool refutes(const Field& field, const std::string& name) const {
    return field.is_number && layout_.format.variables[field.variable].places == 0 &&
           std::ranges::any_of(facts_.facts, [&](const Fact& fact) {
             if (fact.kind != Fact::Kind::compare || fact.weak ||
                 fact.relation > format::Condition::Relation::at_most)
               return false;
             const auto is_it = [&](const Term& term) {
               return term.op == Op::variable && term.subject.name == name &&
                      term.subject.aspect == Subject::Aspect::value;
             };
             return (is_it(fact.left) && fact.right.op == Op::number &&
                     field.seen.high >
                         std::max(fact.right.number.value, fact.right.number.other)) ||
                    (is_it(fact.right) && fact.left.op == Op::number &&
                     field.seen.low < std::min(fact.left.number.value, fact.left.number.other));
           });
  }

  [[nodiscard]] double match(const Mention& mention, std::size_t first, std::size_t count) const {
    const Field& field = fields_[first];
    const Subject& subject = mention.subject;
    const format::Variable& variable = layout_.format.variables[field.variable];
    const bool indexed =
        subject.base > 0 && subject.name.find_first_of("ij", subject.base) != std::string::npos;
    const bool repeated = indexed || std::ranges::any_of(mention.counts, [](const Term& term) {
                            return !term.is_constant();
                          });
    double score = subject.name.empty() ? 0.7 : mention.given ? 3 : 2;
    if (mention.given && mention.starts_line) score += field.starts_line ? 1 : -1.5;
    if (mention.given && !mention.starts_line && field.starts_line && first > 0) score -= 0.5;
    if (repeated) score += field.repeats || field.is_text ? 1 : -2;
    if (subject.kind == Cue::string && subject.aspect == Subject::Aspect::value)
      score += field.is_number ? -0.3 : 1;
    if (subject.kind == Cue::integer && !field.is_number) score -= 0.7;
    if (!subject.name.empty()) {
      if (counters_.contains(subject.name)) score += field.sizes ? 1.5 : -1;
      if (!repeated && mention.counts.empty() && variable.scope != 0 &&
          !layout_.format.scopes[variable.scope].block)
        score -= 1;
      return score - (refutes(field, subject.name) ? 4 : 0);
    }
    for (std::size_t i = first + 1; i < first + count; ++i) {
      if (fields_[i].starts_line) score -= fields_[i].repeats == fields_[i - 1].repeats ? 0.4 : 1.4;
      score -= fields_[i].is_number == fields_[i - 1].is_number ? 0.1 : 0.5;
    }
    return score + (mention.several > 1 && mention.several == static_cast<int>(count) ? 1.2 : 0);
  }

  // A phrase that matches no field, as in "M lines give the roads. A road is u and v", still
  // describes the next ones.
  void tie(int id, std::size_t first, std::size_t count) {
    const Subject& subject = facts_.mentions[id].subject;
    for (std::size_t i = first; i < first + count; ++i) {
      fields_[i].words = subject;
      fields_[i].mention = id;
    }
    if (count > 0 || !subject.name.empty()) return;
    const bool goes_back = first > 0 && !facts_.mentions[id].starts_line &&
                           (first == fields_.size() || fields_[first].mention == none ||
                            facts_.mentions[fields_[first].mention].starts_line);
    passed_.emplace_back(id, goes_back || first == fields_.size() ? first - 1 : first);
  }

  // The scopes round a field, the outermost first. A string's letters are the innermost.
  [[nodiscard]] std::vector<const format::Scope*> scopes_of(const Field& field) const {
    const format::Format& format = layout_.format;
    const format::Variable& variable = format.variables[field.variable];
    std::vector<const format::Scope*> scopes;
    for (int id = field.is_text ? variable.inner : variable.scope; id != 0;
         id = format.scopes[id].parent)
      scopes.insert(scopes.begin(), &format.scopes[id]);
    return scopes;
  }

  // "The first line has the number of people. N lines follow."
  void name_counts() {
    for (const auto& [id, near] : passed_) {
      for (Field& field : fields_) {
        if (near >= fields_.size() || field.line != fields_[near].line) continue;
        check::append(field.words.nouns, facts_.mentions[id].subject.nouns);
        field.passed.push_back(id);
      }
    }
    for (const Field& field : fields_) {
      if (field.mention == none) continue;
      for (const Term& count : facts_.mentions[field.mention].counts) {
        const Strings names = names_in(count);
        if (names.size() != 1 || is_tied(names[0])) continue;
        for (const format::Scope* scope : scopes_of(field)) {
          for (Field& counter : fields_) {
            if (scope->count && scope->count->mentions(counter.variable) &&
                counter.words.name.empty() && !is_tied(names[0]) &&
                (counter.words.head != "test" || field.words.head == "test"))
              counter.words.name = names[0];
          }
        }
      }
    }
  }

  [[nodiscard]] bool is_tied(const std::string& name) const {
    return std::ranges::any_of(fields_,
                               [&](const Field& field) { return field.words.name == name; });
  }

  // "N lines of M numbers" fits `A[N][M]` better than `A[M][N]`, though a square sample fits both.
  [[nodiscard]] double counts_agreement(const Field& field) const {
    if (field.mention == none || (&field != fields_.data() && (&field)[-1].line == field.line &&
                                  (&field)[-1].repeats == field.repeats && !field.is_text))
      return 0;
    const std::vector<const format::Scope*> scopes = scopes_of(field);
    std::vector<Term> counts = facts_.mentions[field.mention].counts;
    for (const int id : field.passed) {
      if (counts.empty()) counts = facts_.mentions[id].counts;
    }
    double score = 0;
    auto from = scopes.begin();
    for (const Term& count : counts) {
      const Strings names = names_in(count);
      const auto agrees = [&](const format::Scope* scope) {
        if (!scope->count) return false;
        if (names.empty()) return scope->count == format::Expression::constant(count.number.value);
        return std::ranges::all_of(names, [&](const std::string& name) {
          return std::ranges::any_of(fields_, [&](const Field& counter) {
            return counter.words.name == name && scope->count->mentions(counter.variable);
          });
        });
      };
      const auto found = std::find_if(from, scopes.end(), agrees);
      score +=
          found != scopes.end() ? 2
          : !names.empty() &&
                  std::ranges::all_of(names, [&](const std::string& name) { return is_tied(name); })
              ? -1.5
              : 0;
      if (found != scopes.end()) from = found + 1;
    }
    return score;
  }

  const Facts& facts_;
  Layout& layout_;
  std::vector<Field>& fields_;
  std::vector<int> order_;
  std::set<std::string> counters_;                   // the names that count lines or values
  std::vector<std::pair<int, std::size_t>> passed_;  // a mention with no field, and the nearest
};

}  // namespace

void align(const Facts& facts, Layout& layout) { Aligner(facts, layout).run(); }

}  // namespace myosu::statement
