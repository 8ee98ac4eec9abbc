#include "check/spec/model/row_rules.hpp"

#include <bit>
#include <numeric>
#include <utility>

#include "core/random.hpp"

namespace myosu::format {
namespace {

// Two rows that differ share a key about once in 2^64 times. A case is then passed over.
std::uint64_t mixed(std::uint64_t key, std::int64_t value) {
  return Random(key * 0xD1342543DE82EF95 + static_cast<std::uint64_t>(value)).next();
}

std::strong_ordering order_of(const Variable& variable, const Data& a, const Data& b) {
  if (variable.kind == Variable::Kind::word)
    return variable.words[a.number].compare(variable.words[b.number]) <=> 0;
  if (variable.kind != Variable::Kind::text) return a.number <=> b.number;
  const auto [left, right] =
      std::ranges::mismatch(a.items, b.items, {}, &Data::number, &Data::number);
  if (left == a.items.end() || right == b.items.end()) return a.number <=> b.number;
  return left->number <=> right->number;
}

}  // namespace

bool is_row_rule(const Trait& trait) {
  return trait.kind <= Trait::Kind::permutation ||
         (trait.kind >= Trait::Kind::tree && trait.kind <= Trait::Kind::acyclic);
}

RowRule::RowRule(const Trait& trait, const Cursor& cursor)
    : trait(trait),
      keys_(16),
      rows_expected_(cursor.rows(trait.range)),
      rows_left_(rows_expected_) {
  if (const auto& count = cursor.format.scopes[trait.scope].count;
      count && trait.scope != trait.range)
    rows_expected_ *=
        static_cast<std::int64_t>(Interval{1, INT32_MAX}.nearest(cursor.range(*count).low));
  if (trait.kind != Trait::Kind::tree && trait.kind != Trait::Kind::connected) return;
  // More vertices than this cannot be joined by the rows.
  parts_ = static_cast<std::int64_t>(
      Interval{0, rows_left_ + 2}.nearest(cursor.range(trait.vertices).low));
  leaders_.resize(parts_);
  std::iota(leaders_.begin(), leaders_.end(), 0);
  const std::vector<Variable>& variables = cursor.format.variables;
  first_ = static_cast<std::int64_t>(
      std::min(variables[trait.variables[0]].bounds.low, variables[trait.variables[1]].bounds.low));
}

bool RowRule::applies(const Cursor& cursor) const {
  return std::ranges::all_of(trait.variables, [&](int id) { return cursor.present(id); });
}

std::uint64_t RowRule::key_of(std::span<const std::int64_t> values) const {
  if (trait.kind == Trait::Kind::simple)
    return mixed(mixed(1, std::ranges::min(values)), std::ranges::max(values)) | 1;
  return std::accumulate(values.begin(), values.end(), std::uint64_t{1}, mixed) | 1;
}

std::uint64_t RowRule::key_of(const Cursor& cursor) const {
  if (trait.kind == Trait::Kind::simple)
    return key_of(
        std::array{cursor.at(trait.variables[0]).number, cursor.at(trait.variables[1]).number});
  std::uint64_t key = 1;
  for (const int id : trait.variables) {
    key = mixed(key, cursor.at(id).number);
    for (const Data& letter : cursor.at(id).items) key = mixed(key, letter.number);
  }
  return key | 1;
}

std::size_t RowRule::place_of(std::uint64_t key) const {
  std::size_t place = (key >> 1) & (keys_.size() - 1);
  while (keys_[place] != 0 && keys_[place] != key) place = (place + 1) & (keys_.size() - 1);
  return place;
}

bool RowRule::repeats(std::span<const std::int64_t> values) const {
  return (trait.kind == Trait::Kind::simple && values[0] == values[1]) ||
         keys_[place_of(key_of(values))] != 0;
}

int RowRule::leader(std::int64_t vertex) {
  auto at = static_cast<int>(vertex - first_);
  while (leaders_[at] != at) at = leaders_[at] = leaders_[leaders_[at]];
  return at;
}

bool RowRule::joined(std::int64_t a, std::int64_t b) { return leader(a) == leader(b); }

bool RowRule::admits(const Cursor& cursor) {
  if (!applies(cursor)) return !must_join();
  if (trait.kind <= Trait::Kind::permutation) return keys_[place_of(key_of(cursor))] == 0;
  const std::int64_t a = cursor.at(trait.variables[0]).number;
  const std::int64_t b = cursor.at(trait.variables[1]).number;
  if (trait.kind == Trait::Kind::simple) return !repeats(std::array{a, b});
  if (trait.kind == Trait::Kind::acyclic) return a != b;
  return vertices().holds(a) && vertices().holds(b) && (!must_join() || !joined(a, b));
}

void RowRule::add(const Cursor& cursor) {
  --rows_left_;
  if (!applies(cursor) || trait.kind == Trait::Kind::acyclic) return;
  if (trait.kind == Trait::Kind::tree || trait.kind == Trait::Kind::connected) {
    const int a = leader(cursor.at(trait.variables[0]).number);
    const int b = leader(cursor.at(trait.variables[1]).number);
    parts_ -= a != b ? 1 : 0;
    leaders_[b] = a;
    return;
  }
  if (2 * ++keys_used_ > keys_.size()) {
    const std::size_t expected = keys_used_ + std::max<std::int64_t>(rows_left_, 0);
    for (const std::uint64_t key :
         std::exchange(keys_, std::vector<std::uint64_t>(std::bit_ceil(2 * expected + 1)))) {
      if (key != 0) keys_[place_of(key)] = key;
    }
  }
  const std::uint64_t key = key_of(cursor);
  keys_[place_of(key)] = key;
}

bool comes_before(const Format& format, const Trait& trait, const Data* row, const Data* other) {
  for (const int id : trait.variables) {
    const Variable& variable = format.variables[id];
    const auto order = order_of(variable, row[variable.slot], other[variable.slot]);
    if (order != 0) return (order < 0) == (trait.kind == Trait::Kind::sorted);
  }
  return false;
}

// A depth-first search. An edge to a vertex that is still open closes a cycle.
std::vector<Data*> edges_back(const Format& format, const Trait& trait, Data& rows) {
  enum class Visit : std::uint8_t { unseen, open, done };
  const Variable& from = format.variables[trait.variables[0]];
  const int to = format.variables[trait.variables[1]].slot;
  std::vector<std::pair<std::int64_t, Data*>> edges;
  for (std::size_t at = 0; at < rows.items.size();
       at += format.scopes[trait.scope].variables.size()) {
    if (Data* row = &rows.items[at]; present(format, from, row))
      edges.emplace_back(row[from.slot].number, row);
  }
  std::ranges::sort(edges);
  std::vector<Visit> visits(edges.size());  // by a vertex's first edge
  std::vector<std::pair<std::size_t, std::size_t>> path;
  const auto reach = [&](std::int64_t vertex) {
    const auto first = static_cast<std::size_t>(
        std::ranges::lower_bound(edges, vertex, {}, [](const auto& edge) { return edge.first; }) -
        edges.begin());
    if (first == edges.size() || edges[first].first != vertex) return Visit::done;
    if (visits[first] != Visit::unseen) return visits[first];
    path.emplace_back(first, first);
    return std::exchange(visits[first], Visit::open);
  };
  std::vector<Data*> back;
  for (const auto& [root, unused] : edges) {
    for (reach(root); !path.empty();) {
      const std::size_t first = path.back().first;
      const std::size_t edge = path.back().second++;
      if (edge == edges.size() || edges[edge].first != edges[first].first) {
        visits[first] = Visit::done;
        path.pop_back();
      } else if (reach(edges[edge].second[to].number) == Visit::open) {
        back.push_back(edges[edge].second);
      }
    }
  }
  return back;
}

}  // namespace myosu::format
