#include "check/input/any_order.hpp"

#include <algorithm>

#include "check/input/text.hpp"
#include "core/numbers.hpp"

namespace myosu::check {
namespace {

// Sorting must put those side by side that the comparison takes for the same.
class Sorter {
 public:
  explicit Sorter(const Comparison& how) : how_(how) {}

  [[nodiscard]] bool same(const Value& expected, const Value& actual) const {
    if (expected.kind != actual.kind || expected.items.size() != actual.items.size()) return false;
    return expected.leaf() ? how_.same_token(expected.text, actual.text)
                           : std::ranges::equal(expected.items, actual.items,
                                                [&](auto& a, auto& b) { return same(a, b); });
  }

  [[nodiscard]] bool same_items(Value expected, Value actual) const {
    sort(expected);
    sort(actual);
    return same(expected, actual);
  }

  // If two right rows differ only in their order, as permutations do, that order counts.
  [[nodiscard]] bool same_rows(const Value& expected, const Value& actual) const {
    if (same_items(expected, actual)) return true;
    if (how_.order != Ordering::free_in_rows_too) return false;
    Value want = expected;
    Value got = actual;
    for (Value* list : {&want, &got}) {
      for (Value& row : list->items) sort(row);
    }
    return count_distinct(want) == count_distinct(expected) && same_items(want, got);
  }

 private:
  [[nodiscard]] bool before(const Value& a, const Value& b) const {
    if (a.leaf() != b.leaf()) return a.leaf();
    if (!a.leaf())
      return std::ranges::lexicographical_compare(a.items, b.items,
                                                  [&](auto& x, auto& y) { return before(x, y); });
    if (how_.tolerance) {
      const auto x = parse_number<double>(a.text);
      const auto y = parse_number<double>(b.text);
      if (x != y) return x < y;
    }
    const auto folded = [&](unsigned char c) { return how_.ignore_case ? std::tolower(c) : c; };
    return std::ranges::lexicographical_compare(a.text, b.text, {}, folded, folded);
  }

  void sort(Value& list) const {
    std::sort(list.items.begin(), list.items.end(),
              [&](const Value& a, const Value& b) { return before(a, b); });
  }

  [[nodiscard]] std::ptrdiff_t count_distinct(Value list) const {
    sort(list);
    return std::unique(list.items.begin(), list.items.end(),
                       [&](const Value& a, const Value& b) { return same(a, b); }) -
           list.items.begin();
  }

  const Comparison& how_;
};

Value tokens_as_list(std::string_view text) {
  Value list{Value::Kind::list};
  for (const std::string_view token : tokens_of(text))
    list.items.push_back({.text = std::string(token)});
  return list;
}

Value lines_as_list(std::string_view text) {
  Value rows{Value::Kind::list};
  for (const std::string_view line : lines_of(text)) {
    if (!is_blank(line)) rows.items.push_back(tokens_as_list(line));
  }
  return rows;
}

}  // namespace

bool same_but_for_order(const Comparison& how, std::string_view expected, std::string_view actual) {
  const Sorter sorter(how);
  const Value want = lines_as_list(expected);
  const Value got = lines_as_list(actual);
  const auto is_flat = [](const Value& rows) {
    return rows.items.size() == 1 || rows.leaves() == rows.items.size();
  };
  if (is_flat(want) && is_flat(got) &&
      (how.rule != SpacingRule::lines || want.items.size() == got.items.size()))
    return sorter.same_items(tokens_as_list(expected), tokens_as_list(actual));
  if (want.items.size() != got.items.size()) return false;
  if (sorter.same_rows(want, got)) return true;
  std::size_t reordered = 0;
  for (std::size_t i = 0; i < want.items.size(); ++i) {
    if (sorter.same(want.items[i], got.items[i])) continue;
    if (!sorter.same_items(want.items[i], got.items[i])) return false;
    ++reordered;
  }
  return reordered == 1;
}

bool same_but_for_order(const Comparison& how, const Value& expected, const Value& actual) {
  const Sorter sorter(how);
  if (!how.has_parts) return sorter.same_rows(expected, actual);
  return !expected.leaf() && !actual.leaf() &&
         std::ranges::equal(expected.items, actual.items,
                            [&](auto& a, auto& b) { return sorter.same_rows(a, b); });
}

}  // namespace myosu::check
