// The input section introduces values in the order of the input. This finds the order-keeping
// match of its mentions to the layout's fields that has the most in its favour.
#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {
namespace {

using Op = Term::Op;

class Aligner {
 public:
  Aligner(const Facts& facts, Layout& layout)
      : facts_(facts), layout_(layout), fields_(layout.fields) {
    for (int id = 0; id < std::ssize(facts.mentions); ++id) {
      if (!facts.mentions[id].folded) order_.push_back(id);
      for (const Count& count : facts.mentions[id].counts) {
        for (const std::string& name : count.term.names()) counters_.insert(name);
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
        offer(1, 0,
              !named || mention.optional                                     ? -0.1
              : mention.given && !is_letter_of_samples(mention.subject.name) ? -2
                                                                             : -0.5);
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
    add_passed();
    layout_.score += score_counts(facts_, layout_);
  }

 private:
  struct Step {
    double score = -1e9;
    std::size_t mentions = 0, fields = 0;
  };

  [[nodiscard]] double unmentioned(const Field& field) const {
    return field.counts_rounds || layout_.format.variables[field.variable].choice != none ? 0
                                                                                          : -0.8;
  }

  [[nodiscard]] bool is_compared(const std::string& name) const {
    return std::ranges::any_of(facts_.facts, [&](const Fact& fact) {
      return fact.kind == Fact::Kind::compare &&
             (fact.left.subject.name == name || fact.right.subject.name == name);
    });
  }

  [[nodiscard]] bool is_letter_of_samples(const std::string& name) const {
    constexpr std::size_t few = 8;
    return std::ranges::any_of(layout_.draft.alphabets,
                               [&](const format::Draft::Alphabet& alphabet) {
                                 return name.size() == 1 && alphabet.letters.size() <= few &&
                                        std::ranges::count(alphabet.letters, name[0]) > 0;
                               });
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
    const bool repeated = indexed || std::ranges::any_of(mention.counts, [](const Count& count) {
                            return !count.term.is_constant();
                          });
    double score = subject.name.empty() ? 0.2
                   : mention.optional   ? (field.repeats && !field.sizes ? 0.7 : -3)
                   : is_compared(subject.name) || counters_.contains(subject.name) ? 3
                   : is_letter_of_samples(subject.name) && !field.sizes            ? -1.5
                   : mention.given                                                 ? 2.5
                                                                                   : 1.2;
    if (mention.given && mention.starts_line) score += field.starts_line ? 0.6 : -1.5;
    if (mention.given && !mention.starts_line && field.starts_line && first > 0) score -= 0.6;
    if (repeated && !field.repeats) score -= field.is_text ? 0.5 : 2;
    if (subject.kind == Cue::string && subject.aspect == Subject::Aspect::value)
      score += field.is_number ? -0.7 : 0.3;
    if (subject.kind == Cue::integer && !field.is_number) score -= 0.7;
    if (!subject.name.empty()) {
      if (counters_.contains(subject.name)) score += field.sizes ? 1.5 : -1;
      if (!repeated && mention.counts.empty() && variable.scope != 0 &&
          !layout_.format.scopes[variable.scope].block)
        score -= 1;
      return score - (refutes(field, subject.name) ? 4 : 0);
    }
    for (std::size_t i = first + 1; i < first + count; ++i) {
      if (fields_[i].starts_line) score -= fields_[i].repeats == fields_[i - 1].repeats ? 0.6 : 1.4;
      score -= fields_[i].is_number == fields_[i - 1].is_number ? 0.1 : 0.5;
    }
    return score + (mention.several > 1 && mention.several == static_cast<int>(count)
                        ? field_cost * static_cast<double>(count)
                        : 0);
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

  void add_passed() {
    for (const auto& [id, near] : passed_) {
      for (Field& field : fields_) {
        if (near >= fields_.size() || field.line != fields_[near].line) continue;
        check::append(field.words.nouns, facts_.mentions[id].subject.nouns);
        field.passed.push_back(id);
      }
    }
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
