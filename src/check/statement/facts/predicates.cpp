// What a sentence says in words of its subject: bounds, properties, and letters.
#include "check/statement/facts/parse.hpp"

namespace myosu::statement {
namespace {

using Kind = Token::Kind;
using Op = Term::Op;
using Aspect = Subject::Aspect;
using Relation = format::Condition::Relation;

class PredicateReader {
 public:
  explicit PredicateReader(Parse& parse) : parse_(parse), tokens_(parse.tokens) {}

  void run() {
    for (at_ = 0; at_ < tokens_.size();) {
      const int before = at_;
      if (!parse_.used[at_] && (bound() || property())) {
        parse_.use(before, at_);
        start_ = at_;
      } else {
        frame(tokens_[at_++]);
      }
    }
    read_values();
  }

 private:
  // Finds what the sentence is about. "Its length" and the like change only the aspect.
  void frame(const Token& token) {
    const int end = at_ - 1;
    if (token.is(Cue::topic) || token.is(Cue::subject)) {
      const Subject words = description_of(tokens_, start_, end);
      std::vector<Term> terms = noun_phrase(tokens_, start_, end);
      const bool only_aspect = words.head.empty() && words.kind == Cue::none && terms.size() == 1 &&
                               innermost(terms[0]).name.empty() && !words.about_answer;
      if (only_aspect && (!topic_.empty() || token.is(Cue::subject))) {
        aspect_ = terms[0];
      } else if (!terms.empty() && (token.is(Cue::topic) || (!has_topic_ && !parse_.gives))) {
        topic_ = std::move(terms);
        topic_start_ = start_;
        has_topic_ = token.is(Cue::topic);
        aspect_.reset();
      }
    }
    if (token.is(Cue::first_line) || token.is(Cue::next_line) || token.is(Cue::lines))
      topic_.clear();
    const bool parts = token.is(Cue::topic) || token.is(Cue::subject) ||
                       token.in(Cue::gives, Cue::condition) || token.in(Cue::promise, Cue::lines) ||
                       token.is(";") || token.is("—") ||
                       (token.is(",") && !tokens_[at_].is(Kind::name) && !tokens_[at_].is("…"));
    if (parts || (parse_.used[end] && !token.is(Kind::name))) start_ = at_;
  }

  static Subject& innermost(Term& term) {
    return term.operands.empty() ? term.subject : innermost(term.operands[0]);
  }

  // The words up to `end` qualify the name or the noun that follows them, or else the topic.
  std::vector<Term> subjects(int end, bool of_letters = false, bool of_items = false) {
    int noun = end;
    while (tokens_[noun].is(Cue::of) || tokens_[noun].in(Cue::positive, Cue::non_empty) ||
           tokens_[noun].is(Cue::integer))
      ++noun;
    std::vector<Term> terms = topic_;
    const bool names_it = tokens_[noun].is(Kind::name) && tokens_[noun - 1].is(Cue::integer) &&
                          !tokens_[noun + 1].in(Cue::lines, Cue::ordinal);
    const std::vector<int>& mentions = parse_.mentions[std::min(at_, tokens_.size() - 1)];
    if (names_it && mentions.empty()) {
      int last = noun + 1;
      while (tokens_[last].is(Kind::name) || tokens_[last].is(",") || tokens_[last].is(Cue::also))
        ++last;
      terms = noun_phrase(tokens_, noun, last);
    } else if (parse_.gives && !mentions.empty() && (terms.empty() || names_it)) {
      terms = {Term::of(Subject{.mentions = mentions})};
    } else if (terms.empty()) {
      int last = end;
      while (is_noun(tokens_[last]) || tokens_[last].is(Cue::of)) ++last;
      terms = noun_phrase(tokens_, start_, at_);
      if (terms.empty()) terms = noun_phrase(tokens_, end, last);
      if (terms.empty()) terms = {Term::of(Subject{.points_back = true})};
    }
    const bool after_length =
        tokens_[at_ - 1].is(Cue::length) ||
        (tokens_[at_ - 1].is(Cue::of_next) && tokens_[at_ - 2].is(Cue::length));
    if (after_length) aspect_ = Term::of(Subject{.aspect = Aspect::length});
    if (tokens_[at_ - 1].is(Cue::absolute) || tokens_[end].is(Cue::absolute) ||
        tokens_[end + 1].is(Cue::absolute))
      aspect_ = Term::of(Op::absolute, {Term::of(Subject())});
    for (Term& term : terms) {
      Subject& subject = innermost(term);
      if (of_letters) subject.aspect = Aspect::length;
      subject.in_letters = of_letters;
      subject.in_items = of_items;
      if (!aspect_) continue;
      Term outer = *aspect_;
      if (innermost(outer).aspect != Aspect::value) subject.aspect = innermost(outer).aspect;
      subject.depth += innermost(outer).depth;
      if (outer.op != Op::variable) term = Term::of(outer.op, {term});
    }
    return terms;
  }

