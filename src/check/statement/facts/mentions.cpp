// The values that the input section introduces, in their order.
#include <utf8.h>

#include <utility>

#include "check/statement/facts/parse.hpp"

namespace myosu::statement {
namespace {

using Kind = Token::Kind;

bool is_index(const Token& token) { return token.text == "i" || token.text == "j"; }

// Such as the A of `A_1`, `Ai` and `AN`.
std::string family_of(const Token& token) {
  const std::string& name = token.text;
  if (token.base > 0) return name.substr(0, token.base);
  const std::size_t end = name.find_last_not_of("0123456789ij");
  return name.substr(0, end == name.npos ? 1 : end + 1);
}

// `N-1` from `A_(N-1)`, or nothing.
std::optional<Term> last_index(const std::string& subscript) {
  const Tokens tokens = tokens_of(utf8::utf8to32(subscript), {});
  return tokens.size() == 0 || is_index(tokens[0]) ? std::nullopt : TermReader(tokens, 0).term();
}

class MentionReader {
 public:
  explicit MentionReader(Parse& parse)
      : parse_(parse), tokens_(parse.tokens), mentions_(parse.facts.mentions) {}

  void run() {
    // AtCoder shows the layout as lines of names.
    only_names_ = std::ranges::all_of(tokens_.all, [](const Token& token) {
      return token.is(Kind::name) || token.is("…") || token.is(":") || token.is(",");
    });
    parse_.gives = only_names_ || tokens_.has(Cue::gives) || tokens_.has(Cue::first_line) ||
                   tokens_.has(Cue::next_line) ||
                   (tokens_.has(Cue::lines) && !tokens_.has(Cue::negation));
    if ((tokens_.has(Cue::ends) || tokens_.has(Cue::example)) && !tokens_.has(Cue::first_line)) {
      parse_.gives = false;
      return;
    }
    if (std::ranges::any_of(std::array{Cue::promise, Cue::negation},
                            [&](Cue cue) { return tokens_.has(cue); }) &&
        !tokens_.has(Cue::first_line) && !tokens_.has(Cue::next_line) && !tokens_.has(Cue::lines))
      parse_.gives = false;
    line_.starts_line = only_names_;
    for (at_ = 0; at_ < tokens_.size();) step();
    end_phrase();
  }

 private:
  [[nodiscard]] std::pair<int, int> place() const { return {parse_.number, at_}; }

  void step() {
    const Token& token = tokens_[at_];
    if (token.is(Cue::first_line) || token.is(Cue::next_line)) {
      end_phrase();
      line_ = {.starts_line = true};
      closed_ = false;
      // "From the second line to the Nth" is no bound.
      parse_.use(at_, at_ + (tokens_[at_ + 1].is(Cue::at_least_after) ? 2 : 1));
      start_ = ++at_;
    } else if (parse_.used[at_]) {
      if (token.is(Kind::name)) name(false);
      ++at_;
    } else if (!count()) {
      if (token.is(Kind::name)) name(parse_.gives && !closed_);
      // What follows a dash explains the values before it, and so does what follows a Korean verb.
      const bool explains = token.is("—") || (token.is(Cue::means) && !fresh_.empty()) ||
                            (token.is(Cue::gives) && token.text.size() > 3 &&
                             static_cast<unsigned char>(token.text[0]) > 127);
      if (token.is(Cue::also) || token.is(",") || explains) end_phrase();
      closed_ = closed_ || explains;
      ++at_;
    }
  }

  Count lines_up_to(const Term& last) {
    const std::optional<Term> first = std::exchange(first_line_, {});
    if (!first) return {last, place(), true, true};
    const Term gap = Term::of(Term::Op::subtract, {last, *first});
    return {Term::of(Term::Op::add, {gap, Term::constant(1)}), place(), true};
  }

