#include "check/spec/notation/printing.hpp"
#include "check/statement/guesses/proposals.hpp"

namespace myosu::statement {
namespace {

// One letter stands for all of its class.
char class_of(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return std::islower(code) != 0   ? 'a'
         : std::isupper(code) != 0 ? 'A'
         : std::isdigit(code) != 0 ? '0'
                                   : letter;
}

struct Run {
  char kind = 0;
  std::size_t length = 0;
};

std::vector<Run> runs_of(const std::string& text) {
  std::vector<Run> runs;
  for (const char letter : text) {
    if (runs.empty() || runs.back().kind != class_of(letter)) runs.push_back({class_of(letter)});
    ++runs.back().length;
  }
  return runs;
}

// "A1" and "C6" are a capital and a digit, and "a.txt" and "main.c" are two words with a dot.
std::string shared_runs(const Strings& spellings, const std::u32string& alphabet) {
  constexpr std::size_t most_runs = 6;
  const std::vector<Run> first = runs_of(spellings[0]);
  std::vector<bool> varies(first.size());
  for (const std::string& spelling : spellings) {
    const std::vector<Run> runs = runs_of(spelling);
    if (!std::ranges::equal(runs, first, {}, &Run::kind, &Run::kind)) return "";
    for (std::size_t i = 0; i < runs.size(); ++i)
      varies[i] = varies[i] || runs[i].length != first[i].length;
  }
  if (first.size() < 2 || first.size() > most_runs) return "";
  std::string pattern;
  for (std::size_t i = 0; i < first.size(); ++i) {
    std::u32string letters = alphabet;
    std::erase_if(letters, [&](char32_t letter) {
      return class_of(static_cast<char>(letter)) != first[i].kind;
    });
    pattern += format::alphabet_notation(letters) + (varies[i] || first[i].length > 1 ? "+" : "");
  }
  return pattern;
}

// As in "antarctica" and "antahellotica".
std::string shared_ends(const Strings& spellings, const std::u32string& alphabet) {
  constexpr std::size_t unlikely = 3;
  std::string_view front = spellings[0];
  std::string_view back = front;
  std::size_t shortest = front.size();
  for (const std::string& spelling : spellings) {
    while (!spelling.starts_with(front)) front.remove_suffix(1);
    while (!spelling.ends_with(back)) back.remove_prefix(1);
    shortest = std::min(shortest, spelling.size());
  }
  const auto literally = [](std::string_view part) {
    std::string pattern;
    for (const char letter : part.size() < unlikely ? "" : part)
      pattern += format::alphabet_notation(std::u32string(1, letter));
    return pattern;
  };
  if (std::max(front.size(), back.size()) < unlikely || front.size() + back.size() > shortest)
    return "";
  return literally(front) + format::alphabet_notation(alphabet) + "*" + literally(back);
}

}  // namespace

Strings string_proposals(const Proposing& from, const Field& field) {
  constexpr std::size_t several = 4;

  const format::Variable& variable = from.layout.format.variables[field.variable];
  if (!field.is_text || from.layout.format.scopes[variable.inner].count) return {};
  const Strings spellings = from.layout.spellings_of(field);
  const std::u32string alphabet = from.fallback.alphabet_of(field.variable);
  if (spellings.empty() || alphabet.back() > '~') return {};
  Strings lines;
  if (std::ranges::any_of(
          spellings, [](const std::string& text) { return std::ranges::count(text, '(') > 1; }))
    lines.push_back(variable.name + ": balanced");
  for (const Field& earlier : from.layout.fields) {
    if (earlier.is_text && earlier.repeats && field.repeats && earlier.line < field.line &&
        spellings.size() > 1)
      lines.push_back(variable.name + " in " + from.layout.format.variables[earlier.variable].name);
  }
  const bool doubted = from.fallback.doubts(field.variable);
  std::string pattern;
  if (spellings.size() >= (doubted ? 2 : several)) pattern = shared_runs(spellings, alphabet);
  if (pattern.empty() && spellings.size() > 2 && std::ranges::any_of(spellings, check::is_word))
    pattern = shared_ends(spellings, alphabet);
  if (!pattern.empty()) lines.push_back(variable.name + ": like " + format::quoted_word(pattern));
  for (const char32_t letter : alphabet) {
    if (pattern.empty() && doubted && !field.repeats && spellings.size() > 1 &&
        std::ispunct(static_cast<int>(letter)) != 0)
      lines.push_back("count(" + variable.name + ", " +
                      format::quoted_word({static_cast<char>(letter)}) + ") = 1");
  }
  return lines;
}

}  // namespace myosu::statement
