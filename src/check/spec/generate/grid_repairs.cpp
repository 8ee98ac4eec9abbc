#include "check/spec/generate/grid_repairs.hpp"

#include <deque>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "check/spec/generate/picker.hpp"

namespace myosu::format {
namespace {

using Place = Grid::Place;

// It never changes a cell that an earlier promise has fixed, nor how often a counted value occurs.
class GridRepairer {
 public:
  GridRepairer(const Format& format, Random& random) : format_(format), random_(random) {}

  void repair(Cursor& cursor, const Promise& promise) {
    const Grid grid(cursor, promise);
    if (promise.kind == Promise::Kind::border) {
      for (const Place place : grid.places()) {
        if (grid.on_border(place)) fix(grid, *grid.at(place), promise);
      }
    } else if (promise.kind == Promise::Kind::path) {
      if (!is_kept(cursor, promise)) dig_paths(grid, promise);
    } else {
      const std::vector<Place> named = grid.places_of(promise.spots[0]);
      if (named.empty() || !fix(grid, *grid.at(named[0]), promise))
        move_coordinates(cursor, grid, promise);
    }
  }

 private:
  static bool satisfies(const Promise& promise, std::int64_t value) {
    return promise.lists(value) != (promise.kind == Promise::Kind::cell_is_not);
  }

  [[nodiscard]] bool is_counted(const Grid& grid, std::int64_t value) const {
    return std::ranges::any_of(format_.totals, [&](const Total& total) {
      return total.counted == value && &format_.variables[total.term.id] == &grid.cell;
    });
  }

  // One that is not counted, if there is such a value nearby.
  std::int64_t value_for(const Grid& grid, const Promise& promise) {
    constexpr Wide most_tried = 16;
    std::vector<std::int64_t> values = promise.values;
    if (promise.kind == Promise::Kind::cell_is_not) {
      const Domain domain(grid.cell, grid.cell.bounds);
      for (Wide rank = 0; rank < std::min(domain.size(), most_tried); ++rank)
        values.push_back(domain.at(rank));
    }
    std::ranges::stable_sort(values, {}, [&](std::int64_t value) {
      return std::pair(!satisfies(promise, value), is_counted(grid, value));
    });
    return values[0];
  }

  // The search starts at a random row, and mostly ends at once.
  std::optional<Place> find_place(const Grid& grid, const auto& wanted) {
    const std::int64_t first = random_.below(std::max<std::int64_t>(grid.rows(), 1));
    for (std::int64_t i = 0; i < grid.rows(); ++i) {
      const std::int64_t row = (first + i) % grid.rows();
      const std::int64_t columns = grid.columns(row);
      for (std::int64_t j = 0, start = random_.below(std::max<std::int64_t>(columns, 1));
           j < columns; ++j) {
        if (const Place place{row, (start + j) % columns}; wanted(grid.at(place))) return place;
      }
    }
    return {};
  }

  // A counted value that is put here or taken away swaps places with another cell.
  bool fix(const Grid& grid, Data& cell, const Promise& promise) {
    if (!satisfies(promise, cell.number)) {
      if (fixed_.contains(&cell)) return false;
      const std::int64_t value = value_for(grid, promise);
      if (is_counted(grid, value) || is_counted(grid, cell.number)) {
        const auto other = find_place(grid, [&](const Data* candidate) {
          return !fixed_.contains(candidate) &&
                 (is_counted(grid, value) ? candidate->number == value
                                          : !is_counted(grid, candidate->number));
        });
        if (other) grid.at(*other)->number = cell.number;
      }
      cell.number = value;
    }
    fixed_.insert(&cell);
    return true;
  }

  // Only a coordinate that is a variable plus a constant can move.
  void move_coordinates(Cursor& cursor, const Grid& grid, const Promise& promise) {
    const auto place = find_place(grid, [&](const Data* cell) {
      return satisfies(promise, cell->number) || !fixed_.contains(cell);
    });
    if (!place) return;
    const std::vector<Expression>& coordinates = promise.spots[0].coordinates;
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
      const Wide change =
          place->at(i + 2 - coordinates.size()) + 1 - cursor.range(coordinates[i]).low;
      coordinates[i].each([&](const Expression& part) {
        if (part.op == Expression::Op::variable && !format_.variables[part.id].sizes)
          cursor.at(part.id).number += static_cast<std::int64_t>(change);
      });
    }
    fix(grid, *grid.at(*place), promise);
  }

  // A breadth-first search in which only a wall costs a step finds the fewest walls to open.
  void dig_paths(const Grid& grid, const Promise& promise) {
    const std::vector<Place> starts = grid.places_of(promise.spots[0]);
    if (starts.empty()) return;
    std::unordered_set<const Data*> ends{grid.at(starts[0])};
    const std::vector<Place> goals = grid.places_of(promise.spots[1]);
    for (const Place goal : goals) ends.insert(grid.at(goal));
    const auto is_open = [&](const Data* cell) {
      return promise.lists(cell->number) || ends.contains(cell);
    };
    std::unordered_map<Data*, Data*> came_from{{grid.at(starts[0]), nullptr}};
    for (std::deque<Place> open{starts[0]}; !open.empty();) {
      const Place place = open.front();
      open.pop_front();
      for (const Place next : Grid::neighbours(place)) {
        Data* cell = grid.at(next);
        if (cell == nullptr || (!is_open(cell) && fixed_.contains(cell)) ||
            !came_from.emplace(cell, grid.at(place)).second)
          continue;
        is_open(cell) ? open.push_front(next) : open.push_back(next);
      }
    }
    fixed_.insert(ends.begin(), ends.end());
    for (const Place goal : goals) {
      for (Data* cell = grid.at(goal); cell != nullptr;
           cell = std::exchange(came_from[cell], nullptr)) {
        if (!ends.contains(cell)) fix(grid, *cell, promise);
      }
    }
  }

  const Format& format_;
  Random& random_;
  std::unordered_set<const Data*> fixed_;
};

// Walls and fixed cells leave no choice, coordinates can move, and a path can go round.
int turn_of(const Format& format, const Promise& promise) {
  if (promise.kind == Promise::Kind::path) return 2;
  bool movable = false;
  for (const Spot& spot : promise.spots) {
    for (const Expression& coordinate : spot.coordinates) {
      coordinate.each([&](const Expression& part) {
        movable =
            movable || (part.op == Expression::Op::variable && !format.variables[part.id].sizes);
      });
    }
  }
  return movable ? 1 : 0;
}

}  // namespace

void repair_grids(const Format& format, Data& input, Random& random) {
  std::multimap<int, const Promise*> by_turn;
  for (const Promise& promise : format.promises) {
    if (promise.dimensions > 0) by_turn.emplace(turn_of(format, promise), &promise);
  }
  GridRepairer repairer(format, random);
  for (const auto& entry : by_turn) {
    for_each_place(format, input, *entry.second, [&](Cursor& cursor) {
      repairer.repair(cursor, *entry.second);
      return true;
    });
  }
}

}  // namespace myosu::format
