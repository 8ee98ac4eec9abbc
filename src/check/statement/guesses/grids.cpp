#include <utf8.h>

#include <map>

#include "check/spec/notation/printing.hpp"
#include "check/statement/guesses/proposals.hpp"

namespace myosu::statement {
namespace {

using Cells = std::vector<std::vector<std::int64_t>>;

std::vector<Cells> grids_in(const Layout& layout, int outer, const format::Variable& row_list) {
  const format::Format& format = layout.format;
  const std::size_t width = format.scopes[outer].variables.size();
  std::vector<Cells> grids;
  for (format::Data sample : layout.samples) {
    for (const format::Data* block : slots_of(format, sample, format.scopes[outer].owner)) {
      Cells& cells = grids.emplace_back();
      for (std::size_t at = row_list.slot; at < block->items.size(); at += width) {
        cells.emplace_back();
        for (const format::Data& cell : block->items[at].items) cells.back().push_back(cell.number);
        if (cells.back().empty()) return {};
      }
      if (cells.empty()) return {};
    }
  }
  return grids;
}

// Whether each cell at a place that `counts` has this value.
bool always(const std::vector<Cells>& grids, std::int64_t value, const auto& counts) {
  for (const Cells& cells : grids) {
    for (std::size_t row = 0; row < cells.size(); ++row) {
      for (std::size_t column = 0; column < cells[row].size(); ++column) {
        const bool last_row = row + 1 == cells.size();
        const bool last_column = column + 1 == cells[row].size();
        if (counts(row, column, last_row, last_column) && cells[row][column] != value) return false;
      }
    }
  }
  return true;
}

}  // namespace

Strings grid_proposals(const Proposing& from, const Field& field) {
  const Layout& layout = from.layout;
  const bool doubted = from.fallback.doubts(field.variable);
  constexpr std::size_t few_kinds = 6;
  constexpr int rare = 2;
  const format::Format& format = layout.format;
  const format::Variable& variable = format.variables[field.variable];
  const int inner = field.is_text ? variable.inner : variable.scope;
  if (inner == 0 || field.counts_rounds || (!field.is_text && !field.is_number)) return {};
  const format::Scope& columns = format.scopes[inner];
  const format::Scope& rows = format.scopes[columns.parent];
  if (columns.block || columns.variables.size() != 1 || !columns.count || !rows.count ||
      variable.range != columns.parent)
    return {};
  const std::vector<Cells> grids =
      grids_in(layout, columns.parent, format.variables[columns.owner]);
  if (grids.empty()) return {};
  const auto spelt = [&](std::int64_t value) {
    return field.is_text ? format::quoted_word(
                               utf8::utf32to8(std::u32string(1, static_cast<char32_t>(value))))
                         : std::to_string(value);
  };
  std::map<std::int64_t, std::vector<int>> counts;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (const auto& row : grids[i]) {
      for (const std::int64_t cell : row) ++counts.try_emplace(cell, grids.size()).first->second[i];
    }
  }
  if (counts.size() == 1) return {};
  const std::string& name = variable.name;
  const std::int64_t corner = grids[0][0][0];
  Strings lines;
  if (always(grids, corner, [](auto row, auto column, bool bottom, bool right) {
        return row == 0 || column == 0 || bottom || right;
      })) {
    if (doubted) lines.push_back(name + ": border " + spelt(corner));
  } else if (rows.count == columns.count && corner == (field.is_text ? '0' : 0) &&
             always(grids, corner,
                    [](auto row, auto column, bool, bool) { return row == column; })) {
    lines.push_back(name + ": zero diagonal");
    const std::vector<int>& zeros = counts[corner];
    const auto only_there = [&](const Cells& cells) {
      return zeros[&cells - grids.data()] == std::ssize(cells);
    };
    if (!field.is_text && field.seen.low == 0 && std::ranges::all_of(grids, only_there))
      lines.push_back("1 ≤ " + name);
  } else if (doubted && counts.size() <= few_kinds) {
    if (always(grids, corner, [](auto row, auto column, bool, bool) { return row + column == 0; }))
      lines.push_back(name + "[1][1] = " + spelt(corner));
    if (always(grids, corner, [](auto, auto, bool bottom, bool right) { return bottom && right; }))
      lines.push_back(name + "[" + to_notation(format, *rows.count) + "][" +
                      to_notation(format, *columns.count) + "] = " + spelt(corner));
  }
  for (const auto& [value, each] : counts) {
    const auto [least, most] = std::ranges::minmax(each);
    if (counts.size() > few_kinds || least == 0) continue;
    const std::string count = "count(" + name + ", " + spelt(value) + ")";
    if (least == most && most <= rare && counts.size() > 2 &&
        (doubted || grids.size() > 1 || field.is_text)) {
      lines.push_back(count + " = " + std::to_string(most));
    } else if (doubted && !field.is_text && counts.size() > 2) {
      lines.push_back(count + " ≥ 1");
    }
  }
  return lines;
}

}  // namespace myosu::statement
