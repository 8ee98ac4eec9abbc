#include "check/spec/model/promise.hpp"

#include <set>
#include <unordered_set>

#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

bool has_path(const Grid& grid, const Promise& promise) {
  const std::vector<Grid::Place> starts = grid.places_of(promise.spots[0]);
  const std::vector<Grid::Place> goals = grid.places_of(promise.spots[1]);
  if (starts.empty() || goals.empty()) return false;
  std::unordered_set<const Data*> unmet;
  for (const Grid::Place goal : goals) unmet.insert(grid.at(goal));
  std::unordered_set<const Data*> seen{grid.at(starts[0])};
  unmet.erase(grid.at(starts[0]));
  for (std::vector<Grid::Place> open{starts[0]}; !open.empty() && !unmet.empty();) {
    const Grid::Place place = open.back();
    open.pop_back();
    for (const Grid::Place next : Grid::neighbours(place)) {
      const Data* cell = grid.at(next);
      if (cell != nullptr && (unmet.erase(cell) > 0 || promise.lists(cell->number)) &&
          seen.insert(cell).second)
        open.push_back(next);
    }
  }
  return unmet.empty();
}

bool are_disjoint(const Cursor& cursor, const Promise& promise) {
  const std::vector<Data*> lefts = slots_below(cursor, promise.scope, promise.variables[0]);
  const std::vector<Data*> rights = slots_below(cursor, promise.scope, promise.variables[1]);
  std::vector<std::pair<std::int64_t, std::int64_t>> intervals;
  for (std::size_t i = 0; i < lefts.size(); ++i)
    intervals.emplace_back(lefts[i]->number, rights[i]->number);
  std::ranges::sort(intervals);
  return std::ranges::adjacent_find(intervals, [&](const auto& a, const auto& b) {
           return promise.kind == Promise::Kind::disjoint ? a.second >= b.first
                                                          : a.second > b.first;
         }) == intervals.end();
}

bool is_balanced(const Data& text) {
  std::vector<std::int64_t> awaited;
  for (const Data& letter : text.items) {
    if (const std::int64_t closer = closing_bracket(letter.number)) awaited.push_back(closer);
    if (!is_closing_bracket(letter.number)) continue;
    if (awaited.empty() || awaited.back() != letter.number) return false;
    awaited.pop_back();
  }
  return awaited.empty();
}

bool are_members(const Cursor& cursor, const Promise& promise) {
  const Variable& value = cursor.format.variables[promise.variables[0]];
  const Variable& list = cursor.format.variables[promise.variables[1]];
  std::set<std::string> members;
  for (const Data* slot : slots_below(cursor, promise.scope, promise.variables[1]))
    members.insert(spelling_of(list, *slot));
  return std::ranges::all_of(
      slots_below(cursor, promise.scope, promise.variables[0]),
      [&](const Data* slot) { return members.contains(spelling_of(value, *slot)); });
}

}  // namespace

Grid::Grid(const Cursor& cursor, const Promise& promise)
    : cell(cursor.format.variables[cursor.format.leaf_of(promise.variables[0])]),
      cursor_(cursor),
      inner_(cursor.format.scopes[cell.scope]),
      flat_(promise.dimensions == 1),
      top_(cursor.at(flat_ ? inner_.owner : cursor.format.scopes[inner_.parent].owner)) {}

Data& Grid::list(std::int64_t row) const {
  if (flat_) return top_;
  const Format& format = cursor_.format;
  return top_.items[row * format.scopes[inner_.parent].variables.size() +
                    format.variables[inner_.owner].slot];
}

Data* Grid::at(Place place) const {
  const auto [row, column] = place;
  if (row < 0 || row >= rows() || column < 0 || column >= columns(row)) return nullptr;
  return &list(row).items[column * inner_.variables.size() + cell.slot];
}

std::vector<Grid::Place> Grid::places() const {
  std::vector<Place> all;
  for (std::int64_t row = 0; row < rows(); ++row) {
    for (std::int64_t column = 0; column < columns(row); ++column) all.push_back({row, column});
  }
  return all;
}

bool Grid::on_border(Place place) const {
  return place[0] == 0 || place[0] + 1 == rows() || place[1] == 0 ||
         place[1] + 1 == columns(place[0]);
}

