#include "check/languages/probe.hpp"

#include <map>

#include "check/input/text.hpp"
#include "check/languages/outline.hpp"
#include "core/numbers.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_branches = 500;  // the probes keep two counts for each

using Insertions = std::multimap<const char*, std::string>;

std::string with_insertions(std::string_view text, const Insertions& insertions) {
  std::string changed;
  const char* copied = text.data();
  for (const auto& [place, addition] : insertions) {
    changed.append(copied, place).append(addition);
    copied = place;
  }
  return changed.append(copied, text.data() + text.size());
}

// Such as C++'s `if (auto found = ...)` and Java's `instanceof Type name`.
bool declares(Tokens condition) {
  for (std::size_t i = 0; i < condition.size(); ++i) {
    if (condition[i] == ";" || condition[i] == "auto" || condition[i] == "instanceof") return true;
  }
  return condition.empty() ||
         (condition.size() > 3 && condition[0].is_name() && condition[1].is_name() &&
          condition[2] == "=" && condition[3] != "=");
}

}  // namespace

std::vector<int> marks_in(std::string_view standard_error) {
  constexpr std::string_view sign = "@myosu ";
  std::vector<int> marks;
  for (const std::string_view line : lines_of(standard_error)) {
    const std::size_t at = line.rfind(sign);
    if (const auto mark =
            at == line.npos ? std::nullopt : parse_number<int>(line.substr(at + sign.size())))
      marks.push_back(*mark);
  }
  return marks;
}

std::string with_marked_branches(std::string_view text, const std::vector<Token>& tokens,
                                 std::string_view function) {
  Insertions insertions;
  for (std::size_t i = 1; i + 1 < tokens.size() && insertions.size() < 2 * most_branches; ++i) {
    if (tokens[i] != "if" || tokens[i + 1] != "(" || tokens[i - 1] == "#" || tokens[i - 1] == ".")
      continue;
    const std::size_t close = closing_bracket(tokens, i + 1);
    if (close >= tokens.size() || declares(Tokens(tokens).subspan(i + 2, close - i - 2))) continue;
    insertions.emplace(tokens[i + 2].text.data(),
                       std::string(function) + "(" + std::to_string(insertions.size() / 2) + ", (");
    insertions.emplace(tokens[close].text.data(), ") ? 1 : 0)");
  }
  return with_insertions(text, insertions);
}

std::string with_marked_suites(std::string_view text, const std::vector<Token>& tokens) {
  const auto opens = [](const Token& token) {
    return token == "(" || token == "[" || token == "{";
  };
  Insertions insertions;
  const Token* keyword = nullptr;
  for (std::size_t i = 0; i + 1 < tokens.size() && insertions.size() < 2 * most_branches; ++i) {
    const Token& token = tokens[i];
    const auto offset_of = [&](const Token& other) { return other.text.data() - text.data(); };
    const bool starts_line =
        i == 0 || text.find('\n', offset_of(tokens[i - 1]) + tokens[i - 1].text.size()) <
                      static_cast<std::size_t>(offset_of(token));
    if (starts_line) keyword = token == "if" || token == "elif" ? &token : nullptr;
    if (opens(token)) i = closing_bracket(tokens, i);
    if (token != ":" || keyword == nullptr || tokens[i + 1] == "=") continue;
    insertions.emplace(keyword->text.data() + keyword->text.size(),
                       " myosu_branch(" + std::to_string(insertions.size() / 2) + ", (");
    insertions.emplace(token.text.data(), "))");
    keyword = nullptr;
  }
  return with_insertions(text, insertions);
}

}  // namespace myosu::check