  // "N lines", "M integers" and "two numbers". It also passes over "the i-th".
  bool count() {
    TermReader reader(tokens_, at_);
    const bool opens =
        tokens_[at_].is(Kind::number) || tokens_[at_].is(Kind::name) || tokens_[at_].is("(");
    const std::optional<Term> term = opens ? reader.term() : std::nullopt;
    if (!term) return false;
    int noun = reader.at;
    const Token& after = tokens_[noun];
    if (after.is(Cue::next_line) && !term->is_constant()) {
      first_line_ = term;
      parse_.use(at_, noun);
      at_ = noun;
      return true;
    }
    if (after.is(Cue::ordinal)) {
      parse_.use(at_,
                 noun + (tokens_[noun + 1].in(Cue::at_most_after, Cue::at_least_after) ? 2 : 1));
      if (!term->is_constant() && check::contains(after.text, "줄"))
        line_.counts.push_back(lines_up_to(*term));
      at_ = noun + 1;
      return true;
    }
    while (tokens_[noun].in(Cue::positive, Cue::distinct) && !tokens_[noun + 1].is(Kind::end))
      ++noun;
    const bool plural =
        tokens_[noun].text.ends_with('s') && tokens_[noun].in(Cue::integer, Cue::element);
    const bool counts = after.is(Cue::lines) || after.is(Cue::counter) || plural ||
                        after.is(Cue::tests) ||
                        (tokens_[at_].spelt && !after.in(Cue::at_most_after, Cue::range_after));
    if (!counts || tokens_[noun + 1].in(Cue::at_most_after, Cue::above_after) ||
        tokens_[at_ - 1].in(Cue::at_most, Cue::to))
      return false;
    constexpr Wide most_fields = 8;
    if (term->op == Term::Op::number && !after.is(Cue::lines) &&
        term->number.value <= most_fields) {
      several_ = static_cast<int>(term->number.value);
    } else if (after.is(Cue::lines)) {
      if (!line_.counts.empty() || !fresh_.empty()) end_phrase(), line_ = {};
      line_.starts_line = true;
      // "Up to line N + 1".
      line_.counts.push_back(check::contains(after.text, "까지") ? lines_up_to(*term)
                                                                 : Count{*term, place(), true});
      closed_ = false;
      start_ = reader.at;
    } else {
      counts_.push_back({*term, place()});
    }
    parse_.use(at_, reader.at);
    at_ = reader.at;
    return true;
  }

  void name(bool given) {
    const Token& token = tokens_[at_];
    const Token& next = tokens_[at_ + 1];
    const bool describes =
        (next.is(Cue::of) && !parse_.used[at_]) ||
        (next.glued && (next.is(Kind::word) || next.is("-")) && !parse_.used[at_]);
    const auto joins = [](const Token& other) { return other.is(",") || other.is(Cue::also); };
    const bool listed = (joins(next) && tokens_[at_ + 2].is(Kind::name)) ||
                        (joins(tokens_[at_ - 1]) && tokens_[at_ - 2].is(Kind::name));
    if ((is_index(token) && (!listed || parse_.used[at_])) || describes ||
        next.in(Cue::lines, Cue::ordinal) || (token.text == "min" || token.text == "max"))
      return;
    // In a legend, a letter is a value and no name.
    if (!given && !parse_.used[at_] &&
        (next.is(Cue::topic) || next.is(Cue::condition) || next.is(Cue::either)))
      return;
    if (next.is(Cue::condition) || tokens_[at_ - 1].is(Cue::condition) ||
        tokens_[at_ - 1].is(Cue::either))
      return;
    const std::string family = family_of(token);
    // "The list A, with its values Ai".
    for (Mention& whole : mentions_) {
      if (family == token.text || whole.subject.name != family ||
          whole.subject.sentence != parse_.number)
        continue;
      whole.subject.name = token.text;
      whole.subject.base = family.size();
    }
    const bool ends_run =
        tokens_[at_ - 1].is("…") || (tokens_[at_ - 1].is(",") && tokens_[at_ - 2].is("…"));
    const auto related = [&](const Mention& other) {
      const Subject& known = other.subject;
      return known.base > 0 && (ends_run ? token.text.starts_with(known.name.substr(0, known.base))
                                         : known.name.substr(0, known.base) == family);
    };
    const auto first = std::ranges::find_if(mentions_, related);
    const bool numbered = token.text.find_first_of("ijNnMm", family.size()) == std::string::npos &&
                          family != token.text;
    if (first != mentions_.end() && (ends_run || !numbered) && (family != token.text || ends_run)) {
      if (ends_run || only_names_) fold(first - mentions_.begin(), token);
      return;
    }
    if (std::ranges::count(mentions_, token.text,
                           [](const Mention& other) { return other.subject.name; }) > 0 ||
        (first != mentions_.end() && first->subject.name.size() == first->subject.base + 1 &&
         first->subject.name.ends_with('i')))
      return;
    fresh_.push_back(static_cast<int>(mentions_.size()));
    mentions_.push_back({.subject = {.name = token.text,
                                     .base = family == token.text ? 0 : family.size(),
                                     .sentence = parse_.number},
                         .given = given,
                         .optional = is_index(token)});
    if (only_names_) end_phrase();
  }