std::vector<Grid::Place> Grid::places_of(const Spot& spot) const {
  if (spot.coordinates.empty()) {
    std::vector<Place> all = places();
    std::erase_if(all, [&](Place place) { return at(place)->number != spot.value; });
    return all;
  }
  const auto index = [&](const Expression& coordinate) {
    return static_cast<std::int64_t>(
               Interval{0, INT32_MAX}.nearest(cursor_.range(coordinate).low)) -
           1;
  };
  const Place place{flat_ ? 0 : index(spot.coordinates[0]), index(spot.coordinates.back())};
  return at(place) == nullptr ? std::vector<Place>() : std::vector{place};
}

std::array<Grid::Place, 4> Grid::neighbours(Place place) {
  const auto [row, column] = place;
  return {Place{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}};
}

// Like a condition, it says nothing about a choice of `either` that lacks one of its names.
bool for_each_place(const Format& format, Data& input, const Promise& promise,
                    const std::function<bool(Cursor&)>& visit) {
  Cursor cursor(format, &input);
  cursor.known = static_cast<int>(format.variables.size());
  return cursor.each_row(0, promise.scope, [&] {
    return !std::ranges::all_of(promise.needs, [&](int id) { return cursor.present(id); }) ||
           visit(cursor);
  });
}

bool is_kept(const Cursor& cursor, const Promise& promise) {
  using enum Promise::Kind;
  switch (promise.kind) {
    case cell_is:
    case cell_is_not: {
      const Grid grid(cursor, promise);
      const std::vector<Grid::Place> named = grid.places_of(promise.spots[0]);
      return !named.empty() &&
             promise.lists(grid.at(named[0])->number) == (promise.kind == cell_is);
    }
    case border: {
      const Grid grid(cursor, promise);
      return std::ranges::all_of(grid.places(), [&](Grid::Place place) {
        return !grid.on_border(place) || promise.lists(grid.at(place)->number);
      });
    }
    case path:
      return has_path(Grid(cursor, promise), promise);
    case disjoint:
    case disjoint_but_for_ends:
      return are_disjoint(cursor, promise);
    case balanced:
      return is_balanced(cursor.at(promise.variables[0]));
    case pattern:
      return PatternCosts(promise.pattern, cursor.at(promise.variables[0])).at(0, 0) == 0;
    case date:
      return cursor.at(promise.variables.back()).number <= days_in_month(cursor, promise.variables);
    case member:
      break;
  }
  return are_members(cursor, promise);
}

std::vector<Data*> slots_below(const Cursor& cursor, int scope, int variable) {
  return slots_below(cursor.format, cursor.row(scope), scope, variable);
}

std::int64_t closing_bracket(std::int64_t letter) {
  const auto* const found = std::find(openers.data(), openers.data() + openers.size(), letter);
  return found == openers.data() + openers.size() ? 0 : closers[found - openers.data()];
}

bool is_closing_bracket(std::int64_t letter) { return std::ranges::count(closers, letter) > 0; }

// With no year, February has 28 days.
std::int64_t days_in_month(const Cursor& cursor, const std::vector<int>& date) {
  constexpr std::array days{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const std::int64_t month = cursor.at(date[date.size() - 2]).number;
  const std::int64_t year = date.size() == 3 ? cursor.at(date[0]).number : 1;
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  return days.at(month - 1) + (month == 2 && leap ? 1 : 0);
}

PatternCosts::PatternCosts(const std::vector<PatternPart>& pattern, const Data& text)
    : width_(pattern.size() + 1), costs_((text.items.size() + 1) * width_, never) {
  costs_.back() = 0;
  for (std::size_t i = text.items.size() + 1; i-- > 0;) {
    for (std::size_t j = pattern.size(); j-- > 0;) {
      int& cost = costs_[i * width_ + j];
      if (pattern[j].optional) cost = at(i, j + 1);
      if (i == text.items.size()) continue;
      const int change =
          std::ranges::binary_search(pattern[j].letters, text.items[i].number) ? 0 : 1;
      cost = std::min(cost, at(i + 1, pattern[j].repeats ? j : j + 1) + change);
    }
  }
}

}  // namespace myosu::format
