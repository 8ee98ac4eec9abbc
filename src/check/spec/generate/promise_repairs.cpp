#include "check/spec/generate/promise_repairs.hpp"

#include <numeric>
#include <set>

#include "check/spec/generate/grid_repairs.hpp"
#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

// The same numbers, in order, are pushed apart and paired up. The rows keep their order by `left`.
void separate_intervals(const Cursor& cursor, const Promise& promise) {
  const Format& format = cursor.format;
  const std::vector<Data*> lefts = slots_below(cursor, promise.scope, promise.variables[0]);
  const std::vector<Data*> rights = slots_below(cursor, promise.scope, promise.variables[1]);
  const Variable& right = format.variables[promise.variables[1]];
  const bool has_length = right.bounds.low > format.variables[promise.variables[0]].bounds.low;
  const auto gap_before = [&](std::size_t i) -> Wide {
    return (i % 2 == 1 ? has_length : promise.kind == Promise::Kind::disjoint) ? 1 : 0;
  };
  std::vector<Wide> ends;
  for (const auto* slots : {&lefts, &rights}) {
    for (const Data* slot : *slots) ends.push_back(slot->number);
  }
  std::ranges::sort(ends);
  const Wide highest = ends.back();
  for (std::size_t i = 1; i < ends.size(); ++i)
    ends[i] = std::max(ends[i], ends[i - 1] + gap_before(i));
  // Numbers go above the highest only if there is no room below.
  Wide needed = format.variables[promise.variables[0]].bounds.low;
  for (std::size_t i = 1; i < ends.size(); ++i) needed += gap_before(i);
  ends.back() = right.bounds.nearest(std::max(highest, needed));
  for (std::size_t i = ends.size() - 1; i > 0; --i)
    ends[i - 1] = std::min(ends[i - 1], ends[i] - gap_before(i));
  std::vector<std::size_t> order(lefts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t row) { return lefts[row]->number; });
  for (std::size_t i = 0; i < order.size(); ++i) {
    lefts[order[i]]->number = static_cast<std::int64_t>(ends[2 * i]);
    rights[order[i]]->number = static_cast<std::int64_t>(ends[2 * i + 1]);
  }
}

// A bracket opens or closes as it did, unless the stack forces the other.
void balance(const Variable& letter, Data& text) {
  const auto is_bracket = [](std::int64_t c) {
    return closing_bracket(c) != 0 || is_closing_bracket(c);
  };
  std::vector<std::int64_t*> brackets;
  for (Data& item : text.items) {
    if (is_bracket(item.number)) brackets.push_back(&item.number);
  }
  if (brackets.size() % 2 == 1) {
    const auto other = std::find_if_not(letter.options.rbegin(), letter.options.rend(), is_bracket);
    if (other == letter.options.rend()) return;
    *brackets.back() = *other;
    brackets.pop_back();
  }
  const std::int64_t opener = *std::ranges::find_if(letter.options, closing_bracket);
  std::vector<std::int64_t> awaited;
  for (std::size_t i = 0; i < brackets.size(); ++i) {
    std::int64_t& bracket = *brackets[i];
    if (awaited.size() == brackets.size() - i ||
        (!awaited.empty() && is_closing_bracket(bracket))) {
      bracket = awaited.back();
      awaited.pop_back();
    } else {
      if (is_closing_bracket(bracket)) bracket = opener;
      awaited.push_back(closing_bracket(bracket));
    }
  }
}

void match_pattern(const std::vector<PatternPart>& pattern, Data& text, Random& random) {
  const PatternCosts costs(pattern, text);
  if (costs.at(0, 0) >= PatternCosts::never) return;
  for (std::size_t i = 0, j = 0; i < text.items.size();) {
    std::int64_t& letter = text.items[i].number;
    const bool fits = std::ranges::binary_search(pattern[j].letters, letter);
    const std::size_t next = pattern[j].repeats ? j : j + 1;
    if (costs.at(i, j) != costs.at(i + 1, next) + (fits ? 0 : 1)) {
      ++j;
      continue;
    }
    if (!fits) letter = random.pick(pattern[j].letters);
    ++i;
    j = next;
  }
}

// Members that nothing names yet come first, in case the values must be distinct.
void take_members(const Cursor& cursor, const Promise& promise, Random& random) {
  const Variable& variable = cursor.format.variables[promise.variables[0]];
  const std::vector<Data*> members = slots_below(cursor, promise.scope, promise.variables[1]);
  std::vector<Data*> strays = slots_below(cursor, promise.scope, promise.variables[0]);
  if (members.empty()) return;
  std::set<std::string> all;
  std::set<std::string> named;
  for (const Data* member : members) all.insert(spelling_of(variable, *member));
  std::erase_if(strays, [&](const Data* slot) {
    const std::string value = spelling_of(variable, *slot);
    return all.contains(value) && (named.insert(value), true);
  });
  std::vector<Data*> unused = members;
  std::erase_if(unused, [&](const Data* member) {
    return !named.insert(spelling_of(variable, *member)).second;
  });
  random.shuffle(unused);
  for (std::size_t i = 0; i < strays.size(); ++i)
    *strays[i] = *(i < unused.size() ? unused[i] : random.pick(members));
}

void repair(const Cursor& cursor, const Promise& promise, Random& random) {
  using enum Promise::Kind;
  const int first = promise.variables[0];
  if (promise.kind == disjoint || promise.kind == disjoint_but_for_ends)
    separate_intervals(cursor, promise);
  if (promise.kind == balanced)
    balance(cursor.format.variables[cursor.format.letters_of(first)], cursor.at(first));
  if (promise.kind == pattern) match_pattern(promise.pattern, cursor.at(first), random);
  if (promise.kind == date)
    cursor.at(promise.variables.back()).number = days_in_month(cursor, promise.variables);
  if (promise.kind == member) take_members(cursor, promise, random);
}

}  // namespace

// A value is taken from a list only once that list is final.
void repair_promises(const Format& format, Data& input, Random& random) {
  const auto repair_all = [&](bool members) {
    for (const Promise& promise : format.promises) {
      if (promise.dimensions > 0 || (promise.kind == Promise::Kind::member) != members) continue;
      for_each_place(format, input, promise, [&](Cursor& cursor) {
        if (!is_kept(cursor, promise)) repair(cursor, promise, random);
        return true;
      });
    }
  };
  repair_all(false);
  repair_grids(format, input, random);
  repair_all(true);
}

}  // namespace myosu::format
