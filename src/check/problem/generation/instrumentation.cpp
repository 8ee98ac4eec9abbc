#include "check/problem/generation/instrumentation.hpp"

#include <map>
#include <set>

#include "core/numbers.hpp"

namespace myosu::problems {
namespace {

using check::Token;

std::optional<std::int64_t> integer_in(const Token& token) {
  constexpr double most = 1e18;
  if (token.kind != Token::Kind::number) return {};
  std::string digits(token.text);
  std::erase_if(digits, [](char c) { return check::contains("'_uUlLn", {&c, 1}); });
  if (const auto exact = parse_number<std::int64_t>(digits)) return exact;
  const auto real = parse_number<double>(digits);
  return real && *real <= most ? std::optional(static_cast<std::int64_t>(*real)) : std::nullopt;
}

// The dimensions of its arrays, less the few that programmers add to the statement's limit.
void add_array_sizes(const std::vector<Token>& tokens, std::set<std::int64_t>& array_sizes) {
  constexpr std::int64_t least = 10;
  std::map<std::string_view, std::int64_t> named;
  std::set<std::int64_t> dimensions;
  for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
    auto value = integer_in(tokens[i]);
    if (value && tokens[i - 2] == "define") named[tokens[i - 1].text] = *value;
    if (value && i >= 4 && tokens[i - 1] == "=" &&
        (tokens[i - 4] == "const" || tokens[i - 4] == "constexpr" || tokens[i - 4] == "final"))
      named[tokens[i - 2].text] = *value;
    if (const auto found = named.find(tokens[i].text); found != named.end()) value = found->second;
    if (value >= least && tokens[i - 1] == "[" && (tokens[i + 1] == "]" || tokens[i + 1] == "+"))
      dimensions.insert(*value);
  }
  if (dimensions.size() > 1) dimensions.erase(least);  // it is then a table of digits
  for (const std::int64_t dimension : dimensions) {
    std::int64_t unit = 1;
    while (unit <= dimension / 10) unit *= 10;
    array_sizes.insert(dimension / unit * unit);
  }
}

// As a value or in a string, and not as in `n - 1`.
bool spells_minus_one(const std::vector<Token>& tokens) {
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const Token& before = tokens[i - 2];
    const bool operand = before.kind == Token::Kind::number || before == ")" || before == "]" ||
                         (before.is_name() && before != "return" && before != "else");
    if (tokens[i].kind == Token::Kind::string
            ? check::contains(tokens[i].text, "-1")
            : tokens[i - 1] == "-" && integer_in(tokens[i]) == 1 && !operand)
      return true;
  }
  return false;
}

}  // namespace

format::SourceHints hints_in(const check::Source& program, const check::Source& reference) {
  format::SourceHints hints;
  std::set<std::int64_t> constants;
  std::set<std::int64_t> array_sizes;
  for (const check::Source* source : {&program, &reference}) {
    const std::vector<Token> tokens = source->tokens();
    for (const Token& token : tokens) {
      if (const auto value = integer_in(token)) constants.insert(*value);
      if (source != &reference || token.kind != Token::Kind::string || token.text.size() < 3)
        continue;
      const std::string_view inner = token.text.substr(1, token.text.size() - 2);
      if (inner.size() == 1) {
        hints.letters += static_cast<unsigned char>(inner[0]);
      } else if (check::is_word(inner)) {
        hints.words.emplace_back(inner);
      }
    }
    add_array_sizes(tokens, array_sizes);
    if (source == &reference) hints.minus_one = spells_minus_one(tokens);
  }
  hints.array_sizes.assign(array_sizes.begin(), array_sizes.end());
  hints.constants.assign(constants.begin(), constants.end());
  return hints;
}

}  // namespace myosu::problems
