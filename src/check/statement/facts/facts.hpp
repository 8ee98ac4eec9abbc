// What the sentences of a statement say, before any of it is tied to the values of the input.
#pragma once

#include <map>
#include <optional>

#include "check/spec/model/format.hpp"
#include "check/statement/words/tokens.hpp"

namespace myosu::statement {

using check::Strings;
using format::none;

/// The way in which a sentence refers to values.
struct Subject {
  enum class Aspect : std::uint8_t { value, length, count };

  std::string name;
  std::size_t base = 0;  ///< as for a Token
  int depth = 0;         ///< `grid[i]` and "the elements of grid" are 1
  int column = none;     ///< as in `edges[i][0]`
  Aspect aspect{};
  Strings nouns;
  std::string head;  ///< the last noun that says more than "number" or "string"
  Cue kind{};        ///< `integer` or `string`, if it is said
  bool points_back = false;
  bool all = false;
  bool about_answer = false;
  bool in_items = false;      ///< it is counted in pieces or people
  bool in_letters = false;    ///< its length is counted in letters or digits
  std::vector<int> mentions;  ///< or else the values that the sentence itself introduces
  std::string counted;        ///< the letter or the number that `count` counts, if it is one
  int sentence = 0;

  bool operator==(const Subject&) const = default;
};

/// An Expression whose variables are still subjects.
struct Term {
  using Op = format::Expression::Op;
  Op op = Op::number;  ///< `total` is the sum of its one operand
  Number number;
  Subject subject;
  std::vector<Term> operands;

  static Term constant(Wide value) { return {.number = {value, 0, value}}; }
  static Term of(Subject subject) { return {.op = Op::variable, .subject = std::move(subject)}; }
  static Term of(Op op, std::vector<Term> operands) {
    return {.op = op, .operands = std::move(operands)};
  }
  void each_subject(const auto& visit) const {
    if (op == Op::variable) visit(subject);
    for (const Term& operand : operands) operand.each_subject(visit);
  }
  [[nodiscard]] Strings names() const {
    Strings all;
    each_subject([&](const Subject& one) { all.push_back(one.name); });
    return all;
  }
  /// For sums and products, given the value of each name.
  [[nodiscard]] Wide value_with(const auto& value_of) const {
    if (operands.size() != 2) return op == Op::number ? number.value : value_of(subject.name);
    const Wide a = operands[0].value_with(value_of);
    const Wide b = operands[1].value_with(value_of);
    return op == Op::multiply ? format::times(a, b) : format::plus(a, op == Op::add ? b : -b);
  }
  [[nodiscard]] bool is_constant() const {
    return op != Op::variable && std::ranges::all_of(operands, &Term::is_constant);
  }
};

struct Fact {
  enum class Kind : std::uint8_t {
    compare,  ///< `left`, `relation`, `right`
    property,
    values,   ///< `left` is made of `values`, or is one of them
    columns,  ///< `values` name the parts of each row of `left`
  };
  Kind kind{};
  Term left;
  format::Condition::Relation relation{};
  Term right;
  Cue property{};
  Strings values;
  struct Class {
    std::string_view letters;
    bool if_shown = false;  ///< "letters" may mean one case or both, and the samples tell which
  };
  std::vector<Class> classes;  ///< more values
  /// It is said in passing, as in "a natural number". It gives way to others, and may not apply.
  bool weak = false;
  bool in_signs = false;
  int sentence = 0;
  std::size_t from = 0, to = 0;  ///< its words in the sentence
};

/// As in "N lines of M integers".
struct Count {
  Term term;
  std::pair<int, int> place;  ///< the sentence and the token
  bool of_lines = false;
  bool last_line = false;  ///< it is the number of the last line, counted from the top
};

/// A value, or a few, that the input section introduces.
struct Mention {
  Subject subject;
  bool given = false;   ///< by a sentence that says what the input holds
  bool folded = false;  ///< it turned out to be part of a list that an earlier one names
  bool starts_line = false;
  bool optional = false;  ///< an `i` or a `j`, which may be a value or only an index
  int several = 0;        ///< as in "two integers"
  std::vector<Count> counts;
};

enum class Section : std::uint8_t { input, limits, story, output };

struct Remark {
  std::u32string text;
  Section section{};
  bool understood = false;  ///< as long as its facts can be tied to values
  Strings names;
  Strings nouns;
  std::set<Cue> cues;
  std::u32string original;  ///< the page's own words, if `text` is a paraphrase

  [[nodiscard]] const std::u32string& on_page() const { return original.empty() ? text : original; }
};

struct Facts {
  std::vector<Remark> sentences;
  std::vector<Mention> mentions;
  std::vector<Fact> facts;
  std::map<std::string, Strings> descriptions;  ///< the nouns that stand beside a name anywhere
  std::set<std::pair<std::string, std::string>> products;  ///< of two names, as in "an N×M grid"
  bool has_tests = false;
  bool has_queries = false;
  bool has_square = false;
  bool has_end = false;     ///< a closing line or the end of the file
  bool may_repeat = false;  ///< it allows equal values or edges

  [[nodiscard]] bool in_story(const Fact& fact) const {
    return sentences[fact.sentence].section == Section::story;
  }
};

/// Adds one sentence. `names` are those of the whole statement.
void read_sentence(std::u32string text, Section section, const Names& names, Facts& facts);

}  // namespace myosu::statement
