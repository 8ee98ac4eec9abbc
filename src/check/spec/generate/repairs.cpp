#include "check/spec/generate/repairs.hpp"

#include <utility>

#include "check/spec/generate/picker.hpp"
#include "check/spec/model/row_rules.hpp"

namespace myosu::format {
namespace {

std::vector<Data*> rows_with(Cursor& cursor, int range, int id) {
  const Format& format = cursor.format;
  const Variable& owner = format.variables[format.scopes[range].owner];
  Data* outer = &cursor.at(format.scopes[range].owner) - owner.slot;
  std::vector<Data*> rows = rows_below(format, outer, owner.scope, format.variables[id].scope);
  std::erase_if(rows, [&](const Data* row) { return !present(format, format.variables[id], row); });
  return rows;
}

// The first order moves whole rows. A second one can only move its own columns.
void sort_rows(Cursor& cursor, const Trait& trait, bool whole) {
  const Format& format = cursor.format;
  const std::vector<Data*> places = rows_with(cursor, trait.range, trait.variables[0]);
  std::vector<Data*> sorted = places;
  std::ranges::stable_sort(
      sorted, [&](const Data* a, const Data* b) { return comes_before(format, trait, a, b); });
  for (const int id : whole ? format.scopes[trait.scope].variables : trait.variables) {
    const int slot = format.variables[id].slot;
    std::vector<Data> column;
    column.reserve(sorted.size());
    for (Data* row : sorted) column.push_back(std::move(row[slot]));
    for (std::size_t i = 0; i < places.size(); ++i) places[i][slot] = std::move(column[i]);
  }
}

void mirror(Cursor& cursor, const Trait& trait) {
  const Format& format = cursor.format;
  const std::vector<Data*> cells = rows_with(cursor, trait.range, trait.variables[0]);
  const std::int64_t side = cursor.rows(trait.range);
  if (std::ssize(cells) != side * side) return;
  const bool letters = format.variables[trait.variables[0]].kind == Variable::Kind::letter;
  for (std::int64_t r = 0; r < side; ++r) {
    if (trait.kind == Trait::Kind::zero_diagonal) cells[r * side + r]->number = letters ? '0' : 0;
    for (std::int64_t c = 0; c < r && trait.kind == Trait::Kind::symmetric; ++c)
      cells[r * side + c]->number = cells[c * side + r]->number;
  }
}

// Changes random cells to or from the counted value, and spares those that other counts need.
void meet_count(Cursor& cursor, int id, Random& random) {
  const Format& format = cursor.format;
  const Total& total = format.totals[id];
  const Variable& variable = format.variables[total.term.id];
  std::vector<Data*> cells = rows_with(cursor, total.range, total.term.id);
  for (Data*& cell : cells) cell += variable.slot;
  const auto count_of = [&](std::int64_t value) {
    return std::ranges::count(cells, value, &Data::number);
  };
  Wide have = count_of(*total.counted);
  const Interval allowed = cursor.allowed_total(id);
  cursor.totals[id] = have;
  if (allowed.holds(have)) return;

  struct Room {
    std::int64_t value;
    Wide less, more;
  };
  std::vector<Room> rooms;
  for (int other = 0; other < std::ssize(format.totals); ++other) {
    const Total& rival = format.totals[other];
    if (!rival.counted || rival.term != total.term || rival.counted == total.counted) continue;
    const Interval wanted = cursor.allowed_total(other);
    const Wide count = count_of(*rival.counted);
    rooms.push_back({*rival.counted, count - wanted.low, wanted.high - count});
  }
  const auto takes = [&](std::int64_t value, Wide Room::* room) {
    const auto found = std::ranges::find(rooms, value, &Room::value);
    return value != *total.counted && (found == rooms.end() || (*found).*room > 0);
  };
  const auto moved = [&](std::int64_t value, int change) {
    for (Room& room : rooms) {
      if (room.value == value) room = {value, room.less + change, room.more - change};
    }
  };
  const Domain domain(variable, variable.bounds);
  random.shuffle(cells);
  for (Data* cell : cells) {
    if (have < allowed.low && takes(cell->number, &Room::less)) {
      moved(std::exchange(cell->number, *total.counted), -1);
      ++have;
    } else if (have > allowed.high && cell->number == *total.counted) {
      const Wide start = draw_below(random, domain.size());
      for (std::size_t i = 0; i < rooms.size() + 2; ++i) {
        const std::int64_t other = domain.at((start + i) % domain.size());
        if (!takes(other, &Room::more)) continue;
        moved(cell->number = other, 1);
        --have;
        break;
      }
    }
  }
  for (int other = 0; other < std::ssize(format.totals); ++other) {
    if (format.totals[other].counted && format.totals[other].term == total.term)
      cursor.totals[other] = count_of(*format.totals[other].counted);
  }
}

}  // namespace

void repair_rows(Cursor& cursor, int scope, Random& random) {
  const Format& format = cursor.format;
  for (int id = 0; id < std::ssize(format.totals); ++id) {
    if (format.totals[id].range == scope && format.totals[id].counted)
      meet_count(cursor, id, random);
  }
  bool first_order = true;
  for (const Trait& trait : format.traits) {
    if (trait.range != scope) continue;
    if (trait.kind == Trait::Kind::sorted || trait.kind == Trait::Kind::descending)
      sort_rows(cursor, trait, std::exchange(first_order, false));
    if (trait.kind >= Trait::Kind::symmetric) mirror(cursor, trait);
    if (trait.kind != Trait::Kind::acyclic) continue;
    for (Data* row : edges_back(format, trait, cursor.at(format.scopes[scope].owner)))
      std::swap(row[format.variables[trait.variables[0]].slot],
                row[format.variables[trait.variables[1]].slot]);
  }
}

}  // namespace myosu::format