  void add(Fact fact, int end) {
    parse_.add(std::move(fact), topic_.empty() ? start_ : topic_start_, std::max(end, start_ + 1));
  }

  struct Amount {
    Term term;
    int end = 0;
    bool of_letters = false;
    bool of_items = false;
  };
  // A number with its unit, or a name.
  [[nodiscard]] std::optional<Amount> amount(int at) const {
    TermReader reader(tokens_, at);
    std::optional<Term> term = reader.term();
    if (!term) return {};
    Amount amount{std::move(*term), reader.at};
    const Token& unit = tokens_[amount.end];
    const Token& after = tokens_[amount.end + 1];
    amount.of_letters =
        unit.is(Cue::character) || unit.is(Cue::digits) ||
        (unit.in(Cue::lower_case, Cue::upper_case) && after.is(Cue::character)) ||
        (unit.is(Cue::counter) && after.is(Cue::of) && tokens_[amount.end + 2].is(Cue::character));
    const bool is_unit =
        unit.is(Cue::counter) || unit.is(Cue::ordinal) || unit.is(Cue::character) ||
        ((unit.is(Kind::word) || unit.is(Kind::name) || unit.is("%")) && unit.glued);
    amount.of_items = unit.is(Cue::counter);
    if (is_unit) ++amount.end;
    return amount;
  }

  void compare(const Amount& amount, Cue sense, int end, bool weak = false) {
    if (sense == Cue::equals && tokens_.has(Cue::condition)) return;
    weak = weak || tokens_[0].is(Cue::condition);
    const bool upper = sense == Cue::at_most || sense == Cue::below;
    const Relation relation = sense == Cue::equals                         ? Relation::equal
                              : sense == Cue::below || sense == Cue::above ? Relation::less
                                                                           : Relation::at_most;
    for (const Term& subject : subjects(end, amount.of_letters, amount.of_items))
      add({.left = upper ? subject : amount.term,
           .relation = relation,
           .right = upper ? amount.term : subject,
           .weak = weak},
          end);
  }

  // "From 1 to N", "[1, N]" and "1~N".
  bool range() {
    const bool opened = tokens_[at_].is(Cue::range);
    int at = at_ + (opened ? 1 : 0);
    const bool brackets = opened && tokens_[at].is("[");
    std::optional<Amount> low = amount(at + (brackets ? 1 : 0));
    if (!low) return false;
    const Token& link = tokens_[low->end];
    const bool linked = link.is("~") || link.is(Cue::at_least_after) || link.is(Cue::to) ||
                        link.is(Cue::also) || (opened && (link.is(",") || link.is("…")));
    std::optional<Amount> high = linked ? amount(low->end + 1) : std::nullopt;
    if (!high) return false;
    const bool closed = tokens_[high->end].is(Cue::range_after) ||
                        (link.is(Cue::to) && tokens_[high->end].is(Cue::at_most_after));
    if (!low->term.is_constant() ||
        (!closed && !link.is("~") && (!opened || link.is(Cue::at_least_after))))
      return false;
    const int end = high->end + (closed || brackets ? 1 : 0);
    low->of_letters = high->of_letters;
    const bool weak = tokens_.has(Cue::means) && !parse_.gives;
    compare(*low, Cue::at_least, end, weak);
    compare(*high, Cue::at_most, end, weak);
    at_ = end;
    return true;
  }

