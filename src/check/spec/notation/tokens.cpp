#include "check/spec/notation/tokens.hpp"

#include <utf8.h>

#include <numeric>
#include <utility>

namespace myosu::format {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// As statements have them, in text or in TeX. A longer spelling comes before its prefix.
constexpr Spelling spellings[] = {
    {"≤", "<="},     {"≦", "<="},     {"⩽", "<="},      {"<=", "<="},  {"=<", "<="},
    {"\\leq", "<="}, {"\\le", "<="},  {"≥", ">="},      {"≧", ">="},   {"⩾", ">="},
    {">=", ">="},    {"\\geq", ">="}, {"\\ge", ">="},   {"≠", "!="},   {"!=", "!="},
    {"\\neq", "!="}, {"\\ne", "!="},  {"\\lt", "<"},    {"\\gt", ">"}, {"＜", "<"},
    {"＞", ">"},     {"==", "="},     {"×", "*"},       {"·", "*"},    {"⋅", "*"},
    {"\\cdot", "*"}, {"**", "^"},     {"\\times", "*"}, {"−", "-"},    {"–", "-"},
    {"∣", "|"},      {"{", "("},      {"}", ")"},       {"…", "..."},  {"...", "..."},
    {"：", ":"},     {"，", ","}};
constexpr std::string_view blanks[] = {" ", "\t",  "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000",
                                       "$", "\\,", "\\;",    "\\!",    "\\ ",    "{,}"};
constexpr std::string_view superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr std::string_view quotes[] = {"\"", "“", "”"};

class Lexer {
 public:
  Lexer(std::string_view text, Line& line) : rest_(text), line_(line) {}

  void run() {
    constexpr int tab_width = 4;
    for (bool first = true;; first = false) {
      int width = 0;
      for (bool tab = rest_.starts_with('\t'); skip(blanks); tab = rest_.starts_with('\t'))
        width += tab ? tab_width : 1;
      if (first) line_.indent = width;
      if (rest_.empty() || rest_[0] == '#') break;
      Token token = next();
      token.after_space = first || width > 0;
      line_.tokens.push_back(std::move(token));
    }
    line_.tokens.emplace_back();
  }

 private:
  // One more than the index of the prefix that was taken, or 0.
  template <std::size_t Count>
  int skip(const std::string_view (&prefixes)[Count]) {
    for (std::size_t i = 0; i < Count; ++i) {
      if (!rest_.starts_with(prefixes[i])) continue;
      rest_.remove_prefix(prefixes[i].size());
      return static_cast<int>(i) + 1;
    }
    return 0;
  }
  [[nodiscard]] bool digit(std::size_t at) const {
    return at < rest_.size() && rest_[at] >= '0' && rest_[at] <= '9';
  }
  std::string cut(std::size_t size) {
    std::string front(rest_.substr(0, size));
    rest_.remove_prefix(front.size());
    return front;
  }
  [[nodiscard]] bool follows(Token::Kind kind, std::string_view text = "") const {
    return !line_.tokens.empty() && line_.tokens.back().kind == kind &&
           (text.empty() || line_.tokens.back().text == text);
  }

  Token next() {
    if (digit(0)) return number();
    if (skip(quotes)) return string();
    if (rest_[0] == '[' && follows(Token::Kind::symbol, ":")) return alphabet();
    if (int digit = skip(superscripts)) {
      line_.tokens.push_back({Token::Kind::symbol, "^"});
      Token power{Token::Kind::number};
      for (; digit != 0; digit = skip(superscripts))
        power.number = plus(times(power.number, 10), digit - 1);
      return power;
    }
    if (rest_[0] == 'x' && follows(Token::Kind::number) &&
        (rest_.substr(1).starts_with("10^") || rest_.substr(1).starts_with(" 10^"))) {
      cut(1);
      return {Token::Kind::symbol, "*"};
    }
    for (const auto& [typed, meant] : spellings) {
      if (!rest_.starts_with(typed)) continue;
      cut(typed.size());
      return {Token::Kind::symbol, std::string(meant)};
    }
    if (std::string word = name(); !word.empty()) return {Token::Kind::name, word};
    auto end = rest_.begin();
    utf8::next(end, rest_.end());
    return {Token::Kind::symbol, cut(end - rest_.begin())};
  }

