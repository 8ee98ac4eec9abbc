#include "check/statement/writer.hpp"

#include <utf8.h>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/printing.hpp"
#include "check/statement/guesses/proposals.hpp"
#include "check/statement/names.hpp"
#include "messages/statement.hpp"

namespace myosu::statement {
namespace {

using format::Draft;
using format::Expression;
using Relation = format::Condition::Relation;

// As a statement would write it.
std::string number_notation(Wide value, int places) {
  constexpr int short_power = 5;
  std::string digits = spelling_of(format::Variable{.places = places},
                                   {static_cast<std::int64_t>(format::magnitude(value))});
  const auto zeros = static_cast<int>(digits.size() - digits.find_last_not_of('0') - 1);
  if (places == 0 && value != 0 && zeros >= short_power && std::ssize(digits) == zeros + 1)
    digits = (digits[0] == '1' ? "" : digits.substr(0, 1) + "×") + "10^" + std::to_string(zeros);
  return (value < 0 ? "-" : "") + digits;
}

class Writer {
 public:
  Writer(Layout& layout, const Conditions& conditions, const Facts& facts)
      : layout_(layout),
        conditions_(conditions),
        facts_(facts),
        renaming_(layout),
        fallback_(layout, conditions, facts) {}

  Reading write(bool with_guesses) {
    reading_ = {.score = layout_.score + conditions_.score};
    for (const std::string& line : layout_.draft.layout)
      reading_.layout.push_back(renaming_.line(line));
    for (const Draft::Alphabet& alphabet : fallback_.alphabets()) {
      const auto stated = conditions_.alphabets.find(alphabet.variable);
      const bool is_stated = stated != conditions_.alphabets.end();
      add(alphabet.name + ": " +
              format::alphabet_notation(is_stated ? stated->second.letters : alphabet.letters),
          is_stated ? stated->second.fact : nullptr);
    }
    for (const std::string& line : layout_.draft.facts) {
      // The layout of `maps[h] of w` already says how long they are.
      if (layout_.format.arguments &&
          check::contains(layout_.draft.layout[0], " of " + line.substr(line.rfind(' ') + 1)))
        continue;
      const auto stated =
          conditions_.word_lists.find(layout_.format.named(line.substr(0, line.find(':'))));
      add(line, stated == conditions_.word_lists.end() ? nullptr : stated->second);
    }
    claims_ = conditions_.others;
    for (const format::Claim& guess :
         with_guesses ? fallback_.guesses() : std::vector<format::Claim>())
      claims_.push_back({guess});
    for (const Draft::Quantity& quantity : fallback_.quantities()) add_bounds(quantity);
    for (const Stated& stated : claims_)
      add(claim_notation(layout_.draft.base, stated.claim), stated.fact);

    for (const int sentence : unread()) {
      const std::string line = one_line(facts_.sentences[sentence].on_page());
      if (std::ranges::count(reading_.unread, line) == 0) reading_.unread.push_back(line);
    }
    return std::move(reading_);
  }

  // Without those that the reading already has.
  [[nodiscard]] Strings proposals(const Reading& reading) const {
    const Proposing from{layout_, facts_, conditions_, fallback_};
    Strings lines;
    for (const Field& field : layout_.fields) {
      for (const auto propose : {grid_proposals, string_proposals, number_proposals}) {
        for (const std::string& line : propose(from, field)) lines.push_back(renaming_.line(line));
      }
    }
    std::erase_if(lines, [&](const std::string& line) {
      return std::ranges::count(reading.guessed, line) +
                 std::ranges::count(reading.stated, line, &Reading::Line::notation) >
             0;
    });
    return lines;
  }

 private:
  // "M lines hold the queries" is not understood while nothing says what a query may be.
  [[nodiscard]] std::set<int> unread() const {
    std::set<int> sentences = conditions_.unread;
    for (const Field& field : layout_.fields) {
      const bool known = field.is_text ? conditions_.alphabets.contains(field.variable)
                         : field.is_number
                             ? fallback_.is_limited(field.variable, true, conditions_.others)
                             : true;
      if (known || field.counts_rounds || field.words.head == "test" || facts_.mentions.empty())
        continue;
      const int mention = field.mention != none  ? field.mention
                          : field.passed.empty() ? static_cast<int>(facts_.mentions.size()) - 1
                                                 : field.passed[0];
      sentences.insert(facts_.mentions[mention].subject.sentence);
    }
    return sentences;
  }

  void add_bounds(const Draft::Quantity& wide) {
    const int variable = wide.variable;
    const std::string name = to_notation(layout_.draft.base, Expression::of(variable));
    const auto low = conditions_.lows.find(variable);
    const auto high = conditions_.highs.find(variable);
    const Fact* low_fact = low == conditions_.lows.end() ? nullptr : low->second.fact;
    const Fact* high_fact = high == conditions_.highs.end() ? nullptr : high->second.fact;
    const auto from = [&](Wide value) { return number_notation(value, wide.places) + " ≤ "; };
    const auto to = [&](Wide value) { return " ≤ " + number_notation(value, wide.places); };
    if (low_fact != nullptr && high_fact != nullptr && low_fact->sentence == high_fact->sentence) {
      Fact both = *low_fact;
      both.from = std::min(both.from, high_fact->from);
      both.to = std::max(both.to, high_fact->to);
      add(from(low->second.value) + name + to(high->second.value), &both);
      return;
    }
    if (low_fact != nullptr) add(from(low->second.value) + name, low_fact);
    if (high_fact != nullptr) add(name + to(high->second.value), high_fact);
    const bool lacks_low =
        (!fallback_.is_limited(variable, false, claims_) && !has_chained_low(variable)) ||
        (layout_.format.variables[variable].hidden && wide.bounds.single());
    const bool lacks_high = !fallback_.is_limited(variable, true, claims_);
    if (lacks_low || lacks_high)
      add((lacks_low ? from(wide.bounds.low) : "") + name +
              (lacks_high ? to(wide.bounds.high) : ""),
          nullptr);
  }