  bool bound() {
    if (range()) return true;
    const Token& token = tokens_[at_];
    const bool leads = token.in(Cue::at_most, Cue::above) || token.is(Cue::equals);
    const bool noun_between = leads && tokens_[at_ + 1].is(Cue::length);
    std::optional<Amount> limit = amount(at_ + (leads ? 1 : 0) + (noun_between ? 1 : 0));
    // "The greatest number of sheets is 100".
    if (!limit && token.in(Cue::at_most, Cue::at_least) && tokens_[at_ + 2].is(Cue::topic) &&
        amount(at_ + 3)) {
      limit = amount(at_ + 3);
      topic_start_ = start_;
      topic_ = noun_phrase(tokens_, start_, at_ + 2);
    }
    // "The start is less than the end".
    if (!limit && !topic_.empty() && at_ == start_ && is_noun(token)) {
      TermReader reader(tokens_, at_);
      if (auto other = reader.term(true);
          other && tokens_[reader.at].in(Cue::at_most_after, Cue::above_after))
        limit = {std::move(*other), reader.at};
    }
    if (!limit) return false;
    limit->of_letters = limit->of_letters || noun_between;
    const Token& after = tokens_[limit->end];
    const int bits = static_cast<int>(std::min<Wide>(limit->term.number.value, INT8_MAX));
    int end = limit->end + 1;
    if (after.in(Cue::at_most_after, Cue::above_after)) {
      constexpr int to_prefix =
          static_cast<int>(Cue::at_most_after) - static_cast<int>(Cue::at_most);
      // "From 1" alone says where to start counting.
      const std::optional<Amount> other = amount(end);
      if (after.text == "부터" &&
          !(other && tokens_[other->end].in(Cue::at_most_after, Cue::below_after))) {
        at_ = end;
        return true;
      }
      if (other && tokens_[other->end].in(Cue::at_most_after, Cue::above_after))
        limit->of_letters = limit->of_letters || other->of_letters;
      compare(*limit, static_cast<Cue>(static_cast<int>(after.cue) - to_prefix), end,
              tokens_.has(Cue::means) && !parse_.gives);
    } else if (leads) {
      compare(*limit, token.cue, --end);
    } else if (after.is(Cue::subject) && tokens_[end].is(Cue::negation) && !topic_.empty() &&
               !tokens_.has(Cue::means) && tokens_[end].text.starts_with("아")) {
      for (const Term& subject : subjects(++end))
        add({.left = subject, .relation = Relation::unequal, .right = limit->term}, end);
    } else if (after.is(Cue::int_range) && (bits == 32 || bits == 64)) {
      compare({Term::constant(format::raised(2, bits - 1))}, Cue::below, end);
    } else if (after.is(Cue::multiple)) {
      multiple_of(limit->term, end);
    } else if (is_fixed_value(*limit)) {
      compare(*limit, Cue::equals, --end);
    } else if (after.is(Cue::equals) ||
               (limit->of_letters && !limit->term.is_constant() && !parse_.gives)) {
      compare(*limit, Cue::equals, end);
    } else if (is_length_of_string(*limit)) {
      limit->of_letters = true;
      compare(*limit, Cue::equals, --end, parse_.gives);
    } else {
      return false;
    }
    at_ = end;
    return true;
  }

  // "T is always 1".
  [[nodiscard]] bool is_fixed_value(const Amount& limit) const {
    return at_ == 3 && tokens_[0].is(Kind::name) && tokens_[2].is(Cue::promise) &&
           limit.term.is_constant() && limit.end + 1 >= tokens_.size();
  }

  // "A string of length N".
  [[nodiscard]] bool is_length_of_string(const Amount& limit) const {
    const int noun = tokens_[at_ - 1].is(Cue::subject) || tokens_[at_ - 1].is(Cue::topic) ||
                             tokens_[at_ - 1].is(Cue::of_next)
                         ? at_ - 2
                         : at_ - 1;
    const Token& after = tokens_[limit.end];
    const bool introduces = parse_.gives && !after.is(Cue::of) && !after.is(Cue::string) &&
                            !tokens_[noun - 1].is(Cue::of_next);
    return tokens_[noun].is(Cue::length) && !introduces && !after.is(Cue::either);
  }

  void multiple_of(const Term& factor, int end) {
    for (const Term& subject : subjects(end))
      add({.left = Term::of(Op::remainder, {subject, factor}),
           .relation = Relation::equal,
           .right = Term::constant(0)},
          end);
  }

