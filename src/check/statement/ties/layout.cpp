#include "check/statement/ties/layout.hpp"

#include <utf8.h>

#include <set>
#include <utility>

#include "check/spec/model/input.hpp"
#include "check/spec/notation/printing.hpp"
#include "check/statement/facts/paraphrase.hpp"

namespace myosu::statement {
namespace {

using format::Draft;
using format::Variable;

void name_argument(const std::string& name, int id, int depth, int column, Layout& layout) {
  const format::Format& format = layout.format;
  const Variable& variable = format.variables[id];
  const auto tie = [&](int tied, bool is_length) {
    const auto field = std::ranges::find(layout.fields, tied, &Field::variable);
    if (field == layout.fields.end()) return;
    // One length may serve several lists, and an argument may be a length too.
    Field own = *field;
    own.words.name = name;
    own.depth = depth;
    own.column = column;
    own.is_length = is_length;
    if (field->words.name.empty()) {
      *field = own;
    } else {
      constexpr Wide unlikely = 4;
      const bool by_chance =
          field->seen.high < unlikely || (field->seen.single() && field->depth != depth);
      layout.score += by_chance ? -1.2 : 0.3;
      layout.fields.push_back(own);
    }
  };
  // Strings seldom have parts, or come from a list, by chance.
  constexpr double structured = 3;
  if (variable.kind == Variable::Kind::word && !variable.boolean) layout.score += structured;
  if (variable.kind != Variable::Kind::rows) {
    tie(id, false);
    const auto& letters =
        variable.kind == Variable::Kind::text ? format.scopes[variable.inner].count : std::nullopt;
    if (letters && letters->op == format::Expression::Op::variable) tie(letters->id, true);
    return;
  }
  const format::Scope& scope = format.scopes[variable.inner];
  if (scope.count && scope.count->op == format::Expression::Op::variable)
    tie(scope.count->id, true);
  if (scope.spelt) {
    layout.score += structured;
    return;
  }
  if (scope.count && scope.count->op != format::Expression::Op::variable) layout.score -= 2;
  constexpr std::size_t many_columns = 4;
  if (scope.tuple) layout.score += scope.variables.size() < many_columns ? 0.5 : -0.5;
  const auto gives_width = [&](const Field& other) {
    return other.is_number && !other.repeats && !format.variables[other.variable].hidden &&
           other.seen == format::Interval::of(std::ssize(scope.variables));
  };
  if (scope.tuple && scope.variables.size() > 2 && std::ranges::any_of(layout.fields, gives_width))
    layout.score -= 3;
  int nth = 0;
  for (const int inner : scope.variables) {
    if (!format.variables[inner].hidden)
      name_argument(name, inner, depth + (scope.tuple ? 2 : 1), scope.tuple ? nth++ : none, layout);
  }
}

}  // namespace

std::optional<Layout> Layout::of(Draft draft, const Strings& samples) {
  std::optional<format::Format> loose = draft.format();
  if (!loose) return {};
  Layout layout{std::move(draft), std::move(*loose)};
  const format::Format& format = layout.format;
  for (const std::string& sample : samples) {
    auto read = format::read_input(format, sample);
    if (!std::holds_alternative<format::Data>(read)) return {};
    layout.samples.push_back(std::move(std::get<format::Data>(read)));
  }
  for (int id = 0, line = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    if (variable.name.empty()) continue;
    Field field{.variable = id,
                .is_number = variable.kind == Variable::Kind::number ||
                             variable.kind == Variable::Kind::rows,
                .is_text = variable.kind == Variable::Kind::text,
                .counts_rounds = variable.kind == Variable::Kind::rows,
                .sizes = variable.sizes && variable.kind != Variable::Kind::text,
                .repeats = variable.scope != 0,
                .starts_line = variable.line != line,
                .line = variable.line,
                .seen = {format::infinite, -format::infinite}};
    line = variable.line;
    for (format::Data& sample : layout.samples) {
      for (const format::Data* slot : slots_of(format, sample, id))
        field.seen = {std::min<Wide>(field.seen.low, slot->number),
                      std::max<Wide>(field.seen.high, slot->number)};
    }
    layout.fields.push_back(std::move(field));
  }
  return layout;
}

bool Layout::is_vertex(int variable) const {
  return std::ranges::any_of(draft.guesses, [&](const Draft::Guess& guess) {
    return guess.evidence.rule == format::rule::edges && guess.caps &&
           draft.quantities[guess.caps->first].variable == variable;
  });
}

Strings Layout::spellings_of(const Field& field) {
  std::set<std::string> spellings;
  for (format::Data& sample : samples) {
    for (const format::Data* slot : slots_of(format, sample, field.variable))
      spellings.insert(spelling_of(format.variables[field.variable], *slot));
  }
  return {spellings.begin(), spellings.end()};
}

std::optional<Layout> Layout::retyped(std::size_t field, const Strings& words,
                                      const Strings& inputs) {
  const std::string& name = format.variables[fields[field].variable].name;
  Draft other = draft;
  std::erase_if(other.facts, [&](const std::string& line) {
    return line.starts_with(name + ":") || line.starts_with("|" + name + "|");
  });
  std::erase_if(other.quantities, [&](const Draft::Quantity& one) { return one.name == name; });
  std::erase_if(other.alphabets, [&](const Draft::Alphabet& one) { return one.name == name; });
  if (words.empty()) {
    Draft::Alphabet alphabet{name};
    std::set<char32_t> letters;
    for (const std::string& spelling : spellings_of(fields[field])) {
      const std::u32string own = utf8::utf8to32(spelling);
      letters.insert(own.begin(), own.end());
      alphabet.longest = std::max(alphabet.longest, own.size());
      alphabet.seen += own.size();
    }
    alphabet.letters.assign(letters.begin(), letters.end());
    other.alphabets.push_back(std::move(alphabet));
    other.quantities.push_back({.name = name, .natural = {0, format::infinite}, .is_length = true});
  } else {
    std::string& line = other.facts.emplace_back(name + ":");
    for (const std::string& word : words) line += " " + format::quoted_word(word);
  }
  std::optional<Layout> layout =
      format::read_layout(other) ? of(std::move(other), inputs) : std::nullopt;
  if (!layout) return {};
  const std::vector<Field> plain = std::exchange(layout->fields, fields);
  for (Field& tied : layout->fields) {
    const int id = layout->format.named(format.variables[tied.variable].name);
    const Field& own = *std::ranges::find(plain, id, &Field::variable);
    std::tie(tied.variable, tied.is_number, tied.is_text, tied.seen) =
        std::tie(id, own.is_number, own.is_text, own.seen);
  }
  layout->score = score;
  return layout;
}

void name_arguments(const check::Signature& signature, Layout& layout) {
  const auto name_all = [&](const check::Method& method, std::span<const format::Item> items) {
    for (std::size_t i = 0; i < std::min(items.size(), method.names.size()); ++i)
      name_argument(method.names[i], items[i].variable, 0, none, layout);
  };
  const format::Format& format = layout.format;
  const std::span<const format::Item> items = format.scopes[0].items;
  name_all(signature.entry(), items.first(items.size() - (signature.is_design() ? 1 : 0)));
  if (!signature.is_design()) return;
  const format::Scope& calls = format.scopes[format.variables[items.back().variable].inner];
  std::ranges::find(layout.fields, calls.count->id, &Field::variable)->words.name = call_count;
  for (const std::span<const format::Item> method : calls.items[0].alternatives)
    name_all(*signature.method(method[0].text), method.subspan(1));
}

}  // namespace myosu::statement
