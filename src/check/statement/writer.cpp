#include "check/statement/writer.hpp"

#include <utf8.h>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/printing.hpp"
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

std::vector<int> variables_of(const format::Claim& claim) {
  if (const auto* trait = std::get_if<format::TraitClaim>(&claim)) return trait->names;
  if (const auto* values = std::get_if<format::ValueClaim>(&claim)) return {values->variable};
  std::vector<int> variables;
  for (const Expression& side :
       {std::get<format::Comparison>(claim).left, std::get<format::Comparison>(claim).right}) {
    side.each([&](const Expression& part) {
      if (part.op == Expression::Op::variable) variables.push_back(part.id);
    });
  }
  return variables;
}

class Writer {
 public:
  Writer(const Layout& layout, const Conditions& conditions, const Facts& facts)
      : layout_(layout),
        conditions_(conditions),
        facts_(facts),
        renaming_(layout),
        wide_(widened_draft(layout.draft, format::Widening::rounded, {})) {
    for (const int sentence : conditions.unread) add_doubts(facts.sentences[sentence]);
  }

  Reading write(bool with_guesses) {
    reading_ = {.score = layout_.score + conditions_.score};
    for (const std::string& line : layout_.draft.layout)
      reading_.layout.push_back(renaming_.line(line));
    for (const int sentence : conditions_.unread)
      reading_.unread.push_back(one_line(facts_.sentences[sentence].text));
    for (const Draft::Alphabet& alphabet : wide_.alphabets) {
      const auto stated = conditions_.alphabets.find(alphabet.variable);
      const bool is_stated = stated != conditions_.alphabets.end();
      add(alphabet.name + ": " +
              format::alphabet_notation(is_stated ? stated->second.letters : alphabet.letters),
          is_stated ? stated->second.fact : nullptr);
    }
    for (const std::string& line : layout_.draft.facts) add(line, nullptr);
    claims_ = conditions_.others;
    for (const Draft::Guess& guess : layout_.draft.guesses) {
      if (with_guesses && keeps(guess)) claims_.push_back({guess.claim});
    }
    for (std::size_t i = 0; i < wide_.quantities.size(); ++i) add_bounds(i);
    for (const Stated& stated : claims_)
      add(claim_notation(layout_.draft.base, stated.claim), stated.fact);
    return std::move(reading_);
  }

 private:
  // A sentence that was not understood casts doubt on the values that it names, or else on all.
  void add_doubts(const Remark& remark) {
    std::set<int> named;
    for (const Field& field : layout_.fields) {
      if (!field.words.name.empty() && std::ranges::count(remark.names, field.words.name) > 0)
        named.insert(field.variable);
    }
    for (const Field& field : layout_.fields) {
      if (named.empty() || named.contains(field.variable) || field.repeats)
        doubted_.insert(field.variable);
    }
  }

  // Whether a stated comparison bounds it from that side.
  [[nodiscard]] bool is_limited(int variable, bool upper, const std::vector<Stated>& claims) const {
    if ((upper ? conditions_.highs : conditions_.lows).contains(variable)) return true;
    return std::ranges::any_of(claims, [&](const Stated& stated) {
      if (const auto* values = std::get_if<format::ValueClaim>(&stated.claim))
        return values->variable == variable && !values->options.empty();
      if (const auto* trait = std::get_if<format::TraitClaim>(&stated.claim))
        return trait->kind == format::Trait::Kind::permutation && trait->names[0] == variable;
      const auto& comparison = std::get<format::Comparison>(stated.claim);
      const Expression own = Expression::of(variable);
      if (comparison.relation == Relation::unequal ||
          comparison.total == format::Comparison::Total::count)
        return false;
      if (comparison.total == format::Comparison::Total::sum)
        return upper && !comparison.swapped && comparison.left == own &&
               comparison.right.op == Expression::Op::number;
      if (comparison.relation == Relation::equal)
        return comparison.left == own &&
               (stated.fact != nullptr ||
                layout_.format.variables[variable].kind == format::Variable::Kind::rows);
      const bool binds = stated.fact != nullptr || layout_.format.variables[variable].scope != 0;
      return binds &&
             (upper ? comparison.left == own
                    : comparison.right == own && comparison.left.op != Expression::Op::variable);
    });
  }

  // Authors write tidy samples, so most of what holds in all of them is chance. It is kept where
  // the statement may have said it, and where statements often leave it unsaid.
  [[nodiscard]] bool keeps(const Draft::Guess& guess) const {
    using enum format::Trait::Kind;
    const std::vector<int> variables = variables_of(guess.claim);
    const std::string_view rule = guess.evidence.rule;
    const auto is_open = [&](int id) { return !is_limited(id, true, conditions_.others); };
    const auto is_doubted = [&](int id) { return doubted_.contains(id); };
    if (guess.evidence.bits <= 0 || (facts_.may_repeat && (guess.is(simple) || guess.is(distinct))))
      return false;
    if (guess.caps && is_open(variables[0])) return true;
    if (guess.is(tree) || guess.is(simple) || guess.is(symmetric) || guess.is(zero_diagonal) ||
        rule == "letter counts")
      return !guess.is_doubtful() || std::ranges::any_of(variables, is_doubted);
    if (rule == "few values" && !is_open(variables[0])) return false;
    if (std::ranges::all_of(variables, is_doubted))
      return !guess.is_doubtful() || guess.is(distinct) || rule == "edges";
    return !guess.is_doubtful() && is_open(variables[0]);
  }

  void add_bounds(std::size_t index) {
    const Draft::Quantity& wide = wide_.quantities[index];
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
    const bool lacks_low = !is_limited(variable, false, claims_) && !has_chained_low(variable);
    const bool lacks_high = !is_limited(variable, true, claims_);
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
    if (std::ranges::count(reading_.stated, line, &Reading::Line::notation) > 0 ||
        std::ranges::count(reading_.guessed, line) > 0)
      return;
    if (fact == nullptr) {
      reading_.guessed.push_back(line);
    } else {
      const std::u32string_view sentence = facts_.sentences[fact->sentence].text;
      reading_.stated.push_back(
          {line, one_line(sentence.substr(fact->from, fact->to - fact->from))});
    }
  }

  const Layout& layout_;
  const Conditions& conditions_;
  const Facts& facts_;
  Renaming renaming_;
  Draft wide_;
  std::set<int> doubted_;
  std::vector<Stated> claims_;
  Reading reading_;
};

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
  for (const auto& [notation, words] : stated)
    text += notation + std::string(std::max(column - display_width(notation), 2), ' ') + "# " +
            words + "\n";
  if (!guessed.empty()) text += comment(text::guessed_lines);
  for (const std::string& line : guessed) text += line + "\n";
  if (!unread.empty()) text += comment(text::unread_lines);
  for (const std::string& sentence : unread) text += "#   " + sentence + "\n";
  return text;
}

// What is searched is the file that `myosu format` prints, so the two cannot differ.
std::optional<Reading> write_reading(const Layout& layout, const Conditions& conditions,
                                     const Facts& facts, const Strings& samples) {
  Writer writer(layout, conditions, facts);
  for (const bool with_guesses : {true, false}) {
    try {
      Reading reading = writer.write(with_guesses);
      reading.format = format::parse_format("statement", reading.file(Language::english));
      format::require_cases(reading.format);
      if (std::ranges::none_of(samples, [&](const std::string& sample) {
            return objection_to(reading.format, sample).has_value();
          }))
        return reading;
    } catch (const Error& error) {
      if (getenv("WHY")) fprintf(stderr, "%s\n", error.what());
      continue;
    }
  }
  return {};
}

}  // namespace myosu::statement
