#include "render/scene.hpp"

#include <algorithm>
#include <set>

namespace myosu::render {
namespace {

// Up to `most` of the lines `low` to `high`: the wanted ones, then ever more of their neighbours.
std::vector<int> nearest(int low, int high, std::vector<int> wanted, int most) {
  std::set<int> chosen;
  most = std::min(most, high - low + 1);
  if (wanted.empty()) wanted.push_back(low);
  for (int reach = 0; std::ssize(chosen) < most; ++reach) {
    for (const int line : wanted) {
      for (const int near : {line + reach, line - reach}) {
        if (std::ssize(chosen) < most) chosen.insert(std::clamp(near, low, high));
      }
    }
  }
  return {chosen.begin(), chosen.end()};
}

}  // namespace

std::optional<Cell> Grid::locate(Cell cell) const {
  const auto row = std::ranges::lower_bound(rows, cell.row);
  const auto col = std::ranges::lower_bound(cols, cell.col);
  if (row == rows.end() || *row != cell.row || col == cols.end() || *col != cell.col) return {};
  return Cell{static_cast<int>(row - rows.begin()), static_cast<int>(col - cols.begin())};
}

Grid make_grid(Size size, int margin, std::vector<Cell> focus, Size most,
               const std::function<Tile(Cell)>& tile_at) {
  std::vector<int> rows;
  std::vector<int> cols;
  for (const Cell cell : focus) {
    rows.push_back(cell.row);
    cols.push_back(cell.col);
  }
  Grid grid{.size = size,
            .rows = nearest(-margin, size.rows - 1 + margin, rows, most.rows),
            .cols = nearest(-margin, size.cols - 1 + margin, cols, most.cols),
            .focus = std::move(focus)};
  for (const int row : grid.rows) {
    for (const int col : grid.cols) grid.tiles.push_back(tile_at({row, col}));
  }
  return grid;
}

Grid crop(const Grid& grid, Size most) {
  std::vector<Cell> focus;
  for (const Cell cell : grid.focus) {
    if (const auto shown = grid.locate(cell)) focus.push_back(*shown);
  }
  const Size shown{static_cast<int>(grid.rows.size()), static_cast<int>(grid.cols.size())};
  Grid part = make_grid(shown, 0, focus, most, [&](Cell at) { return grid.at(at.row, at.col); });
  for (int& row : part.rows) row = grid.rows[row];
  for (int& col : part.cols) col = grid.cols[col];
  part.size = grid.size;
  part.strokes = grid.strokes;
  part.focus = grid.focus;
  return part;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    std::string& line = lines.back();
    if (!line.empty() && display_width(line) + 1 + display_width(word) > width) {
      lines.emplace_back(word);
    } else {
      line.append(line.empty() ? "" : " ").append(word);
    }
    if (text.substr(word.size()).starts_with('\n')) lines.emplace_back();
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return lines;
}

Explanation to_explanation(const Story& story, Language language) {
  Explanation explanation{.text = to_text(story, {.language = language}),
                          .svg = to_svg(story, language)};
  for (const Step& step : story.steps) {
    explanation.steps.push_back({step.caption.in(language), to_svg(step, language)});
  }
  return explanation;
}

}  // namespace myosu::render
