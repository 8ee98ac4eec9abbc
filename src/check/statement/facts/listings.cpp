// The letters, words and numbers that a sentence lists.
#include "check/statement/facts/parse.hpp"

namespace myosu::statement {
namespace {

// A letter, a word or a number that stands in a list of such, or in a legend: "0 is a wall".
std::optional<std::string> value_at(const Parse& parse, int at, bool lists) {
  const Tokens& tokens = parse.tokens;
  const Token& token = tokens[at];
  const Token& next = tokens[at + 1];
  const Token& before = tokens[at - 1];
  if (token.is(Token::Kind::quoted)) return token.text;
  const bool symbol = token.is(Token::Kind::sign) && token.text.size() == 1 &&
                      ((!token.glued && !token.is(",") && (next.glued || next.is(":"))) || at == 0);
  const bool single = token.is(Token::Kind::number) ? !token.spelt
                      : token.is(Token::Kind::name) ? token.text.size() == 1
                                                    : symbol;
  const auto joins = [](const Token& other) {
    return other.is(",") || other.is(Cue::also) || other.is(Cue::either);
  };
  const bool listed =
      (lists || next.is(Cue::either) || before.is(Cue::either)) &&
      (joins(next) || joins(before) || next.is(Cue::only) || next.is(Cue::consists));
  const bool explained = next.is(Cue::topic) || next.is(Cue::means) || next.is(Cue::condition) ||
                         (next.is(":") && at == 0);
  if (!single || parse.used[at] || (!listed && !explained) ||
      (token.is("-") && next.is(Token::Kind::number)))
    return {};
  return (before.is("-") && token.is(Token::Kind::number) && token.glued ? "-" : "") + token.text;
}

}  // namespace

std::optional<Listing> listed_values(const Parse& parse) {
  const Tokens& tokens = parse.tokens;
  constexpr std::string_view lower = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr std::string_view digits = "0123456789";
  const bool lists = tokens.has(Cue::consists) || tokens.has(Cue::either) || tokens.has(Cue::only);
  const bool cased = tokens.has(Cue::lower_case) || tokens.has(Cue::upper_case);
  Fact fact{.kind = Fact::Kind::values, .weak = !lists};
  int first = none;
  for (int at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool either_case = token.is(Cue::letters) && !cased;
    if (token.is(Cue::lower_case) || either_case) fact.classes.push_back({lower, either_case});
    if (token.is(Cue::upper_case) || either_case) fact.classes.push_back({upper, either_case});
    if ((token.is(Cue::digits) && !tokens[at - 1].is(Token::Kind::number)) ||
        (lists && token.text == "숫자"))
      fact.classes.push_back({digits});
    if (lists && token.is(Cue::spaces)) fact.classes.push_back({" ", true});
    // As in 'a' to 'f'.
    const Token& link = tokens[at + 1];
    const bool spans = link.is("~") || link.is(Cue::to) || link.is(Cue::at_least_after) ||
                       tokens[at + 3].is(Cue::range_after);
    for (const std::string_view all : {lower, upper, digits}) {
      const std::size_t from = all.find(token.text);
      const std::size_t to = all.find(tokens[at + 2].text);
      if (lists && spans && token.text.size() == 1 && tokens[at + 2].text.size() == 1 &&
          from < to && to != all.npos)
        fact.classes.push_back({all.substr(from, to - from + 1), true});
    }
    if (const auto value = value_at(parse, at, lists)) fact.values.push_back(*value);
    if (first == none && fact.values.size() + fact.classes.size() > 0) first = at;
  }
  if (first == none || tokens.has(Cue::example) ||
      (tokens.has(Cue::negation) && !lists && fact.classes.empty()))
    return {};
  if (cased) fact.weak = false;
  return Listing{std::move(fact), first};
}

}  // namespace myosu::statement
