#include "check/statement/words/tokens.hpp"

#include <utf8.h>

#include <map>
#include <optional>

#include "check/statement/words/numbers.hpp"
#include "check/statement/words/sentences.hpp"

namespace myosu::statement {
namespace {

using View = std::u32string_view;
using Kind = Token::Kind;

constexpr View units[] = {U"g", U"kg", U"m", U"cm", U"mm", U"km", U"ms", U"L", U"ml"};

struct Spelling {
  View phrase;
  bool stem = false;
  const PhraseRow* row = nullptr;
};

std::multimap<char32_t, Spelling> index_of(std::span<const PhraseRow> rows) {
  std::multimap<char32_t, Spelling> index;
  for (const PhraseRow& row : rows) {
    for (View rest = row.phrases; !rest.empty();) {
      const View phrase = rest.substr(0, rest.find('|'));
      rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
      const bool stem = phrase.ends_with('*');
      index.emplace(phrase[0],
                    Spelling{phrase.substr(0, phrase.size() - (stem ? 1 : 0)), stem, &row});
    }
  }
  return index;
}

const std::multimap<char32_t, Spelling>& all_phrases() {
  static const auto all = [] {
    auto index = index_of(english().phrases);
    index.merge(index_of(korean().phrases));
    index.merge(index_of(japanese().phrases));
    return index;
  }();
  return all;
}

const PhraseRow* ending_of(View word) {
  static const auto endings = index_of(korean().endings);
  if (word.empty()) return nullptr;
  for (auto [at, end] = endings.equal_range(word[0]); at != end; ++at) {
    if (at->second.phrase == word) return at->second.row;
  }
  return nullptr;
}

char32_t lower(char32_t c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; }
bool in_name(char32_t c) { return is_latin(c) || is_digit(c) || c == '_'; }

std::size_t run_of(View text, bool (*belongs)(char32_t)) {
  return std::ranges::find_if_not(text, belongs) - text.begin();
}

class Lexer {
 public:
  Lexer(View sentence, const Names& names)
      : text_(sentence), names_(names), in_english_(std::ranges::none_of(sentence, [](char32_t c) {
          return is_hangul(c) || is_japanese(c);
        })) {}

  Tokens run() {
    while (at_ < text_.size()) {
      if (text_[at_] == ' ') {
        ++at_;
      } else if (!quotation() && !known_name() && !particle() && !phrase() && !number() &&
                 !word()) {
        sign();
      }
    }
    drop_articles();
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] View rest(std::size_t skipped = 0) const {
    return text_.substr(std::min(at_ + skipped, text_.size()));
  }
  [[nodiscard]] const Token& last() const { return tokens_[tokens_.size() - 1]; }

  [[nodiscard]] bool follows_dots() const {
    return last().is("…") || (last().is(",") && tokens_[tokens_.size() - 2].is("…"));
  }

  Token& add(Kind kind, std::size_t size, Cue cue = Cue::none) {
    tokens_.all.push_back({.kind = kind,
                           .text = utf8::utf32to8(rest().substr(0, size)),
                           .cue = cue,
                           .glued = at_ > 0 && text_[at_ - 1] != ' ',
                           .from = at_,
                           .to = at_ + size});
    at_ += size;
    return tokens_.all.back();
  }
  void add_cues(const PhraseRow& row, std::size_t size) {
    if (row.cue == Cue::filler) {
      at_ += size;
      return;
    }
    Token token = add(Kind::cue, size, row.cue);
    token.cue = row.then;
    if (row.then != Cue::none) tokens_.all.push_back(token);
  }
  void add_ending() {
    const std::size_t size = run_of(rest(), is_hangul);
    if (const PhraseRow* ending = ending_of(rest().substr(0, size))) add_cues(*ending, size);
  }

  bool quotation() {
    constexpr std::size_t longest = 30;
    const char32_t mark = text_[at_];
    if (!is_one_of(mark, U"'\"") || (at_ > 0 && is_latin(text_[at_ - 1]))) return false;
    const std::size_t close = rest().substr(0, longest).find(mark, 2);
    if (close == View::npos) return false;
    const View inside = rest(1).substr(0, close - 1);
    add(Kind::quoted, close + 1).text = utf8::utf32to8(inside);
    return true;
  }

  bool known_name() {
    const std::size_t size = run_of(rest(), in_name);
    if (size == 0 || last().is(".") || !names_.contains(utf8::utf32to8(rest().substr(0, size))))
      return false;
    name(size);
    return true;
  }

