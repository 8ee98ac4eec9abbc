#include "check/spec/shrink/edits.hpp"

namespace myosu::format {
namespace {

// The slots of `id` that lie at or below the counter's row.
std::vector<Data*> slots_near(const Format& format, int counter, Data* slot, int id) {
  const Variable& own = format.variables[counter];
  const Variable& other = format.variables[id];
  if (!format.within(other.scope, own.scope)) return {};
  return slots_below(format, slot - own.slot, own.scope, id);
}

// Calls `change(items, width)` for each list that the counter counts.
void for_counted(const Format& format, int counter, Data* slot, const auto& change) {
  for (const Scope& scope : format.scopes) {
    if (scope.owner != counter && (!scope.count || !scope.count->mentions(counter))) continue;
    const std::int64_t width = std::ssize(scope.variables);
    for (Data* rows : slots_near(format, counter, slot, scope.owner)) {
      change(rows->items, width);
      rows->number = std::ssize(rows->items) / width;
    }
  }
}

std::vector<Data*> indices_into(const Format& format, int counter, Data* slot, Wide& first) {
  std::vector<Data*> all;
  first = infinite;
  for (int id = 0; id < std::ssize(format.variables); ++id) {
    if (format.variables[id].indexes != counter) continue;
    first = std::min(first, format.variables[id].bounds.low);
    for (Data* index : slots_near(format, counter, slot, id)) all.push_back(index);
  }
  return all;
}

}  // namespace

std::size_t count_cells(const Data& data) {
  std::size_t cells = data.items.empty() ? 1 : 0;
  for (const Data& item : data.items) cells += count_cells(item);
  return cells;
}

std::vector<int> counters_of(const Format& format) {
  std::vector<int> counters;
  for (int id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    if (variable.sizes && !variable.bounds.single() &&
        (variable.inner == none || !format.scopes[variable.inner].count))
      counters.push_back(id);
  }
  return counters;
}

void drop_rows(const Format& format, int counter, Data* slot, std::int64_t from, std::int64_t to,
               bool move_indices) {
  const std::int64_t left = slot->number - (to - from);
  for_counted(format, counter, slot, [&](std::vector<Data>& items, std::int64_t width) {
    const std::int64_t end = std::min<std::int64_t>(to * width, std::ssize(items));
    items.erase(items.begin() + std::max<std::int64_t>(end - (to - from) * width, 0),
                items.begin() + end);
  });
  slot->number = left;
  if (!move_indices) return;
  Wide first = 0;
  for (Data* index : indices_into(format, counter, slot, first))
    index->number -=
        static_cast<std::int64_t>(Interval{0, to - from}.nearest(index->number - first - from));
}

void renumber(const Format& format, int counter, Data* slot) {
  Wide first = 0;
  const std::vector<Data*> indices = indices_into(format, counter, slot, first);
  std::vector<std::int64_t> used;
  for (const Data* index : indices) used.push_back(index->number);
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  for (Data* index : indices)
    index->number = static_cast<std::int64_t>(first) +
                    (std::ranges::lower_bound(used, index->number) - used.begin());
  if (!used.empty()) slot->number = std::min<std::int64_t>(slot->number, std::ssize(used));
}

bool reshape_at_random(const Format& format, Data& input, Random& random) {
  constexpr std::int64_t most_rows = 10'000;
  const std::vector<int> counters = counters_of(format);
  if (counters.empty()) return false;
  const int counter = random.pick(counters);
  const std::vector<Data*> slots = slots_of(format, input, counter);
  Data* slot = slots.empty() ? nullptr : random.pick(slots);
  if (slot == nullptr || slot->number < 1 || slot->number > most_rows) return false;
  const std::int64_t count = slot->number;
  const std::int64_t from = random.below(count);
  const std::int64_t to = from + 1 + (random.percent(60) ? 0 : random.below(count - from));
  const std::int64_t place = random.percent(50) ? to : random.below(count + 1);
  const int kind = random.below(3);
  if (kind == 0) {
    drop_rows(format, counter, slot, from, to);
    return true;
  }
  for_counted(format, counter, slot, [&](std::vector<Data>& items, std::int64_t width) {
    const auto at = [&](std::int64_t row) {
      return items.begin() + std::min<std::int64_t>(row * width, std::ssize(items));
    };
    if (kind == 1) {
      const std::vector<Data> copy(at(from), at(to));
      items.insert(at(place), copy.begin(), copy.end());
    } else {
      std::rotate(at(std::min(from, place)), at(from), at(std::max(to, place)));
    }
  });
  slot->number = count + (kind == 1 ? to - from : 0);
  return true;
}

}  // namespace myosu::format