  // With its subscript, whose braces are dropped.
  std::string name() {
    std::string word;
    while (!rest_.empty()) {
      auto end = rest_.begin();
      const char32_t c = utf8::next(end, rest_.end());
      if (rest_.starts_with("_{") && check::contains(rest_, "}")) {
        word += cut(rest_.find('}') + 1);
        std::erase_if(word, [](char part) { return check::contains("{} ,", {&part, 1}); });
      } else if (c == U'ᵢ' || c == U'ⱼ') {
        cut(end - rest_.begin());
        word += std::string(check::contains(word, "_") ? "" : "_") + (c == U'ᵢ' ? 'i' : 'j');
      } else if ((c < 128 && std::isalnum(static_cast<int>(c)) != 0) || c == '_' ||
                 (c >= U'가' && c <= U'힣')) {
        word += cut(end - rest_.begin());
      } else {
        break;
      }
    }
    return word;
  }

  Token number() {
    Token token{Token::Kind::number};
    const auto digits = [&](Wide& value) {
      int count = 0;
      for (; digit(0); ++count) {
        value = plus(times(value, 10), rest_[0] - '0');
        token.text += cut(1);
      }
      return count;
    };
    const bool grouped = digits(token.number) <= 3 && token.number != 0;
    while (grouped && rest_.find_first_of(",'_") == 0 && digit(1) && digit(2) && digit(3) &&
           !digit(4)) {
      token.text += cut(1);
      digits(token.number);
    }
    if (rest_.starts_with('.') && digit(1)) {
      token.text += cut(1);
      token.places = digits(token.number);
    }
    if ((rest_.starts_with('e') || rest_.starts_with('E')) && digit(1)) {
      token.text += cut(1);
      Wide exponent = 0;
      digits(exponent);
      for (; exponent > 0 && token.places > 0; --exponent) --token.places;
      token.number = times(token.number, raised(10, exponent));
    }
    return token;
  }

  Token string() {
    Token token{Token::Kind::string};
    while (!skip(quotes)) {
      if (rest_.empty()) line_.fail(say(text::not_closed, "\""));
      if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) cut(1);
      token.text += cut(1);
    }
    return token;
  }

  // It ends at the first bracket after which only a comment or more traits could follow.
  Token alphabet() {
    for (std::size_t end = 2; end < rest_.size(); ++end) {
      if (rest_[end] != ']') continue;
      const std::size_t after = rest_.find_first_not_of(" \t", end + 1);
      if (after == rest_.npos || (rest_[after] == '#' && after > end + 1) ||
          (rest_[after] == ',' &&
           !check::contains(rest_.substr(after, rest_.find(" #", after) - after), "]")))
        return {Token::Kind::alphabet, cut(end + 1).substr(1, end - 1)};
    }
    line_.fail(say(text::not_closed, "]"));
  }

  std::string_view rest_;
  Line& line_;
};

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const bool same = std::tolower(c) == std::tolower(static_cast<unsigned char>(b[j - 1]));
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + !same}));
    }
  }
  return row.back();
}

}  // namespace

Line::Line(const Format& format, int number) : number(number), format_(&format) {
  Lexer(format.lines[number - 1], *this).run();
}

bool Line::sees(std::string_view text, std::size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Token::Kind::name || token.kind == Token::Kind::symbol) &&
         token.text == text;
}

bool Line::has(std::string_view text) const {
  for (std::size_t ahead = 0; at + ahead < tokens.size(); ++ahead) {
    if (sees(text, ahead)) return true;
  }
  return false;
}

Token Line::take() {
  Token token = peek();
  at += ended() ? 0 : 1;
  return token;
}

bool Line::take(std::string_view text) {
  const bool seen = sees(text);
  at += seen ? 1 : 0;
  return seen;
}

void Line::expect(std::string_view text) {
  if (!take(text)) fail_expecting("`" + std::string(text) + "`");
}

void Line::expect_end() const {
  if (!ended()) fail_expecting(text::line_end);
}

void Line::fail_expecting(const Sentence& what) const {
  if (sees("...")) fail(text::no_dots);
  fail(say(text::expected, what,
           ended() ? Sentence(text::line_end) : "`" + printable(peek().text) + "`"));
}

std::optional<std::string> closest_word(std::string_view word, const Strings& candidates) {
  std::optional<std::string> best;
  std::size_t fewest = (word.size() + 1) / 3 + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t edits = edit_distance(word, candidate);
    if (candidate.empty() || edits >= fewest) continue;
    fewest = edits;
    best = candidate;
  }
  return best;
}

}  // namespace myosu::format