  // After a number or a name, 이 is no demonstrative. A longer phrase may still start with it.
  bool particle() {
    const std::size_t size = run_of(rest(), is_hangul);
    const bool attaches = last().is(Kind::number) || last().is(Kind::name) ||
                          last().is(Kind::quoted) || last().is(")") || last().is("]") ||
                          (last().is(Kind::sign) && text_[at_ - 1] != ' ');
    if (!attaches || ending_of(rest().substr(0, size)) == nullptr) return false;
    if (const auto longer = longest_phrase(0);
        longer && (longer->size > size || longer->row->cue == Cue::to))
      return false;
    add_ending();
    return true;
  }

  // The size of the text that the phrase takes, or 0.
  [[nodiscard]] std::size_t match(const Spelling& spelling, std::size_t skipped) const {
    const View text = rest(skipped);
    const bool spaced = is_latin(spelling.phrase.back()) || spelling.phrase.back() == ')';
    std::size_t size = 0;
    for (const char32_t c : spelling.phrase) {
      if (size < text.size() && lower(text[size]) == c) {
        ++size;
      } else if (c != ' ' || spaced) {
        return 0;
      }
    }
    const View after = text.substr(size);
    const std::size_t more = run_of(after, is_hangul(text[size - 1]) ? is_hangul : in_name);
    if (is_japanese(text[size - 1]) || more == 0) return size;
    if (spelling.stem) return size + more;
    const bool compound = skipped == 0 && size > 1 && is_hangul(after[0]) && longest_phrase(size);
    return compound || ending_of(after.substr(0, more)) != nullptr ? size : 0;
  }

  struct Match {
    const PhraseRow* row;
    std::size_t size;
  };
  [[nodiscard]] std::optional<Match> longest_phrase(std::size_t skipped) const {
    const Spelling* best = nullptr;
    std::size_t best_size = 0;
    for (auto [at, end] = all_phrases().equal_range(lower(rest(skipped)[0])); at != end; ++at) {
      if (best != nullptr && at->second.phrase.size() <= best->phrase.size()) continue;
      if (const std::size_t size = match(at->second, skipped); size > 0) {
        best = &at->second;
        best_size = size;
      }
    }
    if (best == nullptr) return {};
    return Match{best->row, best_size};
  }

  bool phrase() {
    const auto found = longest_phrase(0);
    // In `A1, …, AN` and in Korean, such letters are a name.
    const bool may_be_name = is_latin(text_[at_]) && (!in_english_ || follows_dots());
    if (!found || (may_be_name && found->row->cue != Cue::length && found->row->cue != Cue::ends &&
                   found->row->cue != Cue::tests))
      return false;
    add_cues(*found->row, found->size);
    if (is_hangul(text_[at_ - 1]) && (rest().empty() || !longest_phrase(0) || rest()[0] != U'의'))
      add_ending();
    return true;
  }

  bool number() {
    if (const auto read = read_number(rest(), last().is("^"))) {
      add(Kind::number, read->size).number = read->number;
      return true;
    }
    const std::size_t size = run_of(rest(), is_latin(text_[at_]) ? in_name : is_hangul);
    for (const PhraseTable* table : {&english(), &korean()}) {
      for (const auto& [word, value] : table->numerals) {
        const bool opens = size >= word.size() && lower(text_[at_]) == word[0] &&
                           rest(1).starts_with(word.substr(1));
        if (!opens || (size > word.size() && (is_latin(word[0]) || !longest_phrase(word.size()))))
          continue;
        Token& token = add(Kind::number, word.size());
        token.number = {value, 0, value};
        token.spelt = true;
        return true;
      }
    }
    return false;
  }

  // A subscript in brackets, as in `A_(i,j)` or `A_(N-1)`, is part of the name.
  void name(std::size_t size) {
    if (text_[at_ + size - 1] == '_' && rest(size).starts_with('('))
      size = std::min(rest().find(')'), rest().size() - 1) + 1;
    const bool argument = names_.contains(utf8::utf32to8(rest().substr(0, size)));
    Token& token = add(Kind::name, size);
    const std::size_t bar = token.text.rfind('_');
    if (bar == std::string::npos || (argument && token.text.size() - bar > 3)) return;
    token.base = token.text.find('_');
    std::erase_if(token.text, [](char c) { return is_one_of(c, U"_() "); });
  }

  // Such as `ai`, `xij` and `ai1`, whose subscripts have lost their place.
  static bool looks_like_name(View word) {
    return word.size() == 1 || !std::ranges::all_of(word, is_latin) ||
           (word.size() == 2 && is_one_of(word[1], U"ij")) ||
           (word.size() == 3 && word.ends_with(U"ij"));
  }

