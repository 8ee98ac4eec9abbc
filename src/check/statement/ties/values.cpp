// Alphabets and lists of values. Several sentences may each name some, as a legend does.
#include <utf8.h>

#include "check/statement/ties/binder.hpp"
#include "check/statement/ties/conditions.hpp"
#include "core/numbers.hpp"

namespace myosu::statement {
namespace {

using Symbols = std::set<std::string>;

Symbols letters_in(const Strings& spellings) {
  Symbols letters;
  for (const std::string& spelling : spellings) {
    for (const char32_t letter : utf8::utf8to32(spelling))
      letters.insert(utf8::utf32to8(std::u32string(1, letter)));
  }
  return letters;
}

struct Said {
  Symbols values;
  std::vector<const Fact*> facts;
  bool firmly = false;
  bool as_letters = false;
};

// A sentence is about a field if it names something that the samples show there.
Said said_of(std::size_t index, const Symbols& shown, const Layout& layout, const Facts& facts,
             Binder& binder) {
  const Field& field = layout.fields[index];
  const Symbols letters_shown = letters_in({shown.begin(), shown.end()});
  Said said;
  for (const Fact& fact : facts.facts) {
    if (fact.kind != Fact::Kind::values) continue;
    if (said.firmly && facts.sentences[fact.sentence].section == Section::story &&
        facts.sentences[said.facts[0]->sentence].section != Section::story)
      break;
    const Subject& subject = fact.left.subject;
    const std::vector<std::size_t> meant =
        fact.weak ? std::vector<std::size_t>() : binder.fields_of(subject);
    const bool is_meant = std::ranges::count(meant, index) > 0;
    const bool others_meant =
        !is_meant && (!subject.name.empty() || !subject.mentions.empty() || subject.points_back) &&
        std::ranges::any_of(
            meant, [&](std::size_t i) { return layout.fields[i].is_number == field.is_number; });
    Symbols values;
    for (const std::string& value : fact.values) {
      const auto is_it = [&](const Field& other) { return other.words.name == value; };
      if (shown.contains(value) ||
          (value != subject.name && static_cast<unsigned char>(value[0]) < 128 &&
           std::ranges::none_of(layout.fields, is_it)))
        values.insert(value);
    }
    const bool in_story = facts.sentences[fact.sentence].section == Section::story;
    const bool may_be_text =
        !field.is_number || field.words.kind == Cue::string || (is_meant && !subject.name.empty());
    // "The capitals R, G and B" are those three.
    const auto has_all_shown = [&](const Symbols& listed) {
      return listed.size() > 1 && std::ranges::includes(listed, letters_shown);
    };
    const bool lists_all = has_all_shown(values) || (said.firmly && has_all_shown(said.values));
    for (const auto& [letters, if_shown] :
         may_be_text && !lists_all ? fact.classes : std::vector<Fact::Class>()) {
      const Symbols own = letters_in({std::string(letters)});
      const auto seen = std::ranges::count_if(
          own, [&](const std::string& letter) { return shown.contains(letter); });
      // Letters that only another string shows were most likely said of that one.
      const bool of_another = std::ranges::any_of(layout.draft.alphabets, [&](const auto& other) {
        return std::ranges::find_first_of(other.letters, letters) != other.letters.end();
      });
      if (seen >= (in_story && letters[0] == '0' ? 3 : in_story || if_shown || of_another ? 1 : 0))
        values.insert(own.begin(), own.end());
    }
    if (others_meant || std::ranges::find_first_of(values, shown) == values.end() ||
        (field.is_number && !is_meant && (!field.repeats || field.sizes)))
      continue;
    // A legend of numbers may be that of something else, or a numbered list.
    const auto unseen = std::ranges::count_if(
        values, [&](const std::string& value) { return !shown.contains(value); });
    if (field.is_number && !is_meant && unseen > (in_story ? 0 : 1)) continue;
    // "Digits" may be followed by which digits they are.
    if (!fact.weak && has_all_shown(values) && said.as_letters &&
        std::ranges::includes(said.values, values))
      said.values.clear();
    said.values.merge(values);
    said.facts.push_back(&fact);
    said.firmly = said.firmly || (!fact.weak && (is_meant || !field.is_number));
    said.as_letters = said.as_letters || (may_be_text && !fact.classes.empty());
  }
  return said;
}

}  // namespace

void add_values(Layout& layout, const Facts& facts, Binder& binder, Conditions& conditions) {
  std::set<const Fact*> applied;
  for (std::size_t index = 0; index < layout.fields.size(); ++index) {
    const Field& field = layout.fields[index];
    if (field.counts_rounds || field.is_length) continue;
    const Strings spellings = layout.spellings_of(field);
    const Symbols whole(spellings.begin(), spellings.end());
    const Symbols letters = letters_in(spellings);
    Symbols shown = whole;
    if (!field.is_number || field.words.kind == Cue::string)
      shown.insert(letters.begin(), letters.end());
    const Said said = said_of(index, shown, layout, facts, binder);
    if (said.facts.empty()) continue;
    const bool covers_whole = std::ranges::includes(said.values, whole);
    const bool covers_letters = std::ranges::includes(said.values, letters);
    const auto longer = [](const std::string& value) {
      return letters_in({value}).size() > 1 || value.size() > 3;
    };
    std::u32string alphabet;
    std::vector<std::int64_t> numbers;
    for (const std::string& value : said.values) {
      if (const std::u32string one = utf8::utf8to32(value); one.size() == 1) alphabet += one;
      if (const auto number = parse_number<std::int64_t>(value)) numbers.push_back(*number);
    }
    if (field.is_number && covers_whole && numbers.size() > 1 && !said.as_letters) {
      const auto [least, most] = std::ranges::minmax(numbers);
      if (!said.firmly && Wide{most} - least >= std::ssize(numbers)) continue;
      if (!binder.bounded.contains(field.variable))
        conditions.others.push_back({format::ValueClaim{field.variable, numbers}, said.facts[0]});
    } else if (!field.is_number && covers_whole && said.firmly && !said.as_letters &&
               (!field.is_text || std::ranges::any_of(whole, longer))) {
      if (std::ssize(layout.format.variables[field.variable].words) != std::ssize(said.values))
        conditions.wrong_kinds[index] = {said.values.begin(), said.values.end()};
      conditions.word_lists[field.variable] = said.facts[0];
    } else if (field.is_text && (covers_letters || said.firmly)) {
      for (const std::string& letter : letters) alphabet += utf8::utf8to32(letter);
      std::ranges::sort(alphabet);
      alphabet.erase(std::unique(alphabet.begin(), alphabet.end()), alphabet.end());
      conditions.alphabets[field.variable] = {alphabet, said.facts[0]};
      if (!covers_letters) continue;
    } else if (layout.format.variables[field.variable].words.size() <= whole.size()) {
      // More words than the samples show are those of the reference, and stand.
      if (covers_letters && said.firmly && (said.as_letters || !covers_whole) &&
          (!field.is_number || field.words.kind != Cue::integer))
        conditions.wrong_kinds[index];
      continue;
    } else {
      continue;
    }
    applied.insert(said.facts.begin(), said.facts.end());
  }
  for (const Fact& fact : facts.facts) {
    if (fact.kind != Fact::Kind::values) continue;
    conditions.score += applied.contains(&fact) ? 0.5 : 0;
    const bool names_letters =
        !fact.weak && facts.sentences[fact.sentence].section != Section::story;
    if (names_letters && !applied.contains(&fact) && !fact.classes.empty())
      conditions.unread.insert(fact.sentence);
  }
}

}  // namespace myosu::statement
