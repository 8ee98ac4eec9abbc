#include "problems/leads.hpp"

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

// The largest dimension of its arrays, less the few that programmers add to the statement's limit.
std::optional<std::int64_t> room_in(const std::vector<Token>& tokens) {
  std::map<std::string_view, std::int64_t> named;
  std::int64_t largest = 0;
  for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
    auto value = integer_in(tokens[i]);
    if (value && tokens[i - 2] == "define") named[tokens[i - 1].text] = *value;
    if (value && i >= 4 && tokens[i - 1] == "=" &&
        (tokens[i - 4] == "const" || tokens[i - 4] == "constexpr" || tokens[i - 4] == "final"))
      named[tokens[i - 2].text] = *value;
    if (const auto found = named.find(tokens[i].text); found != named.end()) value = found->second;
    if (value && tokens[i - 1] == "[" && (tokens[i + 1] == "]" || tokens[i + 1] == "+"))
      largest = std::max(largest, *value);
  }
  constexpr std::int64_t least_room = 10;
  if (largest < least_room) return {};
  std::int64_t unit = 1;
  while (10 * unit <= largest) unit *= 10;
  return largest / unit * unit;
}

}  // namespace

format::Clues clues_in(const check::Source& program, const check::Source& reference) {
  format::Clues clues;
  std::set<std::int64_t> constants;
  for (const check::Source* source : {&program, &reference}) {
    const std::vector<Token> tokens = source->tokens();
    for (const Token& token : tokens) {
      if (const auto value = integer_in(token)) constants.insert(*value);
      if (source != &reference || token.kind != Token::Kind::string || token.text.size() < 3)
        continue;
      const std::string_view inner = token.text.substr(1, token.text.size() - 2);
      if (inner.size() == 1) {
        clues.letters += static_cast<unsigned char>(inner[0]);
      } else if (std::ranges::all_of(inner, [](unsigned char c) { return std::isalpha(c) != 0; })) {
        clues.words.emplace_back(inner);
      }
    }
    if (const auto room = room_in(tokens)) clues.room = std::min(*room, clues.room.value_or(*room));
  }
  clues.constants.assign(constants.begin(), constants.end());
  return clues;
}

}  // namespace myosu::problems