  // In `1 ≤ a ≤ b`, the 1 bounds b too. Where `a` is a list, it says nothing of its length.
  [[nodiscard]] bool has_chained_low(int variable) const {
    const std::vector<format::Variable>& variables = layout_.format.variables;
    return std::ranges::any_of(conditions_.others, [&](const Stated& stated) {
      const auto* comparison = std::get_if<format::Comparison>(&stated.claim);
      return comparison != nullptr && comparison->relation <= Relation::at_most &&
             comparison->total == format::Comparison::Total::none &&
             comparison->right == Expression::of(variable) &&
             comparison->left.op == Expression::Op::variable &&
             variables[comparison->left.id].scope <= variables[variable].scope;
    });
  }

  void add(const std::string& notation, const Fact* fact) {
    const std::string line = renaming_.line(notation);
    if (fact != nullptr) std::erase(reading_.guessed, line);
    if (std::ranges::count(reading_.stated, line, &Reading::Line::notation) > 0 ||
        std::ranges::count(reading_.guessed, line) > 0)
      return;
    if (fact == nullptr) {
      reading_.guessed.push_back(line);
    } else {
      const Remark& remark = facts_.sentences[fact->sentence];
      const std::u32string_view sentence = remark.on_page();
      constexpr std::size_t short_sentence = 90;
      const bool whole =
          !remark.original.empty() || (!fact->in_signs && sentence.size() <= short_sentence);
      reading_.stated.push_back(
          {line, one_line(whole ? sentence : sentence.substr(fact->from, fact->to - fact->from))});
    }
  }

  Layout& layout_;
  const Conditions& conditions_;
  const Facts& facts_;
  Renaming renaming_;
  Fallback fallback_;
  std::vector<Stated> claims_;
  Reading reading_;
};

// What is searched is the file that `myosu format` prints, so the two cannot differ.
bool parse_if_it_fits(Reading& reading, const Strings& samples) try {
  const std::string file = reading.file(Language::english);
  if (printable(file) != file) return false;  // a sample holds control characters
  reading.format = format::parse_format("statement", file);
  return std::ranges::none_of(samples, [&](const std::string& sample) {
    return objection_to(reading.format, sample).has_value();
  });
} catch (const Error&) {
  return false;  // a guess may contradict the statement
}

bool has_cases(const Reading& reading) try {
  format::require_cases(reading.format);
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

std::string one_line(std::u32string_view words) {
  constexpr std::size_t longest = 200;
  std::u32string line(words.substr(0, longest));
  std::ranges::replace_if(
      line,
      [](char32_t c) { return c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E); },
      ' ');
  return printable(utf8::utf32to8(line)) + (words.size() > longest ? "…" : "");
}

std::string Reading::file(Language language) const {
  constexpr int column = 28;
  const auto comment = [&](Phrase phrase) { return "# " + Sentence(phrase).in(language) + "\n"; };
  std::string text = "# myosu format 1\n";
  for (const std::string& line : layout) text += line + "\n";
  text += "where\n";
  for (const auto& [notation, words] : stated) {
    text.append(notation).append(std::max(column - display_width(notation), 2), ' ');
    text.append("# ").append(words).append("\n");
  }
  if (!guessed.empty()) text += comment(text::guessed_lines);
  for (const std::string& line : guessed) text += line + "\n";
  if (!unread.empty()) text += comment(text::unread_lines);
  for (const std::string& sentence : unread) text += "#   " + sentence + "\n";
  return text;
}

Reading mended(Reading reading, const std::map<std::string, std::string>& changes,
               const Strings& samples) {
  for (const auto& [from, to] : changes) {
    const auto stated = std::ranges::find(reading.stated, from, &Reading::Line::notation);
    if (stated != reading.stated.end()) *stated = {to};
    if (std::erase(reading.guessed, from) > 0) reading.stated.push_back({to});
  }
  try {
    reading.format = format::parse_format("statement", reading.file(Language::english));
    format::require_cases(reading.format);
  } catch (const Error& error) {
    fail(say(text::bad_mend, to_sentence(error)));
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (const auto objection = objection_to(reading.format, samples[i]))
      fail(say(text::mend_breaks_sample, i + 1, *objection));
  }
  return reading;
}

std::optional<Reading> write_reading(Layout& layout, const Conditions& conditions,
                                     const Facts& facts, const Strings& samples) {
  constexpr std::size_t most_proposals = 24;
  Writer writer(layout, conditions, facts);
  for (const bool with_guesses : {true, false}) {
    Reading reading = writer.write(with_guesses);
    if (!parse_if_it_fits(reading, samples)) continue;
    Strings proposals = with_guesses ? writer.proposals(reading) : Strings();
    proposals.resize(std::min(proposals.size(), most_proposals));
    Reading narrower = reading;
    for (std::string& line : proposals) {
      Reading trial = narrower;
      trial.guessed.push_back(std::move(line));
      if (parse_if_it_fits(trial, samples)) narrower = std::move(trial);
    }
    if (narrower.guessed != reading.guessed && has_cases(narrower)) return narrower;
    if (has_cases(reading)) return reading;
  }
  return {};
}

}  // namespace myosu::statement
