#include "format/draft.hpp"

#include <utf8.h>

#include "format/input.hpp"
#include "messages/format.hpp"

namespace myosu::format {
namespace {

std::string typed_alphabet(const std::u32string& letters) {
  std::u32string typed;
  const auto is_plain = [](char32_t c) {
    return c > 127 || std::isalnum(static_cast<int>(c)) != 0;
  };
  for (std::size_t i = 0, end = 0; i < letters.size(); i = end) {
    for (end = i + 1; end < letters.size() && letters[end] == letters[end - 1] + 1 &&
                      is_plain(letters[end]) && is_plain(letters[i]);)
      ++end;
    if (end - i < 3) end = i + 1;
    if (letters[i] == '-' || letters[i] == '\\' || letters[i] == ']') typed += U'\\';
    typed += letters[i];
    if (end > i + 1) typed += std::u32string{U'-', letters[end - 1]};
  }
  return "[" + utf8::utf32to8(typed) + "]";
}

std::string joined_lines(const Words& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

}  // namespace

std::array<Words, 3> Draft::conditions() const {
  std::array<Words, 3> groups;
  for (const Alphabet& alphabet : alphabets)
    groups[0].push_back(alphabet.name + ": " + typed_alphabet(alphabet.letters));
  check::append(groups[0], facts);
  for (const Quantity& quantity : quantities) {
    const auto spelt = [&](Wide bound) {
      return spelling_of({.places = quantity.places}, {static_cast<std::int64_t>(bound)});
    };
    const auto [low, high] = quantity.bounds;
    groups[1].push_back(low == high ? quantity.name + " = " + spelt(low)
                                    : spelt(low) + " ≤ " + quantity.name + " ≤ " + spelt(high));
  }
  for (const Guess& guess : guesses) groups[2].push_back(guess.line);
  return groups;
}

std::string Draft::text() const {
  std::string text = joined_lines(layout) + "where\n";
  for (const Words& group : conditions()) text += joined_lines(group);
  return text;
}

std::optional<Format> Draft::parsed() const {
  try {
    return parse_format("draft", text());
  } catch (const Error&) {
    return {};
  }
}

Words spread_of(Words all) {
  constexpr std::size_t most_samples = 30;
  constexpr std::size_t most_bytes = 20'000;  // of all but the first
  std::erase_if(all, check::is_blank);
  std::ranges::sort(all, {}, [](const std::string& input) {
    return std::pair(input.size(), std::string_view(input));
  });
  all.erase(std::unique(all.begin(), all.end()), all.end());
  Words kept;
  for (std::size_t i = 0, bytes = 0;
       i < all.size() && bytes + (i > 0 ? all[i].size() : 0) <= most_bytes;
       i += all.size() / most_samples + 1) {
    if (i > 0) bytes += all[i].size();
    kept.push_back(all[i]);
  }
  return kept;
}

std::vector<Draft> drafts_from(const Words& samples, bool arguments, const Words& keywords) {
  std::vector<Draft> drafts = layouts_from(samples, arguments, keywords);
  std::erase_if(drafts, [&](Draft& draft) { return !add_conditions(draft, samples); });
  return drafts;
}

std::string file_for(const Draft& draft, Language language) {
  const auto comment = [&](Phrase phrase) { return "# " + Sentence(phrase).in(language) + "\n"; };
  auto [facts, bounds, guesses] = draft.conditions();
  Words doubtful;
  guesses.clear();
  for (const Draft::Guess& guess : draft.guesses) {
    if (!guess.is_doubtful()) {
      guesses.push_back(guess.line);
    } else if (guess.evidence > 0) {
      doubtful.push_back("# " + guess.line);
    }
  }
  return "# myosu format 1\n" + comment(text::draft_heading) + joined_lines(draft.layout) +
         "where\n" + joined_lines(facts) + (bounds.empty() ? "" : comment(text::draft_ranges)) +
         joined_lines(bounds) + (guesses.empty() ? "" : comment(text::draft_guesses)) +
         joined_lines(guesses) + (doubtful.empty() ? "" : comment(text::draft_doubts)) +
         joined_lines(doubtful);
}

}  // namespace myosu::format