  // The negation that goes with the token at `at_`, which is then used.
  bool take_negation() {
    for (int i = 0; i < tokens_.size(); ++i) {
      if (!tokens_[i].is(Cue::negation)) continue;
      parse_.use(i, i + 1);
      return true;
    }
    return false;
  }

  // "They may be equal" promises nothing.
  [[nodiscard]] bool is_permitted() const {
    constexpr int near = 3;
    const bool verb_is_last = static_cast<unsigned char>(tokens_[at_].text[0]) > 127;
    int at = std::max(at_ - near, 0);
    while (at < (verb_is_last ? tokens_.size() : at_ + near) && !tokens_[at].is(Cue::permits) &&
           (at < at_ || !tokens_[at].is(Cue::negation)))
      ++at;
    return tokens_[at].is(Cue::permits);
  }

  bool property() {
    const Token& token = tokens_[at_];
    int end = at_ + 1;
    Cue property = token.cue;
    if (token.is(Cue::positive) || token.is(Cue::non_negative) || token.is(Cue::non_empty)) {
      const int choice = end + (tokens_[end].is(Cue::integer) ? 1 : 0);
      const bool or_zero = (tokens_[choice].is(Cue::either) && tokens_[choice + 1].text == "0") ||
                           (tokens_[at_ - 1].is(Cue::either) && tokens_[at_ - 2].text == "0");
      compare({Term::constant(token.is(Cue::non_negative) || or_zero ? 0 : 1), end,
               token.is(Cue::non_empty)},
              Cue::at_least, end, true);
      return false;
    }
    if (token.in(Cue::odd, Cue::even) &&
        (tokens_[end].is(Kind::word) || tokens_[end].is(Cue::ordinal)))
      return false;
    if (token.text == "int" && tokens_[end].is(Cue::range_after)) {
      compare({Term::constant(INT32_MAX)}, Cue::at_most, ++end);
    } else if (const auto factor = token.is(Cue::multiple) ? amount(end) : std::nullopt) {
      multiple_of(factor->term, end = factor->end);
    } else if (!token.in(Cue::odd, Cue::no_leading_zero) || token.is(Cue::multiple) ||
               (is_permitted() && !token.is(Cue::connected))) {
      return false;
    } else {
      if (token.is(Cue::same) && !take_negation()) {
        if (topic_.size() != 2 || tokens_.has(Cue::condition)) return false;
        add({.left = topic_[0], .relation = Relation::equal, .right = topic_[1]}, at_ = end);
        return true;
      }
      if (token.is(Cue::same)) property = Cue::distinct;
      if (token.in(Cue::self_loop, Cue::multi_edge)) take_negation();
      // A list may be called a tree or a permutation in passing.
      const bool weak =
          token.in(Cue::permutation, Cue::connected) || parse_.section == Section::story;
      // In "no two have the same name", it is the names that differ.
      int last = end;
      while (token.is(Cue::same) && last == end && is_noun(tokens_[last])) ++last;
      const bool of_noun = last > end && tokens_[last].is(Cue::object);
      for (const Term& subject : of_noun ? noun_phrase(tokens_, end, last) : subjects(end))
        add({.kind = Fact::Kind::property, .left = subject, .property = property, .weak = weak},
            tokens_.size());
    }
    at_ = end;
    return true;
  }

  void read_values() {
    auto listing = listed_values(parse_);
    if (!listing) return;
    auto& [fact, first] = *listing;
    at_ = start_ = first;
    aspect_.reset();
    // The last topic may be another one, as in "it has only letters, and its length is 5".
    PredicateReader front(parse_);
    for (front.at_ = 0; front.at_ < first;) front.frame(tokens_[front.at_++]);
    topic_ = front.topic_;
    if (fact.weak) topic_.clear();
    for (const Term& subject : subjects(first)) {
      fact.left = subject;
      parse_.add(fact, 0, tokens_.size());
    }
  }

  Parse& parse_;
  const Tokens& tokens_;
  int at_ = 0;
  int start_ = 0;  // of the phrase that `at_` is in
  std::vector<Term> topic_;
  int topic_start_ = 0;
  bool has_topic_ = false;
  std::optional<Term> aspect_;
};

}  // namespace

void read_predicates(Parse& parse) { PredicateReader(parse).run(); }

}  // namespace myosu::statement
