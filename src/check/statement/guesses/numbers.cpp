#include "check/statement/guesses/proposals.hpp"

namespace myosu::statement {
namespace {

using Numbers = std::set<std::int64_t>;

// Trial division is quick up to this.
constexpr std::int64_t most_prime = 2'000'000'000;

bool is_prime(std::int64_t number) {
  for (std::int64_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return false;
  }
  return number > 1;
}

Numbers values_of(Layout& layout, const Field& field) {
  Numbers values;
  for (format::Data& sample : layout.samples) {
    for (const format::Data* slot : slots_of(layout.format, sample, field.variable))
      values.insert(slot->number);
  }
  return values;
}

std::string one_of(const std::string& name, const Numbers& values) {
  std::string line = name + ":";
  for (const std::int64_t value : values) line += " " + std::to_string(value);
  return line;
}

// The smallest primes, the largest, and those of the samples.
Numbers some_primes(Numbers primes, std::int64_t most) {
  constexpr std::size_t small = 100;
  constexpr std::size_t large = 3;
  if (*primes.rbegin() > most_prime || primes.size() > small ||
      !std::ranges::all_of(primes, is_prime))
    return {};
  for (std::int64_t number = 2; number <= most && primes.size() < small; ++number) {
    if (is_prime(number)) primes.insert(number);
  }
  for (std::int64_t number = std::min(most, most_prime), left = large; number > 1 && left > 0;
       --number) {
    if (!is_prime(number)) continue;
    primes.insert(number);
    --left;
  }
  return primes;
}

// A sentence such as "P is a prime" is still listed as not understood, since this is only a guess.
Strings special_values(const Proposing& from, const Field& field, const std::string& name) {
  const auto said = [&](Cue cue) {
    return std::ranges::any_of(from.conditions.unread, [&](int sentence) {
      const Remark& remark = from.facts.sentences[sentence];
      return remark.cues.contains(cue) &&
             (remark.names.empty() ? field.repeats
                                   : std::ranges::count(remark.names, field.words.name) > 0);
    });
  };
  const auto high = from.conditions.highs.find(field.variable);
  if (high == from.conditions.highs.end() || field.seen.empty()) return {};
  const auto most = static_cast<std::int64_t>(high->second.value);
  const Numbers seen = values_of(from.layout, field);
  if (const Numbers primes = said(Cue::prime) ? some_primes(seen, most) : Numbers();
      !primes.empty())
    return {one_of(name, primes)};
  for (const std::int64_t base : {2, 3, 10}) {
    Numbers powers;
    for (Wide power = 1; power <= most; power *= base)
      powers.insert(static_cast<std::int64_t>(power));
    if (seen.contains(0)) powers.insert(0);
    if (said(Cue::power) && std::ranges::includes(powers, seen)) return {one_of(name, powers)};
  }
  return {};
}

// In "1 b c" and "2 b c", the first value says what the others are: places in the list, in order.
Strings query_kinds(const Proposing& from, const Field& kind, const std::string& name) {
  constexpr Wide most_kinds = 4;
  const format::Format& format = from.layout.format;
  const format::Scope& rows = format.scopes[format.variables[kind.variable].scope];
  const int size = from.fallback.main_size();
  const auto explains = [&](const Remark& remark) {
    return remark.section == Section::input && remark.cues.contains(Cue::condition) &&
           std::ranges::count(remark.names, kind.words.name) > 0;
  };
  if (!rows.block || rows.variables[0] != kind.variable || rows.variables.size() < 2 ||
      holds_lists(format, rows) || size == none || kind.seen.low < 0 || kind.seen.low > 1 ||
      kind.seen.high > most_kinds || kind.seen.single() ||
      (!from.facts.has_queries && std::ranges::none_of(from.facts.sentences, explains)) ||
      rows.last + 1 != std::ssize(format.variables))
    return {};
  const Numbers kinds = values_of(from.layout, kind);
  const auto high = from.conditions.highs.find(kind.variable);
  if (from.fallback.is_stated_index(kind.variable) ||
      (high != from.conditions.highs.end() && high->second.value <= most_kinds && kinds.size() > 2))
    return {};
  Strings lines{one_of(name, kinds)};
  for (const std::int64_t value : kinds) {
    const std::string guard = "if " + name + " = " + std::to_string(value) + ": ";
    for (std::size_t i = 1; i < rows.variables.size(); ++i) {
      const std::string& own = format.variables[rows.variables[i]].name;
      lines.emplace_back(guard).append("1 ≤ ").append(own).append(" ≤ ").append(
          format.variables[size].name);
      if (i == 2)
        lines.emplace_back(guard)
            .append(format.variables[rows.variables[1]].name)
            .append(" ≤ ")
            .append(own);
    }
  }
  return lines;
}

// Such as the start and the goal that follow the edges.
Strings vertex(const Proposing& from, const Field& field, const std::string& name) {
  const int size = from.fallback.main_size();
  const auto is_vertex = [&](const Field& other) { return from.layout.is_vertex(other.variable); };
  if (size == none || field.sizes || field.repeats || field.line == from.layout.field(size).line ||
      !from.fallback.is_open(field.variable) ||
      (std::ranges::none_of(from.layout.fields, is_vertex) &&
       !has_noun_of(&PhraseTable::Nouns::index, field.words.nouns)))
    return {};
  Strings lines{name + " ≤ " + from.layout.format.variables[size].name};
  if (!field.starts_line)
    lines.push_back(from.layout.format.variables[field.variable - 1].name + " ≠ " + name);
  return lines;
}

// Pairs with no weight often say which of two comes first. If they are edges with no direction,
// nothing is lost, since any such graph can be written with no cycle.
Strings no_cycle(const Proposing& from, const Field& field, const std::string& name) {
  const format::Format& format = from.layout.format;
  const std::vector<int>& row = format.scopes[format.variables[field.variable].scope].variables;
  if (row.size() != 2 || row[0] != field.variable || !from.layout.is_vertex(row[0]) ||
      !from.layout.is_vertex(row[1]) || from.facts.may_repeat || from.facts.has_queries ||
      !from.fallback.is_open_graph(row[0]))
    return {};
  return {name + " " + format.variables[row[1]].name + ": acyclic"};
}

}  // namespace

Strings number_proposals(const Proposing& from, const Field& field) {
  const format::Variable& variable = from.layout.format.variables[field.variable];
  if (variable.kind != format::Variable::Kind::number || variable.places > 0) return {};
  Strings lines;
  for (const auto propose : {special_values, query_kinds, vertex, no_cycle})
    check::append(lines, propose(from, field, variable.name));
  return lines;
}

}  // namespace myosu::statement
