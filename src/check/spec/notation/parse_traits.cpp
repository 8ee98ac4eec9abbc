// The lines with a colon: what kind of value a name has, and the traits of lists and rows.
#include <utf8.h>

#include <numeric>

#include "check/spec/notation/parsing.hpp"
#include "check/spec/notation/printing.hpp"

namespace myosu::format {
namespace {

class TraitParser {
 public:
  TraitParser(Line& line, Format& format) : line_(line), format_(format) {}

  void run() {
    do {
      names_.push_back(parse_name(line_, format_));
      line_.take(",");
    } while (!line_.take(":"));
    do {
      trait();
    } while (line_.take(","));
    line_.expect_end();
  }

 private:
  using Kind = Trait::Kind;

  void for_each(Variable::Kind kind, const auto& change) {
    for (const int id : names_) {
      Variable& variable = format_.variables[id];
      if (variable.kind != kind || variable.hidden)
        line_.fail(say(text::wrong_kind, variable.name));
      variable.trait_line = line_.number;
      change(variable);
    }
  }

  void alphabet() {
    const std::vector<std::int64_t> letters = letters_in(line_, utf8::utf8to32(line_.take().text));
    for_each(Variable::Kind::text, [&](const Variable& text) {
      Variable& letter = format_.variables[format_.scopes[text.inner].variables[0]];
      letter.trait_line = line_.number;
      set_options(letter, letters);
    });
  }

  [[nodiscard]] bool at_word(std::size_t ahead = 0) const {
    return line_.peek(ahead).kind == Token::Kind::string || line_.sees("true", ahead) ||
           line_.sees("false", ahead);
  }
  [[nodiscard]] bool at_number(std::size_t ahead = 0) const {
    return line_.peek(ahead + (line_.sees("-", ahead) ? 1 : 0)).kind == Token::Kind::number;
  }

  // A boolean of `solution()` is the one kind of word that is printed without quotes.
  void words() {
    Strings listed;
    while (at_word() || (line_.sees(",") && at_word(1) && line_.take(","))) {
      const Token token = line_.take();
      const bool quoted = format_.arguments && token.kind == Token::Kind::string;
      if (token.text.empty() && !quoted) line_.fail(text::empty_word);
      listed.push_back(token.text);
      booleans_ = format_.arguments && !quoted;
    }
    std::vector<std::int64_t> options(listed.size());
    std::iota(options.begin(), options.end(), 0);
    for_each(Variable::Kind::number, [&](Variable& variable) {
      variable.kind = Variable::Kind::word;
      variable.words = listed;
      variable.boolean = booleans_;
      set_options(variable, options);
    });
  }

  void numbers() {
    std::vector<std::int64_t> options;
    while (at_number() || (line_.sees(",") && at_number(1) && line_.take(","))) {
      const bool negative = line_.take("-");
      const Token token = line_.take();
      if (token.places > 0 || !fits_64_bits(token.number)) line_.fail(text::bad_option);
      options.push_back(static_cast<std::int64_t>(negative ? -token.number : token.number));
    }
    for_each(Variable::Kind::number, [&](Variable& variable) { set_options(variable, options); });
  }

  void width() {
    constexpr int most_digits = 18;
    const Wide count = line_.take().number;
    const bool decimals = line_.take().text.starts_with("decimal");
    if (count > most_digits) line_.fail(text::bad_option);
    for_each(Variable::Kind::number, [&](Variable& variable) {
      (decimals ? variable.places : variable.digits) = static_cast<int>(count);
    });
  }

  void trait() {
    if (line_.peek().kind == Token::Kind::alphabet) return alphabet();
    if (parse_promise_trait(line_, format_, names_)) return;
    if (at_word()) return words();
    if (at_number() && line_.peek(1).kind == Token::Kind::name &&
        (line_.peek(1).text.starts_with("decimal") || line_.peek(1).text.starts_with("digit")))
      return width();
    if (at_number()) return numbers();
    std::string name;
    while (line_.peek().kind == Token::Kind::name && !line_.sees("on"))
      name += (name.empty() ? "" : " ") + line_.take().text;
    if (name == "odd" || name == "even")
      return for_each(Variable::Kind::number, [&](Variable& v) { v.parity = name == "odd"; });
    if (name == "no leading zero")
      return for_each(Variable::Kind::text, [](Variable& v) { v.no_leading_zero = true; });
    row_trait(kind_named(name));
  }

  [[nodiscard]] Kind kind_named(const std::string& name) const {
    Strings names(trait_names.begin(), trait_names.end());
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<Kind>(found - names.begin());
    check::append(names, {"odd", "even", "no leading zero", "border", "path", "disjoint", "date",
                          "balanced", "like"});
    if (const auto meant = closest_word(name, names))
      line_.fail(say(text::misspelt, printable(name), *meant));
    line_.fail(say(text::unknown_trait,
                   join(std::vector<Sentence>(names.begin(), names.end()), ", ", names.size())));
  }

  void row_trait(Kind kind) {
    const bool graph = kind >= Kind::tree && kind <= Kind::acyclic;
    Expression vertices;
    if (kind == Kind::tree || kind == Kind::connected || (graph && line_.sees("on"))) {
      line_.expect("on");
      vertices = parse_amount(line_, format_).expression;
    }
    add_trait(format_, kind, names_, vertices, {line_.number});
  }

  Line& line_;
  Format& format_;
  std::vector<int> names_;
  bool booleans_ = false;
};

}  // namespace

std::vector<std::int64_t> letters_in(const Line& line, std::u32string_view typed) {
  std::vector<std::int64_t> letters;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    if (typed[i] == '\\' && i + 1 < typed.size()) ++i;
    const char32_t first = typed[i];
    const auto is_alphanumeric = [](char32_t c) {
      return c > 127 || std::isalnum(static_cast<int>(c)) != 0;
    };
    // `[+-*/]` is four signs, and no range.
    if (i + 2 < typed.size() && typed[i + 1] == '-' &&
        (is_alphanumeric(first) || typed[i + 2] == '~'))
      i += 2;
    if (typed[i] < first || (first < 0xE000 && typed[i] >= 0xD800)) line.fail(text::bad_range);
    for (char32_t c = first; c <= typed[i]; ++c) letters.push_back(c);
  }
  return letters;
}

void parse_traits(Line& line, Format& format) { TraitParser(line, format).run(); }

}  // namespace myosu::format