  // `A_1, A_2, …, A_N` is the one list `A_i`.
  void fold(std::ptrdiff_t first, const Token& last) {
    Mention& list = mentions_[first];
    const std::string family = list.subject.name.substr(0, list.subject.base);
    list.subject.name = family + "i";
    const std::string subscript = last.text.substr(family.size());
    const std::size_t comma = subscript.find(',');
    const std::optional<Term> first_count = last_index(subscript.substr(0, comma));
    const std::optional<Term> columns =
        comma == subscript.npos ? std::nullopt : last_index(subscript.substr(comma + 1));
    // `A_(H,W)` is the last cell of a grid.
    if (first_count && columns && !first_count->is_constant() && !columns->is_constant()) {
      list.counts = {{*first_count, place()}, {*columns, {parse_.number, at_ + 1}}};
    } else if (first_count && list.counts.empty()) {
      list.counts.push_back({*first_count, place()});
    }
    for (auto other = mentions_.begin() + first + 1; other != mentions_.end(); ++other) {
      if (other->subject.base > 0 && other->subject.name.substr(0, other->subject.base) == family)
        other->folded = true;
    }
  }

  void end_phrase() {
    const int end = std::min(at_ + 1, tokens_.size());
    const Subject words = description_of(tokens_, std::min(start_, end), end);
    std::erase_if(fresh_, [&](int id) { return mentions_[id].folded; });
    const bool repeats_name = std::any_of(
        tokens_.all.begin() + std::min(start_, end), tokens_.all.begin() + end,
        [&](const Token& token) {
          return token.is(Kind::name) && !phrase_.empty() &&
                 token.text.starts_with(mentions_[phrase_[0]].subject.name.substr(0, 1));
        });
    if (fresh_.empty() && parse_.gives && !closed_ && !words.nouns.empty() && !repeats_name) {
      fresh_.push_back(static_cast<int>(mentions_.size()));
      mentions_.push_back({.given = true});
    }
    // In "natural numbers N and M", the M has the words of the N.
    if (!fresh_.empty() && (!words.nouns.empty() || phrase_.empty())) {
      phrase_.clear();
      shared_ = words;
      phrase_start_ = start_;
    }
    for (const int id : fresh_) {
      Mention& mention = mentions_[id];
      Subject& subject = mention.subject;
      subject.nouns = shared_.nouns;
      subject.head = shared_.head;
      subject.kind = shared_.kind;
      subject.aspect = shared_.aspect;
      subject.sentence = parse_.number;
      mention.starts_line = std::exchange(line_.starts_line, false);
      mention.several = several_;
      const std::vector<Count> own = std::exchange(mention.counts, line_.counts);
      for (const Count& count : counts_.empty() ? own : counts_) mention.counts.push_back(count);
      phrase_.push_back(id);
    }
    for (int i = std::min(phrase_start_, end); i < end; ++i) parse_.mentions[i] = phrase_;
    if (!fresh_.empty()) {
      counts_.clear();
      several_ = 0;
    }
    fresh_.clear();
    start_ = end;
  }

  Parse& parse_;
  const Tokens& tokens_;
  std::vector<Mention>& mentions_;
  bool only_names_ = false;
  int at_ = 0;
  std::optional<Term> first_line_;  // as in "from line N + 2"
  Mention line_;                    // what is known of the line that the sentence is at
  bool closed_ = false;             // its values have all been listed
  int start_ = 0;                   // of the phrase since the last "and"
  std::vector<int> fresh_;
  std::vector<Count> counts_;
  int several_ = 0;
  std::vector<int> phrase_;  // the mentions that share the words `shared_`
  Subject shared_;
  int phrase_start_ = 0;
};

}  // namespace

void read_mentions(Parse& parse) { MentionReader(parse).run(); }

}  // namespace myosu::statement