  bool word() {
    const char32_t first = text_[at_];
    if (is_latin(first)) {
      const std::size_t size = run_of(rest(), in_name);
      const bool is_unit = last().is(Kind::number) && text_[at_ - 1] != ' ' &&
                           std::ranges::count(units, rest().substr(0, size)) > 0;
      if (is_unit) {
        at_ += size;
        return true;
      }
      if ((!in_english_ && !rest(size).starts_with(' ')) ||
          looks_like_name(rest().substr(0, size)) || follows_dots()) {
        name(size);
        return true;
      }
      std::string& text = add(Kind::word, size).text;
      std::ranges::transform(text, text.begin(), lower);
      if (text.size() > 3 && text.ends_with('s') && !text.ends_with("ss")) text.pop_back();
    } else if (is_hangul(first)) {
      const View whole = rest().substr(0, run_of(rest(), is_hangul));
      std::size_t stem = 1;
      while (stem < whole.size() && ending_of(whole.substr(stem)) == nullptr) ++stem;
      std::size_t measure = View::npos;  // as in 세로길이 and 10원까지
      for (const View part : {U"길이", U"부터", U"까지", U"이하", U"이상"})
        measure = std::min(measure, whole.find(part, 1));
      add(Kind::word, std::min(stem, measure));
      if (measure == View::npos) add_ending();
    } else if (is_japanese(first)) {
      std::size_t size = 1;
      while (size < rest().size() && is_japanese(rest()[size]) && !longest_phrase(size)) ++size;
      add(Kind::word, size);
    } else {
      return false;
    }
    return true;
  }

  void sign() {
    static constexpr std::pair<View, std::string_view> longer[] = {
        {U"<=", "≤"}, {U"=<", "≤"}, {U">=", "≥"},  {U"!=", "≠"}, {U"==", "="},
        {U"**", "^"}, {U"*", "×"},  {U"...", "…"}, {U"..", "~"}};
    const auto* found = std::ranges::find_if(
        longer, [&](const auto& row) { return rest().starts_with(row.first); });
    if (found == std::end(longer)) {
      add(Kind::sign, 1);
    } else {
      add(Kind::sign, found->first.size()).text = found->second;
    }
  }

  // In English, `a` is a name only where no noun can follow.
  void drop_articles() {
    for (int i = tokens_.size() - 1; i >= 0 && in_english_; --i) {
      const Token& token = tokens_[i];
      const Token& next = tokens_[i + 1];
      if (!token.is(Kind::name) ||
          (token.text != "a" && token.text != "an" && (token.text != "A" || i > 0)))
        continue;
      const bool stands_alone = next.is(Kind::sign) || next.is(Kind::end) || next.is(Cue::topic) ||
                                next.in(Cue::also, Cue::means) || next.is(Cue::to) ||
                                next.is(Cue::of_next);
      if (!stands_alone) tokens_.all.erase(tokens_.all.begin() + i);
    }
  }

  View text_;
  const Names& names_;
  bool in_english_;
  std::size_t at_ = 0;
  Tokens tokens_;
};

}  // namespace

bool has_noun_of(NounKind kind, std::span<const std::string> nouns) {
  for (const PhraseTable* table : {&english(), &korean(), &japanese()}) {
    for (std::string_view rest = table->nouns.*kind; !rest.empty();) {
      const std::string_view part = rest.substr(0, rest.find('|'));
      rest.remove_prefix(std::min(part.size() + 1, rest.size()));
      if (std::ranges::any_of(
              nouns, [&](const std::string& noun) { return noun.find(part) != noun.npos; }))
        return true;
    }
  }
  return false;
}

void add_compared_names(std::u32string_view sentence, Names& names) {
  constexpr View relations = U"≤<≥>≠=";
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (!is_latin(sentence[at])) continue;
    const std::size_t size = run_of(sentence.substr(at), in_name);
    const std::size_t before = at == 0 ? View::npos : sentence.find_last_not_of(' ', at - 1);
    const std::size_t after = sentence.find_first_not_of(' ', at + size);
    const bool opens = before != View::npos && is_one_of(sentence[before], relations);
    const bool closes = after != View::npos && is_one_of(sentence[after], relations);
    const bool listed = (before != View::npos && sentence[before] == ',' && closes) ||
                        (after != View::npos && sentence[after] == ',' && opens);
    const bool is_word =
        size > 1 && std::ranges::all_of(sentence.substr(at + 1, size - 1),
                                        [](char32_t c) { return c >= 'a' && c <= 'z'; });
    if ((opens && closes) || listed || ((opens || closes) && !is_word))
      names.insert(utf8::utf32to8(sentence.substr(at, size)));
    at += size;
  }
}

Tokens tokens_of(std::u32string_view sentence, const Names& names) {
  return Lexer(sentence, names).run();
}

}  // namespace myosu::statement
