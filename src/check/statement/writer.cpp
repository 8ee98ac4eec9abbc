#include "check/statement/writer.hpp"

#include <utf8.h>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/printing.hpp"
#include "check/statement/grids.hpp"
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
    for (const Draft::Alphabet& alphabet : wide_.alphabets) {
      const auto stated = conditions_.alphabets.find(alphabet.variable);
      const bool is_stated = stated != conditions_.alphabets.end();
      add(alphabet.name + ": " +
              format::alphabet_notation(is_stated ? stated->second.letters : letters_for(alphabet)),
          is_stated ? stated->second.fact : nullptr);
    }
    for (const std::string& line : layout_.draft.facts) {
      if (layout_.format.arguments &&
          check::contains(layout_.draft.layout[0], " of " + line.substr(line.rfind(' ') + 1)))
        continue;
      const auto stated =
          conditions_.word_lists.find(layout_.format.named(line.substr(0, line.find(':'))));
      add(line, stated == conditions_.word_lists.end() ? nullptr : stated->second);
    }
    claims_ = conditions_.others;
    for (const Draft::Guess& guess : layout_.draft.guesses) {
      if (with_guesses && keeps(guess))
        claims_.push_back({counts_from_one(guess) ? *guess.weaker : guess.claim});
    }
    for (std::size_t i = 0; i < wide_.quantities.size(); ++i) add_bounds(i);
    for (const Stated& stated : claims_)
      add(claim_notation(layout_.draft.base, stated.claim), stated.fact);
    for (const Field& field : layout_.fields) {
      for (const std::string& line :
           with_guesses ? grid_guesses(layout_, field, doubted_.contains(field.variable))
                        : Strings())
        add(line, nullptr);
    }
    for (const int sentence : unread())
      reading_.unread.push_back(one_line(facts_.sentences[sentence].text));
    return std::move(reading_);
  }

 private:
  // "M lines hold the queries" is not understood while nothing says what a query may be.
  [[nodiscard]] std::set<int> unread() const {
    std::set<int> sentences = conditions_.unread;
    for (const Field& field : layout_.fields) {
      const bool known = field.is_text     ? conditions_.alphabets.contains(field.variable)
                         : field.is_number ? is_limited(field.variable, true, conditions_.others)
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

  [[nodiscard]] std::u32string letters_for(const Draft::Alphabet& wide) const {
    return doubted_.contains(wide.variable)
               ? std::ranges::find(layout_.draft.alphabets, wide.variable,
                                   &Draft::Alphabet::variable)
                     ->letters
               : wide.letters;
  }

  // A few small values that repeat are kinds of something, though they may all be below some size.
  [[nodiscard]] bool is_kind(int variable) const {
    constexpr Wide most_kinds = 3;
    constexpr std::size_t repeats = 4;
    const format::Interval seen =
        std::ranges::find(layout_.fields, variable, &Field::variable)->seen;
    const auto quantity =
        std::ranges::find(layout_.draft.quantities, variable, &Draft::Quantity::variable);
    if (quantity == layout_.draft.quantities.end() || quantity->sizes || quantity->is_length ||
        quantity->seen < repeats || seen.low < 0 || seen.high > most_kinds ||
        is_limited(variable, true, conditions_.others))
      return false;
    return std::ranges::none_of(layout_.fields, [&](const Field& size) {
      return !size.repeats && seen.high > 1 && size.seen.high >= seen.high &&
             size.seen.high <= seen.high + (size.sizes ? 1 : 0) && size.variable < variable;
    });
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

  // Its few letters stand for things, such as a start and a goal.
  [[nodiscard]] bool is_map(int text) const {
    constexpr std::size_t few = 8;
    const format::Variable& variable = layout_.format.variables[text];
    const auto stated = conditions_.alphabets.find(text);
    return stated != conditions_.alphabets.end()
               ? stated->second.letters.size() <= few
               : layout_.format.scopes[variable.inner].count.has_value();
  }

  // Samples that count from 1 may just lack the last number.
  [[nodiscard]] bool counts_from_one(const Draft::Guess& guess) const {
    return guess.caps && guess.weaker && layout_.draft.quantities[guess.caps->first].bounds.low > 0;
  }

  // Authors write tidy samples, so most of what holds in all of them is chance. It is kept where
  // the statement may have said it, and where statements often leave it unsaid.
  [[nodiscard]] bool keeps(const Draft::Guess& guess) const {
    using enum format::Trait::Kind;
    const std::vector<int> variables = variables_of(guess.claim);
    const std::string_view rule = guess.evidence.rule;
    const auto is_open = [&](int id) { return !is_limited(id, true, conditions_.others); };
    const auto is_doubted = [&](int id) { return doubted_.contains(id); };
    const auto is_vertex_count = [&](const Draft::Guess& other) {
      return other.evidence.rule == "edges" && other.caps &&
             layout_.draft.quantities[other.caps->second].variable == variables.back();
    };
    if (std::ranges::any_of(variables, [&](int id) { return is_kind(id); })) return false;
    if (rule == "relation" && layout_.format.variables[variables[0]].scope != 0 &&
        is_open(variables[0]) && std::ranges::any_of(layout_.draft.guesses, is_vertex_count))
      return true;
    if (guess.evidence.bits <= 0 || (facts_.may_repeat && (guess.is(simple) || guess.is(distinct))))
      return false;
    if (rule == "relation") {
      if (std::get<format::Comparison>(guess.claim).relation == Relation::unequal &&
          !is_doubted(variables[0]))
        return false;
      const format::Variable& first = layout_.format.variables[variables[0]];
      const format::Variable& second = layout_.format.variables[variables[1]];
      if ((first.kind == format::Variable::Kind::text) !=
          (second.kind == format::Variable::Kind::text))
        return false;
      if (!is_open(variables[0]) && (first.scope != second.scope || (first.sizes && second.sizes)))
        return false;
    }
    if (guess.caps && is_open(variables[0])) return true;
    if (guess.is(tree) || guess.is(simple) || guess.is(symmetric) || guess.is(zero_diagonal))
      return !guess.is_doubtful() || std::ranges::any_of(variables, is_doubted);
    if (rule == "letter counts")
      return is_map(variables[0]) &&
             (is_doubted(variables[0]) ||
              (!guess.is_doubtful() && layout_.format.variables[variables[0]].scope != 0));
    constexpr double many_bits = 12;
    if (rule == "sorted" && guess.evidence.bits < many_bits) return false;
    if (rule == "few values" && !is_open(variables[0])) return false;
    if (std::ranges::all_of(variables, is_doubted))
      return !guess.is_doubtful() || guess.is(distinct) || rule == "edges";
    return !guess.is_doubtful() && is_open(variables[0]);
  }

  // Values on one line are often of one kind, and one sample shows little of each.
  [[nodiscard]] format::Interval seen_on_line(int variable) const {
    const Field& own = *std::ranges::find(layout_.fields, variable, &Field::variable);
    format::Interval seen = own.seen.empty() ? format::Interval() : own.seen;
    for (const Field& field : layout_.fields) {
      if (field.mention == own.mention && field.line == own.line &&
          field.is_number == own.is_number)
        seen = {std::min(seen.low, field.seen.low), std::max(seen.high, field.seen.high)};
    }
    return seen;
  }

  void add_bounds(std::size_t index) {
    constexpr Wide one_digit = 9;
    Draft::Quantity wide = wide_.quantities[index];
    if (doubted_.contains(wide.variable) && !wide.sizes)
      wide.bounds = wide.bounds & seen_on_line(wide.variable);
    if (wide.bounds.high == one_digit + 1 && !wide.sizes &&
        layout_.draft.quantities[index].bounds.high <= one_digit)
      wide.bounds.high = one_digit;
    const int variable = wide.variable;
    if (is_kind(variable))
      wide.bounds = std::ranges::find(layout_.fields, variable, &Field::variable)->seen;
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
    if (fact != nullptr) std::erase(reading_.guessed, line);
    if (std::ranges::count(reading_.stated, line, &Reading::Line::notation) > 0 ||
        std::ranges::count(reading_.guessed, line) > 0)
      return;
    if (fact == nullptr) {
      reading_.guessed.push_back(line);
    } else {
      const std::u32string_view sentence = facts_.sentences[fact->sentence].text;
      constexpr std::size_t short_sentence = 90;
      const bool whole = !fact->in_signs && sentence.size() <= short_sentence;
      reading_.stated.push_back(
          {line, one_line(whole ? sentence : sentence.substr(fact->from, fact->to - fact->from))});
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
      if (const std::string file = reading.file(Language::english); printable(file) != file)
        return {};
      if (std::ranges::none_of(samples, [&](const std::string& sample) {
            return objection_to(reading.format, sample).has_value();
          }))
        return reading;
    } catch (const Error&) {
      continue;  // a guess may contradict the statement
    }
  }
  return {};
}

}  // namespace myosu::statement
